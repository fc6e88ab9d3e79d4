// The chosen square and entry, and how they move. No DOM.
import { along, coordinates, cycled } from "../model/geometry.js";
import { holds } from "../model/planes.js";
import { entriesThrough } from "../model/puzzle.js";

/** @import { Plane } from "../model/planes.js" */
/** @import { Entry, Puzzle } from "../model/puzzle.js" */

export class Cursor {
  /** @type {Entry | undefined} */
  entry;
  square = 0;
  /** @type {Puzzle} */
  puzzle;

  /** With `before`, it stays where that was if it can. @param {Puzzle} puzzle @param {Cursor} [before] */
  constructor(puzzle, before) {
    this.puzzle = puzzle;
    this.through = entriesThrough(puzzle).map((entries) => entries.sort((a, b) => a.axis - b.axis));
    /** As the clue lists run. */
    this.order = puzzle.entries.slice().sort((a, b) => a.axis - b.axis);
    /** The first entry of the linked clue that an entry continues. @type {Map<Entry, Entry>} */
    this.heads = new Map(
      puzzle.entries.flatMap((head) =>
        (head.continues ?? []).map((i) => [puzzle.entries[i], head]),
      ),
    );
    if (before && String(before.puzzle.size) === String(puzzle.size))
      this.select(before.square, before.entry?.axis);
    else if (this.order.length) this.selectEntry(this.order[0]);
    else this.square = Math.max(0, puzzle.blocked.indexOf(false));
  }

  /** The entries that make up the chosen clue's answer. */
  get chain() {
    return this.entry ? this.chainOf(this.entry) : [];
  }

  /** @param {Entry} entry */
  chainOf(entry) {
    const head = this.heads.get(entry) ?? entry;
    return [head, ...(head.continues ?? []).map((i) => this.puzzle.entries[i])];
  }

  /** The next other clue that has an empty square. @param {(square: number) => string} read */
  nextUnfinished(read) {
    const { order, chain } = this;
    const place = order.indexOf(chain[0]) + 1;
    return [...order.slice(place), ...order.slice(0, place)].find(
      (entry) =>
        entry !== chain[0] &&
        !this.heads.has(entry) &&
        this.chainOf(entry).some(({ cells }) => !cells.every(read)),
    );
  }

  /** Keeps the direction if it can, and otherwise stays within `plane`. @param {number} square @param {number} [axis] @param {Plane} [plane] */
  select(square, axis = this.entry?.axis, plane) {
    const merit = (/** @type {Entry} */ entry) =>
      4 * Number(!plane || holds(this.puzzle.size, plane, entry.cells)) +
      2 * Number(entry.axis === axis) +
      Number(entry === this.entry);
    this.entry = this.through[square].slice().sort((a, b) => merit(b) - merit(a))[0];
    this.square = square;
  }

  /** @param {Entry} entry */
  selectEntry(entry, square = entry.cells[0]) {
    this.entry = entry;
    this.square = square;
  }

  cycle() {
    const entries = this.through[this.square];
    if (this.entry) this.entry = cycled(entries, entries.indexOf(this.entry), 1);
  }

  /** @param {number} axis */
  face(axis) {
    this.entry = this.through[this.square].find((entry) => entry.axis === axis) ?? this.entry;
  }

  /** @param {number} by */
  nextEntry(by) {
    if (this.order.length)
      this.selectEntry(cycled(this.order, this.entry ? this.order.indexOf(this.entry) : -1, by));
  }

  /** One square on or back, into a linked entry if there is one. False at the end. @param {number} by */
  advance(by) {
    if (!this.entry) return false;
    const square = this.entry.cells[this.entry.cells.indexOf(this.square) + by];
    const linked = this.chain[this.chain.indexOf(this.entry) + by];
    if (square !== undefined) this.square = square;
    else if (!linked) return false;
    else {
      // The parts of a snake share their corners.
      const cells = by > 0 ? linked.cells : linked.cells.slice().reverse();
      this.selectEntry(linked, cells[0] === this.square ? cells[1] : cells[0]);
    }
    return true;
  }

  /** Moves to the nearest square of a slice that has an entry within it. @param {Plane} plane */
  enter(plane) {
    const { size } = this.puzzle;
    const from = coordinates(size, this.square);
    const distance = (/** @type {number} */ square) =>
      from.reduce((sum, at, axis) => sum + Math.abs(at - along(size, square, axis)), 0);
    const squares = this.order.flatMap((entry) =>
      holds(size, plane, entry.cells) ? entry.cells : [],
    );
    if (squares.length)
      this.select(squares.sort((a, b) => distance(a) - distance(b))[0], undefined, plane);
  }
}
