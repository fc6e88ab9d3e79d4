// The Grid tab.
import { toDocument } from "../model/write.js";
import { button, h, setPressed } from "../shell/dom.js";
import { download } from "../shell/exchange.js";
import { bareGrid } from "./draft.js";

/** @import { Needs, Panel } from "./services.js" */

/**
 * @param {Needs<"store" | "readout">} needs
 * @param {{symmetric: boolean}} pen How a click draws blocks.
 * @param {() => unknown} goOn
 * @returns {Panel}
 */
export function gridPanel({ store, readout }, pen, goOn) {
  const flip = () => {
    pen.symmetric = !pen.symmetric;
    setPressed(symmetry, pen.symmetric);
  };
  const symmetry = button("Symmetry", flip, { "aria-pressed": pen.symmetric });
  const exportGrid = () =>
    download(
      `${store.draft.puzzle.texts.title ?? ""} grid`,
      ".json",
      JSON.stringify(toDocument(bareGrid(store.draft))),
    );
  return {
    parts: [
      h(
        "div",
        { class: "row" },
        symmetry,
        button("Export grid", exportGrid),
        button("Go on to fill", goOn, { class: "primary" }),
      ),
      readout.element,
    ],
  };
}
