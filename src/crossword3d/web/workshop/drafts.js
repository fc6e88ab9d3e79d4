// The open draft with its undo history, and the drafts kept in the browser.
import { isRecord } from "../model/files.js";
import { digest } from "../model/puzzle.js";
import { fromDocument } from "../model/read.js";
import { toDocument } from "../model/write.js";
import { History } from "../shell/history.js";
import { load, store, storedKeys } from "../shell/storage.js";
import { newDraft } from "./draft.js";
import { lattice } from "./lattice.js";

/** @import { Puzzle } from "../model/puzzle.js" */
/** @import { Draft } from "./draft.js" */

function freshKey() {
  return `draft:${Date.now().toString(36)}${Math.random().toString(36).slice(2, 6)}`;
}

export class Drafts {
  /** @type {History<{before: Draft, after: Draft, topic: string}>} */
  history = new History();

  /** @param {Draft} draft @param {number} stamp When it was last saved. */
  constructor(draft, key = freshKey(), stamp = 0) {
    this.draft = draft;
    this.key = key;
    this.stamp = stamp;
  }

  /** Changes in a row with the same `topic` are undone as one. @param {Draft} after */
  commit(after, topic = "") {
    const last = this.history.done.at(-1);
    if (topic && last?.topic === topic && !this.history.undone.length) last.after = after;
    else this.history.record({ before: this.draft, after, topic });
    this.draft = after;
  }

  /** @param {boolean} forward */
  travel(forward) {
    const step = this.history.travel(forward);
    if (step) this.draft = forward ? step.after : step.before;
  }

  /** If another tab has saved this draft meanwhile, both are kept. */
  save() {
    if ((load(this.key)?.saved ?? this.stamp) !== this.stamp) this.key = freshKey();
    const { puzzle, ...rest } = this.draft;
    const saved = Date.now();
    if (!store(this.key, { version: 1, saved, document: toDocument(puzzle), ...rest }))
      return false;
    this.stamp = saved;
    remember(this.key);
    return true;
  }
}

/** Notes in this tab's history which draft a reload should come back to. @param {string | null} draft */
function remember(draft) {
  if ((history.state?.draft ?? null) !== draft) history.replaceState({ draft }, "");
}

export function leaveDraft() {
  remember(null);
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
    return new Drafts(
      { puzzle: fromDocument(saved.document), status, memory, ...wishes },
      key,
      saved.saved,
    );
  } catch {
    return null;
  }
}

/** Newest first. */
export function savedDrafts() {
  return storedKeys("draft:")
    .flatMap((key) => savedDraft(key) ?? [])
    .sort((a, b) => b.stamp - a.stamp);
}

export function interruptedDraft() {
  return history.state?.draft ? savedDraft(history.state.draft) : null;
}

/** The draft that was begun from exactly this puzzle, if there is one. @param {Puzzle} puzzle */
export function draftOf(puzzle) {
  const key = `draft:of-${digest(JSON.stringify(toDocument(puzzle)))}`;
  return savedDraft(key) ?? new Drafts(newDraft(puzzle), key);
}

/** @param {string} language */
export function latestDraft(language) {
  const latest = savedDrafts().find(({ draft }) => draft.puzzle.texts.language === language);
  return latest ?? new Drafts(newDraft(lattice([5, 5, 5], language)));
}
