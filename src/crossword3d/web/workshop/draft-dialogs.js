// The dialogs that start or reopen a draft.

import table from "../../data/styles.json" with { type: "json" };
import { newSeed } from "../engine/client.js";
import { checkedSize } from "../model/geometry.js";
import { emptyGrid } from "../model/puzzle.js";
import { button, field, h, select } from "../shell/dom.js";
import { newDraft, problemOf, withEnumerations } from "./draft.js";
import { deleteDraft, savedDrafts } from "./drafts.js";

import { DraftStore } from "./store.js";

/** @import { Needs } from "./services.js" */

const STYLES = [...Object.entries(table.styles), ["empty", "Empty"]];
const FLAT_STYLES = ["british", "american"];

/** @param {Needs<"store" | "words">} needs @param {number[]} size @param {string} style */
async function gridIn({ store, words }, size, style) {
  const { language } = store.draft.puzzle.texts;
  if (style === "empty") return emptyGrid(size, () => false, language);
  await words.ready;
  const brief = { ...problemOf(store.draft, () => true), size, style, seed: newSeed() };
  const blocked = await words.adviser.ask("pattern", brief);
  return emptyGrid(size, (square) => blocked[square], language);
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
