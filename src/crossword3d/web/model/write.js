// Writing our JSON file, and the clue sheet that `clue --import` reads.
import { toBase64 } from "./files.js";
import { coordinates, range, stepAxes } from "./geometry.js";
import { answerOf, contentId, shownNumber } from "./puzzle.js";

/** @import { Puzzle } from "./puzzle.js" */

/** @param {Record<string, unknown>} fields */
function present(fields) {
  return Object.fromEntries(
    Object.entries(fields).filter(([, v]) => (Array.isArray(v) ? v.length : v)),
  );
}

/** @param {Puzzle} puzzle @returns {Record<string, any>} */
export function toDocument(puzzle, plain = false) {
  const { size, blocked, letters, marks, texts } = puzzle;
  const secret = (text = "") => (plain ? text : toBase64(new TextEncoder().encode(text)));
  const at = (/** @type {number} */ square) => coordinates(size, square);
  const answered = new Set(
    puzzle.entries.flatMap((entry) => (answerOf(puzzle, entry) ? entry.cells : [])),
  );
  const loose = (/** @type {number} */ s) =>
    answered.has(s) && [...letters[s]].length < 2 ? "" : letters[s];
  const squares = range(blocked.length)
    .filter((square) => loose(square) || marks[square])
    .map((square) => {
      const { extra, ...known } = marks[square] ?? {};
      return { at: at(square), ...present({ letters: secret(loose(square)), ...known }), ...extra };
    });
  const entries = puzzle.entries.map((entry) => {
    const { number, axis, cells, clue, spelling, extra, ...rest } = entry;
    const steps = stepAxes(size, cells);
    const jumps = steps.includes(-1) || (steps.length > 0 && !steps.includes(axis));
    const hidden = present({ answer: secret(answerOf(puzzle, entry)), spelling: secret(spelling) });
    const path = { number, axis: "xyz"[axis], start: at(cells[0]), cells: cells.map(at) };
    return { ...path, ...hidden, clue, ...present({ ...rest, jumps }), ...extra };
  });
  return {
    format: "crossword3d",
    version: 1,
    id: texts.id || contentId(puzzle),
    title: "",
    author: "",
    ...present(texts),
    ...puzzle.extra,
    size,
    blocks: range(blocked.length)
      .filter((square) => blocked[square])
      .map(at),
    encoding: plain ? "plain" : "base64",
    ...present({ squares }),
    entries,
  };
}

/** An apostrophe keeps a spreadsheet from taking a clue for a formula. @param {Puzzle} puzzle */
export function clueSheet(puzzle) {
  const cell = (/** @type {string} */ text) => {
    const guarded = /^\s*'*[=+\-@]/.test(text) ? `'${text}` : text;
    return /["\t\n\r]/.test(guarded) ? `"${guarded.replaceAll('"', '""')}"` : guarded;
  };
  const rows = puzzle.entries.map((e) => [
    shownNumber(e) + "xyz"[e.axis],
    answerOf(puzzle, e),
    e.clue,
  ]);
  return `\ufeffentry\tanswer\tclue\n${rows.map((row) => `${row.map(cell).join("\t")}\n`).join("")}`;
}
