// The Publish tab.

import { plural } from "../model/errors.js";
import { toShared } from "../model/link.js";
import { answerOf } from "../model/puzzle.js";
import { clueSheet, toDocument } from "../model/write.js";
import { button, fill, h } from "../shell/dom.js";
import { download } from "../shell/exchange.js";
import { keepUp } from "../shell/topic.js";
import { unclued } from "./clue-panel.js";
import { finished } from "./draft.js";

/** @import { Puzzle } from "../model/puzzle.js" */
/** @import { Needs, Panel } from "./services.js" */

/**
 * @param {Needs<"store" | "readout" | "dialogs" | "signal">} needs
 * @param {(puzzle: Puzzle) => unknown} trial
 * @param {import("../shell/game.js").Options["playablePage"]} playablePage
 * @returns {Panel}
 */
export function publishPanel({ store, readout, dialogs, signal }, trial, playablePage) {
  const save = (/** @type {string} */ suffix, /** @type {string} */ text) =>
    download(store.draft.puzzle.texts.title ?? "", suffix, text);
  /** @type {[string, string, ((puzzle: Puzzle) => unknown) | undefined][]} */
  const ways = [
    ["Test solve", "Play it as a solver will. The draft is left alone.", trial],
    [
      "Export page",
      "One file that anyone can open and solve.",
      playablePage &&
        ((puzzle) =>
          save(".html", playablePage(toDocument(puzzle), puzzle.texts.title || "Crossword"))),
    ],
    [
      "Share link",
      "The whole puzzle in a link.",
      dialogs.address && ((puzzle) => dialogs.share(toShared(puzzle))),
    ],
    [
      "Export puzzle",
      "JSON, for the command line.",
      (puzzle) => save(".json", JSON.stringify(toDocument(puzzle))),
    ],
    [
      "Export clues",
      "A sheet to write clues in, for clue --import.",
      (puzzle) => save(".tsv", clueSheet(puzzle)),
    ],
  ];
  const state = h("div", { class: "status" });
  keepUp([store], signal, () => {
    const { puzzle } = store.draft;
    const [unfilled, missing] = [
      puzzle.entries.filter((entry) => !answerOf(puzzle, entry)).length,
      unclued(puzzle).length,
    ];
    const problems = [
      ...readout.faults.map((fault) => fault.message),
      unfilled > 0 && `${plural(unfilled, "entry", "entries")} still to fill`,
      missing > 0 && `${plural(missing, "clue")} left to write`,
    ].filter(Boolean);
    fill(
      state,
      ...problems.map((text) => h("p", { class: "fault" }, text)),
      !problems.length && "Filled, clued and ready.",
    );
  });
  return {
    parts: [
      state,
      ...ways.map(([name, what, run]) =>
        h(
          "div",
          { class: "way" },
          button(name, () => run?.(finished(store.draft)), { disabled: !run }),
          h("p", { class: "quiet" }, what),
        ),
      ),
    ],
  };
}
