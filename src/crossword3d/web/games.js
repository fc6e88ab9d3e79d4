// The one list of games that bring jobs of their own to the worker. The crossword's are the engine's.
import { sudokuJobs } from "./sudoku/jobs.js";

export const GAME_JOBS = [sudokuJobs];
