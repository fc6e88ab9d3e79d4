// The Clues tab.
import { plural } from "../model/errors.js";
import { answerOf, entryName } from "../model/puzzle.js";
import { bringIntoView, button, field, fill, h, setPressed } from "../shell/dom.js";
import { problemOf, reworded, withEnumerations } from "./draft.js";
import { latestOnly } from "./words.js";

/** @import { Puzzle } from "../model/puzzle.js" */
/** @import { Wording } from "./draft.js" */
/** @import { Panel, Workshop } from "./workshop.js" */

const WRITTEN = { clue_type: "", clue_source: "", clue_html: "" };

/** @param {Puzzle} puzzle */
export function unclued({ entries }) {
  const linked = new Set(entries.flatMap((entry) => entry.continues ?? []));
  return entries.filter((entry, index) => !entry.clue.trim() && !linked.has(index));
}

/** @param {HTMLInputElement | HTMLTextAreaElement} input @param {string | undefined} text */
function setValue(input, text = "") {
  if (input.value !== text) input.value = text;
}

/** @param {Workshop} shop @param {number} index @param {Partial<Wording>} wording */
function reword(shop, index, wording, topic = "") {
  shop.commit(
    reworded(shop.draft, (_, other) => (other === index ? wording : undefined)),
    topic,
  );
}

/** @param {Workshop} shop @param {number} index */
function clueRow(shop, index) {
  const entry = () => shop.draft.puzzle.entries[index];
  const name = entryName(shop.draft.puzzle.size, entry());
  const onfocus = () => shop.navigator.cursor.entry !== entry() && shop.navigator.goTo(entry());
  const onkeydown = (/** @type {KeyboardEvent} */ event) => {
    const neighbour = event.shiftKey ? element.previousElementSibling : element.nextElementSibling;
    if (event.key === "Enter" && !event.isComposing)
      /** @type {HTMLElement | null | undefined} */ (neighbour?.querySelector(".text"))?.focus();
  };
  /** @type {HTMLInputElement} */
  const clue = h("input", {
    class: "text",
    "aria-label": `Clue for ${name}`,
    onfocus,
    onkeydown,
    oninput: () => reword(shop, index, { ...WRITTEN, clue: clue.value }, `clue ${index}`),
  });
  /** @type {HTMLInputElement} */
  const lengths = h("input", {
    class: "lengths",
    "aria-label": `Enumeration for ${name}`,
    onfocus,
    oninput: () => reword(shop, index, { enumeration: lengths.value }, `lengths ${index}`),
  });
  const [answer, warning] = [h("b"), h("p", { class: "fault" })];
  /** @type {HTMLElement} */
  const element = h(
    "li",
    {},
    h("p", {}, h("span", { class: "quiet" }, `${name} `), answer),
    h("div", { class: "row" }, clue, lengths),
    warning,
  );
  let shown = {};
  const update = () => {
    element.classList.toggle("chosen", shop.navigator.cursor.entry === entry());
    const word = answerOf(shop.draft.puzzle, entry());
    if (JSON.stringify([word, entry().clue, entry().enumeration]) === shown) return;
    shown = JSON.stringify([word, entry().clue, entry().enumeration]);
    answer.textContent = entry().spelling?.toUpperCase() || word;
    lengths.placeholder = String(entry().cells.length);
    setValue(clue, entry().clue);
    setValue(lengths, entry().enumeration);
    const total = (entry().enumeration?.match(/\d+/g) ?? []).reduce(
      (sum, part) => sum + Number(part),
      0,
    );
    const miscounted = total && total !== entry().cells.length && !entry().continues?.length;
    warning.textContent = shop.navigator.language.givesAway(entry().clue, word)
      ? "This clue gives its answer away."
      : miscounted
        ? "The enumeration does not add up."
        : "";
  };
  return { index, element, clue, update };
}

/** Gives phrases their spelling and enumeration, from the word list. @param {Workshop} shop */
export async function spellPhrases(shop) {
  await shop.words.ready;
  const { draft } = shop;
  const answers = draft.puzzle.entries.map((entry) => answerOf(draft.puzzle, entry));
  const found = await shop.words.adviser.ask("describe", {
    ...problemOf(draft, () => true),
    answers,
  });
  const wordings = draft.puzzle.entries.map((entry, index) => {
    const { spelling } = found[index];
    return spelling && !entry.spelling
      ? {
          spelling,
          enumeration: /\D/.test(entry.enumeration ?? "")
            ? entry.enumeration
            : shop.navigator.language.enumeration(spelling) || entry.enumeration,
        }
      : undefined;
  });
  if (shop.draft === draft && wordings.some(Boolean))
    shop.amend(reworded(draft, (_, index) => wordings[index]));
}

/** @param {Workshop} shop */
async function draftMissing(shop) {
  await shop.words.ready;
  const { puzzle } = shop.draft;
  const answers = puzzle.entries.map((entry) => answerOf(puzzle, entry));
  const found = await shop.words.adviser.ask("draft", { answers, level: shop.draft.level });
  const missing = unclued(puzzle);
  if (shop.draft.puzzle !== puzzle) return;
  shop.commit(reworded(shop.draft, (entry, i) => (missing.includes(entry) ? found[i] : undefined)));
}

/** @param {Workshop} shop @returns {Panel} */
export function cluePanel(shop) {
  const texts = ["title", "author", "notes"].map((name) => {
    const oninput = () => {
      const { puzzle } = shop.draft;
      shop.commit(
        { ...shop.draft, puzzle: { ...puzzle, texts: { ...puzzle.texts, [name]: input.value } } },
        name,
      );
    };
    /** @type {HTMLInputElement | HTMLTextAreaElement} */
    const input = name === "notes" ? h("textarea", { rows: 1, oninput }) : h("input", { oninput });
    return { name, input };
  });
  const [left, list, offers] = [
    h("p", { class: "status" }),
    h("ul", { class: "editor" }),
    h("div", { class: "offers" }),
  ];
  const lengths = button(
    "All lengths",
    () => shop.commit(withEnumerations(shop.draft, !shop.draft.enumerated)),
    {
      title: "Show a length such as (9) after every clue",
    },
  );
  const advise = latestOnly(() => fill(offers));
  /** @type {ReturnType<typeof clueRow>[]} */
  let rows = [];
  let [shape, chosen] = ["", -1];
  const chosenRow = () =>
    rows.find((row) => shop.draft.puzzle.entries[row.index] === shop.navigator.cursor.entry);
  return {
    parts: [
      ...texts.map(({ name, input }) => field(name[0].toUpperCase() + name.slice(1), input)),
      h(
        "div",
        { class: "row" },
        left,
        lengths,
        button("Suggest the rest", () => shop.attempt(() => draftMissing(shop))),
      ),
      list,
    ],
    focus: () => chosenRow()?.clue.focus(),
    update() {
      const { puzzle } = shop.draft;
      for (const { name, input } of texts) setValue(input, puzzle.texts[name]);
      setPressed(lengths, Boolean(shop.draft.enumerated));
      left.textContent = `${plural(unclued(puzzle).length, "clue")} left to write`;
      if (shape !== String(puzzle.blocked)) {
        shape = String(puzzle.blocked);
        rows = shop.navigator.cursor.order.map((entry) =>
          clueRow(shop, puzzle.entries.indexOf(entry)),
        );
        fill(list, ...rows.map((row) => row.element));
      }
      for (const row of rows) row.update();
      const row = chosenRow();
      if (!row) return;
      const answer = answerOf(puzzle, puzzle.entries[row.index]);
      if (chosen >= 0 && chosen !== row.index) bringIntoView(row.element);
      chosen = row.index;
      advise([answer, row.index, shop.words.edition], async () => {
        const [found] = await shop.words.adviser.ask("suggest", [answer]);
        return () => {
          fill(
            offers,
            ...found.map((wording) =>
              button(wording.clue, () => reword(shop, row.index, { ...WRITTEN, ...wording }), {
                title: wording.clue_source,
              }),
            ),
          );
          row.element.append(offers);
        };
      });
    },
  };
}
