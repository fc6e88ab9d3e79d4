// The sudoku page.
import { acceptArrivals, block } from "./shell/exchange.js";
import { report } from "./shell/shell.js";
import { load } from "./shell/storage.js";
import { sudokuFrom } from "./sudoku/file.js";
import { Menu } from "./sudoku/menu.js";

const embedded = JSON.parse(block("puzzle"));
const own = embedded && sudokuFrom(embedded);
// The progress in the page is where it started. Any saved since is newer.
if (own && load(`progress:sudoku:${own.givens}`)?.cells) own.progress = undefined;
const menu = new Menu(own);
acceptArrivals({
  file: (file) => menu.import(file),
  link: (shared) => menu.admit(() => sudokuFrom(shared)),
  report,
});
