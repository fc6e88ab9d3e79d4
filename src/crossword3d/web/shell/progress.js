// What a solver has written, with undo, saved as it changes. A save touches only the squares that
// changed, so two tabs do not wipe each other's work.
import { isRecord } from "../model/files.js";
import { coordinates, squareAt } from "../model/geometry.js";
import { History } from "./history.js";
import { fullKey, load, store } from "./storage.js";

/** @typedef {{text?: string, pencil?: boolean, wrong?: boolean, revealed?: boolean, notes?: number}} Cell */
/** @typedef {[number, Cell][]} Changes */

/** @param {unknown} value */
function count(value) {
  return typeof value === "number" && value >= 0 && value < 1e9 ? value : 0;
}

export class Progress {
  /** @type {Map<number, Cell>} */
  cells = new Map();
  /** @type {History<{before: Changes, after: Changes}>} */
  history = new History();
  seconds = 0;
  best = 0;
  /** For the site's index. */
  percent = 0;
  solved = false;
  /** Squares whose last save failed. @type {Set<number>} */
  unsaved = new Set();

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
    this.restore(saved);
    this.cells = new Map([...this.cells, ...kept]);
  }

  /** Takes in what another tab saves, and then calls back. @param {import("./shell.js").Shell} shell @param {() => void} changed */
  watch({ venue, signal }, changed) {
    venue.storage.subscribe((key) => {
      if (!this.key || key !== fullKey(this.key)) return;
      this.reload();
      changed();
    }, signal);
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
      this.cells.set(square, { text, pencil, wrong, revealed, notes: count(cell.notes) & 511 });
    }
    this.seconds = Math.max(this.seconds, count(saved.seconds));
    this.best = count(saved.best);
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
    const { best, percent, solved } = this;
    return {
      version: 1,
      cells,
      seconds: Math.round(this.seconds * 10) / 10,
      best,
      percent,
      solved,
    };
  }

  save() {
    if (!this.key) return;
    const saved = load(this.key)?.cells;
    const record = isRecord(saved) ? this.record(this.unsaved, saved) : this.record();
    if (store(this.key, record)) this.unsaved.clear();
    else this.onTrouble();
  }

  /** @param {Changes} changes */
  apply(changes) {
    for (const [square, cell] of changes) {
      this.cells.set(square, cell);
      this.unsaved.add(square);
    }
  }

  /** One step that can be undone. Call `save` after it. @param {Changes} after */
  write(after) {
    if (!after.length) return;
    this.history.record({ before: after.map(([square]) => [square, this.at(square)]), after });
    this.apply(after);
  }

  /** Undoes, or redoes. Gives a square that changed. @param {boolean} forward */
  travel(forward) {
    const step = this.history.travel(forward);
    if (step) this.apply(forward ? step.after : step.before);
    return step?.after[0][0];
  }
}
