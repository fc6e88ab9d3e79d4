// The sudoku page's menu: new games, resuming, import and export.
import { Engine, newSeed } from "../engine/client.js";
import { InputError } from "../model/errors.js";
import { readText } from "../model/files.js";
import { squareName } from "../model/geometry.js";
import { button, field, fill, h, select } from "../shell/dom.js";
import { attempt, chooseFile, download } from "../shell/exchange.js";
import { load, store } from "../shell/storage.js";
import { Board } from "./board.js";
import { digitsOf, LEVELS, parseSudoku, sudokuDocument, sudokuFrom } from "./file.js";
import { Player } from "./player.js";

/** @import { Sudoku } from "./file.js" */

const CURRENT = "sudoku:current";
/** @type {Record<string, string>} */
const REFUSALS = {
  none: "this sudoku has no solution",
  several: "this sudoku has several solutions",
  undecided: "undecided: the search reached its limit without settling whether it has one solution",
};

/** @returns {Sudoku | null} */
function lastGame() {
  try {
    return sudokuFrom(load(CURRENT));
  } catch {
    return null;
  }
}

/** @param {number[]} digits */
function refuseClash(digits) {
  const board = new Board(digits.length);
  for (const cell of board.cells) {
    const rival = board.rival(digits, cell);
    if (rival === undefined) continue;
    const shared = board.places[cell].filter((at, axis) => at === board.places[rival][axis]).length;
    const both = `${squareName(board.size, cell)} and ${squareName(board.size, rival)}`;
    throw new InputError(
      `${digits[cell]} is twice in one ${shared === 2 ? "line" : "box"}, at ${both}`,
    );
  }
}

export class Menu {
  status = h("div", { class: "row", role: "status" });

  /** With no sudoku, it opens over an empty cube. @param {import("../shell/venue.js").Venue} venue @param {Sudoku | null} sudoku */
  constructor(venue, sudoku) {
    this.venue = venue;
    /** @type {import("./jobs.js").SudokuEngine} */
    this.engine = new Engine(venue.asset);
    venue.signal.addEventListener("abort", () => this.engine.close());
    /** @type {Player} */
    this.player = this.start(sudoku ?? { givens: ".".repeat(729), level: "", extra: {} });
    if (!sudoku) this.open();
  }

  get playing() {
    return this.player.givens.some(Boolean);
  }

  /** @param {Sudoku} sudoku */
  start(sudoku) {
    this.player = new Player(this.venue, sudoku, this.engine, () => this.open());
    if (this.playing && !store(CURRENT, sudokuDocument(sudoku))) this.player.shell.cannotSave();
    return this.player;
  }

  /** Runs a job that can be stopped. If it fails, the present game is untouched. @param {string} doing @param {() => Promise<Sudoku>} job */
  async prepare(doing, job, source = "") {
    if (!this.status.isConnected) this.open();
    this.engine.end("");
    fill(
      this.status,
      h("p", {}, doing),
      button("Stop", () => this.engine.end("undecided: it was stopped")),
    );
    await attempt(
      async () => this.start(await job()),
      (message) => message && fill(this.status, h("p", { class: "fault" }, message)),
      source,
    );
  }

  /** @param {number} cells @param {string} level @param {number} seed */
  make(cells, level, seed) {
    return this.prepare("Making a puzzle…", async () => {
      const onTry = (/** @type {number} */ tries) =>
        this.status.firstElementChild?.replaceChildren(`Making a puzzle… try ${tries + 1}`);
      const digits = await this.engine.ask(
        "makeSudoku",
        { cells, level: LEVELS.indexOf(level), seed },
        onTry,
      );
      return { givens: digits.map((digit) => digit || ".").join(""), level, extra: { seed } };
    });
  }

  /** @param {() => Promise<Sudoku> | Sudoku} read */
  admit(read, source = "") {
    return this.prepare(
      "Checking that it has one solution…",
      async () => {
        const sudoku = await read();
        refuseClash(digitsOf(sudoku.givens));
        const { solutions } = await this.engine.ask("solveSudoku", digitsOf(sudoku.givens));
        if (solutions !== "one") throw new InputError(REFUSALS[solutions]);
        return sudoku;
      },
      source,
    );
  }

  /** @param {File} file */
  import(file) {
    return this.admit(async () => parseSudoku(await readText(file)), file.name);
  }

  open() {
    const { sudoku, shell, progress } = this.player;
    const shape = select(
      [
        ["729", "3-D"],
        ["81", "2-D"],
      ],
      String(sudoku.givens.length),
    );
    const level = select(
      LEVELS.map((name) => [name, name[0].toUpperCase() + name.slice(1)]),
      sudoku.level,
    );
    const seed = h("input", { type: "number", min: 0, placeholder: "Any" });
    const chosenSeed = () =>
      Number.isSafeInteger(seed.valueAsNumber) && seed.valueAsNumber >= 0
        ? seed.valueAsNumber
        : newSeed();
    const last = lastGame();
    const disabled = !this.playing;
    fill(this.status);
    shell.dialogs.show("Sudoku", [
      h("p", { class: "quiet" }, "In the cube, each of the 27 planes is a whole sudoku."),
      h(
        "div",
        { class: "choices" },
        field("Shape", shape),
        field("Level", level),
        field("Seed", seed),
      ),
      h(
        "div",
        { class: "row" },
        button("New game", () => this.make(Number(shape.value), level.value, chosenSeed()), {
          class: "primary",
        }),
        button(
          "Resume game",
          () => (disabled && last ? this.start(last) : shell.dialogs.closeAll()),
          { disabled: disabled && !last },
        ),
      ),
      h(
        "div",
        { class: "row" },
        button(
          "Export",
          () =>
            download("sudoku", ".json", JSON.stringify(sudokuDocument(sudoku, progress.record()))),
          { disabled },
        ),
        button("Import", () => chooseFile((file) => this.import(file))),
        button("Share link", () => shell.dialogs.share(sudokuDocument(sudoku)), { disabled }),
      ),
      this.status,
    ]);
  }
}
