// Word lists in the two forms they arrive in: the packed index of lexicon/wordlist.py, and a setter's text.
import { InputError } from "../model/errors.js";

/** @import { Language } from "../model/letters.js" */
/** @typedef {{letters: Uint8Array, scores: Uint8Array}} Bucket The words of one length, a byte a letter. */
/** @typedef {{alphabet: string[], buckets: Map<number, Bucket>, spellings: string, notes: Map<number, Uint8Array>}} Index */

export const UNSCORED = 50;
const HIGHEST_SCORE = 200;
const MOST_LINES = 5000000;
const HEAD_LINES = 20;
const NUMBER = /^[-+]?\d{1,9}([.,]\d*)?(e[-+]?\d\d?)?$/i;
const NO_VALUE = /^(#?N\/A|NA|NaN|NULL|#[A-Z/0]+[!?])$/i;
const TOTAL = /^((SUB|GRAND)?TOTAL|TOTALS|SUM|SUMME|SOMME|SUMA|TOTALE|TOTAAL)$/;
const HEADINGS = [
  ["word", "words", "entry", "entries", "answer", "answers", "term"],
  ["score", "scores", "rating", "points", "weight", "value"],
];

/** @param {Uint8Array} bytes @returns {Index} */
export function unpack(bytes) {
  let start = bytes.indexOf(10) + 1;
  const { alphabet, counts, noted, spelt } = JSON.parse(
    new TextDecoder().decode(bytes.subarray(0, start)),
  );
  const buckets = new Map();
  for (const [length, count] of counts) {
    const middle = start + length * count;
    buckets.set(length, {
      letters: bytes.subarray(start, middle),
      scores: bytes.subarray(middle, middle + count),
    });
    start = middle + count;
  }
  const spellings = spelt.reduce(
    (/** @type {number} */ sum, /** @type {number[]} */ [, size]) => sum + size,
    0,
  );
  const written = new TextDecoder().decode(bytes.subarray(start, start + spellings));
  start += spellings;
  const notes = new Map();
  for (const [length, size] of noted) {
    notes.set(length, bytes.subarray(start, start + size));
    start += size;
  }
  return { alphabet: [...alphabet], buckets, spellings: `\n${written}`, notes };
}

/** As a spreadsheet quotes them. @param {string} line @param {string} separator */
function quotedFields(line, separator) {
  const field = new RegExp(`[${separator}] *(?:"((?:[^"]|"")*)"?)?([^${separator}]*)`, "g");
  return [...(separator + line).matchAll(field)].map(
    ([, quoted = "", rest]) => quoted.replaceAll('""', '"') + rest,
  );
}

/** @param {string} line */
function fieldsOf(line) {
  const unquoted = line.replace(/"[^"]*"/g, "");
  const separator = [..."\t;|,"].find((sign) => unquoted.includes(sign));
  if (!separator) {
    return /^(.*\S) +(\d{1,3}(?:\.\d*)?)$/.exec(line)?.slice(1) ?? [line.replace(/^"+|"+$/g, "")];
  }
  const isQuoted = line.includes('"') && line.length < 10000;
  return (isQuoted ? quotedFields(line, separator) : line.split(separator)).map((f) => f.trim());
}

/** The columns of word and score, if this line names both. @param {string} line */
function columnsOf(line) {
  const names = fieldsOf(line).map((field) => field.toLowerCase());
  const columns = HEADINGS.map((known) =>
    names.indexOf(known.find((n) => names.includes(n)) ?? "\n"),
  );
  return columns.includes(-1) ? null : columns;
}

/** @param {string[]} fields @param {number[] | null} columns */
function wordAndScore(fields, columns) {
  if (columns) return columns.map((column) => fields[column] ?? "");
  const at = fields.findIndex((field) => field && !NUMBER.test(field));
  const after = fields.slice(at).find((field) => NUMBER.test(field));
  return [fields[at] ?? "", after ?? fields.find((field) => field && field !== fields[at]) ?? ""];
}

/** Without a heading, text after a word may be a clue or a remark. @param {string} written @param {boolean} isScore */
function scoreOf(written, isScore) {
  if (NUMBER.test(written)) return Number(written.replace(",", "."));
  return written && (isScore || NO_VALUE.test(written)) ? null : UNSCORED;
}

/** The scores so far, to tell a spreadsheet's row of totals from the word TOTAL. */
class Column {
  rows = 0;
  subtotal = 0;
  total = 0;

  /** @param {number} score */
  add(score) {
    this.rows++;
    this.subtotal += score;
    this.total += score;
  }

  /** @param {number} score */
  endsIn(score) {
    const isSum =
      this.rows > 1 && [this.subtotal, this.total].some((sum) => Math.abs(score - sum) < 1);
    if (isSum) this.subtotal = 0;
    return isSum;
  }
}

/** tests/cases/word-lists.json holds this to lexicon/parsing.py. @param {string} text @param {Language} language */
export function parseWords(text, language) {
  const lines = text.split("\n", MOST_LINES + 2);
  if (lines.length > MOST_LINES + 1)
    throw new InputError("the list is longer than the limit of 5,000,000 lines");
  const header = lines.slice(0, HEAD_LINES).findIndex(columnsOf);
  const columns = header < 0 ? null : columnsOf(lines[header]);
  const column = new Column();
  /** @type {Map<string, number>} */
  const scores = new Map();
  /** @type {Map<string, string>} */
  const spelt = new Map();
  let skipped = 0;
  for (const line of lines.slice(header + 1)) {
    if (/^[ \t,;"]*$|^\s*(#|\/\/|;;|sep=)/.test(line)) continue;
    const [spelling, written] = wordAndScore(
      fieldsOf(line.endsWith(" ") ? line.trimEnd() : line),
      columns,
    );
    const value = scoreOf(written.normalize("NFKC"), Boolean(columns));
    const word = language.symbols(spelling);
    // The page's index holds a letter in one UTF-16 unit.
    const usable = /^\p{L}{3,64}$/u.test(word) && !/[\ud800-\udfff]/.test(word);
    if (!usable || value === null || (written && TOTAL.test(word) && column.endsIn(value))) {
      skipped++;
      continue;
    }
    if (written) column.add(value);
    const score = Math.max(0, Math.min(HIGHEST_SCORE, Math.round(value)));
    if (score <= (scores.get(word) ?? -1)) continue;
    scores.set(word, score);
    if ([word, language.letters(word)].includes(spelling.toUpperCase())) spelt.delete(word);
    else spelt.set(word, spelling.trim().replace(/\s+/g, " "));
  }
  const spellings = [...spelt].map(([word, spelling]) => `\n${word}\t${spelling}`).join("");
  return { scores, spellings, skipped };
}
