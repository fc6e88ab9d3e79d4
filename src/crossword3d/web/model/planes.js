// The flat crosswords inside a cube: the slices that hold whole entries of both their directions.
import { AXES, along, range, step } from "./geometry.js";

/** @import { Puzzle } from "./puzzle.js" */
/** @typedef {{facing: number, depth: number, name: string}} Plane A slice that is no crossword has no name. */

/** The axes that run right and down on paper, for a slice facing X, Y and Z. */
export const PAPER_AXES = [
  [2, 1],
  [0, 2],
  [0, 1],
];

/** @param {Pick<Puzzle, "size" | "entries">} puzzle @returns {Plane[]} */
export function crosswords({ size, entries }) {
  return AXES.flatMap((facing) => {
    const axes = range(size[facing]).map(() => new Set());
    for (const { axis, cells } of entries) {
      const depth = along(size, cells[0], facing);
      if (axis !== facing && holds(size, { facing, depth, name: "" }, cells)) axes[depth].add(axis);
    }
    return named(
      facing,
      range(size[facing]).filter((depth) => axes[depth].size === 2),
    );
  });
}

/** @param {number} facing @param {number[]} depths */
function named(facing, depths) {
  return depths.map((depth, index) => ({ facing, depth, name: `${"XYZ"[facing]}${index + 1}` }));
}

/** @param {number[]} size */
export function everySlice(size) {
  return (size[2] === 1 ? [2] : AXES).flatMap((facing) => named(facing, range(size[facing])));
}

/** @param {number[]} size @param {Plane} plane @param {number[]} cells */
export function holds(size, { facing, depth }, cells) {
  return cells.every((cell) => along(size, cell, facing) === depth);
}

/** @param {Plane} one @param {Plane} other */
export function samePlane(one, other) {
  return one.facing === other.facing && one.depth === other.depth;
}

/** @param {Plane[]} planes */
export function countsFacing(planes) {
  return AXES.map((axis) => planes.filter((plane) => plane.facing === axis).length);
}

/** The square of a slice that is straight in line with another. @param {number[]} size @param {number} square @param {Plane} plane */
export function movedInto(size, square, { facing, depth }) {
  return step(size, square, facing, depth - along(size, square, facing));
}
