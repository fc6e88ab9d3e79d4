// The dialogs that start or reopen a draft.
import { newSeed } from "../engine/client.js";
import { InputError } from "../model/errors.js";
import { checkedSize } from "../model/geometry.js";
import { emptyGrid } from "../model/puzzle.js";
import { button, field, h, select } from "../shell/dom.js";
import { newDraft, withEnumerations } from "./draft.js";
import { deleteDraft, savedDrafts } from "./drafts.js";
import { lattice } from "./lattice.js";
import { DraftStore } from "./store.js";

/** @import { Needs } from "./services.js" */

const STYLES = [
  ["lattice", "Lattice"],
  ["empty", "Empty"],
  ["british", "British newspaper (flat)"],
  ["american", "American newspaper (flat)"],
];
const FLAT_STYLES = ["british", "american"];

/** @param {Needs<"store" | "words">} needs @param {number[]} size @param {string} style */
async function gridIn({ store, words }, size, style) {
  const { language } = store.draft.puzzle.texts;
  if (style === "lattice") return lattice(size, language);
  if (style === "empty") return emptyGrid(size, () => false, language);
  if (Math.min(size[0], size[1]) < 3)
    throw new InputError("a newspaper grid is at least 3 squares each way");
  const blocked = await words.adviser.ask("pattern", {
    width: size[0],
    height: size[1],
    american: style === "american",
    seed: newSeed(),
  });
  return emptyGrid([size[0], size[1], 1], (square) => blocked[square] > 0, language);
}

/** @param {Needs<"store" | "words" | "dialogs">} needs @param {(store: DraftStore) => void} design */
export async function askForNew({ store, words, dialogs }, design) {
  const sides = store.draft.puzzle.size.map((side) =>
    h("input", { type: "number", min: 1, max: 64, required: true, value: side }),
  );
  const style = select(STYLES, "", {
    onchange: () => {
      sides[2].disabled = FLAT_STYLES.includes(style.value);
    },
  });
  const fields = ["Width", "Height", "Depth"].map((name, axis) => field(name, sides[axis]));
  const content = [
    h("div", { class: "thirds" }, ...fields),
    field("Start from", style),
    h("p", { class: "quiet" }, "The present draft is kept, under Drafts."),
  ];
  if (!(await dialogs.show("New grid", content, "Cancel", "Create"))) return;
  const size = checkedSize(sides.map((side) => (side.disabled ? 1 : side.valueAsNumber)));
  const draft = newDraft(await gridIn({ store, words }, size, style.value));
  design(new DraftStore(withEnumerations(draft, style.value === "british")));
}

/** @param {Needs<"store" | "dialogs">} needs @param {(store: DraftStore) => void} design */
export function showDrafts({ store, dialogs }, design) {
  const rows = savedDrafts().map((saved) => {
    const { texts, size } = saved.draft.puzzle;
    const name = `${texts.title || "Untitled"} (${size.join("×")}), ${new Date(saved.stamp).toLocaleString()}`;
    const remove = async () =>
      (await dialogs.confirm(`Delete ${name}?`, "Delete")) &&
      deleteDraft(saved.key) &&
      row.remove();
    const open = saved.key === store.key;
    /** @type {HTMLElement} */
    const row = h(
      "li",
      {},
      button(name, () => design(saved), { "aria-pressed": open }),
      button("Delete", remove, { disabled: open }),
    );
    return row;
  });
  const copy = button("Keep a copy and go on", () => design(new DraftStore(store.draft)));
  dialogs.show("Drafts", [h("ul", { class: "words" }, ...rows), copy]);
}
