// The Publish tab.
import { plural } from "../model/errors.js";
import { toShared } from "../model/link.js";
import { answerOf } from "../model/puzzle.js";
import { clueSheet, toDocument } from "../model/write.js";
import { button, fill, h } from "../shell/dom.js";
import { download, playablePage } from "../shell/exchange.js";
import { unclued } from "./clue-panel.js";
import { finished } from "./draft.js";

/** @import { Puzzle } from "../model/puzzle.js" */
/** @import { Panel, Workshop } from "./workshop.js" */

/** @param {Workshop} shop @returns {Panel} */
export function publishPanel(shop) {
  const save = (/** @type {string} */ suffix, /** @type {string} */ text) =>
    download(shop.draft.puzzle.texts.title ?? "", suffix, text);
  /** @type {[string, string, (puzzle: Puzzle) => unknown][]} */
  const ways = [
    ["Test solve", "Play it as a solver will. The draft is left alone.", shop.exits.trial],
    [
      "Export page",
      "One file that anyone can open and solve.",
      (puzzle) => save(".html", playablePage(toDocument(puzzle))),
    ],
    [
      "Share link",
      "The whole puzzle in a link.",
      (puzzle) => shop.shell.dialogs.share(toShared(puzzle)),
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
  return {
    parts: [
      state,
      ...ways.map(([name, what, run]) =>
        h(
          "div",
          { class: "way" },
          button(name, () => run(finished(shop.draft))),
          h("p", { class: "quiet" }, what),
        ),
      ),
    ],
    update() {
      const { puzzle } = shop.draft;
      const [unfilled, missing] = [
        puzzle.entries.filter((entry) => !answerOf(puzzle, entry)).length,
        unclued(puzzle).length,
      ];
      const problems = [
        ...shop.readout.faults.map((fault) => fault.message),
        unfilled > 0 && `${plural(unfilled, "entry", "entries")} still to fill`,
        missing > 0 && `${plural(missing, "clue")} left to write`,
      ].filter(Boolean);
      fill(
        state,
        ...problems.map((text) => h("p", { class: "fault" }, text)),
        !problems.length && "Filled, clued and ready.",
      );
    },
  };
}
