// A fill as it runs: what it may change, its progress, and what is kept when it ends.

import { newSeed } from "../engine/client.js";
import { InputError } from "../model/errors.js";
import { answerOf, entryName } from "../model/puzzle.js";
import { Topic } from "../shell/topic.js";
import { problemOf, withLetters } from "./draft.js";

/** @import { Report } from "../engine/jobs.js" */
/** @import { Draft } from "./draft.js" */
/** @import { Needs } from "./services.js" */

/** Its subscribers hear of its progress. */
export class Filling extends Topic {
  running = false;
  /** Milliseconds between steps, or 0 for full speed. */
  delay = 0;
  status = "";
  /** @type {Report | null} */
  report = null;
  /** The squares whose letters it is choosing. @type {(square: number) => boolean} */
  changes = () => false;

  /** @param {Needs<"store" | "words" | "readout" | "signal"> & {announce(text: string): void}} needs */
  constructor({ store, words, readout, signal, announce }) {
    super();
    this.store = store;
    this.words = words;
    this.readout = readout;
    this.announce = announce;
    store.subscribe(() => this.abandon(), signal);
    signal.addEventListener("abort", () => this.abandon());
  }

  /** @param {number} delay */
  setDelay(delay) {
    this.delay = delay;
    this.words.filler.steer({ delay });
    this.notify();
  }

  stop() {
    if (this.running) this.words.filler.steer({ stop: true });
  }

  /** The draft has changed under it, so its result would not fit. */
  abandon() {
    this.stop();
    Object.assign(this, { running: false, report: null, status: "" });
  }

  /** What to show in a square meanwhile. @param {number} square */
  preview(square) {
    const shown = this.report && (this.report.filled || this.delay) && this.changes(square);
    return shown ? this.report?.letters[square] : undefined;
  }

  /**
   * With a scope, only its unlocked squares change. With none, the empty and tentative ones do.
   * @param {Set<number>} [scope] @param {string[]} [avoid] Words not to come back.
   */
  async run(scope, avoid = []) {
    const { store, words, readout } = this;
    await words.ready;
    const { draft } = store;
    const { puzzle, status } = draft;
    if (this.running) return;
    if (readout.faults.length)
      throw new InputError(`cannot fill this grid: ${readout.faults[0].message}`);
    if (!words.available) throw new InputError("load a word list first, under Words");
    const changes = (/** @type {number} */ square) =>
      scope
        ? scope.has(square) && status[square] !== "locked"
        : status[square] === "tentative" || !puzzle.letters[square];
    if (!puzzle.entries.some((entry) => entry.cells.some(changes))) {
      throw new InputError(
        scope
          ? "every letter there is locked"
          : "the grid is full: choose Another fill to replace it",
      );
    }
    const problem = {
      ...problemOf(draft, changes),
      banned: [...draft.banned, ...avoid],
      seed: newSeed(),
      delay: this.delay,
    };
    Object.assign(this, { running: true, changes, status: "Filling…" });
    const current = () => this.running && this.changes === changes;
    const began = performance.now();
    const seconds = () => `${((performance.now() - began) / 1000).toFixed(1)} s`;
    this.notify();
    let ending = "";
    try {
      const result = await words.filler.ask("fill", problem, (/** @type {Report} */ report) => {
        if (!current()) return;
        this.report = report;
        this.status = `${seconds()}: ${report.filled ? `improving, score ${report.score.toFixed(1)}` : `${report.nodes} letters tried`}`;
        this.notify();
      });
      if (!current()) return;
      this.report = result;
      const stuck = entryName(puzzle.size, puzzle.entries[Math.max(0, result.stuck)]);
      ending = result.filled
        ? `Filled in ${seconds()}, mean score ${result.score.toFixed(1)}.${this.preferredNote(draft, result.letters)}`
        : result.impossible
          ? `No ${avoid.length ? "other " : ""}fill exists: it gets stuck at ${stuck}.`
          : `Stopped with no fill yet. The hardest entry was ${stuck}.`;
    } finally {
      // Even if the worker died, the best fill that it reported is kept.
      if (current()) this.finish(ending);
    }
  }

  /** @param {Draft} draft @param {string[]} letters */
  preferredNote({ puzzle, preferred }, letters) {
    if (!preferred.length) return "";
    const filled = { ...puzzle, letters };
    const answers = new Set(puzzle.entries.map((entry) => answerOf(filled, entry)));
    const placed = preferred.filter((word) => answers.has(this.store.language.fold(word)));
    return ` ${placed.length} of ${preferred.length} preferred words are in.`;
  }

  /** @param {string} ending */
  finish(ending) {
    const { store, report } = this;
    const { draft } = store;
    Object.assign(this, { running: false, report: null });
    if (report?.filled) {
      const chosen = [...report.letters.entries()].filter(
        ([square, text]) => text && this.changes(square),
      );
      const same = chosen.every(([square, text]) => draft.puzzle.letters[square] === text);
      if (!same) store.commit(withLetters(draft, chosen, "tentative"));
      this.status = same ? "That is still the best fill found." : ending;
    } else {
      this.status = ending;
    }
    this.announce(this.status);
    this.notify();
  }

  /** @param {import("../model/puzzle.js").Entry[]} entries */
  refill(entries) {
    const { puzzle, status } = this.store.draft;
    const unlocked = entries.filter((entry) =>
      entry.cells.some((cell) => status[cell] !== "locked"),
    );
    // Shutting one word out is what makes the new fill a different one.
    const avoid = unlocked
      .map((entry) => answerOf(puzzle, entry))
      .filter(Boolean)
      .slice(0, 1);
    return this.run(new Set(entries.flatMap((entry) => entry.cells)), avoid);
  }
}
