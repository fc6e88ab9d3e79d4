// The player's buttons and menus.
import { help } from "../lesson/crossword.js";
import { toShared } from "../model/link.js";
import { toDocument } from "../model/write.js";
import { button, fill } from "../shell/dom.js";
import { chooseFile, download } from "../shell/exchange.js";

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
  const hasRebus = puzzle.letters.some((text) => [...language.symbols(text)].length > 1);
  fill(
    shell.tools,
    player.timer.element,
    player.pencilButton,
    (hasRebus || !checkable) && player.rebusButton,
    checkable && dialogs.menu(label("check"), () => [...scopes("check"), autocheck()]),
    player.mayReveal && dialogs.menu(label("reveal"), () => scopes("reveal")),
    dialogs.menu(label("more"), () => [
      { name: label("undo"), run: player.actions.undo },
      { name: label("redo"), run: player.actions.redo },
      { name: label("restart"), run: () => player.restart() },
      { name: label("moveOn"), on: player.movesOn, run: () => player.flipMovesOn() },
      { name: label("share"), run: () => dialogs.share(toShared(puzzle)) },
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
