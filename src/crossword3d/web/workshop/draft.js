// A puzzle in the making. Every change gives a new draft, which is what makes undo simple. No DOM.
import { withBlocks } from "../model/drawn.js";
import { range } from "../model/geometry.js";
import { answerOf, contentId, entriesThrough } from "../model/puzzle.js";

/** @import { Problem } from "../engine/filler.js" */
/** @import { Entry, Puzzle } from "../model/puzzle.js" */
/** @typedef {Pick<Entry, "clue" | "second_clue" | "enumeration" | "spelling" | "clue_type" | "clue_source" | "clue_html" | "theme">} Wording */
/**
 * @typedef {object} Draft
 * @property {Puzzle} puzzle
 * @property {Record<number, "locked" | "tentative" | undefined>} status Any other letter is accepted.
 * @property {Record<string, Wording>} memory The clues of words that have left the grid.
 * @property {string[]} banned
 * @property {string[]} preferred
 * @property {number} minScore
 * @property {string} [level]
 * @property {boolean} [enumerated] Every clue shows its length, as in a British puzzle.
 */

/** @param {Puzzle} puzzle @returns {Draft} */
export function newDraft(puzzle) {
  const partial = puzzle.entries.some((entry) => !answerOf(puzzle, entry));
  const locked = range(puzzle.letters.length).filter((square) => partial && puzzle.letters[square]);
  const status = Object.fromEntries(
    locked.map((square) => [square, /** @type {const} */ ("locked")]),
  );
  const enumerated =
    puzzle.entries.length > 0 && puzzle.entries.every((entry) => entry.enumeration);
  return { puzzle, status, memory: {}, banned: [], preferred: [], minScore: 0, enumerated };
}

/** @param {Partial<Entry>} entry @returns {Wording} */
function wordingOf(entry) {
  const {
    clue = "",
    second_clue,
    enumeration,
    spelling,
    clue_type,
    clue_source,
    clue_html,
    theme,
  } = entry;
  return { clue, second_clue, enumeration, spelling, clue_type, clue_source, clue_html, theme };
}

/** Clues follow their answers into a changed puzzle. @param {Draft} draft @param {Puzzle} next @param {Draft["status"]} status @returns {Draft} */
function carriedOver(draft, next, status) {
  const { puzzle } = draft;
  const memory = { ...draft.memory };
  const placed = (/** @type {Puzzle} */ owner, /** @type {Entry} */ entry) =>
    `${entry.cells} ${answerOf(owner, entry)}`;
  const staying = new Map(puzzle.entries.map((entry) => [placed(puzzle, entry), entry]));
  for (const entry of puzzle.entries) {
    const key = answerOf(puzzle, entry) || String(entry.cells);
    if (entry.clue || entry.spelling) memory[key] = wordingOf(entry);
    else if (answerOf(puzzle, entry)) delete memory[key];
  }
  const entries = next.entries.map((entry) => {
    const known =
      staying.get(placed(next, entry)) ??
      memory[answerOf(next, entry)] ??
      memory[String(entry.cells)];
    const wording = wordingOf(known ?? {});
    if (draft.enumerated) wording.enumeration ||= String(entry.cells.length);
    return { ...entry, ...wording };
  });
  return {
    ...draft,
    puzzle: { ...next, entries, texts: { ...next.texts, id: "" } },
    status,
    memory,
  };
}

/** @param {Draft} draft @param {[number, string][]} changes @param {"locked" | "tentative"} standing */
export function withLetters(draft, changes, standing) {
  const letters = draft.puzzle.letters.slice();
  const status = { ...draft.status };
  for (const [square, text] of changes) {
    letters[square] = text;
    status[square] = text ? standing : undefined;
  }
  return carriedOver(draft, { ...draft.puzzle, letters }, status);
}

/** The setter's own letters. Tentative words that they break are taken out. @param {Draft} draft @param {[number, string][]} changes */
export function typed(draft, changes) {
  const { puzzle, status } = draft;
  const through = entriesThrough(puzzle);
  const broken = changes.flatMap(([square, text]) =>
    puzzle.letters[square] === text ? [] : through[square],
  );
  const needed = (/** @type {number} */ square) =>
    through[square].some((entry) => !broken.includes(entry) && answerOf(puzzle, entry));
  const loose = broken
    .flatMap((entry) => entry.cells)
    .filter((square) => status[square] === "tentative" && !needed(square));
  return withLetters(
    draft,
    [...loose.map((square) => /** @type {[number, string]} */ ([square, ""])), ...changes],
    "locked",
  );
}

/** @param {Draft} draft @param {number[]} squares @param {Draft["status"][0]} standing @returns {Draft} */
export function withStatus(draft, squares, standing) {
  const changes = squares
    .filter((square) => draft.puzzle.letters[square])
    .map((square) => [square, standing]);
  return { ...draft, status: { ...draft.status, ...Object.fromEntries(changes) } };
}

/** @param {Draft} draft */
export function tentativeSquares({ puzzle, status }) {
  return range(puzzle.letters.length).filter((square) => status[square] === "tentative");
}

/** @param {Draft} draft @param {number} square @param {boolean} symmetric */
export function toggledBlock(draft, square, symmetric) {
  const { puzzle } = draft;
  const pair = [square, symmetric ? puzzle.blocked.length - 1 - square : square];
  const blocked = puzzle.blocked.map((flag, at) =>
    pair.includes(at) ? !puzzle.blocked[square] : flag,
  );
  const gone = (/** @type {number} */ at) => blocked[at] || draft.status[at] === "tentative";
  const letters = puzzle.letters.map((text, at) => (gone(at) ? "" : text));
  const status = Object.fromEntries(
    Object.entries(draft.status).filter(([at]) => !gone(Number(at))),
  );
  return carriedOver(draft, { ...withBlocks(puzzle, blocked), letters }, status);
}

/** @param {Draft} draft @param {(entry: Entry, index: number) => Partial<Wording> | undefined} change @returns {Draft} */
export function reworded(draft, change) {
  const entries = draft.puzzle.entries.map((entry, index) => ({
    ...entry,
    ...change(entry, index),
  }));
  return { ...draft, puzzle: { ...draft.puzzle, entries } };
}

/** With a length after every clue, or only after phrases. @param {Draft} draft @param {boolean} enumerated */
export function withEnumerations(draft, enumerated) {
  return reworded({ ...draft, enumerated }, ({ cells, enumeration }) => {
    const plain = String(cells.length);
    return enumeration && enumeration !== plain
      ? undefined
      : { enumeration: enumerated ? plain : "" };
  });
}

/** For the engine. @param {Draft} draft @param {(square: number) => boolean} isFree @returns {Problem} */
export function problemOf({ puzzle, banned, preferred, minScore, level }, isFree) {
  const letters = puzzle.letters.map((text, square) => (isFree(square) ? "" : text));
  return {
    paths: puzzle.entries.map((entry) => entry.cells),
    letters,
    banned,
    preferred,
    minScore,
    level,
  };
}

/** Its id changes with its letters, so that solvers start a changed puzzle afresh. @param {Draft} draft @returns {Puzzle} */
export function finished({ puzzle }) {
  return { ...puzzle, texts: { ...puzzle.texts, id: puzzle.texts.id || contentId(puzzle) } };
}

/** Only the blocks and the setter's letters. @param {Draft} draft */
export function bareGrid(draft) {
  return finished(
    withLetters(
      draft,
      tentativeSquares(draft).map((square) => [square, ""]),
      "locked",
    ),
  );
}
