// The entry script of crossword3d.js.
import { defineElement } from "./element.js";
import { given } from "./given.js";

defineElement(given());
