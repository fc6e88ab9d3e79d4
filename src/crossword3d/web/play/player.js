// Solving a crossword: writing, checking, revealing and finishing.
import { help } from "../lesson/crossword.js";
import { range } from "../model/geometry.js";
import { holds } from "../model/planes.js";
import { button, fill, h, setPressed } from "../shell/dom.js";
import { Progress } from "../shell/progress.js";
import { preference, setPreference } from "../shell/storage.js";
import { clockText, Timer } from "../shell/timer.js";
import { keepBookmark } from "./bookmark.js";
import { ClueLists, showCard } from "./clues.js";
import { celebrate, copyButton } from "./finish.js";
import { Locator } from "./locator.js";
import { Navigator } from "./navigator.js";
import { progressId } from "./progress-id.js";
import { fillToolbar } from "./toolbar.js";

/** @import { Plane } from "../model/planes.js" */
/** @import { Entry, Puzzle } from "../model/puzzle.js" */
/** @import { Changes } from "../shell/progress.js" */
/** @import { Look } from "../view/painter.js" */
/** @typedef {{design(): void, open(file: File): void, trial?: boolean}} Exits A trial is a setter's test solve, and saves nothing. */

export class Player {
  pencil = false;
  autocheck = preference("autocheck", false);
  movesOn = preference("moveOn", true);
  wasFull = false;
  /** The finish waits for the cursor to settle, which would otherwise stop the cube's turn. */
  justSolved = false;
  /** The entries whose second clues were asked for. @type {Set<Entry>} */
  asked = new Set();
  /** What the host was last told of the progress. */
  told = "";

  /** @param {import("../shell/venue.js").Venue} venue @param {Puzzle} puzzle @param {Exits} exits */
  constructor(venue, puzzle, exits) {
    const id = exits.trial ? null : progressId(puzzle);
    const { settings } = venue.options;
    this.puzzle = puzzle;
    this.host = exits.trial ? undefined : venue.options;
    this.mayDesign = settings?.design !== false;
    this.squares = range(puzzle.blocked.length).filter(
      (square) => !puzzle.blocked[square] && !this.isFixed(square),
    );
    this.checkable =
      this.squares.length > 0 && this.squares.every((square) => puzzle.letters[square]);
    this.mayReveal = this.checkable && settings?.reveal !== false;
    this.actions = {
      pencil: () => {
        this.pencil = !this.pencil;
        this.moved();
      },
      rebus: () => {
        Object.assign(this.navigator, { rebus: !this.navigator.rebus, lastTyped: -1 });
        this.moved();
      },
      undo: () => this.travel(false),
      redo: () => this.travel(true),
    };
    /** @type {Navigator} */
    this.navigator = new Navigator(
      venue,
      { kind: "player", language: puzzle.texts.language },
      puzzle,
      this,
    );
    const { shell, label } = this.navigator;
    const accepts = (/** @type {number} */ square, /** @type {string} */ text) =>
      !puzzle.blocked[square] && !this.isFixed(square) && /^\S{1,32}$/u.test(text);
    this.progress = new Progress(id, puzzle.size, accepts, () => shell.cannotSave());
    this.takeStock();
    this.timer = new Timer(shell, this.progress);
    this.lists = new ClueLists(this.navigator);
    this.locator = new Locator(shell, (plane) => this.entriesLeft(plane));
    shell.summary.after(this.locator.element);
    this.pencilButton = button(label("pencil"), this.actions.pencil);
    this.rebusButton = button(label("rebus"), this.actions.rebus);
    this.furnish(exits);
    this.progress.watch(shell, () => {
      this.takeStock();
      this.timer.tick();
      shell.stage.redraw();
      this.moved();
    });
    if (id) keepBookmark(this.navigator, id);
    this.navigator.refresh();
    const lesson = help(shell, this.timer);
    if (lesson.due && !exits.trial) lesson.run();
  }

  /** @param {Exits} exits */
  furnish(exits) {
    const { puzzle, navigator } = this;
    const { shell, label } = navigator;
    const { title, author, notes, copyright } = puzzle.texts;
    shell.setTitles(
      title || label("crossword"),
      [author, navigator.summary()].filter(Boolean).join(" · "),
    );
    fillToolbar(this, exits);
    const preamble =
      notes && h("details", { open: true }, h("summary", {}, label("notes")), h("p", {}, notes));
    shell.side.setAttribute("aria-label", label("clues"));
    fill(
      shell.side,
      preamble,
      ...this.lists.sections,
      copyright && h("p", { class: "quiet small" }, copyright),
    );
  }

  /** @param {number} square */
  isFixed(square) {
    return Boolean(this.puzzle.marks[square]?.given && this.puzzle.letters[square]);
  }

  read = (/** @type {number} */ square) =>
    this.isFixed(square) ? this.puzzle.letters[square] : (this.progress.at(square).text ?? "");

  /** A stray key must not unsolve it. */
  isLocked() {
    return this.checkable && this.progress.solved;
  }

  /** @param {Plane} [plane] */
  entriesLeft(plane) {
    const { entries, size } = this.puzzle;
    return entries.filter(
      ({ cells }) => !cells.every(this.read) && (!plane || holds(size, plane, cells)),
    ).length;
  }

  /** @param {number} square */
  isWrong(square) {
    return (
      this.checkable &&
      this.read(square) !== "" &&
      this.read(square) !== this.puzzle.letters[square]
    );
  }

  /** @param {number} square @returns {Look} */
  look(square) {
    const { pencil, wrong, revealed } = this.progress.at(square);
    const ink = pencil ? "pencil" : revealed ? "revealed" : "ink";
    return {
      text: this.read(square),
      ink,
      bold: this.isFixed(square),
      wrong: (wrong || this.autocheck) && this.isWrong(square),
    };
  }

  /** @param {number} square @param {string} text */
  write(square, text) {
    const { text: old = "", pencil = false } = this.progress.at(square);
    const unchanged = old === text && (!text || pencil === this.pencil);
    if (!this.isFixed(square) && !unchanged)
      this.change([[square, text ? { text, pencil: this.pencil } : {}]]);
  }

  /** @param {Changes} changes */
  change(changes) {
    this.progress.write(changes);
    this.settle();
  }

  takeStock() {
    const { progress, squares } = this;
    const filled = squares.filter(this.read).length;
    this.wasFull = filled > 0 && filled === squares.length;
    progress.percent = Math.floor((100 * filled) / (squares.length || 1));
    progress.solved = this.wasFull && !squares.some((square) => this.isWrong(square));
  }

  /** Saves, and says so if the last change filled the grid. */
  settle() {
    const { progress, wasFull } = this;
    const { shell, label } = this.navigator;
    const wasSolved = progress.solved;
    this.takeStock();
    if (wasFull !== this.wasFull || progress.solved) shell.notify("");
    if (this.wasFull && !progress.solved) shell.notify(label("fullButWrong"));
    else if (progress.solved && !this.checkable) shell.notify(label("fullUnchecked"));
    this.justSolved = this.checkable && progress.solved && !wasSolved;
    this.timer.tick();
    progress.save();
  }

  moved() {
    setPressed(this.pencilButton, this.pencil);
    setPressed(this.rebusButton, this.navigator.rebus);
    showCard(this.navigator, this.isLocked() ? undefined : this.asked);
    this.lists.update();
    this.locator.update();
    if (this.isLocked()) this.showSolved();
    this.tellHost();
    if (!this.justSolved) return;
    this.justSolved = false;
    celebrate(this);
    const { progress } = this;
    progress.save();
    this.host?.onFinish?.({ seconds: Math.round(progress.seconds), aided: progress.aided });
  }

  showSolved() {
    const { shell, label } = this.navigator;
    const words = h("b", {}, label("solved", clockText(this.progress.seconds)));
    shell.card.append(h("div", { class: "finished" }, words, copyButton(this)));
  }

  tellHost() {
    const { squares } = this;
    const filled = squares.filter(this.read).length;
    const standing = { filled, total: squares.length, entriesLeft: this.entriesLeft() };
    if (this.told === JSON.stringify(standing)) return;
    this.told = JSON.stringify(standing);
    this.host?.onProgress?.(standing);
  }

  /** @param {boolean} forward */
  travel(forward) {
    const { round } = this.progress;
    this.timer.tick();
    const square = this.progress.travel(forward);
    if (square === undefined) return;
    this.settle();
    // Undoing Start again brings back an old finish, not a new one.
    if (this.progress.round !== round) this.justSolved = false;
    this.navigator.move((cursor) => cursor.select(square));
  }

  /** @param {"check" | "reveal"} verb @param {string} scope */
  async assist(verb, scope) {
    const { cursor, shell, label, lit } = this.navigator;
    if (scope === "puzzle" && !(await shell.dialogs.confirm(label(`${verb}All`)))) return;
    const within = this.squares.filter(
      (s) => scope === "puzzle" || s === cursor.square || (scope === "entry" && lit.has(s)),
    );
    const { letters } = this.puzzle;
    if (verb === "reveal") {
      this.change(
        within
          .filter((s) => this.read(s) !== letters[s])
          .map((s) => [s, { text: letters[s], revealed: true }]),
      );
    } else {
      const wrong = within.filter((square) => this.isWrong(square));
      this.change(wrong.map((square) => [square, { ...this.progress.at(square), wrong: true }]));
      const allWell = within.some(this.read) ? "rightSoFar" : "nothingToCheck";
      shell.notify(label(wrong.length ? "wrongCount" : allWell, wrong.length));
    }
    this.navigator.refresh();
  }

  flipAutocheck() {
    this.autocheck = !this.autocheck;
    setPreference("autocheck", this.autocheck);
    this.navigator.refresh();
  }

  flipMovesOn() {
    this.movesOn = !this.movesOn;
    this.navigator.ended = undefined;
    setPreference("moveOn", this.movesOn);
  }

  /** @param {Exits} exits */
  async design(exits) {
    const { shell, label } = this.navigator;
    const spoils = this.puzzle.letters.some(Boolean) && !this.isLocked();
    if (!spoils || (await shell.dialogs.confirm(label("designAsk")))) exits.design();
  }

  async restart() {
    const { shell, label } = this.navigator;
    if (!(await shell.dialogs.confirm(label("restartAsk")))) return;
    this.timer.tick();
    this.progress.restart(this.squares);
    this.asked.clear();
    this.settle();
    this.navigator.move((cursor) => cursor.order[0] && cursor.selectEntry(cursor.order[0]));
  }
}
