// Putting a grid to the kernel: fills, estimates and candidates. It mirrors the package's engine/solver.py.
import { InputError } from "../model/errors.js";

/** @import { Kernel } from "./kernel.js" */
/** @import { Lexicon, Wishes } from "./lexicon.js" */
/** @typedef {Wishes & {paths: number[][], letters: string[]}} Problem `letters` has one text a square of the grid. */

export const SECOND = 8e8;
export const STATUS = { running: 0, impossible: 4, noMemory: 6 };
const NO_LETTER = 255;
const LOG_ZERO = -1e29;
const ENDING_BYTES = 16;
const NOTE_BYTES = 32;
const LEVELS = ["easy", "medium", "hard"];

/** Word tables are kept from one question to the next, for as long as the words stay the same. */
export class Tables {
  /** @type {Map<number, {address: number, wordAt(index: number): string}>} */
  built = new Map();
  key = "";

  /** @param {Kernel} kernel @param {Lexicon} lexicon */
  constructor(kernel, lexicon) {
    this.kernel = kernel;
    this.lexicon = lexicon;
    this.bottom = kernel.next;
    this.top = kernel.next;
  }

  /** Frees the last solver's memory too. @param {Problem} problem */
  prepare(problem) {
    const { kernel, lexicon } = this;
    lexicon.grant(problem);
    const fixed = problem.letters
      .filter(Boolean)
      .map((text) => lexicon.language.symbols(text) || text);
    const rebus = fixed.find((symbols) => symbols.length !== 1);
    if (rebus) throw new InputError(`cannot fill round the rebus ${rebus}`);
    lexicon.learn(fixed.sort());
    const audience = lexicon.notes.size ? 1 + LEVELS.indexOf(problem.level ?? "medium") : 0;
    const taste = [audience, problem.minScore];
    const key = JSON.stringify([problem.banned, problem.preferred, lexicon.alphabet, taste]);
    if (key !== this.key) this.built.clear();
    kernel.next = key === this.key ? this.top : this.bottom;
    this.key = key;
    for (const { length } of problem.paths) {
      if (this.built.has(length)) continue;
      const bucket = lexicon.bucket(length);
      const notes = lexicon.notes.get(length) ?? new Uint8Array();
      const counts = [
        bucket.scores.length,
        lexicon.alphabet.length,
        notes.length / (length + NOTE_BYTES),
      ];
      const shape = kernel.put(Int32Array.of(length, ...counts, ...taste));
      const memory = kernel.take(kernel.call.xw_table_bytes(shape));
      const address = kernel.briefly(() =>
        kernel.call.xw_table_build(
          memory,
          shape,
          kernel.put(bucket.letters),
          kernel.put(bucket.scores),
          kernel.put(notes),
        ),
      );
      this.built.set(length, { address, wordAt: (index) => lexicon.wordAt(bucket, length, index) });
    }
    this.top = kernel.next;
  }
}

/** @param {Lexicon} lexicon */
function packedEndings({ language, alphabet }) {
  const rules = language.endings.map(({ ending, replacement, plural }) => [
    Number(plural),
    ending.length,
    replacement.length,
    ...[...(ending + replacement)].map((sign) => alphabet.indexOf(sign)),
  ]);
  return Uint8Array.from(
    rules
      .filter((rule) => !rule.includes(-1))
      .flatMap((rule) => [...rule, ...Array(ENDING_BYTES - rule.length).fill(0)]),
  );
}

/** Only the newest solver may be used. */
export class Solver {
  handle = 0;
  options = new Float64Array();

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
    tables.prepare(problem);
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
    kernel.call.xw_set_endings(this.handle, kernel.put(endings), endings.length / ENDING_BYTES);
    const allowed = BigUint64Array.from(squares, (square) => {
      const text = problem.letters[square];
      return text
        ? 1n << BigInt(lexicon.alphabet.indexOf(lexicon.language.symbols(text) || text))
        : -1n;
    });
    kernel.call.xw_set_letters(this.handle, kernel.put(allowed), 1);
  }

  /** @param {{improve?: boolean, seed?: number, quality?: number, effort?: number}} options */
  start({ improve = false, seed = 0, quality = 0, effort = 0 }) {
    this.options = Float64Array.of(Number(improve), seed, 0, quality, 1e18, effort, 0.5);
    this.kernel.call.xw_start(this.handle, this.kernel.put(this.options));
  }

  /** A run that outgrows its memory starts again with more. @param {number} work */
  run(work) {
    const status = this.kernel.call.xw_run(this.handle, work);
    if (status !== STATUS.noMemory) return status;
    this.spareBytes *= 3;
    this.make();
    this.kernel.call.xw_start(this.handle, this.kernel.put(this.options));
    return STATUS.running;
  }

  /** The best fill, or if there is none yet, the search as it stands. */
  report() {
    const { kernel, squares, handle } = this;
    const { alphabet, language } = this.tables.lexicon;
    return kernel.briefly(() => {
      const [fields, codes] = [kernel.take(72), kernel.take(squares.length)];
      kernel.call.xw_report(handle, fields);
      const [filled, merit, score, , , nodes, stuck] = kernel.get(Float64Array, fields, 7);
      (filled ? kernel.call.xw_best_letters : kernel.call.xw_current_letters)(handle, codes);
      const letters = this.problem.letters.slice();
      for (const [i, code] of kernel.get(Uint8Array, codes, squares.length).entries()) {
        if (code !== NO_LETTER) letters[squares[i]] ||= language.letters(alphabet[code]);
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
      if (this.run(0) !== STATUS.running) return { answer, wholes: arrays[0], reals: arrays[1] };
    }
  }

  estimate() {
    const count = this.problem.paths.length;
    this.start({ effort: SECOND * Math.max(0.3, count / 700) });
    const { answer, wholes, reals } = this.ask(
      (a, b) => this.kernel.call.xw_estimate(this.handle, 30000, a, b),
      count,
    );
    return {
      log10: answer < LOG_ZERO ? -Infinity : answer / Math.LN10,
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
      room: reals[i] < LOG_ZERO ? 0 : Math.exp(reals[i]),
    }));
  }
}
