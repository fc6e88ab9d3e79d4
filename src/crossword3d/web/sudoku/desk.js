// The kernel's sudoku functions. Digits are numbers, with 0 for an empty cell.
import { Struct, XW } from "../engine/interface.js";

/** @import { Kernel } from "../engine/kernel.js" */

const HINT = new Struct("Hint");

export class Desk {
  /** @param {Kernel} kernel */
  constructor(kernel) {
    this.kernel = kernel;
    this.memory = kernel.take(kernel.call.xw_sudoku_bytes());
  }

  /** @param {number} cells @param {number} level @param {number} seed @param {(attempt: number) => void} [progress] */
  make(cells, level, seed, progress) {
    const { kernel, memory } = this;
    const givens = kernel.take(cells);
    for (
      let attempt = 0;
      !kernel.call.xw_sudoku_make(memory, cells, level, seed, attempt, givens);
      attempt++
    )
      progress?.(attempt + 1);
    return kernel.get(Uint8Array, givens, cells);
  }

  /** @param {number[]} givens */
  solve(givens) {
    const { kernel, memory } = this;
    const solution = kernel.take(givens.length);
    const found = kernel.call.xw_sudoku_solve(
      memory,
      givens.length,
      kernel.put(Uint8Array.from(givens)),
      XW.SUDOKU_GUESSES,
      solution,
    );
    return {
      solutions: ["none", "one", "several", "undecided"][found],
      solution: kernel.get(Uint8Array, solution, givens.length),
    };
  }

  /** @param {number[]} digits @param {number} near @param {number[]} ruledOut */
  hint(digits, near, ruledOut) {
    const { kernel, memory } = this;
    const [out, fields] = [kernel.put(Uint16Array.from(ruledOut)), kernel.take(HINT.size)];
    if (
      !kernel.call.xw_sudoku_hint(
        memory,
        digits.length,
        kernel.put(Uint8Array.from(digits)),
        near,
        out,
        fields,
      )
    )
      return null;
    const { technique, digits: digitBits, places, unit: members } = HINT.read(kernel, fields);
    const unit = /** @type {number[]} */ (members);
    const cells = unit.filter((_, place) => (places >> place) & 1);
    return {
      technique,
      digits: digitBits,
      unit,
      cells,
      ruledOut: kernel.get(Uint16Array, out, digits.length),
    };
  }
}
