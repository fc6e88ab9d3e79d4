// A cursor on a stage: clicks, arrows and typing. The player and the workshop both steer with it.
import { DIRECTIONS } from "../model/geometry.js";
import { Language } from "../model/letters.js";
import { countsFacing, crosswords, movedInto } from "../model/planes.js";
import { squareLabels } from "../model/puzzle.js";
import { focused } from "../shell/dom.js";
import { labelsFor } from "../text/labels.js";
import { clicked } from "../view/state.js";
import { Cursor } from "./cursor.js";

/** @import { Plane } from "../model/planes.js" */
/** @import { Entry, Puzzle } from "../model/puzzle.js" */
/** @import { Shell } from "../shell/shell.js" */
/** @import { Venue } from "../shell/venue.js" */
/** @import { Look } from "../view/painter.js" */
/** @import { ViewState } from "../view/state.js" */
/** @import { Subject } from "../view/stage.js" */
/**
 * @typedef {object} Pad What the letters are written on.
 * @property {(square: number) => string} read
 * @property {(square: number, text: string) => void} write
 * @property {(square: number) => Look} look
 * @property {() => void} moved
 * @property {Record<string, () => unknown>} actions
 * @property {() => void} [picked] After a click on a square.
 * @property {(square: number) => boolean} [isFixed]
 * @property {() => boolean} [isLocked] Whether typing and erasing are over.
 * @property {boolean} [movesOn] Whether to leave a word as soon as it is finished. Without it, typing never leaves one.
 * @property {() => boolean} [onBlocks] Whether the cursor may rest on blocks, as when designing.
 * @property {(square: number) => void} [clickSquare] What a click does then.
 *
 * @typedef {{entry: Entry | undefined, square: number}} Spot
 */

/** @type {import("../shell/game.js").KeyRules} */
const KEYS = { storedAs: "keys", typed: /\p{L}/u, unused: [] };
/** A Next that comes sooner than this after moving on was pressed out of habit. */
const HABIT_MILLISECONDS = 700;

export class Navigator {
  /** While it is on, letters gather in one square. */
  rebus = false;
  /** Where the last letter went, in case the next one pairs with it. */
  lastTyped = -1;
  /** @type {Set<number>} */
  lit = new Set();
  /** The end of a word, if the last thing done was to type there. @type {(Spot & {when: number}) | undefined} */
  ended;
  /** The arrows pressed in a row, so that their opposites can undo them. @type {(Spot & {arrow: number[], axis: number, before: ViewState, after: ViewState})[]} */
  trail = [];
  /** Whether a square has been tapped or typed in yet. */
  begun = false;

  /** @param {Venue} venue @param {{kind: string, language: string}} screen @param {Puzzle} puzzle @param {Pad} pad */
  constructor(venue, { kind, language }, puzzle, pad) {
    this.pad = pad;
    this.label = labelsFor(language);
    this.cursor = new Cursor(puzzle);
    this.labels = squareLabels(puzzle);
    this.language = new Language(puzzle.texts.language);
    this.alphabet = new Set(puzzle.letters.join(""));
    const move = (/** @type {(cursor: Cursor) => unknown} */ change) => () => this.move(change);
    const toEnd = (/** @type {number} */ end) =>
      move((cursor) => cursor.select(cursor.entry?.cells.at(end) ?? cursor.square));
    /** @type {Record<string, () => unknown>} */
    this.actions = {
      next: () => this.next(),
      previous: move((cursor) => cursor.nextEntry(-1)),
      direction: move((cursor) => cursor.cycle()),
      ...Object.fromEntries(
        DIRECTIONS.map((name, axis) => [name, move((cursor) => cursor.face(axis))]),
      ),
      Home: toEnd(0),
      End: toEnd(-1),
      Delete: move((cursor) => pad.isLocked?.() || pad.write(cursor.square, "")),
      ...pad.actions,
    };
    const subject = this.subject(crosswords(puzzle));
    /** @type {Shell} */
    this.shell = venue.show({ kind, language, subject, keys: KEYS, controls: this });
  }

  get puzzle() {
    return this.cursor.puzzle;
  }

  /** @param {Plane[]} planes @returns {Subject} */
  subject(planes) {
    return {
      size: this.puzzle.size,
      planes,
      directions: DIRECTIONS.map((name) => this.label(name)),
      look: (square) => this.look(square),
      pick: (square, plane, ghost) => this.pick(square, plane, ghost),
    };
  }

  /** The same page, with the puzzle changed. @param {Puzzle} puzzle @param {Plane[]} planes */
  show(puzzle, planes) {
    const { stage } = this.shell;
    this.cursor = new Cursor(puzzle, this.cursor);
    this.trail = [];
    this.labels = squareLabels(puzzle);
    this.language = new Language(puzzle.texts.language);
    const same =
      JSON.stringify([planes, puzzle.size]) ===
      JSON.stringify([stage.subject.planes, stage.subject.size]);
    if (!same) stage.show(this.subject(planes));
    this.refresh();
  }

  /** Such as "12 crosswords (4/4/4 facing X/Y/Z)". */
  summary() {
    const planes = crosswords(this.puzzle);
    const key = planes.length === 1 ? "summaryOfOne" : "summary";
    return this.puzzle.size[2] === 1
      ? ""
      : this.label(key, planes.length, countsFacing(planes).join("/"));
  }

  /** @param {number} square @returns {Look} */
  look(square) {
    const marks = this.puzzle.marks[square];
    const cursor = square === this.cursor.square;
    const label = this.labels[square];
    if (this.puzzle.blocked[square]) return { block: true, void: marks?.void, cursor, label };
    const own = this.pad.look(square);
    const fill = cursor ? "cursor" : this.lit.has(square) ? "lit" : own.fill;
    return {
      shade: marks?.shade,
      circle: marks?.circle,
      bars: marks?.bars,
      label,
      cursor,
      ...own,
      fill,
    };
  }

  refresh() {
    const { cursor } = this;
    const entry = this.pad.onBlocks?.() ? undefined : cursor.entry;
    this.lit = new Set(entry ? cursor.chain.flatMap((part) => part.cells) : []);
    this.shell.stage.follow(entry?.cells ?? [cursor.square], cursor.square, entry?.axis);
    this.pad.moved();
  }

  /** @param {(cursor: Cursor) => unknown} change */
  move(change) {
    this.lastTyped = -1;
    this.rebus = false;
    this.ended = undefined;
    this.trail = [];
    change(this.cursor);
    this.refresh();
  }

  next() {
    const { ended, pad } = this;
    const movedOn = ended && ended.entry !== this.cursor.entry;
    this.move((cursor) => {
      if (movedOn && performance.now() - ended.when < HABIT_MILLISECONDS) return;
      const unfinished = pad.movesOn && cursor.nextUnfinished(pad.read);
      if (unfinished) cursor.selectEntry(unfinished);
      else cursor.nextEntry(1);
    });
  }

  /** @param {Entry} entry */
  goTo(entry, square = entry.cells[0]) {
    this.move((cursor) => cursor.selectEntry(entry, square));
  }

  /** @param {number} square @param {Plane} plane @param {boolean} ghost */
  pick(square, plane, ghost) {
    const { stage, root, touch } = this.shell;
    const designing = this.pad.onBlocks?.();
    const again = square === this.cursor.square && plane.facing === stage.plane.facing;
    // A tap that brings the keyboard does nothing else.
    const typing = focused(root)?.matches("input") && (this.begun || !touch);
    if (this.puzzle.blocked[square] && !designing) return ghost ? this.visit(plane) : undefined;
    stage.update((state, space) => clicked(state, space, plane, ghost));
    this.begun = true;
    this.move((cursor) =>
      again && typing && !ghost ? cursor.cycle() : cursor.select(square, undefined, plane),
    );
    if (designing && !ghost) this.pad.clickSquare?.(square);
    if (designing) this.shell.refocus();
    else this.shell.focus();
    this.pad.picked?.();
  }

  /** @param {Plane} plane */
  visit(plane) {
    const { size } = this.puzzle;
    this.shell.stage.choose(plane, true);
    this.move((cursor) =>
      this.pad.onBlocks?.()
        ? cursor.select(movedInto(size, cursor.square, plane))
        : cursor.enter(plane),
    );
  }

  /** @param {number[]} arrow */
  arrow(arrow) {
    const canLand = (/** @type {number} */ square) =>
      !this.puzzle.blocked[square] || Boolean(this.pad.onBlocks?.());
    const { stage } = this.shell;
    const { trail } = this;
    const before = stage.state;
    const last = trail.at(-1);
    if (last?.after.aim === before.aim && arrow.every((way, i) => way === -last.arrow[i])) {
      const { plane, aim, cut } = last.before;
      const swung = plane !== before.plane || aim !== before.aim;
      stage.update((state) => ({ ...state, plane, aim, cut }));
      this.move((cursor) =>
        swung && last.entry
          ? cursor.selectEntry(last.entry, last.square)
          : cursor.select(last.square, last.axis, plane),
      );
      this.trail = trail.slice(0, -1);
      return;
    }
    const { entry, square } = this.cursor;
    const found = stage.arrowStep(square, arrow, canLand);
    if (!found) return;
    const within = before.view.onPaper ? before.plane : undefined;
    this.move((cursor) => cursor.select(found.square, found.axis, within));
    this.trail = [...trail, { entry, square, arrow, axis: found.axis, before, after: stage.state }];
  }

  /** A sign that the solution uses goes in as it is. Any other letter is folded. @param {string} text */
  signsOf(text) {
    return [...text.normalize("NFC")].flatMap((sign) => {
      if (this.alphabet.has(sign.toUpperCase()) && sign !== " ") return [sign.toUpperCase()];
      return /[\p{Lu}\p{Ll}\p{Lo}]/u.test(sign) ? [...this.language.fold(sign)] : [];
    });
  }

  /** @param {string} sign */
  type(sign) {
    const { cursor, pad, lastTyped, ended } = this;
    if (pad.isLocked?.()) return;
    const pair = lastTyped < 0 ? "" : pad.read(lastTyped) + sign;
    // A word may end in the first letter of a pair, and the next one begin with the second.
    const apart = ended && this.puzzle.letters[lastTyped] === pad.read(lastTyped);
    this.begun = true;
    this.trail = [];
    if (!apart && this.language.pairs.some(([letters]) => letters === pair)) {
      pad.write(lastTyped, pair);
    } else if (!this.puzzle.blocked[cursor.square]) {
      if (ended && !pad.movesOn) this.leaveWord();
      this.ended = undefined;
      this.lastTyped = cursor.square;
      pad.write(cursor.square, this.rebus && lastTyped >= 0 ? pair.slice(0, 32) : sign);
      if (!this.rebus && !this.cursor.advance(1) && pad.movesOn !== undefined) {
        this.ended = { entry: cursor.entry, square: cursor.square, when: performance.now() };
        if (pad.movesOn) this.leaveWord();
      }
    }
    this.refresh();
  }

  /** From the last square of a word to a gap in it, or else to the next unfinished clue. */
  leaveWord() {
    const { cursor, pad } = this;
    for (const entry of cursor.chain) {
      const gap = entry.cells.find((square) => !pad.read(square));
      if (gap !== undefined) return cursor.selectEntry(entry, gap);
    }
    const unfinished = cursor.nextUnfinished(pad.read);
    if (unfinished) cursor.selectEntry(unfinished);
  }

  /** Clears the letter just typed or the square, or if that is empty, steps back and clears that one. */
  erase() {
    const { cursor, pad, ended } = this;
    if (pad.isLocked?.()) return;
    if (ended?.entry) cursor.selectEntry(ended.entry, ended.square);
    if (this.rebus && pad.read(cursor.square)) {
      pad.write(cursor.square, pad.read(cursor.square).slice(0, -1));
      return this.refresh();
    }
    this.move(() => {
      if (!pad.read(cursor.square) || pad.isFixed?.(cursor.square)) cursor.advance(-1);
      pad.write(cursor.square, "");
    });
  }
}
