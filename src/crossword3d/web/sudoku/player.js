// Playing one sudoku.
import { plural } from "../model/errors.js";
import { AXES, along, cycled, range } from "../model/geometry.js";
import { everySlice, holds, movedInto, samePlane } from "../model/planes.js";
import { button, fill, h, setPressed } from "../shell/dom.js";
import { Progress } from "../shell/progress.js";
import { preference, setPreference } from "../shell/storage.js";
import { clockText, Timer } from "../shell/timer.js";
import { Stage } from "../view/stage.js";
import { FLAT } from "../view/views/flat.js";
import { ONE } from "../view/views/one.js";
import { Board } from "./board.js";
import { digitsOf, titleOf } from "./file.js";
import { explain } from "./hints.js";
import { help } from "./lesson.js";
import { furnish } from "./toolbar.js";

/** @import { SudokuEngine } from "./jobs.js" */
/** @import { Plane } from "../model/planes.js" */
/** @import { Cell } from "../shell/progress.js" */
/** @import { Shell } from "../shell/shell.js" */
/** @import { Venue } from "../shell/venue.js" */
/** @import { Look } from "../view/painter.js" */
/** @import { Subject } from "../view/stage.js" */
/** @import { Sudoku } from "./file.js" */
/** @import { Hint } from "./hints.js" */

/** A map of its own, because here digits are typed. @type {import("../shell/game.js").KeyRules} */
const KEYS = {
  storedAs: "keys:sudoku",
  typed: /[1-9]/,
  unused: ["Across", "Down", "Away", "rebus"],
};

const WORDS = {
  grid: "Grid: type digits, move with the arrows, leave with Escape",
  helped: "You took a hint, so the time is not recorded.",
  next: "Next empty cell",
  previous: "Previous empty cell",
  direction: "Change facing",
  previousPlane: "Previous plane",
  nextPlane: "Next plane",
  keyRefused: "{0} is kept for typing or for the browser, so it cannot be used.",
};

/** In a lower picture than this, an angled plane's cells are too small for a finger. */
const ROOM_FOR_THE_CUBE = 380;

/** @param {number} bits */
function digitsIn(bits) {
  return range(9).flatMap((bit) => ((bits >> bit) & 1 ? [bit + 1] : []));
}

export class Player {
  pencil = false;
  /** @type {{solutions: string, solution: number[]} | undefined} */
  solved;
  automatic = preference("candidates", false);
  /** @type {Hint | null} */
  hint = null;
  /** @type {number[]} */
  digits = [];
  /** @type {Set<number>} */
  clashes = new Set();
  /** @type {Plane[]} */
  done = [];

  /** @param {Venue} venue @param {Sudoku} sudoku @param {SudokuEngine} engine @param {() => void} openMenu */
  constructor(venue, sudoku, engine, openMenu) {
    this.sudoku = sudoku;
    this.engine = engine;
    this.givens = digitsOf(sudoku.givens);
    this.playing = this.givens.some(Boolean);
    this.openMenu = openMenu;
    this.board = new Board(this.givens.length);
    this.planes = everySlice(this.board.size);
    this.cell = Math.max(0, this.givens.indexOf(0));
    /** Candidates that hints have removed. */
    this.ruledOut = this.givens.map(() => 0);
    const nextEmpty = (/** @type {number} */ by) => () => {
      const stops = this.board
        .within(this.shell.stage.plane)
        .filter((cell) => !this.digits[cell] || cell === this.cell);
      this.select(cycled(stops, stops.indexOf(this.cell), by));
    };
    this.actions = {
      pencil: () => this.flip("pencil"),
      undo: () => this.travel(false),
      redo: () => this.travel(true),
      next: nextEmpty(1),
      previous: nextEmpty(-1),
      direction: () => this.shell.viewBar.actions.nextFacing(),
      Delete: () => this.erase(),
      repaint: () => this.refresh(),
    };
    /** @type {Shell} */
    this.shell = venue.show({
      kind: "sudoku",
      language: "en",
      subject: this.subject(this.planes),
      keys: KEYS,
      controls: this,
      ownKeyboard: true,
      words: WORDS,
    });
    const accepts = (/** @type {number} */ cell, /** @type {string} */ text) =>
      !this.givens[cell] && /^[1-9]?$/.test(text);
    const key = this.playing ? `sudoku:${sudoku.givens}` : null;
    this.progress = new Progress(key, this.board.size, accepts, () => this.shell.cannotSave());
    if (sudoku.progress) this.adopt(sudoku.progress);
    this.takeStock();
    this.timer = new Timer(this.shell, this.progress);
    this.timer.paused = !this.playing;
    const canvas = h("canvas", { "aria-hidden": true });
    this.trio = new Stage(canvas, this.subject([]), this.shell.signal, {
      view: FLAT,
      smallestSquare: 2,
    });
    this.switches = {
      pencil: button("Pencil", this.actions.pencil),
      automatic: button("Candidates", () => this.flip("automatic")),
    };
    furnish(this, canvas);
    this.progress.watch(this.shell, () => {
      this.takeStock();
      this.refresh();
      this.report();
    });
    this.select(this.cell);
    const room = this.shell.stage.canvas.clientHeight;
    if (room && room < ROOM_FOR_THE_CUBE) this.shell.stage.setView(ONE);
    this.report();
    const lesson = help(this.shell, this.timer);
    if (this.playing && lesson.due) lesson.run();
  }

  /** Imported progress fills only what is empty here, as one step that can be undone. @param {Record<string, any>} record */
  adopt(record) {
    const { progress, board } = this;
    const imported = new Progress(null, board.size, progress.accepts, () => {});
    imported.restore(record);
    const changes = [...imported.cells].filter(([cell, { text }]) => {
      const here = progress.at(cell);
      return !here.text && (text || !(here.notes || here.struck));
    });
    const kept = board.cells.filter(
      (cell) => progress.at(cell).text && progress.at(cell).text !== imported.at(cell).text,
    );
    progress.write(changes);
    progress.seconds = Math.max(progress.seconds, imported.seconds);
    progress.aided ||= imported.aided;
    this.takeStock();
    progress.save();
    if (kept.length)
      this.shell.notify(`Kept ${plural(kept.length, "digit")} that you had entered here.`);
  }

  /** @param {Plane[]} planes @returns {Subject} */
  subject(planes) {
    const whole = planes === this.planes;
    return {
      size: this.board.size,
      planes,
      directions: ["X", "Y", "Z"],
      look: (cell) => this.look(cell),
      isClear: (plane) =>
        whole &&
        planes.length > 1 &&
        plane.depth % 8 === 0 &&
        this.done.some((other) => samePlane(other, plane)),
      pick: (cell, plane, ghost) => {
        this.shell.stage.choose(plane, ghost || !whole);
        this.select(cell);
        this.shell.focus();
      },
    };
  }

  /** @param {"pencil" | "automatic"} name */
  flip(name) {
    this[name] = !this[name];
    if (name === "automatic") setPreference("candidates", this.automatic);
    this.refresh();
  }

  takeStock() {
    const { board, progress, givens } = this;
    const digits = givens.map((given, cell) => given || Number(progress.at(cell).text ?? 0));
    this.digits = digits;
    this.clashes = new Set(board.cells.filter((cell) => board.rival(digits, cell) !== undefined));
    const settled = (/** @type {number} */ cell) => digits[cell] && !this.clashes.has(cell);
    this.done = this.planes.filter((plane) => board.within(plane).every(settled));
    const { filled, total } = this.tally();
    progress.percent = Math.floor((100 * filled) / (total || 1));
    progress.solved = this.done.length === this.planes.length;
  }

  tally() {
    const open = this.digits.filter((_, cell) => !this.givens[cell]);
    return { filled: open.filter(Boolean).length, total: open.length };
  }

  report() {
    if (this.playing) this.shell.venue.options.onProgress?.(this.tally());
  }

  /** @param {number} cell */
  notesAt(cell) {
    const { notes = 0, struck = 0 } = this.progress.at(cell);
    const possible =
      this.automatic && this.playing ? this.board.candidates(this.digits, cell) & ~struck : notes;
    return this.digits[cell] ? 0 : possible & ~this.ruledOut[cell];
  }

  /** @param {number} cell @returns {Look} */
  look(cell) {
    const { hint, digits } = this;
    const lit = hint
      ? hint.support.includes(cell)
      : digits[cell] && digits[cell] === digits[this.cell];
    const near = (hint ? hint.unit : this.board.peers(this.cell)).includes(cell);
    const [cursor, wrong] = [cell === this.cell, this.clashes.has(cell)];
    return {
      text: digits[cell] ? String(digits[cell]) : "",
      bold: this.givens[cell] > 0,
      ink: wrong ? "wrong" : this.givens[cell] ? "ink" : "revealed",
      fill:
        cursor || hint?.cells.includes(cell)
          ? "cursor"
          : wrong
            ? "fault"
            : lit
              ? "lit"
              : near
                ? "near"
                : undefined,
      notes: this.notesAt(cell),
      bars: this.board.bars(cell),
      cursor,
      wrong,
    };
  }

  /** @param {number} cell */
  describe(cell) {
    const { board, digits } = this;
    const rival = board.rival(digits, cell);
    const marks = {
      marked: this.notesAt(cell),
      "struck out": this.automatic ? (this.progress.at(cell).struck ?? 0) : 0,
    };
    const pencilled = Object.entries(marks).map(([name, bits]) =>
      bits ? `, ${name} ${digitsIn(bits).join(" ")}` : "",
    );
    const holding = digits[cell]
      ? `${digits[cell]}${this.givens[cell] ? ", given" : ""}`
      : `empty${pencilled.join("")}`;
    return `${board.name(cell)}: ${holding}${rival === undefined ? "" : `. It clashes with ${board.name(rival)}`}.`;
  }

  /** What the card says, and the button beside it. @returns {[string, HTMLElement?]} */
  prompt() {
    const { hint, progress } = this;
    if (!this.playing) return ["No game is open.", button("Choose one", this.openMenu)];
    if (progress.solved) {
      const text = `Solved in ${clockText(progress.seconds)}${progress.aided ? ", with hints." : "!"}`;
      return [text, button("Start again", () => this.restart())];
    }
    if (!hint?.digit) return [hint?.text ?? this.describe(this.cell)];
    const place = () => this.write(hint.cells[0], { text: String(hint.digit), revealed: true });
    return [hint.text, button(`Place the ${hint.digit}`, place)];
  }

  refresh() {
    const { shell, board, cell, trio, planes } = this;
    const [text, action] = this.prompt();
    fill(
      shell.card,
      h("p", { class: "current", tabindex: this.hint ? 0 : undefined }, text),
      action,
    );
    shell.announce(text);
    const title = titleOf(this.sudoku);
    shell.setTitles(title, planes.length > 1 ? `${this.done.length} of 27 planes done` : "");
    setPressed(this.switches.pencil, this.pencil);
    setPressed(this.switches.automatic, this.automatic);
    const through = planes.filter((plane) => holds(board.size, plane, [cell]));
    trio.accompany(shell.stage, this.subject(through));
    shell.stage.redraw();
  }

  /** @param {number} cell @param {Hint | null} [hint] */
  select(cell, hint = null) {
    const { stage } = this.shell;
    const { size } = this.board;
    this.cell = cell;
    this.hint = hint;
    const facing = [stage.plane.facing, ...AXES].find((axis) =>
      hint?.unit.every((other) => along(size, other, axis) === along(size, cell, axis)),
    );
    if (facing !== undefined)
      stage.choose({ facing, depth: along(size, cell, facing), name: "" }, true);
    stage.follow([cell], cell);
    this.refresh();
  }

  /** @param {Plane} plane */
  visit(plane) {
    this.shell.stage.choose(plane, true);
    this.select(movedInto(this.board.size, this.cell, plane));
  }

  /** @param {number[]} arrow */
  arrow(arrow) {
    this.select(this.shell.stage.arrowStep(this.cell, arrow, () => true)?.square ?? this.cell);
  }

  /** @param {string} text */
  signsOf(text) {
    return text.match(/[1-9]/g) ?? [];
  }

  /** @param {string} sign */
  type(sign) {
    const { cell, digits, board } = this;
    const bit = 1 << (Number(sign) - 1);
    const content = this.progress.at(cell);
    const { notes = 0, struck = 0 } = content;
    if (!this.pencil) return this.write(cell, { text: sign });
    if (digits[cell]) return this.shell.notify("Pencil marks go in empty cells.");
    if (this.automatic && !(board.candidates(digits, cell) & bit))
      return this.shell.notify(`This cell's lines or boxes already hold a ${sign}.`);
    const shown = this.notesAt(cell) & bit;
    this.ruledOut[cell] &= ~bit;
    const marks = this.automatic
      ? { struck: (struck & ~bit) | shown }
      : { notes: (notes | bit) & ~shown };
    this.write(cell, { ...content, ...marks });
  }

  erase() {
    this.write(this.cell, {});
  }

  /** @param {number} cell @param {Cell} content */
  write(cell, content) {
    if (this.givens[cell] || !this.playing || this.progress.solved) return;
    this.progress.write([[cell, content]]);
    this.settle(cell);
  }

  /** @param {boolean} forward */
  travel(forward) {
    this.settle(this.progress.travel(forward) ?? this.cell);
  }

  /** @param {number} cell */
  settle(cell) {
    const { progress } = this;
    const wasSolved = progress.solved;
    this.takeStock();
    const finished = progress.solved && !wasSolved;
    if (progress.solved) this.shell.notify("");
    if (finished) this.timer.finish(progress.aided);
    else if (progress.percent === 100 && !progress.solved)
      this.shell.notify(this.shell.label("fullButWrong"));
    progress.save();
    this.select(cell);
    this.report();
    const { seconds, aided } = progress;
    if (finished) this.shell.venue.options.onFinish?.({ seconds: Math.round(seconds), aided });
  }

  async restart() {
    if (!(await this.shell.dialogs.confirm("Clear every digit and the clock?"))) return;
    this.timer.tick();
    this.progress.restart(this.board.cells.filter((cell) => !this.givens[cell]));
    this.ruledOut.fill(0);
    this.settle(Math.max(0, this.givens.indexOf(0)));
  }

  /** A hint is help from the moment it is shown, whoever then enters the digit. @param {Hint} hint */
  showHint(hint) {
    this.progress.aided = true;
    this.progress.save();
    this.select(hint.cells[0], hint);
  }

  async giveHint() {
    if (this.progress.solved) return;
    const { board, engine, digits, ruledOut } = this;
    this.solved ??= await engine.ask("solveSudoku", this.givens);
    const { solutions, solution } = this.solved;
    const slip =
      solutions === "one"
        ? board.cells.find((cell) => digits[cell] && digits[cell] !== solution[cell])
        : undefined;
    if (slip !== undefined)
      return this.showHint({
        text: `The ${digits[slip]} at ${board.name(slip)} is wrong.`,
        cells: [slip],
        support: [],
        unit: [slip],
      });
    const found = await engine.ask("hintSudoku", { digits, near: this.cell, ruledOut });
    if (digits !== this.digits) return;
    if (!found)
      return this.shell.notify("No single, locked candidate, pair or triple is left to find.");
    // With several solutions, a deduction may rest on a guess that is later taken back.
    if (solutions === "one") this.ruledOut = found.ruledOut;
    this.showHint(explain(board, digits, ruledOut, found));
  }
}
