// The id of a puzzle that has none, under which a solver's progress is kept. It is the one that
// model/puzzle.py gives, and tests/cases/ids.json holds the two together.
import { coordinates, range } from "./geometry.js";
import { sha256 } from "./sha256.js";

/** @type {Record<string, string>} */
const ESCAPES = { "\\": "\\\\", "\n": "\\n", "\r": "\\r", "\t": "\\t" };

/** As Python's `ascii` writes it. @param {string} text */
function quoted(text) {
  const quote = text.includes("'") && !text.includes('"') ? '"' : "'";
  const escaped = text.replace(/[^ -[\]-~]/gu, (sign) => {
    const hex = (sign.codePointAt(0) ?? 0).toString(16);
    const [letter, width] = hex.length < 3 ? ["x", 2] : hex.length < 5 ? ["u", 4] : ["U", 8];
    return ESCAPES[sign] ?? `\\${letter}${hex.padStart(width, "0")}`;
  });
  return quote + escaped.replaceAll(quote, `\\${quote}`) + quote;
}

/** @param {number[]} size @param {boolean[]} blocked @param {string[]} words Each entry's answer, or else its clue. */
export function idOf(size, blocked, words) {
  const blocks = range(blocked.length)
    .filter((square) => blocked[square])
    .map((square) => coordinates(size, square))
    .sort((a, b) => a[0] - b[0] || a[1] - b[1] || a[2] - b[2])
    .map((at) => `(${at.join(", ")})`);
  const texts = words.map(quoted);
  const content = `((${size.join(", ")}), [${blocks.join(", ")}], [${texts.join(", ")}])`;
  return sha256(new TextEncoder().encode(content)).slice(0, 16);
}
