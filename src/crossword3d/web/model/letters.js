// From words as they are written to letters as they go in squares, by the rules of letters.py.
import table from "../../data/languages.json" with { type: "json" };

/** @type {Record<string, {folds?: Record<string, string>, pairs?: Record<string, string>, endings: string[]}>} */
const RULES = table.languages;
const BETWEEN_LETTERS = /[ \t\u00a0\-\u2010\u2011\u2013\u2014'\u2019\u2018.,!?_]/u;
const LAST_MARK = "\u0345";

/** Whether it has a combining class: only such a sign is sorted ahead of the last. @param {string} sign */
function combines(sign) {
  return sign === LAST_MARK || `${LAST_MARK}${sign}`.normalize("NFD")[0] !== LAST_MARK;
}

export class Language {
  /** @param {string} code */
  constructor(code) {
    const base = code.toLowerCase().split(/[-_]/)[0];
    const rules = Object.entries(RULES).find(([known]) => known.split("-")[0] === base)?.[1];
    /** @type {Record<string, string>} */
    this.folds = { ...table.everywhere, ...rules?.folds };
    this.pairs = Object.entries(rules?.pairs ?? {});
    this.endings = (rules?.endings ?? []).map((rule) => {
      const [ending, replacement] = rule.split(">");
      return { ending, replacement: replacement.replace("+", ""), plural: rule.endsWith("+") };
    });
  }

  /** Capitals with no accents, spaces or punctuation. @param {string} text */
  fold(text) {
    if (/^[A-Za-z]*$/.test(text)) return text.toUpperCase();
    const folded = [...text.toUpperCase().normalize("NFC")].map((sign) => {
      if (sign in this.folds) return this.folds[sign];
      const bare = [...sign.normalize("NFD")][0];
      // Accents come off Latin and Greek letters only.
      if (combines(sign) || BETWEEN_LETTERS.test(bare)) return "";
      return bare < "\u0400" ? (this.folds[bare] ?? bare) : sign;
    });
    return folded.join("").toUpperCase();
  }

  /** One character a square. @param {string} text */
  symbols(text) {
    return this.pairs.reduce(
      (word, [pair, symbol]) => word.replaceAll(pair, symbol),
      this.fold(text),
    );
  }

  /** Symbols as a solver sees them. @param {string} symbols */
  letters(symbols) {
    return this.pairs.reduce((word, [pair, symbol]) => word.replaceAll(symbol, pair), symbols);
  }

  /** @param {string} text */
  squares(text) {
    return [...this.symbols(text)].map((symbol) => this.letters(symbol));
  }

  /** "3,5" for "ice cream", and nothing for a single word. @param {string} spelling */
  enumeration(spelling) {
    const sizes = (/** @type {string} */ word) =>
      word
        .split("-")
        .map((part) => [...this.symbols(part)].length)
        .filter(Boolean)
        .join("-");
    const text = spelling.split(/\s+/).map(sizes).filter(Boolean).join(",");
    return /^\d+$/.test(text) ? "" : text;
  }

  /** @param {string} word @returns {string} */
  stem(word) {
    const rule = this.endings.find(
      ({ ending, replacement }) =>
        word.endsWith(ending) && word.length - ending.length + replacement.length >= 3,
    );
    if (rule && rule.replacement.length < rule.ending.length) {
      return this.stem(word.slice(0, -rule.ending.length) + rule.replacement);
    }
    return word.length > 3 && word.at(-1) === word.at(-2) ? word.slice(0, -1) : word;
  }

  /** Whether a clue holds its answer, or a word with the same stem. @param {string} clue @param {string} answer */
  givesAway(clue, answer) {
    const words = (clue.match(/\p{L}+/gu) ?? []).map((word) => this.symbols(word));
    const target = this.symbols(answer);
    const holds = (/** @type {string} */ word, /** @type {number} */ i) =>
      this.stem(word) === this.stem(target) ||
      (target.length > 3 && word.includes(target)) ||
      [2, 3, 4, 5].some((count) => words.slice(i, i + count).join("") === target);
    return Boolean(target) && words.some(holds);
  }
}
