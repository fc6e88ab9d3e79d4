// The player's buttons and menus.
import { help } from "../lesson/crossword.js";
import { toShared } from "../model/link.js";
import { toDocument } from "../model/write.js";
import { button, fill } from "../shell/dom.js";
import { chooseFile, download } from "../shell/exchange.js";
import { withIcon } from "../shell/icons.js";
import { keyRows } from "../shell/keyboard.js";

/** @import { Exits, Player } from "./player.js" */

/** @param {Player} player @param {Exits} exits */
export function fillToolbar(player, exits) {
  const { puzzle, checkable } = player;
  const { shell, label, language } = player.navigator;
  const { dialogs } = shell;
  const { title } = puzzle.texts;
  const scopes = (/** @type {"check" | "reveal"} */ verb) =>
    ["letter", "entry", "puzzle"].map((scope) => ({
      name: label(scope),
      run: () => player.assist(verb, scope),
    }));
  const autocheck = () => ({
    name: label("autocheck"),
    on: player.autocheck,
    run: () => player.flipAutocheck(),
  });
  /** @param {string} name @param {Parameters<typeof dialogs.menu>[1]} items */
  const menu = (name, items) => withIcon(name, dialogs.menu(label(name), items));
  const hasRebus = puzzle.letters.some((text) => [...language.symbols(text)].length > 1);
  const rebus = hasRebus || !checkable;
  const { openers } = shell.drawers;
  player.rebusButton.classList.add("spare");
  shell.offerKeys(keyRows(puzzle.texts.language, [...player.navigator.alphabet]));
  fill(
    shell.tools,
    player.timer.element,
    openers.clues,
    openers.views,
    withIcon("pencil", player.pencilButton),
    rebus && player.rebusButton,
    checkable && menu("check", () => [...scopes("check"), autocheck()]),
    player.mayReveal && menu("reveal", () => scopes("reveal")),
    menu("more", () => [
      // A small screen has no room for its button.
      rebus &&
        !player.rebusButton.offsetParent && {
          name: label("rebus"),
          on: player.navigator.rebus,
          run: player.actions.rebus,
        },
      { name: label("undo"), run: player.actions.undo },
      { name: label("redo"), run: player.actions.redo },
      { name: label("restart"), run: () => player.restart() },
      { name: label("moveOn"), on: player.movesOn, run: () => player.flipMovesOn() },
      dialogs.address !== undefined && {
        name: label("share"),
        run: () => dialogs.share(toShared(puzzle)),
      },
      { name: label("open"), run: () => chooseFile(exits.open) },
      {
        name: label("save"),
        run: () => download(title ?? "", ".json", JSON.stringify(toDocument(puzzle))),
      },
      help(shell, player.timer),
      ...shell.commonItems(),
      !exits.trial &&
        player.mayDesign && { name: label("design"), run: () => player.design(exits) },
    ]),
    exits.trial && button("Back to the draft", exits.design),
  );
}
