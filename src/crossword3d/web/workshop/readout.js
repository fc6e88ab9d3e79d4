// The live readout: figures, faults, and the estimate of fills.

import { gridFaults, repeatedAnswers, statistics } from "../model/checks.js";
import { plural } from "../model/errors.js";
import { answerOf, entryName } from "../model/puzzle.js";
import { button, fill, h } from "../shell/dom.js";
import { keepUp, Topic } from "../shell/topic.js";
import { problemOf } from "./draft.js";
import { latestOnly } from "./words.js";

/** @import { Needs } from "./services.js" */

/** @param {{log10: number, verdict: string}} estimate */
function worded({ log10, verdict }) {
  if (log10 === -Infinity) return "none (some entry has no word left)";
  const about =
    log10 >= 0 && log10 < 4
      ? Number((10 ** log10).toPrecision(1)).toLocaleString("en-US")
      : `10^${Math.round(log10)}`;
  return `${verdict} (about ${about})`;
}

/** Its subscribers hear when the tight squares change. */
export class Readout extends Topic {
  figures = h("div");
  estimate = h("div", { class: "estimate" });
  element = h(
    "section",
    { class: "readout", "aria-label": "Readout" },
    this.figures,
    this.estimate,
  );
  /** @type {import("../model/checks.js").Fault[]} */
  faults = [];
  /** @type {Set<number>} */
  faulty = new Set();
  /** @type {Set<number>} */
  tight = new Set();

  /** @param {Needs<"store" | "words" | "selection" | "signal">} needs */
  constructor({ store, words, selection, signal }) {
    super();
    this.store = store;
    this.words = words;
    this.selection = selection;
    this.advise = latestOnly((message) => fill(this.estimate, h("p", { class: "quiet" }, message)));
    keepUp([store, words], signal, () => this.update());
  }

  update() {
    const { words, selection } = this;
    const { draft } = this.store;
    const { puzzle } = draft;
    const problem = problemOf(draft, (square) => draft.status[square] === "tentative");
    this.faults = [
      ...gridFaults(puzzle),
      ...repeatedAnswers({ ...puzzle, letters: problem.letters }),
    ];
    this.faulty = new Set(this.faults.flatMap((fault) => fault.squares));
    const { entries, words_per_letter, lengths } = statistics(puzzle);
    fill(
      this.figures,
      h(
        "p",
        {},
        h("b", {}, this.faults.length ? "Not valid" : "Valid"),
        ` · ${plural(entries, "entry", "entries")} · ${words_per_letter.toFixed(2)} words per letter`,
      ),
      h(
        "p",
        { class: "quiet" },
        `Lengths: ${
          Object.entries(lengths)
            .map(([length, count]) => `${count} of ${length}`)
            .join(", ") || "none"
        }`,
      ),
      ...this.faults.map((fault) => h("p", { class: "fault" }, fault.message)),
    );
    const open = puzzle.entries.filter(
      (entry) => !answerOf({ ...puzzle, letters: problem.letters }, entry),
    );
    this.advise([problem, words.edition], async () => {
      this.estimate.classList.add("stale");
      const askable = words.available && open.length && !this.faults.length;
      const found = askable ? await words.adviser.ask("estimate", problem) : null;
      return () => {
        this.tight = new Set();
        this.estimate.classList.remove("stale");
        this.notify();
        if (!found)
          return fill(
            this.estimate,
            !words.available &&
              h(
                "p",
                { class: "quiet" },
                words.counts
                  ? "Load a word list, under Words, to fill this grid."
                  : "Loading the words…",
              ),
          );
        const { log10, fitting, shares } = found;
        const indexes = open.map((entry) => puzzle.entries.indexOf(entry));
        const tightest = indexes.reduce((best, index) =>
          fitting[index] < fitting[best] ? index : best,
        );
        const [plenty, text] = [found.plenty, worded(found)];
        const strained =
          log10 === -Infinity
            ? [tightest]
            : indexes.sort((a, b) => shares[a] - shares[b]).slice(0, 3);
        if (!plenty) this.tight = new Set(strained.flatMap((index) => puzzle.entries[index].cells));
        const show = button(
          entryName(puzzle.size, puzzle.entries[tightest]),
          () => selection.goTo(tightest),
          { class: "link" },
        );
        fill(
          this.estimate,
          h("p", {}, `Fills: ${text}`),
          h("p", {}, "Tightest: ", show, `, ${plural(fitting[tightest], "word")}`),
        );
      };
    });
  }
}
