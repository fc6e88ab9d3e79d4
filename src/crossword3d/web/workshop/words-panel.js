// The Words tab: lists, theme words, bans and the minimum score.

import { plural } from "../model/errors.js";
import { clamp } from "../model/geometry.js";
import { button, field, fill, focused, h, select } from "../shell/dom.js";
import { attempt, chooseFile } from "../shell/exchange.js";
import { preference, setPreference } from "../shell/storage.js";
import { keepUp } from "../shell/topic.js";

/** @import { Needs, Panel } from "./services.js" */

/** @param {import("./store.js").DraftStore} store @param {"preferred" | "banned"} name */
function wishBox(store, name) {
  const read = () =>
    box.value
      .split(/[\n,;]/)
      .map((line) => line.trim())
      .filter((line) => /^\p{L}{3,64}$/u.test(store.language.symbols(line)));
  /** @type {HTMLTextAreaElement} */
  const box = h("textarea", {
    rows: 5,
    spellcheck: "false",
    oninput: () => store.commit({ ...store.draft, [name]: read() }, name),
  });
  const update = () => {
    if (String(read()) !== String(store.draft[name])) box.value = store.draft[name].join("\n");
  };
  return { box, update };
}

/** @param {Needs<"store" | "words" | "notify" | "signal">} needs @returns {Panel} */
export function wordsPanel({ store, words, notify, signal }) {
  const use = (/** @type {File[]} */ lists) =>
    attempt(async () => {
      if (!(await words.use(lists)))
        notify("The list is loaded, but this browser cannot remember it.");
    }, notify);
  // A copy, so that it outlives the file on disk.
  const add = async (/** @type {File} */ file) =>
    use([
      ...words.lists.filter((old) => old.name !== file.name),
      new File([await file.arrayBuffer()], file.name),
    ]);
  const merge = h("input", {
    type: "checkbox",
    checked: preference("builtInWords", true),
    onchange: () => {
      setPreference("builtInWords", merge.checked);
      use(words.lists);
    },
  });
  const [preferred, banned] = [wishBox(store, "preferred"), wishBox(store, "banned")];
  /** @type {HTMLInputElement} */
  const floor = h("input", {
    type: "number",
    min: 0,
    max: 200,
    oninput: () =>
      store.commit({ ...store.draft, minScore: clamp(floor.valueAsNumber || 0, 0, 200) }, "floor"),
  });
  /** @type {HTMLSelectElement} */
  const level = select(
    [
      ["easy", "Easy"],
      ["medium", "Medium"],
      ["hard", "Hard"],
    ],
    "",
    {
      onchange: () => store.commit({ ...store.draft, level: level.value }),
    },
  );
  const lists = h("ul", { class: "words lists" });
  keepUp([store, words], signal, () => {
    preferred.update();
    banned.update();
    level.value = store.draft.level ?? "medium";
    if (floor.valueAsNumber !== store.draft.minScore && focused(floor) !== floor)
      floor.value = String(store.draft.minScore);
    const own = words.lists.map((file, index) => {
      const { words: count = 0, skipped = 0 } = words.counts?.lists[index] ?? {};
      const text = `${file.name}: ${plural(count, "word")}${skipped ? `, ${plural(skipped, "line")} skipped` : ""}`;
      return h(
        "li",
        {},
        h("p", {}, text),
        button("Remove", () => use(words.lists.filter((other) => other !== file))),
      );
    });
    fill(
      lists,
      words.counts?.builtIn
        ? h("li", {}, h("p", {}, `Built in: ${plural(words.counts.builtIn, "word")}`))
        : null,
      ...own,
    );
  });
  return {
    parts: [
      field("Preferred words, one a line: a fill works in as many as it can", preferred.box),
      field("Banned words", banned.box),
      field("Minimum score (40 is a rarity, 70 everyday, 90 very common)", floor),
      field("Level of the words and suggested clues", level),
      h("h2", {}, "Word lists"),
      lists,
      h(
        "div",
        { class: "row" },
        button("Load a list", () => chooseFile(add)),
        h("label", { class: "row" }, merge, "Merge with the built-in list"),
      ),
      h(
        "p",
        { class: "quiet small" },
        "One word a line, or WORD;score. Later lists override scores.",
      ),
    ],
  };
}
