// Where the setter is in the grid, for panels to read, move and subscribe to.
import { Topic } from "../shell/topic.js";

/** @import { Navigator } from "../play/navigator.js" */

export class Selection extends Topic {
  #navigator;
  #told = "";

  /** @param {Navigator} navigator */
  constructor(navigator) {
    super();
    this.#navigator = navigator;
  }

  get cursor() {
    return this.#navigator.cursor;
  }

  get plane() {
    return this.#navigator.shell.stage.plane;
  }

  /** @param {number} index Of an entry. */
  goTo(index) {
    this.#navigator.goTo(this.cursor.puzzle.entries[index]);
  }

  /** Tells subscribers if the cursor is on another square or entry. */
  moved() {
    const { puzzle, entry, square } = this.cursor;
    const place = `${square} ${entry ? puzzle.entries.indexOf(entry) : ""}`;
    if (place === this.#told) return;
    this.#told = place;
    this.notify();
  }
}
