// Where room is short, the clue list and the view controls each wait behind a button.
import { bringIntoView, button } from "./dom.js";
import { withIcon } from "./icons.js";

/** @typedef {"clues" | "views"} Drawer */

export class Drawers {
  /** @param {import("./shell.js").Shell} shell */
  constructor({ root, side, stage, label }) {
    this.root = root;
    const opener = (/** @type {Drawer} */ name) => {
      const toggle = () => {
        this.show(root.dataset.drawer === name ? undefined : name);
        bringIntoView(side.querySelector("[aria-current]") ?? undefined);
      };
      const attributes = { class: `opener for-${name}`, "aria-expanded": false };
      return withIcon(name, button(label(name), toggle, attributes));
    };
    this.openers = { clues: opener("clues"), views: opener("views") };
    stage.canvas.addEventListener("click", () => this.show());
    // On the way down, so that the grid is back before a clue sends the focus to it.
    side.addEventListener(
      "click",
      ({ target }) => target instanceof Element && target.closest("button") && this.show(),
      true,
    );
  }

  /** With no name, it shuts whichever is open. @param {Drawer} [name] */
  show(name) {
    this.root.dataset.drawer = name ?? "";
    for (const [own, opener] of Object.entries(this.openers))
      opener.setAttribute("aria-expanded", String(own === name));
  }
}
