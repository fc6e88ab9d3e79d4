// The sudoku page's menu: new games, resuming, import and export.
import { Engine, newSeed } from "../engine/client.js";
import { InputError } from "../model/errors.js";
import { readText } from "../model/files.js";
import { button, field, fill, h, select } from "../shell/dom.js";
import { attempt, chooseFile, download } from "../shell/exchange.js";
import { clockText } from "../shell/timer.js";
import { Board } from "./board.js";
import { digitsOf, LEVELS, parseSudoku, sudokuDocument, titleOf } from "./file.js";
import { Player } from "./player.js";
import { forget, keep, lastGame, unfinishedGames } from "./shelf.js";

/** @import { Sudoku } from "./file.js" */

const NO_GAME = { givens: ".".repeat(729), level: "", extra: {} };
/** @type {Record<string, string>} */
const REFUSALS = {
  none: "this sudoku has no solution",
  several: "this sudoku has several solutions",
  undecided: "undecided: the search reached its limit without settling whether it has one solution",
};

/** @param {string} text */
function seedFrom(text) {
  if (!text) return newSeed();
  if (!/^\d+$/.test(text) || !Number.isSafeInteger(Number(text)))
    throw new InputError("The seed must be a whole number, from 0 to 9007199254740991.");
  return Number(text);
}

export class Menu {
  status = h("div", { class: "row", role: "status" });

  /**
   * @param {import("../shell/venue.js").Venue} venue @param {Sudoku | null} own The page's.
   * @param {Sudoku | null} sudoku With none, it opens over an empty cube.
   */
  constructor(venue, own, sudoku) {
    this.own = own;
    this.venue = venue;
    /** @type {import("./jobs.js").SudokuEngine} */
    this.engine = new Engine(venue.asset);
    venue.signal.addEventListener("abort", () => this.engine.close());
    /** @type {Player} */
    this.player = this.start(sudoku ?? NO_GAME);
    if (!sudoku) this.open();
  }

  /** @param {Sudoku} sudoku */
  start(sudoku) {
    this.player = new Player(this.venue, sudoku, this.engine, () => this.open());
    sudoku.progress = undefined; // It has been taken in, and must not be again.
    if (this.player.playing) {
      if (!keep(sudoku)) this.player.shell.cannotSave();
      this.venue.options.onPlace?.(sudoku.givens === this.own?.givens ? null : sudoku.givens);
    }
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

  /** @param {number} cells @param {string} level @param {string} seedText */
  make(cells, level, seedText) {
    return this.prepare("Making a puzzle…", async () => {
      const seed = seedFrom(seedText.trim());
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
        const digits = digitsOf(sudoku.givens);
        const clash = new Board(digits.length).clash(digits);
        if (clash) throw new InputError(clash);
        const { solutions } = await this.engine.ask("solveSudoku", digits);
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

  /** The other games that can be gone back to. */
  otherGames() {
    const { own, player } = this;
    const games = unfinishedGames().filter(({ sudoku }) => sudoku.givens !== player.sudoku.givens);
    const rows = games.map(({ sudoku, percent, seconds }) => {
      const name = `${titleOf(sudoku)} · ${percent}% · ${clockText(seconds)}`;
      const remove = async () => {
        if (!(await player.shell.dialogs.confirm(`Delete ${name}?`, "Delete"))) return;
        forget(sudoku.givens);
        row.remove();
      };
      const row = h(
        "li",
        {},
        button(name, () => this.start(sudoku)),
        button("×", remove, { "aria-label": `Delete ${name}` }),
      );
      return row;
    });
    if (own && own.givens !== player.sudoku.givens)
      rows.unshift(
        h(
          "li",
          {},
          button("This page's puzzle", () => this.start(own)),
        ),
      );
    return rows.length ? [h("h3", {}, "Other games"), h("ul", { class: "games" }, ...rows)] : [];
  }

  open() {
    const { sudoku, shell, progress, playing } = this.player;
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
    const make = () => this.make(Number(shape.value), level.value, seed.value);
    const onkeydown = (/** @type {KeyboardEvent} */ event) => {
      if (event.key !== "Enter") return;
      event.preventDefault();
      make();
    };
    /** @type {HTMLInputElement} */
    const seed = h("input", { inputmode: "numeric", placeholder: "Any", onkeydown });
    const last = lastGame();
    const disabled = !playing;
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
        button("New game", make, {
          class: "primary",
        }),
        button(
          "Resume game",
          () => (disabled && last ? this.start(last) : shell.dialogs.closeAll()),
          { disabled: disabled && !last },
        ),
      ),
      this.status,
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
        shell.dialogs.address &&
          button("Share link", () => shell.dialogs.share(sudokuDocument(sudoku)), { disabled }),
      ),
      ...this.otherGames(),
    ]);
  }
}
