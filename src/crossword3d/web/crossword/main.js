// The crossword page.
import { fillWindow } from "../page.js";
import { CROSSWORD } from "./game.js";

fillWindow(CROSSWORD);
