// The games that this browser has played, each kept under its givens.
import { isRecord } from "../model/files.js";
import { load, store, storedKeys } from "../shell/storage.js";
import { sudokuDocument, sudokuFrom } from "./file.js";

/** @import { Sudoku } from "./file.js" */

const CURRENT = "sudoku:current";
const GAME = "sudoku:game:";
const PROGRESS = "progress:sudoku:";

/** @param {unknown} document */
function readable(document) {
  try {
    return sudokuFrom(document);
  } catch {
    return null;
  }
}

export function lastGame() {
  return readable(load(CURRENT));
}

/** Progress alone is enough, since its key holds the givens. @param {string} givens */
export function keptGame(givens) {
  const last = lastGame();
  return readable(load(GAME + givens)) ?? (last?.givens === givens ? last : readable({ givens }));
}

/** Whether it worked. @param {Sudoku} sudoku */
export function keep(sudoku) {
  const last = lastGame();
  if (last) store(GAME + last.givens, sudokuDocument(last));
  return store(CURRENT, sudokuDocument(sudoku));
}

/** @param {string} givens */
export function forget(givens) {
  if (lastGame()?.givens === givens) store(CURRENT, null);
  for (const start of [GAME, PROGRESS]) store(start + givens, null);
}

/** @param {string} givens */
export function savedProgress(givens) {
  return load(PROGRESS + givens) ?? {};
}

/** Those begun and not solved, with the most time spent first. */
export function unfinishedGames() {
  return storedKeys(PROGRESS)
    .flatMap((key) => {
      const { cells, solved, percent, seconds } = load(key) ?? {};
      const begun = isRecord(cells) && Object.keys(cells).length > 0;
      const sudoku = begun && !solved && keptGame(key.slice(PROGRESS.length));
      return sudoku
        ? [{ sudoku, percent: Number(percent) || 0, seconds: Number(seconds) || 0 }]
        : [];
    })
    .sort((a, b) => b.seconds - a.seconds);
}
