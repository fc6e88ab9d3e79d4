// The player's words in each language. They are model-written.
import table from "./labels.json" with { type: "json" };

/** @typedef {(key: string, ...values: (string | number)[]) => string} Labels */

/** @type {Record<string, string[]>} */
const TABLE = table;

/** English for any language it lacks. A key that it lacks stands for itself. @param {string} language @param {Record<string, string[]>} [words] Another table with the same columns. @returns {Labels} */
export function labelsFor(language, words = TABLE) {
  const column = Math.max(0, table.languages.indexOf(language.slice(0, 2).toLowerCase()));
  return (key, ...values) =>
    (words[key]?.[column] ?? key).replace(/\{(\d)\}/g, (_, index) => String(values[index]));
}
