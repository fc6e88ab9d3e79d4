// The sudoku page.
import { fillWindow } from "../page.js";
import { SUDOKU } from "./game.js";

fillWindow(SUDOKU);
