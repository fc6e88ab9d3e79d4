// The sudoku, as a game for the shell.
import { lessonsDue } from "../lesson/due.js";
import { sudokuFrom } from "./file.js";
import { Menu } from "./menu.js";
import { keptGame, savedProgress } from "./shelf.js";

/** @type {import("../shell/game.js").Game} */
export const SUDOKU = {
  start(venue, puzzle) {
    const { place } = venue.options;
    const own = puzzle ? sudokuFrom(puzzle) : null;
    const interrupted = typeof place === "string" ? keptGame(place) : null;
    // Settled now, or the page's own progress would pass for an earlier visit's.
    lessonsDue();
    // The progress in the page is where it started. Any saved since is newer.
    if (own && savedProgress(own.givens).cells) own.progress = undefined;
    const menu = new Menu(venue, own, interrupted ?? own);
    return {
      resumed: Boolean(interrupted),
      openFile: (file) => menu.import(file),
      openShared: (shared) => menu.admit(() => sudokuFrom(shared)),
    };
  },
};
