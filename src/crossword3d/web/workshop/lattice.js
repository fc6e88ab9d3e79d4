// The lattice that a new draft starts from. Long entries are cut at random, or it would not fill.
import { gridFaults } from "../model/checks.js";
import { AXES, coordinates, range, squareAt, step, volume } from "../model/geometry.js";
import { emptyGrid } from "../model/puzzle.js";

const LONGEST_WHOLE = 8;
const TRIES = 20;

/** Where to block one entry: only at odd places, which no other entry crosses. @param {number} length */
function cutsFor(length) {
  const ways = range(3).map(() => {
    const cuts = [-1];
    for (let left = length; left > LONGEST_WHOLE; left = length - cuts[0] - 1) {
      const pieces = [3, 5, 7].filter((piece) => left - piece > 3);
      cuts.unshift(cuts[0] + 1 + pieces[Math.floor(Math.random() * pieces.length)]);
    }
    return cuts.slice(0, -1);
  });
  // There are few short words, so fewer pieces are better.
  return ways.sort((a, b) => a.length - b.length)[0];
}

/** @param {number[]} size @param {number} square */
function oddCount(size, square) {
  return coordinates(size, square).filter((at) => at % 2).length;
}

/** @param {number[]} size @returns {Set<number>} */
function symmetricCuts(size) {
  // An even side has no middle square to mirror about.
  const image = (/** @type {number} */ square) =>
    squareAt(
      size,
      coordinates(size, square).map((at, axis) => (size[axis] % 2 ? size[axis] - 1 - at : at)),
    );
  const blocks = new Set();
  for (const axis of AXES) {
    for (const start of range(volume(size))) {
      if (oddCount(size, start) || coordinates(size, start)[axis]) continue;
      const last = step(size, start, axis, size[axis] - 1);
      if (start > Math.min(image(start), image(last))) continue;
      for (const cut of cutsFor(size[axis])) {
        // An entry that is its own image is cut twice, and must keep a whole word between.
        if (image(start) === last && size[axis] - 2 * cut < 5 && 2 * cut + 1 !== size[axis])
          continue;
        const square = step(size, start, axis, cut);
        blocks.add(square).add(image(square));
      }
    }
  }
  return blocks;
}

/** @param {number[]} size @param {string} language */
export function lattice(size, language) {
  const cutAt = (/** @type {Set<number>} */ cuts) =>
    emptyGrid(size, (square) => oddCount(size, square) >= 2 || cuts.has(square), language);
  const whole = cutAt(new Set());
  for (let tries = gridFaults(whole).length ? 0 : TRIES; tries; tries--) {
    const grid = cutAt(symmetricCuts(size));
    if (!gridFaults(grid).length) return grid;
  }
  return whole;
}
