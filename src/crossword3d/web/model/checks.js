// What makes a grid sound, and the figures a setter judges it by. Python's must agree.
import { joins } from "./drawn.js";
import { firstFew } from "./errors.js";
import { AXES, DIRECTIONS, range, squareName, step, stepAxes } from "./geometry.js";
import { countsFacing, crosswords } from "./planes.js";
import { answerOf, entriesThrough, entryName, runs } from "./puzzle.js";

/** @import { Puzzle } from "./puzzle.js" */
/** @typedef {{kind: string, message: string, squares: number[]}} Fault */

/** Touching squares connect, and so do the steps of `paths`. @param {Puzzle} puzzle @param {number[]} open @param {Puzzle["entries"]} paths */
function cutOffSquares({ size, blocked }, open, paths) {
  const leaps = blocked.map(() => /** @type {number[]} */ ([]));
  for (const { cells } of paths) {
    for (let i = 1; i < cells.length; i++) {
      leaps[cells[i]].push(cells[i - 1]);
      leaps[cells[i - 1]].push(cells[i]);
    }
  }
  const unvisited = new Set(open);
  let largest = new Set();
  for (const start of open) {
    if (!unvisited.delete(start)) continue;
    const region = new Set([start]);
    for (const square of region) {
      for (const far of leaps[square]) if (unvisited.delete(far)) region.add(far);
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

/** @param {Puzzle} puzzle @returns {Fault[]} */
export function gridFaults(puzzle) {
  const open = range(puzzle.blocked.length).filter((square) => !puzzle.blocked[square]);
  if (!open.length)
    return [{ kind: "empty", message: "the grid has no open squares", squares: [] }];
  const words = puzzle.entries.filter((entry) => entry.cells.length >= 3);
  const bent = words.filter(({ axis, cells }) =>
    stepAxes(puzzle.size, cells).some((a) => a !== axis),
  );
  // Squares that touch should be a step of some word, but a word that winds may brush past one.
  const joined = new Set(words.flatMap((entry) => joins(entry.cells)));
  const winding = new Set(bent.flatMap((entry) => entry.cells));
  const isLoose = (/** @type {number[]} */ cells) =>
    !joins(cells).every(
      (join, i) => joined.has(join) || (winding.has(cells[i]) && winding.has(cells[i + 1])),
    );
  const loose = runs(puzzle)
    .map((run) => run.cells)
    .filter(isLoose);
  const through = entriesThrough(puzzle);
  /** @type {[string, string, number[]][]} */
  const found = [
    ["two", "squares in a run of only two", loose.filter((cells) => cells.length === 2).flat()],
    [
      "stray",
      "squares in a run that is not an entry",
      loose.filter((cells) => cells.length > 2).flat(),
    ],
    ["unchecked", "squares in no word", open.filter((square) => !through[square].length)],
    ["cut-off", "squares cut off from the rest", cutOffSquares(puzzle, open, bent)],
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
    if (answer && !groups.has(answer)) groups.set(answer, []);
    groups.get(answer)?.push(entry);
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
