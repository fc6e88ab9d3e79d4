// The Fill tab.
import { holds } from "../model/planes.js";
import { answerOf } from "../model/puzzle.js";
import { button, fill, h, setPressed } from "../shell/dom.js";
import { Candidates, lookUpBox, wordList } from "./candidates.js";
import { problemOf, tentativeSquares, withLetters, withStatus } from "./draft.js";
import { latestOnly } from "./words.js";

/** @import { Panel, Workshop } from "./workshop.js" */

/** The entries of each kind of refill, with the chosen one first. @param {Workshop} shop */
function scopes({ navigator, shell }) {
  const { entry, through, order } = navigator.cursor;
  const chosen = entry ? [entry] : [];
  const within = order.filter((other) =>
    holds(navigator.puzzle.size, shell.stage.plane, other.cells),
  );
  return {
    Entry: chosen,
    Region: [...chosen, ...chosen.flatMap(({ cells }) => cells.flatMap((cell) => through[cell]))],
    Crossword: [...chosen, ...within],
    all: [...chosen, ...order],
  };
}

/** @param {Workshop} shop */
function weakestWords(shop) {
  const list = h("div");
  const advise = latestOnly(() => fill(list));
  const update = () => {
    const { puzzle } = shop.draft;
    const answers = puzzle.entries.map((entry) => answerOf(puzzle, entry));
    const asked = { ...problemOf(shop.draft, () => true), answers: answers.filter(Boolean) };
    advise([asked, shop.words.edition], async () => {
      const found = await shop.words.adviser.ask("describe", asked);
      found.sort(
        (a, b) => Number(a.preferred) - Number(b.preferred) || (a.score ?? -1) - (b.score ?? -1),
      );
      const visit = (/** @type {string} */ word) =>
        shop.navigator.goTo(shop.navigator.puzzle.entries[answers.indexOf(word)]);
      return () => fill(list, wordList(shop, found.slice(0, 150), visit));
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

/** @param {Workshop} shop @returns {Panel} */
export function fillPanel(shop) {
  const { filling } = shop;
  const cells = () => shop.navigator.cursor.entry?.cells ?? [];
  const isLocked = () =>
    cells().length > 0 && cells().every((cell) => shop.draft.status[cell] === "locked");
  const start = button(
    "",
    () => (filling.running ? filling.stop() : shop.attempt(() => filling.run())),
    { class: "primary" },
  );
  const refill = (/** @type {keyof ReturnType<typeof scopes>} */ scope) =>
    shop.attempt(() => filling.refill(scopes(shop)[scope]));
  const accept = button("Accept", () =>
    shop.commit(withStatus(shop.draft, tentativeSquares(shop.draft), undefined)),
  );
  const clear = () => {
    const unlocked = [...shop.draft.puzzle.letters.keys()].filter(
      (square) => shop.draft.status[square] !== "locked",
    );
    shop.commit(
      withLetters(
        shop.draft,
        unlocked.map((square) => [square, ""]),
        "tentative",
      ),
    );
  };
  const lock = button("Lock entry", () =>
    shop.commit(withStatus(shop.draft, cells(), isLocked() ? undefined : "locked")),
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
  const watch = button("Watch", () => {
    filling.setDelay(filling.delay ? 0 : pace());
    shop.repaint();
  });
  const status = h("p", { class: "status" });
  const [candidates, weakest] = [new Candidates(shop), weakestWords(shop)];
  const refills = /** @type {const} */ (["Entry", "Region", "Crossword"]).map((scope) =>
    button(scope, () => refill(scope), {
      "aria-label": `Refill ${scope.toLowerCase()}`,
      title: scope === "Region" ? "The entry and all that cross it" : undefined,
    }),
  );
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
      shop.readout.element,
      weakest.element,
      lookUpBox(shop),
      candidates.element,
    ],
    update() {
      start.textContent = filling.running ? "Stop" : "Fill grid";
      status.textContent = filling.status;
      accept.disabled = !tentativeSquares(shop.draft).length;
      speed.hidden = !filling.delay;
      setPressed(lock, isLocked());
      setPressed(watch, filling.delay > 0);
      if (filling.running) return;
      candidates.update();
      weakest.update();
    },
  };
}
