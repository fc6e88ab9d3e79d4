// The page's own letter keys, for touch screens.
import { button, h } from "./dom.js";
import { icon } from "./icons.js";

const QWERTY = "QWERTYUIOP ASDFGHJKL ZXCVBNM";
/** @type {Record<string, string>} */
const LATIN = {
  de: "QWERTZUIOP ASDFGHJKL YXCVBNM",
  es: "QWERTYUIOP ASDFGHJKLÑ ZXCVBNM",
  fr: "AZERTYUIOP QSDFGHJKLM WXCVBN",
};
const OTHER_SCRIPTS = ["ЙЦУКЕНГШЩЗХЪ ФЫВАПРОЛДЖЭ ЯЧСМИТЬБЮ", "ΕΡΤΥΘΙΟΠ ΑΣΔΦΓΗΞΚΛ ΖΧΨΩΒΝΜ"];
const LONGEST_EXTRA_ROW = 10;

/**
 * The language's usual rows, under one of any other signs that the answers need. There are none
 * if no layout comes near.
 * @param {string} language @param {string[]} signs
 */
export function keyRows(language, signs) {
  const lacking = (/** @type {string} */ layout) => signs.filter((sign) => !layout.includes(sign));
  const [layout] = [LATIN[language.slice(0, 2).toLowerCase()] ?? QWERTY, ...OTHER_SCRIPTS].sort(
    (a, b) => lacking(a).length - lacking(b).length,
  );
  const extra = lacking(layout).sort();
  if (extra.length > LONGEST_EXTRA_ROW) return [];
  return [extra, ...layout.split(" ").map((row) => [...row])].filter((row) => row.length > 0);
}

/** @param {string[][]} rows @param {import("./shell.js").Shell} shell */
export function keysFor(rows, shell) {
  const { controls, label } = shell;
  /** @param {import("./dom.js").Child} face @param {() => void} action @param {Parameters<typeof h>[1]} [attributes] */
  const key = (face, action, attributes) =>
    button(
      face,
      () => {
        shell.focus();
        action();
      },
      { tabindex: -1, ...attributes },
    );
  /** @param {string} name @param {string} pressed */
  const wide = (name, pressed) =>
    key(icon(name), () => shell.press(pressed), { class: "wide", "aria-label": label(name) });
  return rows.map((row, index) => {
    const last = index === rows.length - 1;
    return h(
      "div",
      {},
      last && wide("direction", "Tab"),
      ...row.map((sign) => key(sign, () => controls.type(sign))),
      last && wide("backspace", "Backspace"),
    );
  });
}
