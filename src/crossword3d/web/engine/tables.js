// The words in the form that the kernel takes.
import { InputError } from "../model/errors.js";
import { Struct, XW } from "./interface.js";

/** @import { Kernel } from "./kernel.js" */
/** @import { Lexicon, Wishes } from "./lexicon.js" */

const [WORDS, NOTE] = [new Struct("Words"), new Struct("Note")];
/** @type {Record<string, number>} */
const AUDIENCES = { easy: XW.FOR_BEGINNERS, medium: XW.FOR_ANYONE, hard: XW.FOR_EXPERTS };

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

  /** Frees the last solver's memory too. @param {Wishes & {letters: string[]}} problem @param {number[]} lengths */
  prepare(problem, lengths) {
    const { kernel, lexicon } = this;
    lexicon.grant(problem);
    const fixed = problem.letters
      .filter(Boolean)
      .map((text) => lexicon.language.symbols(text) || text);
    const rebus = fixed.find((symbols) => symbols.length !== 1);
    if (rebus) throw new InputError(`cannot fill round the rebus ${rebus}`);
    lexicon.learn(fixed.sort());
    const audience = lexicon.notes.size ? AUDIENCES[problem.level ?? "medium"] : XW.AS_SCORED;
    const taste = { audience, min_score: problem.minScore };
    const key = JSON.stringify([problem.banned, problem.preferred, lexicon.alphabet, taste]);
    if (key !== this.key) this.built.clear();
    kernel.next = key === this.key ? this.top : this.bottom;
    this.key = key;
    for (const length of lengths) {
      if (this.built.has(length)) continue;
      const bucket = lexicon.bucket(length);
      const notes = lexicon.notes.get(length) ?? new Uint8Array();
      const shape = kernel.put(
        WORDS.pack({
          length,
          count: bucket.scores.length,
          symbols: lexicon.alphabet.length,
          note_count: notes.length / (length + NOTE.size),
          ...taste,
        }),
      );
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
export function packedEndings({ language, alphabet }) {
  const rules = language.endings.map(({ ending, replacement, plural }) => [
    Number(plural),
    ending.length,
    replacement.length,
    ...[...(ending + replacement)].map((sign) => alphabet.indexOf(sign)),
  ]);
  return Uint8Array.from(
    rules
      .filter((rule) => !rule.includes(-1))
      .flatMap((rule) => [...rule, ...Array(XW.ENDING_BYTES - rule.length).fill(0)]),
  );
}
