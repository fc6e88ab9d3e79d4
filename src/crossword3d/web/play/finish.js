// The finish: a message that leaves the cube in sight, and a result that gives nothing away.
import { crosswords, holds } from "../model/planes.js";
import { button, h } from "../shell/dom.js";
import { clockText } from "../shell/timer.js";

/** @import { Player } from "./player.js" */

/** A row for each facing, with a square for each crossword: yellow if it has a revealed letter. @param {Player} player */
function resultText({ puzzle, progress, squares, navigator: { label } }) {
  const revealed = squares.filter((square) => progress.at(square).revealed);
  const planes = crosswords(puzzle);
  const rows = [0, 1, 2].map((facing) =>
    planes
      .filter((plane) => plane.facing === facing)
      .map((plane) => (revealed.some((at) => holds(puzzle.size, plane, [at])) ? "🟨" : "🟩"))
      .join(""),
  );
  const lines = [
    puzzle.texts.title || label("crossword"),
    label("solved", clockText(progress.seconds)),
    progress.aided && label("withHelp"),
    ...rows,
  ];
  return lines.filter(Boolean).join("\n");
}

/** @param {Player} player */
export function copyButton(player) {
  const { label, shell } = player.navigator;
  const control = button(label("copyResult"), async () => {
    const text = resultText(player);
    try {
      await navigator.clipboard.writeText(text);
      control.textContent = label("copied");
    } catch {
      // A plain http page, or a frame, may have no clipboard.
      const box = h(
        "textarea",
        { readonly: true, rows: 6, "aria-label": label("copyResult") },
        text,
      );
      shell.dialogs.show(label("copyResult"), [box]);
      box.select();
    }
  });
  return control;
}

/** @param {Player} player */
export function celebrate(player) {
  // The focus starts on no button, so that an Enter or a Space typed out of habit does nothing.
  const result = h("div", { class: "result", tabindex: -1, autofocus: true }, copyButton(player));
  player.timer.finish(false, result);
  player.navigator.shell.stage.spin();
}
