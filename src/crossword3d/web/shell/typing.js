// A real text input, so that phones raise their keyboard, and the letters that come out of it.
//
// Android keyboards report every key as code 229 and rewrite a composed word as it grows. So keys
// are ignored here: each change is compared with what the input held before, and only the difference
// is passed on. The padding gives Backspace something to delete.
import { h } from "./dom.js";

const PADDING = "        ";

/**
 * @typedef {object} Typist
 * @property {(text: string) => string[]} signsOf What the text would put in squares.
 * @property {(sign: string) => void} type
 * @property {() => void} erase
 */

/** @param {string} label @param {Typist} typist @param {(key: string) => void} shortcut */
export function typingInput(label, typist, shortcut) {
  const input = h("input", {
    class: "typing",
    "aria-label": label,
    autocomplete: "off",
    autocorrect: "off",
    autocapitalize: "characters",
    spellcheck: "false",
    enterkeyhint: "next",
  });
  let before = PADDING;
  const reset = () => {
    before = PADDING;
    input.value = PADDING;
    input.setSelectionRange(PADDING.length, PADDING.length);
  };
  const padding = (/** @type {string} */ text) =>
    Math.min(PADDING.length, text.length - text.trimStart().length);
  const absorb = () => {
    const now = input.value;
    const [old, fresh] = [typist.signsOf(before), typist.signsOf(now)];
    let same = 0;
    while (same < old.length && old[same] === fresh[same]) same++;
    // Selecting all and typing over it removes the padding too, and that is not a Backspace.
    const eaten = now.trim() ? 0 : Math.max(0, padding(before) - padding(now));
    for (let count = old.length - same + (eaten === PADDING.length ? 1 : eaten); count > 0; count--)
      typist.erase();
    for (const sign of fresh.slice(same)) typist.type(sign);
    const spaced = now === `${before} `;
    before = now;
    if (spaced) shortcut("Space");
  };
  input.addEventListener("input", (event) => {
    absorb();
    if (!(/** @type {InputEvent} */ (event).isComposing)) reset();
  });
  input.addEventListener("compositionend", () => {
    absorb();
    // Some browsers send the last input event after this one, and a fast typist may have begun again.
    const ended = input.value;
    setTimeout(() => input.value === ended && reset());
  });
  input.addEventListener("focus", reset);
  reset();
  return input;
}
