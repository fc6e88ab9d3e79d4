// The draft store. No browser.
import assert from "node:assert/strict";
import { test } from "node:test";
import { emptyGrid } from "../../src/crossword3d/web/model/puzzle.js";
import { newDraft, reworded, typed } from "../../src/crossword3d/web/workshop/draft.js";
import { DraftStore } from "../../src/crossword3d/web/workshop/store.js";

function watched() {
  const store = new DraftStore(newDraft(emptyGrid([3, 3, 1], () => false, "en-US")));
  const [heard, leaving] = [[], new AbortController()];
  store.subscribe(() => heard.push(store.draft.minScore), leaving.signal);
  const set = (minScore, topic) => store.commit({ ...store.draft, minScore }, topic);
  return { store, heard, leaving, set };
}

test("a subscriber hears each change, undo and redo, until its signal is aborted", () => {
  const { store, heard, leaving, set } = watched();
  set(10);
  store.travel(false);
  store.travel(false);
  store.travel(true);
  leaving.abort();
  set(20);
  assert.deepEqual(heard, [10, 0, 10]);
});

test("changes on one topic are undone as one, and an amendment is no step", () => {
  const { store, heard, set } = watched();
  set(4, "floor");
  set(40, "floor");
  store.amend({ ...store.draft, minScore: 41 });
  store.travel(false);
  assert.deepEqual(heard, [4, 40, 41, 0]);
});

test("a second clue leaves the grid with its word, and comes back with it", () => {
  const empty = newDraft(emptyGrid([3, 1, 1], () => false, "en-US"));
  const write = (draft, word) => typed(draft, [...[...word].entries()]);
  const cat = reworded(write(empty, "CAT"), () => ({ clue: "Mouser", second_clue: "Purrer" }));
  const cot = write(cat, "COT");
  assert.deepEqual(
    [cot, write(cot, "CAT")].map(({ puzzle }) => puzzle.entries[0].second_clue),
    [undefined, "Purrer"],
  );
});
