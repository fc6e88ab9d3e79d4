// The open draft: its changes, their undo history, and word of each to whoever subscribes. No DOM.
import { Language } from "../model/letters.js";
import { History } from "../shell/history.js";
import { Topic } from "../shell/topic.js";

/** @import { Draft } from "./draft.js" */

export function freshKey() {
  return `draft:${Date.now().toString(36)}${Math.random().toString(36).slice(2, 6)}`;
}

export class DraftStore extends Topic {
  /** @type {History<{before: Draft, after: Draft, topic: string}>} */
  history = new History();

  /** @param {Draft} draft @param {string} key Where it is saved. @param {number} stamp When it last was. */
  constructor(draft, key = freshKey(), stamp = 0) {
    super();
    this.draft = draft;
    this.key = key;
    this.stamp = stamp;
    this.language = new Language(draft.puzzle.texts.language);
  }

  /** Changes in a row with the same `topic` are undone as one. @param {Draft} after */
  commit(after, topic = "") {
    const last = this.history.done.at(-1);
    if (topic && last?.topic === topic && !this.history.undone.length) last.after = after;
    else this.history.record({ before: this.draft, after, topic });
    this.amend(after);
  }

  /** A change that the setter did not make, and so is no step of undo. @param {Draft} draft */
  amend(draft) {
    this.draft = draft;
    this.notify();
  }

  /** Undoes, or redoes. @param {boolean} forward */
  travel(forward) {
    const step = this.history.travel(forward);
    if (step) this.amend(forward ? step.after : step.before);
  }
}
