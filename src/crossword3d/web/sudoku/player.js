// Playing one sudoku.
import { AXES, along, cycled, range } from "../model/geometry.js";
import { everySlice, holds, movedInto, samePlane } from "../model/planes.js";
import { button, fill, group, h, setPressed } from "../shell/dom.js";
import { attempt } from "../shell/exchange.js";
import { Progress } from "../shell/progress.js";
import { preference, setPreference } from "../shell/storage.js";
import { Timer } from "../shell/timer.js";
import { Stage } from "../view/stage.js";
import { FLAT } from "../view/views/flat.js";
import { Board } from "./board.js";
import { digitsOf } from "./file.js";
import { explain } from "./hints.js";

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
    });
    const accepts = (/** @type {number} */ cell, /** @type {string} */ text) =>
      !this.givens[cell] && /^[1-9]?$/.test(text);
    const key = this.givens.some(Boolean) ? `sudoku:${sudoku.givens}` : null;
    this.progress = new Progress(key, this.board.size, accepts, () => this.shell.cannotSave());
    if (sudoku.progress) this.adopt(sudoku.progress);
    this.takeStock();
    this.timer = new Timer(this.shell, this.progress);
    const canvas = h("canvas", { "aria-hidden": true });
    this.trio = new Stage(canvas, this.subject([]), this.shell.signal, {
      view: FLAT,
      smallestSquare: 2,
    });
    this.switches = {
      pencil: button("Pencil", this.actions.pencil),
      automatic: button("Candidates", () => this.flip("automatic")),
    };
    this.furnish(canvas, openMenu);
    this.progress.watch(this.shell, () => {
      this.takeStock();
      this.refresh();
    });
    this.select(this.cell);
  }

  /** Imported progress replaces what was saved here, as one step that can be undone. @param {Record<string, any>} imported */
  adopt(imported) {
    const { progress } = this;
    const { cells: saved, best } = progress;
    progress.seconds = 0;
    progress.restore(imported);
    const changes = this.board.cells.map(
      (cell) => /** @type {[number, Cell]} */ ([cell, progress.at(cell)]),
    );
    Object.assign(progress, { cells: saved, best });
    progress.write(changes);
    progress.save();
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

  /** @param {HTMLCanvasElement} canvas @param {() => void} openMenu */
  furnish(canvas, openMenu) {
    const { shell, switches, actions } = this;
    const more = () => [
      { name: "Undo", run: actions.undo },
      { name: "Redo", run: actions.redo },
      ...shell.commonItems(),
    ];
    const hint = button("Hint", () =>
      attempt(
        () => this.giveHint(),
        (message) => shell.notify(message),
      ),
    );
    fill(
      shell.tools,
      this.timer.element,
      hint,
      button("Menu", openMenu),
      shell.dialogs.menu("More", more),
    );
    const keys = range(9).map((index) =>
      button(String(index + 1), () => this.type(String(index + 1)), { class: "digit" }),
    );
    const pad = group(
      "Number pad",
      ...keys,
      button("Erase", actions.Delete),
      switches.pencil,
      switches.automatic,
    );
    fill(shell.side, this.planes.length > 1 && h("div", { class: "trio" }, canvas), pad);
    shell.root.classList.toggle("square", this.planes.length === 1);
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
    const open = board.cells.filter((cell) => !givens[cell]);
    progress.percent = Math.floor(
      (100 * open.filter((cell) => digits[cell]).length) / (open.length || 1),
    );
    progress.solved = this.done.length === this.planes.length;
  }

  /** @param {number} cell */
  notesAt(cell) {
    const possible =
      this.automatic && this.givens.some(Boolean)
        ? this.board.candidates(this.digits, cell)
        : (this.progress.at(cell).notes ?? 0);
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

  refresh() {
    const { shell, board, cell, hint, trio, planes } = this;
    const rival = board.rival(this.digits, cell);
    const notes = range(9)
      .filter((bit) => (this.notesAt(cell) >> bit) & 1)
      .map((bit) => bit + 1);
    const holding = this.digits[cell]
      ? `${this.digits[cell]}${this.givens[cell] ? ", given" : ""}`
      : `empty${notes.length ? `, marked ${notes.join(" ")}` : ""}`;
    const text =
      hint?.text ??
      `${board.name(cell)}: ${holding}${rival === undefined ? "" : `. It clashes with ${board.name(rival)}`}.`;
    const place =
      hint?.digit &&
      button(`Place the ${hint.digit}`, () =>
        this.write(hint.cells[0], { text: String(hint.digit), revealed: true }),
      );
    fill(shell.card, h("p", { class: "current" }, text), place || null);
    shell.announce(text);
    const title = `${planes.length > 1 ? "3-D sudoku" : "Sudoku"}${this.sudoku.level && ` (${this.sudoku.level})`}`;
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
    const { notes = 0 } = this.progress.at(this.cell);
    this.write(
      this.cell,
      this.pencil ? { notes: notes ^ (1 << (Number(sign) - 1)) } : { text: sign },
    );
  }

  erase() {
    this.write(this.cell, {});
  }

  /** @param {number} cell @param {Cell} content */
  write(cell, content) {
    if (this.givens[cell]) return;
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
    if (progress.solved && !wasSolved)
      this.timer.finish([...progress.cells.values()].some((content) => content.revealed));
    else if (progress.percent === 100 && !progress.solved)
      this.shell.notify(this.shell.label("fullButWrong"));
    progress.save();
    this.select(cell);
  }

  async giveHint() {
    const { board, engine, digits, ruledOut } = this;
    this.solved ??= await engine.ask("solveSudoku", this.givens);
    const { solutions, solution } = this.solved;
    const slip =
      solutions === "one"
        ? board.cells.find((cell) => digits[cell] && digits[cell] !== solution[cell])
        : undefined;
    if (slip !== undefined)
      return this.select(slip, {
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
    this.select(found.cells[0], explain(board, digits, ruledOut, found));
  }
}
