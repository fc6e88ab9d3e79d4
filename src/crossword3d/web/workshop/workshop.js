// The workshop: a draft on the player's stage, with a tab for each part of the work.
import { squareName } from "../model/geometry.js";
import { crosswords, everySlice } from "../model/planes.js";
import { isFilled } from "../model/puzzle.js";
import { showCard } from "../play/clues.js";
import { Navigator } from "../play/navigator.js";
import { button, fill, group, h, setPressed } from "../shell/dom.js";
import { attempt, chooseFile } from "../shell/exchange.js";
import { cluePanel, spellPhrases } from "./clue-panel.js";
import { problemOf, tentativeSquares, toggledBlock, typed, withStatus } from "./draft.js";
import { fillPanel } from "./fill-panel.js";
import { Filling } from "./filling.js";
import { askForNew, gridPanel, showDrafts } from "./grid-panel.js";
import { publishPanel } from "./publish-panel.js";
import { Readout } from "./readout.js";
import { wordsFor } from "./words.js";
import { wordsPanel } from "./words-panel.js";

/** @import { Puzzle } from "../model/puzzle.js" */
/** @import { Look } from "../view/painter.js" */
/** @import { Draft } from "./draft.js" */
/** @import { Drafts } from "./drafts.js" */
/** @typedef {{parts: HTMLElement[], update(): void, focus?(): void}} Panel */
/** @typedef {{trial(puzzle: Puzzle): void, open(file: File): void, design(drafts: Drafts): void, leave?: () => void}} Exits */

const PANELS = {
  Grid: gridPanel,
  Fill: fillPanel,
  Words: wordsPanel,
  Clues: cluePanel,
  Publish: publishPanel,
};

export class Workshop {
  symmetric = true;
  body = h("div", { class: "panel" });
  /** @type {Panel | undefined} */
  panel;

  /** @param {Drafts} drafts @param {Exits} exits */
  constructor(drafts, exits) {
    const { puzzle } = drafts.draft;
    this.drafts = drafts;
    this.exits = exits;
    this.words = wordsFor(puzzle.texts.language);
    /** @type {keyof PANELS} */
    this.tab =
      isFilled(puzzle) && !tentativeSquares(drafts.draft).length
        ? "Clues"
        : puzzle.letters.some(Boolean)
          ? "Fill"
          : "Grid";
    // Space and Enter also block squares, in the Grid tab.
    const orBlock = (/** @type {(cursor: Navigator["cursor"]) => void} */ usual) => () =>
      this.onBlocks() ? this.clickSquare(this.navigator.cursor.square) : this.navigator.move(usual);
    this.actions = {
      undo: () => this.travel(false),
      redo: () => this.travel(true),
      direction: orBlock((cursor) => cursor.cycle()),
      next: orBlock((cursor) => cursor.nextEntry(1)),
    };
    /** @type {Navigator} */
    this.navigator = new Navigator("workshop", puzzle, this);
    this.shell = this.navigator.shell;
    /** @type {Readout} */
    this.readout = new Readout(this);
    /** @type {Filling} */
    this.filling = new Filling(this);
    this.tabs = Object.keys(PANELS).map((name) =>
      button(name, () => this.openTab(/** @type {keyof PANELS} */ (name))),
    );
    this.furnish();
    this.showTab(this.tab);
    this.save();
    this.shell.signal.addEventListener("abort", () => this.filling.abandon());
    this.attempt(() => this.words.ready.then(() => this.shell.signal.aborted || this.refresh()));
  }

  get draft() {
    return this.drafts.draft;
  }

  furnish() {
    const { shell, exits } = this;
    fill(
      shell.tools,
      button("New", () => this.attempt(() => askForNew(this))),
      button("Drafts", () => showDrafts(this)),
      button("Undo", this.actions.undo),
      button("Redo", this.actions.redo),
      shell.dialogs.menu("More", () => [
        { name: "Open a file", run: () => chooseFile(exits.open) },
        ...shell.commonItems(),
      ]),
      exits.leave && button("Solve", exits.leave),
    );
    fill(shell.side, group("Steps", ...this.tabs), this.body);
  }

  /** @param {() => unknown} job */
  attempt(job) {
    return attempt(job, (message) => this.shell.notify(message));
  }

  /** Asks first where the step could spoil a fill or settle one. @param {keyof PANELS} name */
  async openTab(name) {
    const { dialogs } = this.shell;
    const clueing = name === "Clues" || name === "Publish";
    if (name === "Grid" && this.tab !== name && isFilled(this.draft.puzzle)) {
      if (
        !(await dialogs.confirm(
          "Changing blocks breaks words. Go back to the grid?",
          "Edit the grid",
        ))
      )
        return;
    }
    if (clueing && tentativeSquares(this.draft).length) {
      if (!(await dialogs.confirm("The fill is still tentative. Accept it?", "Accept"))) return;
      this.commit(withStatus(this.draft, tentativeSquares(this.draft), undefined));
    }
    this.showTab(name);
  }

  /** @param {keyof PANELS} name */
  showTab(name) {
    if (name !== "Fill") this.filling.stop();
    this.tab = name;
    this.panel = PANELS[name](this);
    fill(this.body, ...this.panel.parts);
    for (const tab of this.tabs) setPressed(tab, tab.textContent === name);
    const { cursor, puzzle } = this.navigator;
    if (name !== "Grid" && !cursor.entry && puzzle.entries.length) cursor.nextEntry(1);
    this.refresh();
    if (name === "Clues" || name === "Publish") this.attempt(() => spellPhrases(this));
    if (name === "Fill")
      this.words.ready
        .then(() =>
          this.words.filler.ask(
            "prepare",
            problemOf(this.draft, () => true),
          ),
        )
        .catch(() => {});
  }

  save() {
    if (!this.drafts.save()) this.shell.cannotSave();
  }

  /** @param {Draft} draft */
  commit(draft, topic = "") {
    this.drafts.commit(draft, topic);
    this.changed();
  }

  /** A change that the setter did not make, and so is no step of undo. @param {Draft} draft */
  amend(draft) {
    this.drafts.draft = draft;
    this.changed();
  }

  /** @param {boolean} forward */
  travel(forward) {
    this.drafts.travel(forward);
    this.changed();
  }

  changed() {
    this.filling.abandon();
    this.save();
    this.refresh();
  }

  refresh() {
    const { puzzle } = this.draft;
    this.readout.update();
    this.navigator.show(puzzle, this.onBlocks() ? everySlice(puzzle.size) : crosswords(puzzle));
    this.shell.setTitles(puzzle.texts.title || "Workshop", this.navigator.summary());
  }

  repaint() {
    this.shell.stage.redraw();
    this.panel?.update();
  }

  onBlocks() {
    return this.tab === "Grid";
  }

  /** @param {number} square */
  clickSquare(square) {
    this.commit(toggledBlock(this.draft, square, this.symmetric));
  }

  /** @param {number} square */
  read(square) {
    return this.draft.puzzle.letters[square];
  }

  /** Only the Fill tab takes letters, so that a stray key cannot spoil a finished grid. @param {number} square @param {string} text */
  write(square, text) {
    if (this.tab === "Grid" && text) this.showTab("Fill");
    if (this.tab === "Fill" || this.tab === "Grid")
      this.commit(typed(this.draft, [[square, text]]));
    else this.shell.notify("To change letters, open the Fill tab.");
  }

  /** @param {number} square @returns {Look} */
  look(square) {
    const { filling, readout, draft } = this;
    const preview = filling.preview(square);
    const stuck =
      filling.delay &&
      filling.report &&
      !filling.report.filled &&
      draft.puzzle.entries[filling.report.stuck]?.cells.includes(square);
    const locked = draft.status[square] === "locked" && this.tab !== "Clues";
    return {
      text: preview ?? this.read(square),
      ink: preview !== undefined || draft.status[square] === "tentative" ? "pencil" : "ink",
      bold: locked,
      wrong: readout.faulty.has(square),
      fill:
        stuck || readout.faulty.has(square)
          ? "fault"
          : readout.tight.has(square)
            ? "tight"
            : locked
              ? "near"
              : undefined,
    };
  }

  picked() {
    this.panel?.focus?.();
  }

  moved() {
    const { cursor, puzzle } = this.navigator;
    if (this.onBlocks()) {
      const here = `${squareName(puzzle.size, cursor.square)} is ${puzzle.blocked[cursor.square] ? "a block" : "open"}`;
      fill(
        this.shell.card,
        h(
          "p",
          {},
          `${here}. `,
          h("span", { class: "quiet" }, "Click a square, or press Space, to block or open it."),
        ),
      );
      this.shell.announce(here);
    } else {
      showCard(this.navigator);
    }
    this.panel?.update();
  }
}
