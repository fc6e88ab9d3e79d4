/** A file, link or option that cannot be used. Its message is fit to show. */
export class InputError extends Error {}

/** @param {number} count @param {string} noun */
export function plural(count, noun, nouns = `${noun}s`) {
  return `${count.toLocaleString("en-US")} ${count === 1 ? noun : nouns}`;
}

/** @param {string[]} items */
export function firstFew(items, most = 6) {
  return (
    items.slice(0, most).join(", ") +
    (items.length > most ? ` and ${items.length - most} more` : "")
  );
}
