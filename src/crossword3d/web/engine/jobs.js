// What the page may ask of its worker. Jobs run one after another.
import { InputError } from "../model/errors.js";
import { fromBase64, gunzip, LARGEST_LIST } from "../model/files.js";
import { Language } from "../model/letters.js";
import { designed, drawn } from "./designer.js";
import { Solver } from "./filler.js";
import { XW } from "./interface.js";
import { Lexicon } from "./lexicon.js";
import { Tables } from "./tables.js";
import { parseWords, unpack } from "./wordlists.js";

/** @import { Problem } from "./filler.js" */
/** @import { Kernel } from "./kernel.js" */
/** @typedef {ReturnType<Solver["report"]>} Report */

/** Lets messages in. A timer would waste milliseconds each time. @param {number} milliseconds */
function breathe(milliseconds) {
  return new Promise((resolve) => {
    if (milliseconds) return void setTimeout(resolve, milliseconds);
    const { port1, port2 } = new MessageChannel();
    port1.onmessage = () => resolve(port1.close());
    port2.postMessage(0);
  });
}

/** @param {string | Uint8Array} data Gzip, as bytes or in base64. */
function inflated(data) {
  return gunzip(typeof data === "string" ? fromBase64(data) : data, LARGEST_LIST);
}

export class Jobs {
  /** @type {Tables | undefined} */
  loaded;
  clues = "";
  /** Set by the page while a fill runs. With a `delay` in milliseconds, it goes step by step. */
  steering = { stop: false, delay: 0 };
  /** @type {(news: unknown) => void} */
  progress = () => {};

  /** @param {Kernel} kernel */
  constructor(kernel) {
    this.kernel = kernel;
    this.bottom = kernel.next;
  }

  get tables() {
    if (!this.loaded) throw new InputError("load a word list first");
    return this.loaded;
  }

  /** @param {{language: string, words: string | Uint8Array, clues: string | Uint8Array, lists: {name: string, text: string}[]}} sources */
  async load({ language, words, clues, lists }) {
    const rules = new Language(language);
    const base = words.length
      ? unpack(await inflated(words))
      : { alphabet: [], buckets: new Map(), spellings: "", notes: new Map() };
    const own = [];
    for (const { name, text } of lists) {
      own.push(parseWords(text, rules));
      if (!own[own.length - 1].scores.size)
        throw new InputError(`${name} holds no words of 3 or more letters`);
    }
    const lexicon = new Lexicon(rules, base, own);
    this.clues = new TextDecoder().decode(await inflated(clues));
    this.kernel.next = this.bottom;
    this.loaded = new Tables(this.kernel, lexicon);
    const builtIn = [...base.buckets.values()].reduce(
      (sum, bucket) => sum + bucket.scores.length,
      0,
    );
    return { builtIn, lists: own.map(({ scores, skipped }) => ({ words: scores.size, skipped })) };
  }

  /** Builds the tables ahead of a fill, and warms the compiler up. @param {Problem} problem */
  prepare(problem) {
    const solver = new Solver(this.tables, problem);
    solver.start({ quality: 3 });
    solver.run(XW.SECOND / 100);
  }

  /** Runs parts in turn, and chooses among them as the command line does. @param {Problem & {seed: number, delay: number, quality?: number}} problem */
  async fill(problem) {
    const solver = new Solver(this.tables, problem);
    this.steering = { stop: false, delay: problem.delay };
    const { quality = 3 } = problem;
    const compared = quality > 0 ? XW.PARTS_COMPARED : 1;
    let best = solver.report();
    let [part, told, status] = [0, 0, XW.RUNNING];
    for (; !(best.filled && part >= compared) && status !== XW.PERFECT; part++) {
      solver.start({ goal: XW.GOAL_BEST, seed: problem.seed, part, quality });
      const earlier = best;
      for (status = XW.RUNNING; status === XW.RUNNING; ) {
        const { filled } = best;
        const delay = filled ? 0 : this.steering.delay;
        status = solver.run(delay ? 0 : XW.SECOND / (filled ? 50 : 400));
        const report = solver.report();
        const better =
          !earlier.filled ||
          status === XW.PERFECT ||
          (report.filled && report.merit > earlier.merit);
        if (better) best = report;
        if (status === XW.IMPOSSIBLE || this.steering.stop)
          return { ...best, impossible: status === XW.IMPOSSIBLE };
        if (delay || best.filled !== filled || performance.now() > told + 120) {
          this.progress(best);
          told = performance.now();
        }
        await breathe(delay);
      }
    }
    return { ...best, impossible: false };
  }

  /** @param {Problem} problem */
  estimate(problem) {
    return new Solver(this.tables, problem).estimate();
  }

  /** @param {Problem & {entry: number}} problem */
  candidates(problem) {
    return new Solver(this.tables, problem).candidates(problem.entry);
  }

  /** @param {Problem & {kind: string, query: string}} search */
  lookUp(search) {
    this.tables.lexicon.grant(search);
    return this.tables.lexicon.lookUp(search.kind, search.query);
  }

  /** @param {Problem & {answers: string[]}} asked */
  describe(asked) {
    this.tables.lexicon.grant(asked);
    return asked.answers.map((answer) => this.tables.lexicon.describe(answer));
  }

  /** For each answer, its shipped clues. @param {string[]} answers */
  suggest(answers) {
    const sources = this.clues
      .split(/^#/m)
      .map((text) => ({ text, name: text.slice(0, text.indexOf("\n")) }));
    return answers.map((answer) =>
      sources.flatMap(({ text, name }) => {
        const start = text.indexOf(`\n${answer}\t`);
        const lines =
          start < 0
            ? []
            : text
                .slice(start + 1, start + 2000)
                .split("\n")
                .map((line) => line.split("\t"));
        return lines
          .filter(([word]) => word === answer)
          .map(([, type, clue]) => ({ clue, clue_type: type, clue_source: name }));
      }),
    );
  }

  /** A clue for each answer, which if possible holds none of the others. @param {{answers: string[], level?: string}} asked */
  draft({ answers, level = "medium" }) {
    const { language } = this.tables.lexicon;
    const stems = new Set(answers.map((answer) => language.stem(language.symbols(answer))));
    const leaks = (/** @type {string} */ clue) =>
      (clue.match(/\p{L}+/gu) ?? []).some((word) =>
        stems.has(language.stem(language.symbols(word))),
      );
    return this.suggest(answers).map((offered, place) => {
      const best = offered.filter((one) => one.clue_source === offered[0].clue_source);
      const fair = best.filter((one) => !leaks(one.clue));
      // The bank lists an answer's plain clues first.
      const tricky = level === "hard" || (level === "medium" && place % 3 === 2);
      return fair.at(tricky ? -1 : 0) ?? offered[0];
    });
  }

  /** For each square, whether it is a block. With words loaded, the pattern is one that they fill. @param {import("./designer.js").Brief & import("./lexicon.js").Wishes} brief */
  pattern(brief) {
    const { loaded } = this;
    const hasWords = loaded && loaded.lexicon.alphabet.length > 0;
    return (hasWords ? designed(loaded, brief) : drawn(this.kernel, brief)).map(
      (code) => code === XW.BLOCK,
    );
  }
}
