// Entries that the blocks imply are derived. Any other, such as one that turns, was drawn by a
// setter and cannot be worked out again. tests/cases/paths.json holds this to model/drawn.py.
import { directionOf, findEntries, shownNumber } from "./puzzle.js";

/** @import { Entry, Puzzle } from "./puzzle.js" */

/** Each step of a path as one number, the same in either direction. @param {number[]} cells */
export function joins(cells) {
  return cells
    .slice(1)
    .map((cell, i) => Math.min(cell, cells[i]) * 65536 + Math.max(cell, cells[i]));
}

/** @param {Entry[]} entries */
function pathsOf(entries) {
  return new Set(entries.map((entry) => String(entry.cells)));
}

/** Those that are not a whole straight run, read forwards. @param {Puzzle} puzzle */
export function drawnEntries(puzzle) {
  const derived = pathsOf(findEntries(puzzle));
  return puzzle.entries.filter((entry) => !derived.has(String(entry.cells)));
}

/** In reading order. A drawn entry keeps its label, or its lack of a number. @param {number[]} size @param {Entry[]} entries @param {Set<Entry>} drawn */
function renumbered(size, entries, drawn) {
  const numbers = new Map();
  const names = new Set();
  return entries.map((old) => {
    const entry = { ...old };
    if (!drawn.has(old)) delete entry.label;
    else if (!old.number) return entry;
    if (!numbers.has(old.cells[0])) numbers.set(old.cells[0], numbers.size + 1);
    entry.number = numbers.get(old.cells[0]);
    const name = () => [entry.heading ?? "", shownNumber(entry), directionOf(size, entry)].join();
    // Two entries may set off the same way from one square: 1 Across and 1b Across.
    for (let twin = 1; names.has(name()); twin++) entry.label = entry.number + "b".repeat(twin);
    names.add(name());
    return entry;
  });
}

/**
 * The puzzle with other blocks, and no id. Entries that are still there keep their clues and links.
 * A run becomes an entry unless a drawn one already follows it, or the setter had left it out.
 * @param {Puzzle} puzzle @param {boolean[]} blocked @returns {Puzzle}
 */
export function withBlocks(puzzle, blocked) {
  const marks = Object.fromEntries(
    Object.entries(puzzle.marks)
      .filter(([at]) => blocked[Number(at)] === puzzle.blocked[Number(at)])
      .map(([at, old]) => [at, { ...old, label: "" }]),
  );
  const runs = findEntries({ size: puzzle.size, blocked, marks });
  const [before, after] = [pathsOf(findEntries(puzzle)), pathsOf(runs)];
  const drawn = new Set(
    drawnEntries(puzzle).filter((entry) => !entry.cells.some((cell) => blocked[cell])),
  );
  const kept = puzzle.entries.filter((e) => drawn.has(e) || after.has(String(e.cells)));
  const settled = drawn.size ? before : pathsOf(kept);
  const followed = new Set([...drawn].flatMap((entry) => joins(entry.cells)));
  const added = runs.filter(
    ({ cells }) => !settled.has(String(cells)) && !joins(cells).every((j) => followed.has(j)),
  );
  const ordered = [...kept, ...added].sort(
    (a, b) =>
      a.cells[0] - b.cells[0] || a.axis - b.axis || Number(drawn.has(b)) - Number(drawn.has(a)),
  );
  const places = new Map(ordered.map((entry, place) => [entry, place]));
  const entries = renumbered(puzzle.size, ordered, drawn).map((entry) =>
    entry.continues
      ? { ...entry, continues: entry.continues.flatMap((i) => places.get(puzzle.entries[i]) ?? []) }
      : entry,
  );
  const letters = puzzle.letters.map((text, square) => (blocked[square] ? "" : text));
  return { ...puzzle, blocked, letters, marks, entries, texts: { ...puzzle.texts, id: "" } };
}
