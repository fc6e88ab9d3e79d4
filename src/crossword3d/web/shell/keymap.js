// Which key does what. No two actions share a key, and no letter or reserved key is a shortcut.

/** @typedef {Record<string, string>} Keymap From an action to a key such as "Ctrl+Shift+Z". */

/** @type {Keymap} */
export const DEFAULT_KEYS = {
  next: "Enter",
  previous: "Shift+Enter",
  direction: "Space",
  Across: "1",
  Down: "2",
  Away: "3",
  nextView: ".",
  flat: "/",
  xray: "\\",
  pencil: ",",
  rebus: "Insert",
  previousPlane: "[",
  nextPlane: "]",
  previousFacing: ";",
  nextFacing: "'",
  camera: "0",
  zoomIn: "=",
  zoomOut: "-",
  undo: "Ctrl+Z",
  redo: "Ctrl+Shift+Z",
};

const USABLE =
  /^(Ctrl\+)?(Alt\+)?(Shift\+)?([^\s\p{M}]|Enter|Space|Insert|PageUp|PageDown|F[2-46-9])$/u;
const TAKEN_BY_BROWSERS = /^Ctrl\+(Shift\+)?[ACFLNPQRSTVWX]$/;

/** Cmd counts as Ctrl. @param {Pick<KeyboardEvent, "key" | "ctrlKey" | "metaKey" | "altKey" | "shiftKey">} event */
export function keyName({ key, ctrlKey, metaKey, altKey, shiftKey }) {
  const sign = [...key].length === 1 && key !== " ";
  // Shift and AltGr are how some keyboards type a sign at all.
  const plain = sign && (!(ctrlKey || metaKey) || (ctrlKey && altKey));
  const name = key === " " ? "Space" : sign ? key.toUpperCase() : key;
  if (plain) return name.length > key.length ? key : name;
  return `${ctrlKey || metaKey ? "Ctrl+" : ""}${altKey ? "Alt+" : ""}${shiftKey ? "Shift+" : ""}${name}`;
}

/** @param {unknown} key @param {RegExp} typed The signs that go in squares. @returns {key is string} */
export function isUsable(key, typed) {
  if (typeof key !== "string" || !USABLE.test(key) || TAKEN_BY_BROWSERS.test(key)) return false;
  const bare = key.replace(/^(Alt\+)?(Shift\+)?/, "");
  return [...bare].length > 1 || (bare === key && !/\p{L}/u.test(bare) && !typed.test(bare));
}

/** A key that is taken swaps with the action's old one. @param {Keymap} keymap @param {string} action @param {string} key */
export function rebound(keymap, action, key) {
  const holder = Object.keys(keymap).find((other) => keymap[other] === key) ?? action;
  return { ...keymap, [holder]: keymap[action], [action]: key };
}

/** @param {Keymap} defaults @param {Record<string, unknown> | null} saved @param {RegExp} typed */
export function restoredKeys(defaults, saved, typed) {
  return Object.keys(defaults).reduce((keymap, action) => {
    const key = saved?.[action];
    return isUsable(key, typed) ? rebound(keymap, action, key) : keymap;
  }, defaults);
}
