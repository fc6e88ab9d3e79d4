// The id under which a crossword's progress is kept.
import { contentId, formerId } from "../model/puzzle.js";
import { load } from "../shell/storage.js";

/** @param {string} id */
function isStarted(id) {
  return Boolean(load(`progress:${id}`)?.cells);
}

/** A file with no id of its own may have been started under its former one. @param {import("../model/puzzle.js").Puzzle} puzzle */
export function progressId(puzzle) {
  const { id } = puzzle.texts;
  if (isStarted(id)) return id;
  const former = formerId(puzzle);
  return isStarted(former) && id === contentId(puzzle) ? former : id;
}
