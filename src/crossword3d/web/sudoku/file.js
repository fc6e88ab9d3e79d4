// The sudoku file. It refuses a bad one in the same words as the package's sudoku/file.py.
import { InputError } from "../model/errors.js";
import { checkVersion, isRecord, parseJson } from "../model/files.js";

/** @typedef {{givens: string, level: string, progress?: unknown, extra: Record<string, unknown>}} Sudoku */

export const LEVELS = ["easy", "medium", "hard", "master", "extreme"];

/** @param {string} text */
function readGivens(text) {
  const digits = text
    .replace(/[\s,;|+-]/g, "")
    .replaceAll("0", ".")
    .replaceAll("…", "...");
  const stray = /[^1-9.]/u.exec(digits);
  if (stray)
    throw new InputError(`a sudoku holds digits, with 0 or . for an empty cell, not '${stray[0]}'`);
  if (digits.length !== 81 && digits.length !== 729)
    throw new InputError(`a sudoku has 81 or 729 cells, not ${digits.length}`);
  return digits;
}

/** @param {unknown} document @returns {Sudoku} */
export function sudokuFrom(document) {
  if (!isRecord(document) || (document.format ?? "sudoku3d") !== "sudoku3d")
    throw new InputError("this is not a sudoku");
  const { format, version, size, level, givens, progress, ...extra } = document;
  checkVersion(version, 1);
  if (typeof givens !== "string") throw new InputError('"givens" must be text');
  if (typeof (level || "") !== "string") throw new InputError('"level" must be text');
  const digits = readGivens(givens);
  const sizes = digits.length === 81 ? ["[9,9,1]", "[9,9]"] : ["[9,9,9]"];
  if (!["null", "9", ...sizes].includes(JSON.stringify(size ?? null))) {
    throw new InputError(`"size" does not match the ${digits.length} cells of "givens"`);
  }
  return { givens: digits, level: level || "", progress, extra };
}

/** A file, or the bare digits. @param {string} text */
export function parseSudoku(text) {
  return sudokuFrom(text.trimStart().startsWith("{") ? parseJson(text) : { givens: text });
}

/** @param {Sudoku} sudoku @param {unknown} [progress] */
export function sudokuDocument({ givens, level, extra }, progress) {
  return {
    format: "sudoku3d",
    version: 1,
    size: [9, 9, givens.length / 81],
    level,
    givens,
    ...extra,
    progress,
  };
}

/** @param {Sudoku} sudoku */
export function titleOf({ givens, level }) {
  return `${givens.length === 81 ? "Sudoku" : "3-D sudoku"}${level && ` (${level})`}`;
}

/** @param {string} givens */
export function digitsOf(givens) {
  return [...givens].map((sign) => Number(sign) || 0);
}
