// What a solver has written, with undo, saved as it changes. A save touches only the squares that
// changed, so two tabs do not wipe each other's work.
import { isRecord } from "../model/files.js";
import { coordinates, squareAt } from "../model/geometry.js";
import { History } from "./history.js";
import { fullKey, load, store } from "./storage.js";

/** @typedef {{text?: string, pencil?: boolean, wrong?: boolean, revealed?: boolean, notes?: number, struck?: number}} Cell */
/** @typedef {[number, Cell][]} Changes */
/** @typedef {{seconds: number, aided: boolean}} Attempt What starting again wipes, besides the squares. */

/** @param {unknown} value */
function count(value) {
  return typeof value === "number" && value >= 0 && value < 1e9 ? value : 0;
}

export class Progress {
  /** @type {Map<number, Cell>} */
  cells = new Map();
  /** @type {History<{before: Changes, after: Changes, other?: Attempt}>} */
  history = new History();
  seconds = 0;
  best = 0;
  /** Whether anything was revealed in this attempt, even if it has since been undone. */
  aided = false;
  /** Goes up whenever the clock is set, so that another tab takes that time in place of its own. */
  round = 0;
  /** For the site's index. */
  percent = 0;
  solved = false;
  /** Squares whose last save failed. @type {Set<number>} */
  unsaved = new Set();
  changed = () => {};

  /**
   * @param {string | null} key Null for a game that is not to be kept.
   * @param {number[]} size
   * @param {(square: number, text: string) => boolean} accepts Whether a square may hold this.
   * @param {() => void} onTrouble
   */
  constructor(key, size, accepts, onTrouble) {
    this.key = key && `progress:${key}`;
    this.size = size;
    this.accepts = accepts;
    this.onTrouble = onTrouble;
    this.reload();
  }

  reload() {
    const saved = this.key ? load(this.key) : {};
    if (!saved) return this.onTrouble();
    const kept = [...this.unsaved].map(
      (square) => /** @type {Changes[0]} */ ([square, this.at(square)]),
    );
    if (count(saved.round) > this.round) {
      this.round = count(saved.round);
      this.history = new History();
      this.seconds = 0;
      this.aided = false;
    }
    if (count(saved.round) < this.round) Object.assign(saved, { seconds: 0, aided: false });
    this.restore(saved);
    this.cells = new Map([...this.cells, ...kept]);
  }

  /** Takes in what another tab saves, and then calls back. @param {import("./shell.js").Shell} shell @param {() => void} changed */
  watch({ venue, signal }, changed) {
    this.changed = changed;
    venue.storage.subscribe((key) => {
      if (this.key && key === fullKey(this.key)) this.catchUp();
    }, signal);
  }

  catchUp() {
    this.reload();
    this.changed();
  }

  /** Takes only what fits the grid as it is now. @param {Record<string, any>} saved */
  restore(saved) {
    this.cells = new Map();
    for (const [name, cell] of Object.entries(isRecord(saved.cells) ? saved.cells : {})) {
      const square = squareAt(this.size, name.split(",").map(Number));
      const text = cell?.text ?? "";
      if (square < 0 || !isRecord(cell) || typeof text !== "string" || !this.accepts(square, text))
        continue;
      const [pencil, wrong, revealed] = [cell.pencil, cell.wrong, cell.revealed].map(
        (flag) => flag === true,
      );
      const [notes, struck] = [cell.notes, cell.struck].map((bits) => count(bits) & 511);
      this.cells.set(square, { text, pencil, wrong, revealed, notes, struck });
    }
    this.seconds = Math.max(this.seconds, count(saved.seconds));
    this.best = count(saved.best);
    this.aided ||= saved.aided === true || [...this.cells.values()].some((cell) => cell.revealed);
  }

  /** @param {number} square @returns {Cell} */
  at(square) {
    return this.cells.get(square) ?? {};
  }

  /** @param {Iterable<number>} squares @param {Record<string, unknown>} cells What to write them over. */
  record(squares = this.cells.keys(), cells = {}) {
    for (const square of squares) {
      const fields = Object.entries(this.at(square)).filter(([, value]) => value);
      cells[coordinates(this.size, square).join()] = fields.length
        ? Object.fromEntries(fields)
        : undefined;
    }
    const { best, percent, solved, aided, round } = this;
    return {
      version: 1,
      cells,
      seconds: Math.round(this.seconds * 10) / 10,
      best,
      percent,
      solved,
      aided,
      round,
    };
  }

  save() {
    if (!this.key) return;
    const { cells: saved, round } = load(this.key) ?? {};
    // Another tab has started again, and word of it is still on its way.
    if (count(round) > this.round) this.catchUp();
    const record = isRecord(saved) ? this.record(this.unsaved, saved) : this.record();
    if (store(this.key, record)) this.unsaved.clear();
    else this.onTrouble();
  }

  /** @param {Changes} changes */
  apply(changes) {
    for (const [square, cell] of changes) {
      this.cells.set(square, cell);
      this.unsaved.add(square);
      this.aided ||= Boolean(cell.revealed);
    }
  }

  /** One step that can be undone. Call `save` after it. @param {Changes} after @param {Attempt} [other] The attempt that it ends. */
  write(after, other) {
    if (!after.length) return;
    /** @type {Changes} */
    const before = after.map(([square]) => [square, this.at(square)]);
    this.history.record({ before, after, other });
    this.apply(after);
  }

  /** Clears the squares and the clock, as one step. @param {number[]} squares */
  restart(squares) {
    const ended = this.swap({ seconds: 0, aided: false });
    this.write(
      squares.map((square) => [square, {}]),
      ended,
    );
  }

  /** Gives the attempt that it replaces. @param {Attempt} attempt */
  swap(attempt) {
    const { seconds, aided, round } = this;
    Object.assign(this, attempt, { round: round + 1 });
    return { seconds, aided };
  }

  /** Undoes, or redoes. Gives a square that changed. @param {boolean} forward */
  travel(forward) {
    const step = this.history.travel(forward);
    if (!step) return undefined;
    if (step.other) {
      step.other = this.swap(step.other);
      // What was revealed after starting again is still known after undoing that.
      if (!forward) this.aided ||= step.other.aided;
    }
    this.apply(forward ? step.after : step.before);
    return step.after[0][0];
  }
}
