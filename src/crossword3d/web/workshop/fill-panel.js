// The Fill tab.

import { holds } from "../model/planes.js";
import { answerOf } from "../model/puzzle.js";
import { button, fill, h, setPressed } from "../shell/dom.js";
import { attempt } from "../shell/exchange.js";
import { keepUp } from "../shell/topic.js";
import { Candidates, lookUpBox, wordList } from "./candidates.js";
import { problemOf, tentativeSquares, withLetters, withStatus } from "./draft.js";
import { latestOnly } from "./words.js";

/** @import { Needs, Panel } from "./services.js" */

const REFILLS = /** @type {const} */ ([
  { scope: "entry", caption: "Entry", title: undefined },
  { scope: "region", caption: "Region", title: "The entry and all that cross it" },
  { scope: "crossword", caption: "Crossword", title: undefined },
]);

/** The entries of each kind of refill, with the chosen one first. @param {import("./selection.js").Selection} selection */
function scopes({ cursor, plane }) {
  const { entry, through, order, puzzle } = cursor;
  const chosen = entry ? [entry] : [];
  const within = order.filter((other) => holds(puzzle.size, plane, other.cells));
  return {
    entry: chosen,
    region: [...chosen, ...chosen.flatMap(({ cells }) => cells.flatMap((cell) => through[cell]))],
    crossword: [...chosen, ...within],
    all: [...chosen, ...order],
  };
}

/** @param {import("./candidates.js").Offering} needs */
function weakestWords(needs) {
  const { store, words, selection } = needs;
  const list = h("div");
  const advise = latestOnly(() => fill(list));
  const update = () => {
    const { puzzle } = store.draft;
    const answers = puzzle.entries.map((entry) => answerOf(puzzle, entry));
    const asked = { ...problemOf(store.draft, () => true), answers: answers.filter(Boolean) };
    advise([asked, words.edition], async () => {
      const found = await words.adviser.ask("describe", asked);
      found.sort(
        (a, b) => Number(a.preferred) - Number(b.preferred) || (a.score ?? -1) - (b.score ?? -1),
      );
      const visit = (/** @type {string} */ word) => selection.goTo(answers.indexOf(word));
      return () => fill(list, wordList(needs, found.slice(0, 150), visit));
    });
  };
  return {
    element: h(
      "details",
      { class: "in-grid" },
      h("summary", {}, "Words in the grid, weakest first"),
      list,
    ),
    update,
  };
}

/** @param {Needs<"store" | "selection" | "words" | "filling" | "readout" | "notify" | "signal">} needs @returns {Panel} */
export function fillPanel({ store, selection, words, filling, readout, notify, signal }) {
  const offering = { store, selection, words, notify };
  const cells = () => selection.cursor.entry?.cells ?? [];
  const isLocked = () =>
    cells().length > 0 && cells().every((cell) => store.draft.status[cell] === "locked");
  const start = button(
    "",
    () => (filling.running ? filling.stop() : attempt(() => filling.run(), notify)),
    { class: "primary" },
  );
  const refill = (/** @type {keyof ReturnType<typeof scopes>} */ scope) =>
    attempt(() => filling.refill(scopes(selection)[scope]), notify);
  const accept = button("Accept", () =>
    store.commit(withStatus(store.draft, tentativeSquares(store.draft), undefined)),
  );
  const clear = () => {
    const unlocked = [...store.draft.puzzle.letters.keys()].filter(
      (square) => store.draft.status[square] !== "locked",
    );
    store.commit(
      withLetters(
        store.draft,
        unlocked.map((square) => [square, ""]),
        "tentative",
      ),
    );
  };
  const lock = button("Lock entry", () =>
    store.commit(withStatus(store.draft, cells(), isLocked() ? undefined : "locked")),
  );
  const pace = () => Math.round(600 / 1.6 ** speed.valueAsNumber);
  /** @type {HTMLInputElement} */
  const speed = h("input", {
    type: "range",
    min: 0,
    max: 10,
    value: 4,
    "aria-label": "Speed",
    oninput: () => filling.delay && filling.setDelay(pace()),
  });
  const watch = button("Watch", () => filling.setDelay(filling.delay ? 0 : pace()));
  const status = h("p", { class: "status" });
  const [candidates, weakest] = [new Candidates(offering), weakestWords(offering)];
  const refills = REFILLS.map(({ scope, caption, title }) =>
    button(caption, () => refill(scope), {
      "aria-label": `Refill ${caption.toLowerCase()}`,
      title,
    }),
  );
  keepUp([store, selection, words, filling], signal, () => {
    start.textContent = filling.running ? "Stop" : "Fill grid";
    status.textContent = filling.status;
    accept.disabled = !tentativeSquares(store.draft).length;
    speed.hidden = !filling.delay;
    setPressed(lock, isLocked());
    setPressed(watch, filling.delay > 0);
    if (filling.running) return;
    candidates.update();
    weakest.update();
  });
  return {
    parts: [
      h(
        "div",
        { class: "row" },
        start,
        button("Another fill", () => refill("all")),
        accept,
        button("Clear", clear, { title: "Clear all but the locked letters" }),
      ),
      h("div", { class: "row" }, h("span", { class: "quiet" }, "Refill"), ...refills),
      h("div", { class: "row" }, lock, watch, speed),
      status,
      readout.element,
      weakest.element,
      lookUpBox(offering),
      candidates.element,
    ],
  };
}
