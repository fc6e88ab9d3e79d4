// The sudoku, as a game for the shell.
import { load } from "../shell/storage.js";
import { sudokuFrom } from "./file.js";
import { Menu } from "./menu.js";

/** @type {import("../shell/game.js").Game} */
export const SUDOKU = {
  start(venue, puzzle) {
    const own = puzzle ? sudokuFrom(puzzle) : null;
    // The progress in the page is where it started. Any saved since is newer.
    if (own && load(`progress:sudoku:${own.givens}`)?.cells) own.progress = undefined;
    const menu = new Menu(venue, own);
    return {
      openFile: (file) => menu.import(file),
      openShared: (shared) => menu.admit(() => sudokuFrom(shared)),
    };
  },
};
