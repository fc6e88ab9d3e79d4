// A sheet as it falls on the screen: where each square is, and which way up its letters go.
import { along, stride } from "../model/geometry.js";
import { PAPER_AXES } from "../model/planes.js";
import { pointOn } from "./scene.js";

/** @import { Projection } from "./camera.js" */
/** @import { Sheet } from "./scene.js" */

const CAPTION_ROOM = 20;

/** Whether a point is in or on a convex outline, whichever way it winds. @param {number[][]} outline @param {number} x @param {number} y */
function encloses(outline, x, y) {
  const sides = outline.map(([ax, ay], i) => {
    const [bx, by] = outline[(i + 1) % outline.length];
    return (bx - ax) * (y - ay) - (by - ay) * (x - ax);
  });
  return sides.some(Boolean) && (Math.min(...sides) >= 0 || Math.max(...sides) <= 0);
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
    /** @type {number[][]} */
    this.corners = [];
  }

  /** A corner of the squares, which is projected only once. @param {number} column @param {number} row */
  corner(column, row) {
    const index = row * (this.columns[1] + 1) + column;
    this.corners[index] ??= this.at(column, row);
    return this.corners[index];
  }

  /** Whether any of it, or of a caption above it, is on the canvas. @param {number} width @param {number} height */
  inSight(width, height) {
    const border = this.border();
    return [width, height + CAPTION_ROOM].every(
      (room, i) => border.some((point) => point[i] > 0) && border.some((point) => point[i] < room),
    );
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
      this.corner(column, row),
      this.corner(column + wide, row),
      this.corner(column + wide, row + high),
      this.corner(column, row + high),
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
      if (encloses(this.outline(column, row), x, y)) found = square;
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
    let [ux, uy] = [(b[0] - a[0] + c[0] - d[0]) / 2, (b[1] - a[1] + c[1] - d[1]) / 2];
    let [vx, vy] = [(d[0] - a[0] + c[0] - b[0]) / 2, (d[1] - a[1] + c[1] - b[1]) / 2];
    if (ux * vy - uy * vx < 0) [ux, uy] = [-ux, -uy];
    if (Math.abs(vx - uy) > Math.abs(ux + vy)) [ux, uy, vx, vy] = [vx, vy, -ux, -uy];
    if (ux + vy < 0) [ux, uy, vx, vy] = [-ux, -uy, -vx, -vy];
    return [ux, uy, vx, vy, (a[0] + b[0] + c[0] + d[0]) / 4, (a[1] + b[1] + c[1] + d[1]) / 4];
  }
}
