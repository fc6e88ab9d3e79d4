// Reading our JSON file. It refuses a bad one in the same words as formats/native.py.
import { InputError } from "./errors.js";
import { checkVersion, fromBase64, isRecord } from "./files.js";
import { checkedSize, DIRECTIONS, squareAt, squareName, stepAxes, volume } from "./geometry.js";
import { Language } from "./letters.js";
import { contentId, entryName, findEntries, shownNumber } from "./puzzle.js";

/** @import { Entry, Puzzle } from "./puzzle.js" */
/** @typedef {Record<string, any>} Fields */

const PUZZLE_TEXTS = ["id", "title", "author", "copyright", "notes", "date", "language"];
const PUZZLE_FIELDS = ["format", "version", "size", "blocks", "encoding", "entries", "squares"];
const ENTRY_TEXTS = [
  "clue",
  "second_clue",
  "enumeration",
  "clue_type",
  "clue_source",
  "clue_html",
  "label",
  "heading",
];
const ENTRY_FIELDS = [
  "number",
  "axis",
  "start",
  "cells",
  "answer",
  "spelling",
  "theme",
  "continues",
  "jumps",
];
const MARK_FLAGS = ["given", "circle", "void"];
const MARK_TEXTS = ["shade", "bars", "label"];
const AXIS_NAMES = ["x", "y", "z", "0", "1", "2", "across", "down", "away"];

/** @param {string} message @returns {never} */
function refuse(message) {
  throw new InputError(message);
}

/** @param {Fields} record @param {string} name @returns {string} */
function text(record, name, owner = "") {
  const value = record[name] ?? "";
  return typeof value === "string" ? value : refuse(`${owner}"${name}" must be text`);
}

/** @param {Fields} record @param {string[]} names */
function texts(record, names, owner = "") {
  return Object.fromEntries(names.map((name) => [name, text(record, name, owner)]));
}

/** @param {Fields} record @param {string} name @returns {any[]} */
function list(record, name, owner = "") {
  const value = record[name] ?? [];
  return Array.isArray(value) ? value : refuse(`${owner}"${name}" must be a list`);
}

/** @param {Fields} record @param {string[]} known */
function unknown(record, known) {
  return Object.fromEntries(Object.entries(record).filter(([name]) => !known.includes(name)));
}

/** @param {string} letters */
function capitals(letters) {
  return letters.toUpperCase().normalize("NFC");
}

class Reader {
  /** @param {Fields} document */
  constructor(document) {
    const sides = Array.isArray(document.size) ? document.size : [document.size];
    if (!sides.length || sides.length > 3 || !sides.every(Number.isInteger)) {
      refuse('"size" must be a whole number, or a list of three');
    }
    this.size = checkedSize(sides);
    this.encoding = text(document, "encoding");
    if (!["", "plain", "base64"].includes(this.encoding))
      refuse('"encoding" must be "base64" or "plain"');
    this.language = text(document, "language") || "en-US";
    /** @type {boolean[]} */
    this.blocked = Array(volume(this.size)).fill(false);
    for (const [i, block] of list(document, "blocks").entries()) {
      this.blocked[this.square(block, `block ${i + 1}`)] = true;
    }
    this.letters = this.blocked.map(() => "");
    this.writtenBy = this.blocked.map(() => "");
    /** @type {Puzzle["marks"]} */
    this.marks = {};
  }

  /** @param {unknown} value @param {string} what */
  square(value, what) {
    if (!Array.isArray(value) || value.length !== 3 || !value.every(Number.isInteger)) {
      refuse(`${what} must be three whole numbers, [x, y, z]`);
    }
    const square = squareAt(this.size, value);
    return square >= 0 ? square : refuse(`${what} is outside the grid, at [${value.join(", ")}]`);
  }

  /** @param {Fields} record @param {string} name @param {string} owner */
  secret(record, name, owner, plain = this.encoding !== "base64") {
    const written = text(record, name, owner);
    try {
      if (plain) return written;
      if (/\s/.test(written)) throw new SyntaxError();
      return new TextDecoder("utf-8", { fatal: true }).decode(fromBase64(written));
    } catch {
      return this.encoding ? refuse(`${owner}"${name}" is not base64 text`) : written;
    }
  }

  /** @param {unknown} record @param {number} place */
  readSquare(record, place) {
    const owner = `square ${place}: `;
    if (!isRecord(record)) refuse(`square ${place} must be an object`);
    const square = this.square(record.at, `${owner}"at"`);
    const letters = this.secret(record, "letters", owner);
    if (letters) {
      if (this.blocked[square])
        refuse(`${owner}the block at ${squareName(this.size, square)} cannot hold a letter`);
      this.letters[square] = capitals(letters);
      this.writtenBy[square] = "the square itself";
    }
    const fields = texts(record, MARK_TEXTS, owner);
    if (!/^(#[0-9a-f]{6})?$/i.test(fields.shade))
      refuse(`${owner}"shade" must be a colour such as "#dcdcdc"`);
    const flags = Object.fromEntries(MARK_FLAGS.map((name) => [name, record[name] === true]));
    const extra = unknown(record, ["at", "letters", ...MARK_FLAGS, ...MARK_TEXTS]);
    this.marks[square] = { ...flags, ...fields, extra };
  }

  /** @param {unknown} record @param {number} place @param {number} count @returns {Entry} */
  readEntry(record, place, count) {
    if (!isRecord(record)) refuse(`entry ${place} must be an object`);
    const { number } = record;
    if (!Number.isInteger(number) || number < 0 || number > 999999) {
      refuse(`entry ${place}: "number" must be a whole number from 0 to 999999`);
    }
    const axisName = typeof record.axis === "object" ? "" : String(record.axis).toLowerCase();
    const axis = AXIS_NAMES.indexOf(axisName) % 3;
    if (axis < 0) refuse(`entry ${place}: "axis" must be "x", "y" or "z"`);
    const owner = `${number} ${DIRECTIONS[axis]}: `;
    const fields = texts(record, ENTRY_TEXTS, owner);
    const continues = list(record, "continues", owner);
    if (
      !continues.every(
        (link) => Number.isInteger(link) && link >= 0 && link < count && link !== place - 1,
      )
    ) {
      refuse(`${owner}"continues" must list the positions of other entries`);
    }
    const cells = this.readCells(record, owner);
    const spelling = this.secret(record, "spelling", owner);
    const steps = record.jumps === true ? [] : stepAxes(this.size, cells);
    if (steps.includes(-1)) refuse(`${owner}its squares do not follow one another`);
    if (steps.length && !steps.includes(axis))
      refuse(`${owner}its squares do not run along ${"xyz"[axis]}`);
    this.readAnswer(record, cells, owner);
    const extra = unknown(record, [...ENTRY_FIELDS, ...ENTRY_TEXTS]);
    return {
      number,
      axis,
      cells,
      clue: "",
      ...fields,
      spelling,
      theme: record.theme === true,
      continues,
      extra,
    };
  }

  /** @param {Fields} record @param {string} owner */
  readCells(record, owner) {
    const cells = list(record, "cells", owner).map((cell, i) =>
      this.square(cell, `${owner}square ${i + 1}`),
    );
    if (!cells.length) refuse(`${owner}"cells" must list its squares`);
    const seen = new Set();
    for (const cell of cells) {
      if (this.blocked[cell])
        refuse(`${owner}it runs through the block at ${squareName(this.size, cell)}`);
      if (seen.has(cell)) refuse(`${owner}it passes ${squareName(this.size, cell)} twice`);
      seen.add(cell);
    }
    if (
      (record.start ?? null) !== null &&
      this.square(record.start, `${owner}"start"`) !== cells[0]
    ) {
      refuse(`${owner}"start" is not its first square`);
    }
    return cells;
  }

  /** @param {Fields} record @param {number[]} cells @param {string} owner */
  readAnswer(record, cells, owner) {
    const widths = cells.map((cell) => [...(this.letters[cell] || "?")].length);
    const total = widths.reduce((sum, width) => sum + width);
    const fits = [...text(record, "answer", owner)].length === total;
    const answer = capitals(
      this.secret(record, "answer", owner, this.encoding ? this.encoding === "plain" : fits),
    );
    const signs = [...answer];
    if (!answer) return;
    const squares =
      signs.length === total
        ? widths.map((width) => signs.splice(0, width).join(""))
        : new Language(this.language).squares(answer);
    if (squares.length !== cells.length) {
      refuse(`${owner}the answer has ${squares.length} letters for ${cells.length} squares`);
    }
    for (const [i, cell] of cells.entries()) {
      this.letters[cell] ||= squares[i];
      this.writtenBy[cell] ||= owner.slice(0, -2);
      if (this.letters[cell] === squares[i]) continue;
      const held = `${this.writtenBy[cell]} has ${this.letters[cell]}`;
      refuse(`${owner}it puts ${squares[i]} at ${squareName(this.size, cell)}, where ${held}`);
    }
  }
}

/** @param {unknown} document @returns {Puzzle} */
export function fromDocument(document) {
  if (!isRecord(document) || (document.format ?? "crossword3d") !== "crossword3d") {
    refuse("this is not a crossword3d puzzle");
  }
  checkVersion(document.version, 1);
  const reader = new Reader(document);
  for (const [i, record] of list(document, "squares").entries()) reader.readSquare(record, i + 1);
  const entries = list(document, "entries").map((record, i, all) =>
    reader.readEntry(record, i + 1, all.length),
  );
  const { size, blocked, letters, marks, language } = reader;
  const names = new Set();
  for (const entry of entries.filter(shownNumber)) {
    const name = entryName(size, entry);
    if (names.has(`${entry.heading}\n${name}`)) refuse(`there are two entries called ${name}`);
    names.add(`${entry.heading}\n${name}`);
  }
  /** @type {Puzzle} */
  const puzzle = {
    size,
    blocked,
    letters,
    marks,
    entries: entries.length ? entries : findEntries(reader),
    texts: { ...texts(document, PUZZLE_TEXTS), language },
    extra: unknown(document, [...PUZZLE_FIELDS, ...PUZZLE_TEXTS]),
  };
  puzzle.texts.id ||= contentId(puzzle);
  return puzzle;
}
