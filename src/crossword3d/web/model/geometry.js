// A square is one number: x fastest, then y, then z. An axis is 0, 1 or 2.
import { InputError } from "./errors.js";

/** @typedef {number[]} Size */

export const AXES = [0, 1, 2];
export const DIRECTIONS = ["Across", "Down", "Away"];
export const REVERSE_DIRECTIONS = ["Back", "Up", "Towards"];
const LONGEST_SIDE = 64;
const MOST_SQUARES = 40000;

/** @param {number} count */
export function range(count) {
  return Array.from({ length: count }, (_, index) => index);
}

/** @param {number} value @param {number} least @param {number} most */
export function clamp(value, least, most) {
  return Math.max(least, Math.min(most, value));
}

/** The item `by` places on, going round. @template T @param {T[]} items @param {number} index @param {number} by */
export function cycled(items, index, by) {
  return items[(index + by + items.length) % items.length];
}

/** @param {Size} size */
export function volume(size) {
  return size[0] * size[1] * size[2];
}

/** @param {Size} size @param {number} axis */
export function stride(size, axis) {
  return axis === 0 ? 1 : axis === 1 ? size[0] : size[0] * size[1];
}

/** @param {Size} size @param {number} square @param {number} axis */
export function along(size, square, axis) {
  return Math.floor(square / stride(size, axis)) % size[axis];
}

/** @param {Size} size @param {number} square */
export function coordinates(size, square) {
  return AXES.map((axis) => along(size, square, axis));
}

/** -1 outside the grid. @param {Size} size @param {number[]} at */
export function squareAt(size, at) {
  const inside = AXES.every(
    (axis) => Number.isInteger(at[axis]) && at[axis] >= 0 && at[axis] < size[axis],
  );
  return inside ? at[0] + size[0] * (at[1] + size[1] * at[2]) : -1;
}

/** -1 past the edge. @param {Size} size @param {number} square @param {number} axis */
export function step(size, square, axis, distance = 1) {
  const to = along(size, square, axis) + distance;
  return to < 0 || to >= size[axis] ? -1 : square + distance * stride(size, axis);
}

/** The axis of each step of a path, with -1 for a jump. @param {Size} size @param {number[]} cells */
export function stepAxes(size, cells) {
  return cells
    .slice(1)
    .map((to, i) =>
      AXES.findIndex((axis) => [1, -1].some((way) => step(size, cells[i], axis, way) === to)),
    );
}

/** @param {Size} size @param {number} square */
export function squareName(size, square) {
  return `[${coordinates(size, square).join(", ")}]`;
}

/** One side is a cube, and two are a flat grid. @param {number[]} sides */
export function checkedSize(sides) {
  const size = sides.length === 1 ? [sides[0], sides[0], sides[0]] : [...sides, 1].slice(0, 3);
  if (!size.every((side) => Number.isInteger(side) && side >= 1)) {
    throw new InputError("each side of the grid must be at least 1");
  }
  if (Math.max(...size) > LONGEST_SIDE) {
    throw new InputError(`the grid is larger than the limit of ${LONGEST_SIDE} squares a side`);
  }
  if (volume(size) > MOST_SQUARES)
    throw new InputError("the grid is larger than the limit of 40,000 squares");
  return size;
}
