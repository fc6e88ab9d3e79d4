// The Grid tab, and the dialogs that start or reopen a draft.
import { newSeed } from "../engine/client.js";
import { InputError } from "../model/errors.js";
import { checkedSize } from "../model/geometry.js";
import { emptyGrid } from "../model/puzzle.js";
import { toDocument } from "../model/write.js";
import { button, field, h, select, setPressed } from "../shell/dom.js";
import { download } from "../shell/exchange.js";
import { store } from "../shell/storage.js";
import { bareGrid, newDraft, withEnumerations } from "./draft.js";
import { Drafts, savedDrafts } from "./drafts.js";
import { lattice } from "./lattice.js";

/** @import { Panel, Workshop } from "./workshop.js" */

const STYLES = [
  ["lattice", "Lattice"],
  ["empty", "Empty"],
  ["british", "British newspaper (flat)"],
  ["american", "American newspaper (flat)"],
];

/** @param {Workshop} shop @param {number[]} size @param {string} style */
async function gridIn(shop, size, style) {
  const { language } = shop.draft.puzzle.texts;
  if (style === "lattice") return lattice(size, language);
  if (style === "empty") return emptyGrid(size, () => false, language);
  if (Math.min(size[0], size[1]) < 3)
    throw new InputError("a newspaper grid is at least 3 squares each way");
  const blocked = await shop.words.adviser.ask("pattern", {
    width: size[0],
    height: size[1],
    american: style === "american",
    seed: newSeed(),
  });
  return emptyGrid([size[0], size[1], 1], (square) => blocked[square] > 0, language);
}

/** @param {Workshop} shop */
export async function askForNew(shop) {
  const sides = shop.draft.puzzle.size.map((side) =>
    h("input", { type: "number", min: 1, max: 64, required: true, value: side }),
  );
  const style = select(STYLES, "", {
    onchange: () => {
      sides[2].disabled = style.selectedIndex > 1;
    },
  });
  const fields = ["Width", "Height", "Depth"].map((name, axis) => field(name, sides[axis]));
  const content = [
    h("div", { class: "thirds" }, ...fields),
    field("Start from", style),
    h("p", { class: "quiet" }, "The present draft is kept, under Drafts."),
  ];
  if (!(await shop.shell.dialogs.show("New grid", content, "Cancel", "Create"))) return;
  const size = checkedSize(sides.map((side) => (side.disabled ? 1 : side.valueAsNumber)));
  const draft = newDraft(await gridIn(shop, size, style.value));
  shop.exits.design(new Drafts(withEnumerations(draft, style.value === "british")));
}

/** @param {Workshop} shop */
export function showDrafts(shop) {
  const { dialogs } = shop.shell;
  const rows = savedDrafts().map((saved) => {
    const { texts, size } = saved.draft.puzzle;
    const name = `${texts.title || "Untitled"} (${size.join("×")}), ${new Date(saved.stamp).toLocaleString()}`;
    const remove = async () =>
      (await dialogs.confirm(`Delete ${name}?`, "Delete")) &&
      store(saved.key, null) &&
      row.remove();
    const open = saved.key === shop.drafts.key;
    /** @type {HTMLElement} */
    const row = h(
      "li",
      {},
      button(name, () => shop.exits.design(saved), { "aria-pressed": open }),
      button("Delete", remove, { disabled: open }),
    );
    return row;
  });
  const copy = button("Keep a copy and go on", () => shop.exits.design(new Drafts(shop.draft)));
  dialogs.show("Drafts", [h("ul", { class: "words" }, ...rows), copy]);
}

/** @param {Workshop} shop @returns {Panel} */
export function gridPanel(shop) {
  const symmetry = button("Symmetry", () => {
    shop.symmetric = !shop.symmetric;
    shop.repaint();
  });
  const exportGrid = () =>
    download(
      `${shop.draft.puzzle.texts.title ?? ""} grid`,
      ".json",
      JSON.stringify(toDocument(bareGrid(shop.draft))),
    );
  return {
    parts: [
      h(
        "div",
        { class: "row" },
        symmetry,
        button("Export grid", exportGrid),
        button("Go on to fill", () => shop.openTab("Fill"), { class: "primary" }),
      ),
      shop.readout.element,
    ],
    update: () => setPressed(symmetry, shop.symmetric),
  };
}
