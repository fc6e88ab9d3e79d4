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
import { askForNew, showDrafts } from "./draft-dialogs.js";
import { saveDraft } from "./drafts.js";
import { fillPanel } from "./fill-panel.js";
import { Filling } from "./filling.js";
import { gridPanel } from "./grid-panel.js";
import { publishPanel } from "./publish-panel.js";
import { Readout } from "./readout.js";
import { Selection } from "./selection.js";
import { wordsPanel } from "./words-panel.js";

/** @import { Puzzle } from "../model/puzzle.js" */
/** @import { Look } from "../view/painter.js" */
/** @import { Venue } from "../shell/venue.js" */
/** @import { Panel } from "./services.js" */
/** @import { DraftStore } from "./store.js" */
/** @import { Words } from "./words.js" */
/** @typedef {{trial(puzzle: Puzzle): void, open(file: File): void, design(store: DraftStore): void, leave?: () => void}} Exits */
/** @typedef {"grid" | "fill" | "words" | "clues" | "publish"} Tab */

/** @type {[Tab, string][]} */
const TABS = [
  ["grid", "Grid"],
  ["fill", "Fill"],
  ["words", "Words"],
  ["clues", "Clues"],
  ["publish", "Publish"],
];

export class Workshop {
  pen = { symmetric: true };
  body = h("div", { class: "panel" });
  /** @type {Panel | undefined} */
  panel;
  /** Ends the open panel's subscriptions. */
  leavingTab = new AbortController();

  /** @param {Venue} venue @param {DraftStore} store @param {Words} words @param {Exits} exits */
  constructor(venue, store, words, exits) {
    const { puzzle } = store.draft;
    this.store = store;
    this.words = words;
    this.exits = exits;
    /** @type {Tab} */
    this.tab =
      isFilled(puzzle) && !tentativeSquares(store.draft).length
        ? "clues"
        : puzzle.letters.some(Boolean)
          ? "fill"
          : "grid";
    // Space and Enter also block squares, in the Grid tab.
    const orBlock = (/** @type {(cursor: Navigator["cursor"]) => void} */ usual) => () =>
      this.onBlocks() ? this.clickSquare(this.navigator.cursor.square) : this.navigator.move(usual);
    this.actions = {
      undo: () => store.travel(false),
      redo: () => store.travel(true),
      direction: orBlock((cursor) => cursor.cycle()),
      next: orBlock((cursor) => cursor.nextEntry(1)),
    };
    /** @type {Navigator} */
    this.navigator = new Navigator(venue, { kind: "workshop", language: "en" }, puzzle, this);
    this.shell = this.navigator.shell;
    const { signal, stage } = this.shell;
    // The order of subscribing matters: faults are found before the grid shows them, and the cursor
    // is on the new draft before any panel reads it.
    const selection = new Selection(this.navigator);
    const readout = new Readout({ store, words, selection, signal });
    const announce = (/** @type {string} */ text) => this.shell.announce(text);
    /** @type {Selection} */
    this.selection = selection;
    /** @type {Readout} */
    this.readout = readout;
    /** @type {Filling} */
    this.filling = new Filling({ store, words, readout, signal, announce });
    store.subscribe(() => this.save(), signal);
    store.subscribe(() => this.refresh(), signal);
    for (const topic of [readout, this.filling]) topic.subscribe(() => stage.redraw(), signal);
    signal.addEventListener("abort", () => this.leavingTab.abort());
    this.tabs = new Map(
      TABS.map(([tab, caption]) => [tab, button(caption, () => this.openTab(tab))]),
    );
    this.furnish();
    this.showTab(this.tab);
    this.save();
    this.attempt(() => words.ready);
  }

  get draft() {
    return this.store.draft;
  }

  /** @param {Tab} tab @param {AbortSignal} signal @returns {Panel} */
  panelFor(tab, signal) {
    const { store, selection, words, filling, readout, shell } = this;
    const { dialogs, venue } = shell;
    const notify = (/** @type {string} */ message) => shell.notify(message);
    return {
      grid: () => gridPanel({ store, readout }, this.pen, () => this.openTab("fill")),
      fill: () => fillPanel({ store, selection, words, filling, readout, notify, signal }),
      words: () => wordsPanel({ store, words, notify, signal }),
      clues: () => cluePanel({ store, selection, words, notify, signal }),
      publish: () =>
        publishPanel(
          { store, readout, dialogs, signal },
          this.exits.trial,
          venue.options.playablePage,
        ),
    }[tab]();
  }

  furnish() {
    const { shell, exits, store, words } = this;
    const { dialogs } = shell;
    fill(
      shell.tools,
      button("New", () => this.attempt(() => askForNew({ store, words, dialogs }, exits.design))),
      button("Drafts", () => showDrafts({ store, dialogs }, exits.design)),
      button("Undo", this.actions.undo),
      button("Redo", this.actions.redo),
      dialogs.menu("More", () => [
        { name: "Open a file", run: () => chooseFile(exits.open) },
        ...shell.commonItems(),
      ]),
      exits.leave && button("Solve", exits.leave),
    );
    fill(shell.side, group("Steps", ...this.tabs.values()), this.body);
  }

  /** @param {() => unknown} job */
  attempt(job) {
    return attempt(job, (message) => this.shell.notify(message));
  }

  /** Asks first where the step could spoil a fill or settle one. @param {Tab} name */
  async openTab(name) {
    const { dialogs } = this.shell;
    const clueing = name === "clues" || name === "publish";
    if (name === "grid" && this.tab !== name && isFilled(this.draft.puzzle)) {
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
      this.store.commit(withStatus(this.draft, tentativeSquares(this.draft), undefined));
    }
    this.showTab(name);
  }

  /** @param {Tab} name */
  showTab(name) {
    if (name !== "fill") this.filling.stop();
    this.tab = name;
    this.leavingTab.abort();
    this.leavingTab = new AbortController();
    for (const [tab, control] of this.tabs) setPressed(control, tab === name);
    const { cursor, puzzle } = this.navigator;
    if (name !== "grid" && !cursor.entry && puzzle.entries.length) cursor.nextEntry(1);
    this.refresh();
    this.panel = this.panelFor(name, this.leavingTab.signal);
    fill(this.body, ...this.panel.parts);
    const { store, words } = this;
    if (name === "clues" || name === "publish") this.attempt(() => spellPhrases({ store, words }));
    if (name === "fill")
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
    if (saveDraft(this.store)) this.shell.venue.options.onPlace?.(this.store.key);
    else this.shell.cannotSave();
  }

  refresh() {
    const { puzzle } = this.draft;
    this.navigator.show(puzzle, this.onBlocks() ? everySlice(puzzle.size) : crosswords(puzzle));
    this.shell.setTitles(puzzle.texts.title || "Workshop", this.navigator.summary());
  }

  onBlocks() {
    return this.tab === "grid";
  }

  /** @param {number} square */
  clickSquare(square) {
    this.store.commit(toggledBlock(this.draft, square, this.pen.symmetric));
  }

  /** @param {number} square */
  read(square) {
    return this.draft.puzzle.letters[square];
  }

  /** Only the Fill tab takes letters, so that a stray key cannot spoil a finished grid. @param {number} square @param {string} text */
  write(square, text) {
    if (this.tab === "grid" && text) this.showTab("fill");
    if (this.tab === "fill" || this.tab === "grid")
      this.store.commit(typed(this.draft, [[square, text]]));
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
    const locked = draft.status[square] === "locked" && this.tab !== "clues";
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
    this.selection.moved();
  }
}
