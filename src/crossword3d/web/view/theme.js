// The canvas's colours, which styles/base.css sets along with the rest of the page's.

const COLOURS = /** @type {const} */ ([
  "paper",
  "block",
  "rule",
  "ink",
  "pencil",
  "revealed",
  "wrong",
  "cursor",
  "lit",
  "near",
  "fault",
  "tight",
  "clear",
  "ghost",
  "accent",
  "caption",
]);

/** @typedef {Record<(typeof COLOURS)[number], string>} Theme */

export const SERIF = 'Georgia, "Times New Roman", "Liberation Serif", serif';
export const SANS = "system-ui, sans-serif";

/** @param {Element} canvas */
export function themeOf(canvas) {
  const style = getComputedStyle(canvas);
  const colours = COLOURS.map((name) => [name, style.getPropertyValue(`--${name}`)]);
  return /** @type {Theme} */ (Object.fromEntries(colours));
}

/** The least width in pixels of a square being typed in, or 0 where there is room enough. @param {Element} canvas */
export function leastSquareOf(canvas) {
  return Number(getComputedStyle(canvas).getPropertyValue("--least-square"));
}
