// A sheet as it falls on the screen: where each square is, and which way up its letters go.
import { along, stride } from "../model/geometry.js";
import { PAPER_AXES } from "../model/planes.js";
import { pointOn } from "./scene.js";

/** @import { Projection } from "./camera.js" */
/** @import { Sheet } from "./scene.js" */

/** Whether a point is in a convex outline, whichever way it winds. @param {number[][]} outline @param {number} x @param {number} y */
function encloses(outline, x, y) {
  const sides = outline.map(([ax, ay], i) => {
    const [bx, by] = outline[(i + 1) % outline.length];
    return (bx - ax) * (y - ay) - (by - ay) * (x - ax);
  });
  return sides.every((side) => side > 0) || sides.every((side) => side < 0);
}

export class Placed {
  /** @param {Sheet} sheet @param {number[]} size @param {Projection} project */
  constructor(sheet, size, project) {
    const [right, down] = PAPER_AXES[sheet.plane.facing];
    this.sheet = sheet;
    this.size = size;
    this.axes = [right, down];
    this.columns = [sheet.low[right], sheet.high[right]];
    this.rows = [sheet.low[down], sheet.high[down]];
    this.strides = [right, down, sheet.plane.facing].map((axis) => stride(size, axis));
    /** @type {(column: number, row: number) => number[]} */
    this.at = (column, row) => project(pointOn(sheet, column, row));
  }

  /** @param {number} column @param {number} row */
  square(column, row) {
    return (
      column * this.strides[0] + row * this.strides[1] + this.sheet.plane.depth * this.strides[2]
    );
  }

  /** @param {(square: number, column: number, row: number) => void} visit */
  each(visit) {
    for (let row = this.rows[0]; row < this.rows[1]; row++) {
      for (let column = this.columns[0]; column < this.columns[1]; column++)
        visit(this.square(column, row), column, row);
    }
  }

  /** @param {number} column @param {number} row */
  outline(column, row, wide = 1, high = 1) {
    return [
      this.at(column, row),
      this.at(column + wide, row),
      this.at(column + wide, row + high),
      this.at(column, row + high),
    ];
  }

  border() {
    return this.outline(
      this.columns[0],
      this.rows[0],
      this.columns[1] - this.columns[0],
      this.rows[1] - this.rows[0],
    );
  }

  /** The column and row of a square, if this sheet shows it. @param {number} square */
  place(square) {
    const [column, row] = this.axes.map((axis) => along(this.size, square, axis));
    const within =
      column >= this.columns[0] &&
      column < this.columns[1] &&
      row >= this.rows[0] &&
      row < this.rows[1];
    return within && this.square(column, row) === square ? [column, row] : null;
  }

  /** -1 for none. @param {number} x @param {number} y */
  squareUnder(x, y) {
    let found = -1;
    if (!encloses(this.border(), x, y)) return found;
    this.each((square, column, row) => {
      if (encloses(this.outline(column - 0.001, row - 0.001, 1.002, 1.002), x, y)) found = square;
    });
    return found;
  }

  /**
   * The transform that lays a unit square of text in the sheet: of the ways that are not mirrored,
   * the most upright.
   * @param {number} column @param {number} row
   */
  lettering(column, row) {
    const [a, b, c, d] = this.outline(column, row);
    const u = [0, 1].map((i) => (b[i] - a[i] + c[i] - d[i]) / 2);
    const v = [0, 1].map((i) => (d[i] - a[i] + c[i] - b[i]) / 2);
    let [right, down] = u[0] * v[1] - u[1] * v[0] < 0 ? [[-u[0], -u[1]], v] : [u, v];
    let best = [...right, ...down];
    for (let turn = 0; turn < 3; turn++) {
      [right, down] = [down, [-right[0], -right[1]]];
      if (right[0] + down[1] > best[0] + best[3]) best = [...right, ...down];
    }
    return [...best, (a[0] + b[0] + c[0] + d[0]) / 4, (a[1] + b[1] + c[1] + d[1]) / 4];
  }
}
