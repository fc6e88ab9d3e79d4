// The browser's storage, which may be blocked, full or damaged.
import { isRecord } from "../model/files.js";

const PREFIX = "crossword3d:";

/** Empty if nothing is saved, and null if it cannot be read. @param {string} key @returns {Record<string, any> | null} */
export function load(key) {
  try {
    const value = JSON.parse(localStorage.getItem(PREFIX + key) ?? "{}");
    return isRecord(value) ? value : null;
  } catch {
    return null;
  }
}

/** Whether it worked. Null removes the key. @param {string} key @param {object | null} value */
export function store(key, value) {
  try {
    if (value) localStorage.setItem(PREFIX + key, JSON.stringify(value));
    else localStorage.removeItem(PREFIX + key);
    return true;
  } catch {
    return false;
  }
}

/** @param {string} start */
export function storedKeys(start) {
  try {
    return Object.keys(localStorage)
      .filter((key) => key.startsWith(PREFIX + start))
      .map((key) => key.slice(PREFIX.length));
  } catch {
    return [];
  }
}

/** The name that the browser knows a key by. @param {string} key */
export function fullKey(key) {
  return PREFIX + key;
}

/** @param {string} name @param {boolean} usual */
export function preference(name, usual) {
  const value = load("preferences")?.[name];
  return typeof value === "boolean" ? value : usual;
}

/** @param {string} name @param {boolean} value */
export function setPreference(name, value) {
  store("preferences", { ...load("preferences"), [name]: value });
}
