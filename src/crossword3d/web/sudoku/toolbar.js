// The sudoku's buttons: the tools above the grid, and the number pad beside it.
import { range } from "../model/geometry.js";
import { button, fill, group, h } from "../shell/dom.js";
import { attempt } from "../shell/exchange.js";
import { help } from "./lesson.js";

/** @param {import("./player.js").Player} player @param {HTMLCanvasElement} trio */
export function furnish(player, trio) {
  const { shell, switches, actions, timer, playing, openMenu } = player;
  const cubic = player.planes.length > 1;
  const more = () => [
    playing && { name: "Undo", run: actions.undo },
    playing && { name: "Redo", run: actions.redo },
    playing && { name: "Start again", run: () => player.restart() },
    playing && help(shell, timer),
    ...shell.commonItems(),
  ];
  const hint = () =>
    attempt(
      () => player.giveHint(),
      (message) => shell.notify(message),
    );
  fill(
    shell.tools,
    playing && timer.element,
    playing && shell.venue.options.settings?.reveal !== false && button("Hint", hint),
    button("Menu", openMenu),
    shell.dialogs.menu("More", more),
  );
  const digits = range(9).map((index) =>
    button(String(index + 1), () => player.type(String(index + 1)), { class: "digit" }),
  );
  const turn = button("Turn", actions.direction, { title: "The next plane through this cell" });
  const pad = group(
    "Number pad",
    h("div", { class: "digits" }, ...digits),
    h(
      "div",
      {},
      button("Erase", actions.Delete),
      switches.pencil,
      switches.automatic,
      cubic && turn,
    ),
  );
  fill(shell.side, cubic && h("div", { class: "trio" }, trio), pad);
  shell.root.classList.toggle("square", !cubic);
}
