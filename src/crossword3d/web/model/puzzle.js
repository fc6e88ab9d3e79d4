// A puzzle: squares, and entries that are paths through them. It is plain data, never changed in place.
import { AXES, along, DIRECTIONS, REVERSE_DIRECTIONS, range, step, volume } from "./geometry.js";
import { idOf } from "./identity.js";

/**
 * Fields that have the same form in the file keep the file's names.
 * @typedef {object} Entry
 * @property {number} number
 * @property {number} axis
 * @property {number[]} cells
 * @property {string} clue
 * @property {string} [second_clue] Another clue, which a solver may ask for.
 * @property {string} [enumeration]
 * @property {string} [spelling]
 * @property {string} [clue_type]
 * @property {string} [clue_source]
 * @property {string} [clue_html]
 * @property {string} [label]
 * @property {string} [heading]
 * @property {boolean} [theme]
 * @property {number[]} [continues]
 * @property {Record<string, unknown>} [extra]
 *
 * @typedef {object} Marks
 * @property {boolean} [given]
 * @property {boolean} [circle]
 * @property {boolean} [void]
 * @property {string} [shade]
 * @property {string} [bars]
 * @property {string} [label]
 * @property {Record<string, unknown>} [extra]
 *
 * @typedef {object} Puzzle
 * @property {number[]} size
 * @property {boolean[]} blocked
 * @property {string[]} letters
 * @property {Record<number, Marks>} marks
 * @property {Entry[]} entries
 * @property {Record<string, string>} texts The id, title, author, copyright, notes, date and language.
 * @property {Record<string, unknown>} extra
 *
 * @typedef {Pick<Puzzle, "size" | "blocked" | "marks">} Pattern
 */

/** Every straight run of two or more open squares. @param {Pattern} grid */
export function runs({ size, blocked, marks }) {
  const joined = (/** @type {number} */ square, /** @type {number} */ axis) =>
    blocked[square] === false &&
    blocked[step(size, square, axis)] === false &&
    !marks[square]?.bars?.includes("xyz"[axis]);
  const found = [];
  for (let start = 0; start < blocked.length; start++) {
    for (const axis of AXES) {
      if (!joined(start, axis) || joined(step(size, start, axis, -1), axis)) continue;
      const cells = [start];
      while (joined(cells[cells.length - 1], axis))
        cells.push(step(size, start, axis, cells.length));
      found.push({ axis, cells });
    }
  }
  return found;
}

/** @param {Pattern} grid @returns {Entry[]} */
export function findEntries(grid) {
  const numbers = new Map();
  return runs(grid)
    .filter(({ cells }) => cells.length >= 3)
    .map(({ axis, cells }) => {
      if (!numbers.has(cells[0])) numbers.set(cells[0], numbers.size + 1);
      return { number: numbers.get(cells[0]), axis, cells, clue: "" };
    });
}

/** @param {number[]} size @param {(square: number) => boolean} isBlocked @param {string} language @returns {Puzzle} */
export function emptyGrid(size, isBlocked, language) {
  const grid = { size, blocked: range(volume(size)).map(isBlocked), marks: {} };
  const letters = grid.blocked.map(() => "");
  return { ...grid, letters, entries: findEntries(grid), texts: { language }, extra: {} };
}

/** @param {Puzzle} puzzle @param {Entry} entry */
export function answerOf({ letters }, { cells }) {
  return cells.every((cell) => letters[cell]) ? cells.map((cell) => letters[cell]).join("") : "";
}

/** @param {Puzzle} puzzle */
export function isFilled(puzzle) {
  return puzzle.entries.length > 0 && puzzle.entries.every((entry) => answerOf(puzzle, entry));
}

/** @param {Entry} entry */
export function shownNumber(entry) {
  return entry.label || String(entry.number || "");
}

/** In English. @param {number[]} size @param {Entry} entry */
export function directionOf(size, { axis, cells }) {
  const reversed = along(size, cells[cells.length - 1], axis) < along(size, cells[0], axis);
  return (reversed ? REVERSE_DIRECTIONS : DIRECTIONS)[axis];
}

/** @param {number[]} size @param {Entry} entry */
export function entryName(size, entry) {
  return `${shownNumber(entry)} ${directionOf(size, entry)}`.trim();
}

/** @param {Puzzle} puzzle */
export function entriesThrough({ blocked, entries }) {
  const through = blocked.map(() => /** @type {Entry[]} */ ([]));
  for (const entry of entries) for (const cell of entry.cells) through[cell].push(entry);
  return through;
}

/** The number printed in each square. @param {Puzzle} puzzle */
export function squareLabels({ blocked, entries, marks }) {
  const labels = blocked.map((_, square) => marks[square]?.label ?? "");
  for (const entry of entries) labels[entry.cells[0]] ||= shownNumber(entry);
  return labels;
}

/** An id from the content, for a puzzle that has none. @param {Puzzle} puzzle */
export function contentId(puzzle) {
  const words = puzzle.entries.map((entry) => answerOf(puzzle, entry) || entry.clue);
  return idOf(puzzle.size, puzzle.blocked, words);
}

/** The id that the page of version 1.0 gave instead. @param {Puzzle} puzzle */
export function formerId({ size, blocked, letters, entries }) {
  const clues = letters.some(Boolean) ? [] : entries.map((entry) => entry.clue);
  return digest(JSON.stringify([size, blocked, letters, clues]));
}

/** Sixteen hex digits, from two FNV hashes. @param {string} text */
export function digest(text) {
  const hashes = [0x811c9dc5, 0x9e3779b9].map((seed, which) => {
    let hash = seed;
    for (let i = 0; i < text.length; i++)
      hash = Math.imul(hash ^ text.charCodeAt(i), 16777619 + 2 * which);
    return (hash >>> 0).toString(16).padStart(8, "0");
  });
  return hashes.join("");
}
