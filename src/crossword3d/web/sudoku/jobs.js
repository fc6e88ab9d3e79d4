// What a sudoku may ask of the worker.
import { Desk } from "./desk.js";

/** @import { Kernel } from "../engine/kernel.js" */
/** @typedef {import("../engine/client.js").Engine<ReturnType<typeof sudokuJobs>>} SudokuEngine */

/** @param {Kernel} kernel */
export function sudokuJobs(kernel) {
  const desk = new Desk(kernel);
  return {
    /** @param {{cells: number, level: number, seed: number}} wanted @param {(attempt: number) => void} tell */
    makeSudoku: ({ cells, level, seed }, tell) =>
      kernel.briefly(() => desk.make(cells, level, seed, tell)),
    /** @param {number[]} givens */
    solveSudoku: (givens) => kernel.briefly(() => desk.solve(givens)),
    /** @param {{digits: number[], near: number, ruledOut: number[]}} state */
    hintSudoku: ({ digits, near, ruledOut }) =>
      kernel.briefly(() => desk.hint(digits, near, ruledOut)),
  };
}
