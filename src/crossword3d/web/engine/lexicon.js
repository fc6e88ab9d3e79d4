// The words on offer: a packed list, with the setter's own lists and wishes laid over it.
import { InputError } from "../model/errors.js";
import { XW } from "./interface.js";

/** @import { Language } from "../model/letters.js" */
/** @import { Bucket, Index } from "./wordlists.js" */
/** @typedef {{banned: string[], preferred: string[], minScore: number, level?: string}} Wishes Words as they are written. */

const { PREFERRED, MAX_SYMBOLS: MOST_SYMBOLS } = XW;

export class Lexicon {
  /** @type {Map<number, Map<string, number>>} */
  decoded = new Map();
  /** @type {Map<string, number | null>} */
  wished = new Map();
  /** @type {string[]} */
  preferred = [];

  /** @param {Language} language @param {Index} base @param {{scores: Map<string, number>, spellings: string}[]} own Later lists override. */
  constructor(language, base, own) {
    this.language = language;
    this.base = base;
    this.alphabet = [...base.alphabet];
    this.spellings = `${own
      .map((list) => list.spellings)
      .reverse()
      .join("")}${base.spellings}\n`;
    /** @type {Map<number, Map<string, number>>} */
    this.own = new Map();
    const signs = new Set();
    for (const [word, score] of own.flatMap((list) => [...list.scores])) {
      if (!this.own.has(word.length)) this.own.set(word.length, new Map());
      this.own.get(word.length)?.set(word, score);
      for (const sign of word) signs.add(sign);
    }
    this.learn([...signs].sort());
  }

  /** Adds symbols to the alphabet. @param {string[]} symbols */
  learn(symbols) {
    const alphabet = [...new Set([...this.alphabet, ...symbols])];
    if (alphabet.length > MOST_SYMBOLS) {
      throw new InputError(
        `the words use ${alphabet.length} different letters, over the limit of ${MOST_SYMBOLS}`,
      );
    }
    this.alphabet = alphabet;
  }

  /** @param {Wishes} wishes */
  grant({ banned, preferred }) {
    this.preferred = preferred;
    this.wished = new Map();
    for (const word of preferred) this.wished.set(this.language.symbols(word), PREFERRED);
    this.learn([...[...this.wished.keys()].join("")]);
    for (const word of banned) this.wished.set(this.language.symbols(word), null);
  }

  /** @param {number} length */
  wishesOfLength(length) {
    return [...this.wished].filter(([word]) => word.length === length);
  }

  /** @param {Bucket} bucket @param {number} length @param {number} index */
  wordAt({ letters }, length, index) {
    let word = "";
    for (let at = index * length; word.length < length; at++) word += this.alphabet[letters[at]];
    return word;
  }

  /** Before any wishes. @param {number} length */
  listed(length) {
    let words = this.decoded.get(length);
    if (words) return words;
    const bucket = this.base.buckets.get(length);
    words = new Map(
      Array.from(bucket?.scores ?? [], (score, i) => [
        bucket ? this.wordAt(bucket, length, i) : "",
        score,
      ]),
    );
    for (const [word, score] of this.own.get(length) ?? []) words.set(word, score);
    this.decoded.set(length, words);
    return words;
  }

  /** @param {number} length */
  offered(length) {
    const words = new Map(this.listed(length));
    for (const [word, score] of this.wishesOfLength(length)) {
      if (score === null) words.delete(word);
      else words.set(word, score);
    }
    return words;
  }

  /** For the kernel. @param {number} length @returns {Bucket} */
  bucket(length) {
    const packed = this.base.buckets.get(length);
    if (packed && !this.own.has(length) && !this.wishesOfLength(length).length) return packed;
    const words = this.offered(length);
    const codes = new Map(this.alphabet.map((sign, code) => [sign, code]));
    return {
      letters: Uint8Array.from([...words.keys()].join(""), (sign) => codes.get(sign) ?? 0),
      scores: Uint8Array.from(words.values()),
    };
  }

  /** A setter's own lists are taken as they scored them, as on the command line. */
  get notes() {
    return this.own.size ? new Map() : this.base.notes;
  }

  /** @param {string} answer */
  describe(answer) {
    const word = this.language.symbols(answer);
    const start = this.spellings.indexOf(`\n${word}\t`);
    const listed =
      start < 0
        ? ""
        : this.spellings.slice(start + word.length + 2, this.spellings.indexOf("\n", start + 1));
    const typed = this.preferred.find((text) => this.language.symbols(text) === word);
    const spelling = typed && typed.toUpperCase() !== this.language.letters(word) ? typed : listed;
    return {
      word: this.language.letters(word),
      spelling,
      score: this.listed(word.length).get(word),
      preferred: this.wished.get(word) === PREFERRED,
    };
  }

  /** Best first. In a pattern, . or ? is any letter and * any run. @param {string} kind "pattern", "anagram" or "contains". @param {string} query */
  lookUp(kind, query, most = 200) {
    const symbols = this.language.symbols(query.replace(/[.?_]/g, "\0")).replaceAll("\0", ".");
    if (!/^[\p{L}.*]+$/u.test(symbols))
      throw new InputError("type only letters, with . or ? for a blank");
    // Piece by piece, because one expression with many stars could take exponential time.
    const pieces = (kind === "pattern" ? `^${symbols}$` : symbols)
      .split("*")
      .map((piece) => new RegExp(piece, "g"));
    const inOrder = (/** @type {string} */ word) =>
      pieces.reduce(
        (from, piece) =>
          from >= 0 && Object.assign(piece, { lastIndex: from }).test(word) ? piece.lastIndex : -1,
        0,
      ) >= 0;
    const wanted = [...symbols.replace(/[.*]/g, "")];
    const isAnagram = (/** @type {string} */ word) =>
      wanted.reduce((left, sign) => left.replace(sign, ""), word).length ===
      word.length - wanted.length;
    const exact = kind === "anagram" || (kind === "pattern" && !symbols.includes("*"));
    const lengths = exact
      ? [symbols.length]
      : [...new Set([...this.base.buckets.keys(), ...this.own.keys()])];
    const found = lengths.flatMap((length) =>
      [...this.offered(length)].filter(([word]) =>
        (kind === "anagram" ? isAnagram : inOrder)(word),
      ),
    );
    found.sort((a, b) => b[1] - a[1] || (a[0] < b[0] ? -1 : 1));
    return {
      count: found.length,
      words: found.slice(0, most).map(([word]) => this.describe(word)),
    };
  }
}
