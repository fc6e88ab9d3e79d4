// The view and the clue that a puzzle was left at.
import { load, store } from "../shell/storage.js";
import { named } from "../view/state.js";
import { VIEWS, withView } from "../view/views.js";

/** Goes back there, and notes it afresh on leaving. @param {import("./navigator.js").Navigator} navigator @param {string} id */
export function keepBookmark({ cursor, puzzle, shell }, id) {
  const { stage, venue, signal } = shell;
  const key = `bookmark:${id}`;
  const saved = load(key) ?? {};
  const entry = puzzle.entries.find((_, index) => index === saved.entry);
  const view = VIEWS.find(({ name }) => name === saved.view);
  const { facing, depth } = saved;
  if (entry?.cells.includes(saved.square)) cursor.selectEntry(entry, saved.square);
  if (view && [0, 1, 2].includes(facing) && depth >= 0 && depth < puzzle.size[facing]) {
    stage.update((state, space) =>
      withView({ ...state, plane: named(space, { facing, depth, name: "" }) }, space, view),
    );
    stage.hold(stage.state.aim);
  }
  const save = () =>
    store(key, {
      entry: cursor.entry && puzzle.entries.indexOf(cursor.entry),
      square: cursor.square,
      view: stage.state.view.name,
      facing: stage.plane.facing,
      depth: stage.plane.depth,
    });
  venue.visibility.subscribe(save, signal);
  signal.addEventListener("abort", save);
}
