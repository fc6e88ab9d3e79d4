// The shape of a sudoku, and what can be read straight off it. Digits are numbers, with 0 for empty.
import { AXES, along, coordinates, range } from "../model/geometry.js";

/** @import { Plane } from "../model/planes.js" */

export class Board {
  /** @type {number[][]} */
  known = [];

  /** @param {number} count 81 or 729. */
  constructor(count) {
    this.size = [9, 9, count / 81];
    this.cells = range(count);
    this.places = this.cells.map((cell) => coordinates(this.size, cell));
  }

  /** The cells that share a line or a box with this one. @param {number} cell */
  peers(cell) {
    const at = this.places[cell];
    this.known[cell] ??= this.cells.filter((other) => {
      const [x, y, z] = this.places[other];
      const shared = Number(x === at[0]) + Number(y === at[1]) + Number(z === at[2]);
      return (
        shared === 2 ||
        (shared === 1 &&
          AXES.every(
            (axis) => Math.floor(this.places[other][axis] / 3) === Math.floor(at[axis] / 3),
          ))
      );
    });
    return this.known[cell];
  }

  /** A peer with the same digit, if there is one. @param {number[]} digits @param {number} cell */
  rival(digits, cell) {
    return digits[cell]
      ? this.peers(cell).find((peer) => digits[peer] === digits[cell])
      : undefined;
  }

  /** The first digit that is twice in a line or a box, in words. @param {number[]} digits */
  clash(digits) {
    for (const cell of this.cells) {
      const rival = this.rival(digits, cell);
      if (rival === undefined) continue;
      const shared = this.places[cell].filter((at, axis) => at === this.places[rival][axis]).length;
      const unit = shared === 2 ? "line" : "box";
      return `${digits[cell]} is twice in one ${unit}, at ${this.name(cell)} and ${this.name(rival)}`;
    }
    return undefined;
  }

  /** A bit for each digit that no peer has. @param {number[]} digits @param {number} cell */
  candidates(digits, cell) {
    return this.peers(cell).reduce((left, peer) => left & ~((1 << digits[peer]) >> 1), 511);
  }

  /** @param {Plane} plane */
  within({ facing, depth }) {
    return this.cells.filter((cell) => this.places[cell][facing] === depth);
  }

  /** Counted from 1, as a player would. @param {number} cell */
  name(cell) {
    const [x, y, z] = this.places[cell].map((at) => at + 1);
    return this.size[2] === 1 ? `row ${y}, column ${x}` : `X${x} Y${y} Z${z}`;
  }

  /** The axes along which a box ends after this cell. @param {number} cell */
  bars(cell) {
    return AXES.map((axis) =>
      [2, 5].includes(along(this.size, cell, axis)) ? "xyz"[axis] : "",
    ).join("");
  }
}
