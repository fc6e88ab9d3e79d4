// Words to choose from: those that fit the chosen entry, and the look-up box.
import { plural } from "../model/errors.js";
import { answerOf, entryName } from "../model/puzzle.js";
import { button, fill, h, select } from "../shell/dom.js";
import { problemOf, typed } from "./draft.js";
import { latestOnly } from "./words.js";

/** @import { Needs } from "./services.js" */
/** @typedef {{word: string, spelling: string, score?: number, preferred: boolean, room?: number}} Offer */

/** @typedef {Needs<"store" | "selection" | "words" | "notify">} Offering */

/** @param {Offering} needs @param {string} word */
function place({ store, selection, notify }, word) {
  const { cursor } = selection;
  const squares = store.language.squares(word);
  if (squares.length !== cursor.entry?.cells.length)
    return notify(`${word} does not fit the chosen entry.`);
  store.commit(
    typed(
      store.draft,
      cursor.entry.cells.map((cell, i) => [cell, squares[i]]),
    ),
  );
}

/** @param {Offering} needs @param {Offer[]} offers @param {(word: string) => void} choose */
export function wordList(needs, offers, choose = (word) => place(needs, word)) {
  const { store } = needs;
  const rows = offers.map(({ word, spelling, score, preferred, room }) => {
    const ban = () => store.commit({ ...store.draft, banned: [...store.draft.banned, word] });
    return h(
      "li",
      {},
      button(`${preferred ? "★ " : ""}${spelling.toUpperCase() || word}`, () => choose(word), {
        title: preferred ? "Preferred" : undefined,
      }),
      h("span", { title: "Score" }, score === undefined ? "new" : String(score)),
      room
        ? h(
            "span",
            { title: "Words left for each crossing entry, on average" },
            `×${Math.round(room)}`,
          )
        : null,
      button("Ban", ban, {
        "aria-label": `Ban ${word}`,
        disabled: store.draft.banned.includes(word),
      }),
    );
  });
  return h("ul", { class: "words" }, ...rows);
}

export class Candidates {
  element = h("section", { class: "candidates" });

  /** @param {Offering} needs */
  constructor(needs) {
    this.needs = needs;
    this.advise = latestOnly((message) => fill(this.element, h("p", { class: "quiet" }, message)));
  }

  /** Tentative letters do not count. Nor does the entry's own word, except where a finished word crosses it. */
  update() {
    const { needs } = this;
    const { store, words, selection } = needs;
    const { draft } = store;
    const { entry, through } = selection.cursor;
    const tentative = (/** @type {number} */ square) => draft.status[square] === "tentative";
    const firm = (/** @type {typeof entry} */ other) =>
      other && answerOf(draft.puzzle, other) && !other.cells.some(tentative);
    const own = (/** @type {number} */ square) =>
      Boolean(
        firm(entry) &&
          entry?.cells.includes(square) &&
          !through[square].some((e) => e !== entry && firm(e)),
      );
    const problem = {
      ...problemOf(draft, (square) => tentative(square) || own(square)),
      entry: entry ? draft.puzzle.entries.indexOf(entry) : -1,
    };
    this.advise([problem, words.edition], async () => {
      if (!entry || !words.available) return () => fill(this.element);
      const offers = await words.adviser.ask("candidates", problem);
      const alive = offers
        .filter((offer) => offer.room)
        .sort((a, b) => Number(b.preferred) - Number(a.preferred) || b.room - a.room);
      const dead = offers.filter((offer) => !offer.room);
      return () =>
        fill(
          this.element,
          h("h2", {}, `Candidates for ${entryName(draft.puzzle.size, entry)}`),
          h(
            "p",
            { class: "quiet small" },
            alive.length
              ? "With their scores, and the words each leaves a crossing entry."
              : "No word in the list leads anywhere here.",
          ),
          wordList(needs, alive),
          dead.length > 0 &&
            h(
              "details",
              { class: "dead" },
              h("summary", {}, plural(dead.length, "dead end")),
              wordList(needs, dead),
            ),
        );
    });
  }
}

/** @param {Offering} needs */
export function lookUpBox(needs) {
  const { store, words } = needs;
  const results = h("div", { role: "status" });
  const advise = latestOnly((message) => fill(results, h("p", { class: "quiet" }, message)));
  const search = () => {
    const asked = {
      ...problemOf(store.draft, () => true),
      kind: kind.value,
      query: query.value.trim(),
    };
    advise(asked, async () => {
      const found = asked.query ? await words.adviser.ask("lookUp", asked) : null;
      return () =>
        fill(
          results,
          found && h("p", { class: "quiet small" }, plural(found.count, "word")),
          found && wordList(needs, found.words),
        );
    });
  };
  const kind = select(
    [
      ["pattern", "Pattern"],
      ["anagram", "Anagram"],
      ["contains", "Contains"],
    ],
    "",
    { "aria-label": "Kind of look-up", onchange: search },
  );
  const query = h("input", {
    type: "search",
    placeholder: "Look up, such as .A..E",
    "aria-label": "Look up",
    oninput: search,
  });
  return h("section", { class: "lookup" }, h("div", { class: "row" }, kind, query), results);
}
