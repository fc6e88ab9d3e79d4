// The clue card and the clue lists.
import { DIRECTIONS } from "../model/geometry.js";
import { directionOf, shownNumber } from "../model/puzzle.js";
import { bringIntoView, button, fill, group, h } from "../shell/dom.js";

/** @import { Entry } from "../model/puzzle.js" */
/** @import { Navigator } from "./navigator.js" */

/** Only bold and italics count as markup. @param {Entry} entry */
function styledClue({ clue, clue_html }) {
  const root = h("span");
  /** @type {HTMLElement} */
  let parent = root;
  for (const piece of (clue_html ?? "").split(/(<\/?[bi]>)/)) {
    if (piece === "<b>" || piece === "<i>")
      parent = parent.appendChild(h(piece === "<b>" ? "b" : "i"));
    else if (piece === "</b>" || piece === "</i>") parent = parent.parentElement ?? root;
    else
      parent.append(piece.replaceAll("&lt;", "<").replaceAll("&gt;", ">").replaceAll("&amp;", "&"));
  }
  return root.textContent?.trim() === clue.trim() ? root : h("span", {}, clue);
}

/** @param {Navigator} navigator @param {Entry} entry */
function nameOf({ puzzle, label }, entry) {
  return `${shownNumber(entry)} ${entry.heading || label(directionOf(puzzle.size, entry))}`.trim();
}

/** @param {Navigator} navigator @param {Entry} entry */
function clueOf(navigator, entry) {
  const { label, cursor } = navigator;
  const head = cursor.heads.get(entry);
  const missing = h(
    "i",
    { class: "quiet" },
    head ? `${label("see")} ${nameOf(navigator, head)}` : label("noClue"),
  );
  return h(
    "span",
    { class: "clue" },
    entry.clue ? styledClue(entry) : missing,
    entry.enumeration && ` (${entry.enumeration})`,
  );
}

/**
 * Shows the chosen entry laid out straight, and tells a screen reader the same.
 * @param {Navigator} navigator
 * @param {Set<Entry>} [asked] The entries whose second clues are on show. Without it, none is offered.
 */
export function showCard(navigator, asked) {
  const { cursor, shell, label, actions } = navigator;
  const { entry, square, chain } = cursor;
  if (!entry) {
    shell.announce(navigator.look(square).text || label("blank"));
    return fill(shell.card, h("p", { class: "quiet" }, label("noClue")));
  }
  const name = chain.map((part) => nameOf(navigator, part)).join(", ");
  const clue = clueOf(navigator, chain[0]);
  const letters = entry.cells.map((cell) => {
    const { text, ink, wrong, cursor: here } = navigator.look(cell);
    const onmousedown = (/** @type {Event} */ event) => event.preventDefault();
    const onclick = () => {
      navigator.goTo(entry, cell);
      shell.focus();
    };
    return h(
      "span",
      { class: `${ink ?? ""} ${wrong ? "wrong" : ""} ${here ? "here" : ""}`, onmousedown, onclick },
      text,
    );
  });
  // Pressing these must not put a phone's keyboard away.
  const keepFocus = { onmousedown: (/** @type {Event} */ event) => event.preventDefault() };
  const chips = cursor.through[square]
    .filter((other) => other !== entry)
    .map((other) =>
      button(nameOf(navigator, other), () => navigator.goTo(other, square), {
        title: other.clue,
        ...keepFocus,
      }),
    );
  const skip = (/** @type {"previous" | "next"} */ way) => () => {
    actions[way]();
    shell.focus();
  };
  const spare = chain[0].second_clue !== chain[0].clue && chain[0].second_clue;
  const second = asked?.has(chain[0]) && spare;
  const ask = () => {
    asked?.add(chain[0]);
    navigator.refresh();
    shell.focus();
  };
  const another = second
    ? h("i", { class: "second" }, second)
    : asked && spare && button(label("secondClue"), ask, { class: "second", ...keepFocus });
  fill(
    shell.card,
    button("‹", skip("previous"), { class: "skip", "aria-label": label("previous"), ...keepFocus }),
    h("p", { class: "current" }, h("b", {}, name), " ", clue, another && " ", another),
    button("›", skip("next"), { class: "skip", "aria-label": label("next"), ...keepFocus }),
    h(
      "div",
      { class: "under" },
      h("div", { class: "strip", "aria-hidden": true }, ...letters),
      group(label("crossing"), ...chips),
    ),
  );
  const place = label("position", entry.cells.indexOf(square) + 1, entry.cells.length);
  const soFar = entry.cells.map((cell) => navigator.look(cell).text || label("blank")).join(", ");
  const parts = [
    name,
    clue.textContent,
    second,
    place,
    soFar,
    navigator.look(square).wrong && label("markedWrong"),
  ];
  shell.announce(`${parts.filter(Boolean).join(". ")}.`);
}

export class ClueLists {
  /** @type {Map<Entry, HTMLElement>} */
  rows = new Map();

  /** @param {Navigator} navigator */
  constructor(navigator) {
    const { cursor, puzzle, label, shell } = navigator;
    this.navigator = navigator;
    /** @type {Map<string, HTMLElement>} */
    const lists = new Map();
    for (const entry of cursor.order) {
      const heading = entry.heading || label(DIRECTIONS[entry.axis]);
      const direction = directionOf(puzzle.size, entry);
      const reversed =
        direction !== DIRECTIONS[entry.axis] && h("i", { class: "quiet" }, `${label(direction)}: `);
      const choose = () => {
        navigator.goTo(entry);
        shell.focus();
      };
      const row = button(h("b", {}, shownNumber(entry)), choose);
      row.append(h("span", {}, reversed, clueOf(navigator, entry)));
      this.rows.set(entry, row);
      if (!lists.has(heading)) lists.set(heading, h("ul"));
      lists.get(heading)?.append(h("li", {}, row));
    }
    this.sections = [...lists].map(([heading, list]) =>
      h("section", { class: "clues" }, h("h2", {}, heading), list),
    );
  }

  update() {
    const { cursor, pad } = this.navigator;
    for (const [entry, row] of this.rows) {
      row.classList.toggle("full", entry.cells.every(pad.read));
      row.classList.toggle("crossing", cursor.through[cursor.square].includes(entry));
      if (cursor.chain.includes(entry)) row.setAttribute("aria-current", "true");
      else row.removeAttribute("aria-current");
    }
    bringIntoView(cursor.entry && this.rows.get(cursor.entry));
  }
}
