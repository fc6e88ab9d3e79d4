// Word lists in the two forms they arrive in: the packed index of lexicon/wordlist.py, and a setter's text.
import { InputError } from "../model/errors.js";

/** @import { Language } from "../model/letters.js" */
/** @typedef {{letters: Uint8Array, scores: Uint8Array}} Bucket The words of one length, a byte a letter. */
/** @typedef {{alphabet: string[], buckets: Map<number, Bucket>, spellings: string, notes: Map<number, Uint8Array>}} Index */

export const UNSCORED = 50;
const HIGHEST_SCORE = 200;
const MOST_LINES = 5000000;
const NUMBER = /^[-+]?\d{1,9}([.,]\d*)?(e[-+]?\d\d?)?$/i;
const HEADINGS = [
  /^(words?|entry|entries|answers?|term)$/i,
  /^(scores?|rating|points|weight|value)$/i,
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

/** @param {string} line */
function fieldsOf(line) {
  const separator = [..."\t;|,"].find((sign) => line.includes(sign));
  const fields = separator ? line.split(separator) : line.trim().split(/ (?=\d{1,3}(?:\.\d*)?$)/);
  return fields.map((field) => field.trim().replace(/^"|"$/g, ""));
}

/** @param {string} text @param {Language} language */
export function parseWords(text, language) {
  const lines = text.split("\n", MOST_LINES + 2);
  if (lines.length > MOST_LINES + 1)
    throw new InputError("the list is longer than the limit of 5,000,000 lines");
  const columnsOf = (/** @type {string} */ line) =>
    HEADINGS.map((name) => fieldsOf(line).findIndex((f) => name.test(f)));
  const header = lines.slice(0, 20).findIndex((line) => !columnsOf(line).includes(-1));
  const columns = header < 0 ? null : columnsOf(lines[header]);
  /** @type {Map<string, number>} */
  const scores = new Map();
  let spellings = "";
  let skipped = 0;
  for (const line of lines.slice(header + 1)) {
    if (/^[\s,;"]*$|^\s*(#|\/\/|;;|sep=)/.test(line)) continue;
    const fields = fieldsOf(line);
    const at = columns?.[0] ?? fields.findIndex((field) => field && !NUMBER.test(field));
    const numbers = columns ? [fields[columns[1]] ?? ""] : [...fields.slice(at), ...fields];
    const written = numbers.find((field) => NUMBER.test(field));
    const score = written
      ? Math.max(0, Math.min(HIGHEST_SCORE, Math.round(Number(written.replace(",", ".")))))
      : UNSCORED;
    const word = language.symbols(fields[at] ?? "");
    if (!/^\p{L}{3,64}$/u.test(word) || /[\ud800-\udfff]/.test(word)) skipped++;
    else if (score > (scores.get(word) ?? -1)) {
      scores.set(word, score);
      if (fields[at].toUpperCase() !== language.letters(word))
        spellings += `\n${word}\t${fields[at]}`;
    }
  }
  return { scores, spellings, skipped };
}
