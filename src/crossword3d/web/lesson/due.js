// Which lessons this browser's user has still to see.
import { load, store, storedKeys } from "../shell/storage.js";

const KEY = "lessons";
const TOPICS = ["cube", "flat", "sudoku", "flat sudoku"];

/**
 * The first call settles it, before any progress is saved: someone who has played before needs none.
 * Nor is any due without storage, since it would come back on every visit.
 * @returns {string[]}
 */
export function lessonsDue() {
  const saved = load(KEY)?.due;
  if (Array.isArray(saved)) return saved;
  const due = storedKeys("progress:").length ? [] : TOPICS;
  return store(KEY, { due }) ? due : [];
}

/** @param {string} topic */
export function markSeen(topic) {
  store(KEY, { due: lessonsDue().filter((other) => other !== topic) });
}
