// Putting a grid to the kernel: fills, estimates and candidates.
import { Struct, XW } from "./interface.js";
import { packedEndings } from "./tables.js";

/** @import { Wishes } from "./lexicon.js" */
/** @import { Tables } from "./tables.js" */
/** @typedef {Wishes & {paths: number[][], letters: string[]}} Problem `letters` has one text a square of the grid. */
/** @typedef {{goal?: number, seed?: number, part?: number, quality?: number}} Options */

export const OPTIONS = new Struct("Options");
export const REPORT = new Struct("Report");
const VERDICTS = {
  [XW.PLENTY]: "plenty",
  [XW.TIGHT]: "tight",
  [XW.ALMOST_SURELY_NONE]: "almost surely none",
};

/** Only the newest solver may be used. */
export class Solver {
  handle = 0;
  /** @type {Options} */
  options = {};

  /** @param {Tables} tables @param {Problem} problem */
  constructor(tables, problem) {
    this.tables = tables;
    this.kernel = tables.kernel;
    this.problem = problem;
    this.squares = [...new Set(problem.paths.flat())].sort((a, b) => a - b);
    this.spareBytes = (24 << 20) + 100000 * problem.paths.length;
    this.make();
  }

  make() {
    const { kernel, tables, problem, squares } = this;
    const { lexicon } = tables;
    tables.prepare(
      problem,
      problem.paths.map((path) => path.length),
    );
    const numbers = new Map(squares.map((square, number) => [square, number]));
    const cells = Int32Array.from(problem.paths.flat(), (square) => numbers.get(square) ?? 0);
    const shape = [squares.length, problem.paths.length];
    const addresses = Int32Array.from(
      problem.paths,
      (path) => tables.built.get(path.length)?.address ?? 0,
    );
    const bytes = kernel.call.xw_solver_bytes(...shape, cells.length) + this.spareBytes;
    this.handle = kernel.call.xw_solver_make(
      kernel.take(bytes),
      bytes,
      ...shape,
      kernel.put(cells),
      kernel.put(addresses),
    );
    const endings = packedEndings(lexicon);
    kernel.call.xw_set_endings(this.handle, kernel.put(endings), endings.length / XW.ENDING_BYTES);
    const allowed = BigUint64Array.from(squares, (square) => {
      const text = problem.letters[square];
      return text
        ? 1n << BigInt(lexicon.alphabet.indexOf(lexicon.language.symbols(text) || text))
        : -1n;
    });
    kernel.call.xw_set_letters(this.handle, kernel.put(allowed), 1);
  }

  /** @param {Options} options */
  start(options) {
    const { kernel } = this;
    this.options = options;
    const packed = kernel.put(OPTIONS.pack({ polish: 0.5, ...options }));
    kernel.call.xw_budget(packed, this.problem.paths.length, 0);
    kernel.call.xw_start(this.handle, packed);
  }

  /** A run that outgrows its memory starts again with more. @param {number} work */
  run(work) {
    const status = this.kernel.call.xw_run(this.handle, work);
    if (status !== XW.NO_MEMORY) return status;
    this.spareBytes *= 3;
    this.make();
    this.start(this.options);
    return XW.RUNNING;
  }

  /** The best fill, or if there is none yet, the search as it stands. */
  report() {
    const { kernel, squares, handle } = this;
    const { alphabet, language } = this.tables.lexicon;
    return kernel.briefly(() => {
      const [fields, codes] = [kernel.take(REPORT.size), kernel.take(squares.length)];
      kernel.call.xw_report(handle, fields);
      const {
        has_fill: filled,
        merit,
        mean_score: score,
        nodes,
        stuck_entry: stuck,
      } = REPORT.read(kernel, fields);
      (filled ? kernel.call.xw_best_letters : kernel.call.xw_current_letters)(handle, codes);
      const letters = this.problem.letters.slice();
      for (const [i, code] of kernel.get(Uint8Array, codes, squares.length).entries()) {
        if (code !== XW.NO_LETTER) letters[squares[i]] ||= language.letters(alphabet[code]);
      }
      return { filled: filled > 0, merit, score, nodes, stuck, letters };
    });
  }

  /** Asks again if the kernel ran out of memory. @param {(first: number, second: number) => number} question @param {number} count */
  ask(question, count) {
    for (;;) {
      const [whole, real] = [this.kernel.take(4 * count), this.kernel.take(4 * count)];
      const answer = question(whole, real);
      const arrays = [
        this.kernel.get(Int32Array, whole, count),
        this.kernel.get(Float32Array, real, count),
      ];
      if (this.run(0) !== XW.RUNNING) return { answer, wholes: arrays[0], reals: arrays[1] };
    }
  }

  estimate() {
    const { paths, letters } = this.problem;
    const count = paths.length;
    const open = paths.filter((path) => path.some((square) => !letters[square]));
    this.start({});
    const { answer, wholes, reals } = this.ask(
      (a, b) => this.kernel.call.xw_estimate(this.handle, 1, a, b),
      count,
    );
    const verdict = this.kernel.call.xw_verdict(answer, open.length);
    return {
      log10: answer === XW.LOG_ZERO ? -Infinity : answer,
      verdict: VERDICTS[verdict],
      plenty: verdict === XW.PLENTY,
      fitting: wholes,
      shares: reals,
    };
  }

  /** `room` is about how many words each leaves a crossing entry, and 0 for a dead end. @param {number} entry */
  candidates(entry, most = 120) {
    this.start({});
    const { answer, wholes, reals } = this.ask(
      (a, b) => this.kernel.call.xw_candidates(this.handle, entry, most, a, b),
      most,
    );
    const table = this.tables.built.get(this.problem.paths[entry].length);
    return wholes.slice(0, answer).map((index, i) => ({
      ...this.tables.lexicon.describe(table?.wordAt(index) ?? ""),
      room: reals[i] === XW.LOG_ZERO ? 0 : Math.exp(reals[i]),
    }));
  }
}
