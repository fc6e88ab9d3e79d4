// The canvas's colours. styles/base.css has the same for the rest of the page.

const NEWSPRINT = {
  paper: "#efe8d8",
  block: "#15130f",
  rule: "#5b5447",
  ink: "#1c1a17",
  pencil: "#8b8474",
  revealed: "#7a5716",
  wrong: "#8f4632",
  cursor: "#d9a441",
  lit: "#ecd7a4",
  near: "#e0d8c4",
  fault: "#dbb0a0",
  tight: "#d8c3a8",
  clear: "#b4d6ac",
  accent: "#d9a441",
  caption: "#b9b09c",
};

/** @typedef {typeof NEWSPRINT} Theme */

/** @type {Theme} */
const CONTRAST = {
  ...NEWSPRINT,
  paper: "#ffffff",
  block: "#000000",
  rule: "#000000",
  ink: "#000000",
  pencil: "#595959",
  revealed: "#4d3300",
  wrong: "#7a1c00",
  cursor: "#f0b030",
  lit: "#ffe7a3",
  near: "#dedede",
  accent: "#ffcf5c",
  caption: "#ffffff",
};

export const SERIF = 'Georgia, "Times New Roman", "Liberation Serif", serif';
export const SANS = "system-ui, sans-serif";

/** @param {boolean} contrast */
export function themeFor(contrast) {
  return contrast ? CONTRAST : NEWSPRINT;
}
