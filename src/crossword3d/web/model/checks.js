// What makes a grid sound, and the figures a setter judges it by. Python's must agree.
import { firstFew } from "./errors.js";
import { AXES, DIRECTIONS, range, squareName, step } from "./geometry.js";
import { countsFacing, crosswords } from "./planes.js";
import { answerOf, entriesThrough, entryName, runs } from "./puzzle.js";

/** @import { Puzzle } from "./puzzle.js" */
/** @typedef {{kind: string, message: string, squares: number[]}} Fault */

/** @param {Puzzle} puzzle @param {number[]} open */
function cutOffSquares({ size }, open) {
  const unvisited = new Set(open);
  let largest = new Set();
  for (const start of open) {
    if (!unvisited.delete(start)) continue;
    const region = new Set([start]);
    for (const square of region) {
      for (const axis of AXES) {
        for (const near of [step(size, square, axis), step(size, square, axis, -1)]) {
          if (unvisited.delete(near)) region.add(near);
        }
      }
    }
    if (region.size > largest.size) largest = region;
  }
  return open.filter((square) => !largest.has(square));
}

/** @param {number[]} cells */
function joins(cells) {
  return cells
    .slice(1)
    .map((cell, i) => Math.min(cell, cells[i]) * 65536 + Math.max(cell, cells[i]));
}

/** @param {Puzzle} puzzle @returns {Fault[]} */
export function gridFaults(puzzle) {
  const open = range(puzzle.blocked.length).filter((square) => !puzzle.blocked[square]);
  if (!open.length)
    return [{ kind: "empty", message: "the grid has no open squares", squares: [] }];
  const joined = new Set(puzzle.entries.flatMap((entry) => joins(entry.cells)));
  const paths = runs(puzzle).map((run) => run.cells);
  const strays = paths.filter(
    (cells) => cells.length > 2 && !joins(cells).every((j) => joined.has(j)),
  );
  const through = entriesThrough(puzzle);
  /** @type {[string, string, number[]][]} */
  const found = [
    ["two", "squares in a run of only two", paths.filter((cells) => cells.length === 2).flat()],
    ["stray", "squares in a run that is not an entry", strays.flat()],
    ["unchecked", "squares in no word", open.filter((square) => !through[square].length)],
    ["cut-off", "squares cut off from the rest", cutOffSquares(puzzle, open)],
  ];
  return found
    .filter((fault) => fault[2].length)
    .map(([kind, what, repeated]) => {
      const squares = [...new Set(repeated)].sort((a, b) => a - b);
      return {
        kind,
        squares,
        message: `${what}: ${firstFew(squares.map((s) => squareName(puzzle.size, s)))}`,
      };
    });
}

/** @param {Puzzle} puzzle @returns {Fault[]} */
export function repeatedAnswers(puzzle) {
  /** @type {Map<string, Puzzle["entries"]>} */
  const groups = new Map();
  for (const entry of puzzle.entries) {
    const answer = answerOf(puzzle, entry);
    if (answer) groups.set(answer, [...(groups.get(answer) ?? []), entry]);
  }
  return [...groups]
    .filter(([, entries]) => entries.length > 1)
    .map(([answer, entries]) => ({
      kind: "repeat",
      message: `${answer} is used more than once: ${entries.map((e) => entryName(puzzle.size, e)).join(" and ")}`,
      squares: entries.flatMap((entry) => entry.cells),
    }));
}

/** @param {Puzzle} puzzle */
export function statistics(puzzle) {
  const { entries, blocked } = puzzle;
  const squares = blocked.filter((flag) => !flag).length;
  /** @type {Record<number, number>} */
  const lengths = {};
  for (const { cells } of entries) lengths[cells.length] = (lengths[cells.length] ?? 0) + 1;
  const letters = entries.reduce((sum, entry) => sum + entry.cells.length, 0);
  const counts = DIRECTIONS.map((name, axis) => [
    name,
    entries.filter((e) => e.axis === axis).length,
  ]);
  return {
    open_squares: squares,
    entries: entries.length,
    directions: Object.fromEntries(counts),
    lengths,
    words_per_letter: squares ? Math.floor((200 * letters + squares) / (2 * squares)) / 100 : 0,
    crosswords: countsFacing(crosswords(puzzle)),
  };
}
