// The Clues tab.

import { plural } from "../model/errors.js";
import { answerOf, entryName } from "../model/puzzle.js";
import { bringIntoView, button, field, fill, h, setPressed } from "../shell/dom.js";
import { attempt } from "../shell/exchange.js";
import { keepUp } from "../shell/topic.js";
import { problemOf, reworded, withEnumerations } from "./draft.js";
import { latestOnly } from "./words.js";

/** @import { Puzzle } from "../model/puzzle.js" */
/** @import { Wording } from "./draft.js" */
/** @import { Needs, Panel } from "./services.js" */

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

/** @param {import("./store.js").DraftStore} store @param {number} index @param {Partial<Wording>} wording */
function reword(store, index, wording, topic = "") {
  store.commit(
    reworded(store.draft, (_, other) => (other === index ? wording : undefined)),
    topic,
  );
}

/** @param {Needs<"store" | "selection">} needs @param {number} index */
function clueRow({ store, selection }, index) {
  const entry = () => store.draft.puzzle.entries[index];
  const name = entryName(store.draft.puzzle.size, entry());
  const onfocus = () => selection.cursor.entry !== entry() && selection.goTo(index);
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
    oninput: () => reword(store, index, { ...WRITTEN, clue: clue.value }, `clue ${index}`),
  });
  /** @type {HTMLInputElement} */
  const lengths = h("input", {
    class: "lengths",
    "aria-label": `Enumeration for ${name}`,
    onfocus,
    oninput: () => reword(store, index, { enumeration: lengths.value }, `lengths ${index}`),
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
    element.classList.toggle("chosen", selection.cursor.entry === entry());
    const word = answerOf(store.draft.puzzle, entry());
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
    warning.textContent = store.language.givesAway(entry().clue, word)
      ? "This clue gives its answer away."
      : miscounted
        ? "The enumeration does not add up."
        : "";
  };
  return { index, element, clue, update };
}

/** Gives phrases their spelling and enumeration, from the word list. @param {Needs<"store" | "words">} needs */
export async function spellPhrases({ store, words }) {
  await words.ready;
  const { draft } = store;
  const answers = draft.puzzle.entries.map((entry) => answerOf(draft.puzzle, entry));
  const found = await words.adviser.ask("describe", {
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
            : store.language.enumeration(spelling) || entry.enumeration,
        }
      : undefined;
  });
  if (store.draft === draft && wordings.some(Boolean))
    store.amend(reworded(draft, (_, index) => wordings[index]));
}

/** @param {Needs<"store" | "words">} needs */
async function draftMissing({ store, words }) {
  await words.ready;
  const { puzzle } = store.draft;
  const answers = puzzle.entries.map((entry) => answerOf(puzzle, entry));
  const found = await words.adviser.ask("draft", { answers, level: store.draft.level });
  const missing = unclued(puzzle);
  if (store.draft.puzzle !== puzzle) return;
  store.commit(
    reworded(store.draft, (entry, i) => (missing.includes(entry) ? found[i] : undefined)),
  );
}

/** @param {Needs<"store" | "selection" | "words" | "notify" | "signal">} needs @returns {Panel} */
export function cluePanel({ store, selection, words, notify, signal }) {
  const texts = ["title", "author", "notes"].map((name) => {
    const oninput = () => {
      const { puzzle } = store.draft;
      store.commit(
        { ...store.draft, puzzle: { ...puzzle, texts: { ...puzzle.texts, [name]: input.value } } },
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
    () => store.commit(withEnumerations(store.draft, !store.draft.enumerated)),
    {
      title: "Show a length such as (9) after every clue",
    },
  );
  const advise = latestOnly(() => fill(offers));
  /** @type {ReturnType<typeof clueRow>[]} */
  let rows = [];
  let [shape, chosen] = ["", -1];
  const chosenRow = () =>
    rows.find((row) => store.draft.puzzle.entries[row.index] === selection.cursor.entry);
  keepUp([store, selection, words], signal, () => {
    const { puzzle } = store.draft;
    for (const { name, input } of texts) setValue(input, puzzle.texts[name]);
    setPressed(lengths, Boolean(store.draft.enumerated));
    left.textContent = `${plural(unclued(puzzle).length, "clue")} left to write`;
    if (shape !== String(puzzle.blocked)) {
      shape = String(puzzle.blocked);
      rows = selection.cursor.order.map((entry) =>
        clueRow({ store, selection }, puzzle.entries.indexOf(entry)),
      );
      fill(list, ...rows.map((row) => row.element));
    }
    for (const row of rows) row.update();
    const row = chosenRow();
    if (!row) return;
    const answer = answerOf(puzzle, puzzle.entries[row.index]);
    if (chosen >= 0 && chosen !== row.index) bringIntoView(row.element);
    chosen = row.index;
    advise([answer, row.index, words.edition], async () => {
      const [found] = await words.adviser.ask("suggest", [answer]);
      return () => {
        fill(
          offers,
          ...found.map((wording) =>
            button(wording.clue, () => reword(store, row.index, { ...WRITTEN, ...wording }), {
              title: wording.clue_source,
            }),
          ),
        );
        row.element.append(offers);
      };
    });
  });
  return {
    parts: [
      ...texts.map(({ name, input }) => field(name[0].toUpperCase() + name.slice(1), input)),
      h(
        "div",
        { class: "row" },
        left,
        lengths,
        button("Suggest the rest", () => attempt(() => draftMissing({ store, words }), notify)),
      ),
      list,
    ],
    focus: () => chosenRow()?.clue.focus(),
  };
}
