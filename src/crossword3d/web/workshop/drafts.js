// The drafts kept in the browser.
import { isRecord } from "../model/files.js";
import { coordinates } from "../model/geometry.js";
import { digest, emptyGrid } from "../model/puzzle.js";
import { fromDocument } from "../model/read.js";
import { toDocument } from "../model/write.js";
import { load, store, storedKeys } from "../shell/storage.js";
import { newDraft } from "./draft.js";
import { DraftStore, freshKey } from "./store.js";

/** @import { Puzzle } from "../model/puzzle.js" */

/** Whether it worked. If another tab has saved this draft meanwhile, both are kept. @param {DraftStore} open */
export function saveDraft(open) {
  if ((load(open.key)?.saved ?? open.stamp) !== open.stamp) open.key = freshKey();
  const { puzzle, ...rest } = open.draft;
  const saved = Date.now();
  if (!store(open.key, { version: 1, saved, document: toDocument(puzzle), ...rest })) return false;
  open.stamp = saved;
  return true;
}

/** Null if it is missing or damaged. @param {string} key */
export function savedDraft(key) {
  const saved = load(key) ?? {};
  const words = (/** @type {unknown} */ list) => (Array.isArray(list) ? list.map(String) : []);
  try {
    const [status, memory] = [saved.status, saved.memory].map((value) =>
      isRecord(value) ? value : {},
    );
    const wishes = {
      banned: words(saved.banned),
      preferred: words(saved.preferred),
      minScore: Number(saved.minScore) || 0,
    };
    return new DraftStore(
      { puzzle: fromDocument(saved.document), status, memory, ...wishes },
      key,
      saved.saved,
    );
  } catch {
    return null;
  }
}

/** Whether it worked. @param {string} key */
export function deleteDraft(key) {
  return store(key, null);
}

/** Newest first. */
export function savedDrafts() {
  return storedKeys("draft:")
    .flatMap((key) => savedDraft(key) ?? [])
    .sort((a, b) => b.stamp - a.stamp);
}

/** The draft that was begun from exactly this puzzle, if there is one. @param {Puzzle} puzzle */
export function draftOf(puzzle) {
  const key = `draft:of-${digest(JSON.stringify(toDocument(puzzle)))}`;
  return savedDraft(key) ?? new DraftStore(newDraft(puzzle), key);
}

/** @param {string} language */
export function latestDraft(language) {
  const latest = savedDrafts().find(({ draft }) => draft.puzzle.texts.language === language);
  // The first draft is shown before the kernel has loaded, so it is the one lattice that needs no cuts.
  const size = [5, 5, 5];
  const blocked = (/** @type {number} */ square) =>
    coordinates(size, square).filter((at) => at % 2).length > 1;
  return latest ?? new DraftStore(newDraft(emptyGrid(size, blocked, language)));
}
