// The kernel's next deduction, put into words, with the cells that it rests on.
import { firstFew } from "../model/errors.js";
import { AXES, range } from "../model/geometry.js";

/** @import { Board } from "./board.js" */
/** @typedef {{technique: number, digits: number, unit: number[], cells: number[], ruledOut: number[]}} Deduction */
/** @typedef {{text: string, cells: number[], support: number[], unit: number[], digit?: number}} Hint */

const NAMES = [
  "Naked single",
  "Hidden single",
  "Locked candidates",
  "Naked pair",
  "Hidden pair",
  "Naked triple",
  "Hidden triple",
];

/** The techniques of a naked pair and a naked triple. */
const NAKED_SETS = [3, 5];

/** @param {(string | number)[]} items */
function listed(items, last = "and") {
  return items.length > 1
    ? `${items.slice(0, -1).join(", ")} ${last} ${items.at(-1)}`
    : String(items[0]);
}

/** @param {Board} board @param {number[]} unit */
function unitName(board, unit) {
  const first = board.places[unit[0]];
  const fixed = AXES.filter((axis) =>
    unit.every((cell) => board.places[cell][axis] === first[axis]),
  );
  const kind = fixed.length === 1 ? "box" : ["row", "column", "pillar"][3 - fixed[0] - fixed[1]];
  return board.size[2] === 1
    ? `this ${kind}`
    : `this ${kind} of ${fixed.map((axis) => `${"XYZ"[axis]}${first[axis] + 1}`).join(" and ")}`;
}

/** @param {Board} board @param {number[]} digits @param {number[]} ruledOut What earlier hints removed. @param {Deduction} found @returns {Hint} */
export function explain(board, digits, ruledOut, found) {
  const { technique, cells, unit } = found;
  const values = range(9).flatMap((bit) => ((found.digits >> bit) & 1 ? [bit + 1] : []));
  const [where, places] = [unitName(board, unit), cells.map((cell) => board.name(cell)).join("; ")];
  const holding = (/** @type {number} */ cell, /** @type {number} */ digit) =>
    board
      .peers(cell)
      .filter((peer) => digits[peer] === digit)
      .slice(0, 1);
  const rest = unit.filter((cell) => !digits[cell] && !cells.includes(cell));
  const blockers = rest.flatMap((cell) => values.flatMap((digit) => holding(cell, digit)));
  const start = `${NAMES[technique]}:`;
  if (technique === 0) {
    const earlier =
      ruledOut[cells[0]] & board.candidates(digits, cells[0])
        ? ", or was ruled out by an earlier hint"
        : "";
    const support = range(9).flatMap((bit) => holding(cells[0], bit + 1));
    return {
      text: `${start} ${places} must be ${values[0]}. Every other digit is in one of its lines or boxes${earlier}.`,
      cells,
      support,
      unit: cells,
      digit: values[0],
    };
  }
  if (technique === 1)
    return {
      text: `${start} in ${where}, the only place left for ${values[0]} is ${places}.`,
      cells,
      support: blockers,
      unit,
      digit: values[0],
    };
  const losers = firstFew(
    board.cells
      .filter((cell) => found.ruledOut[cell] !== ruledOut[cell])
      .map((cell) => `(${board.name(cell)})`),
    4,
  );
  if (NAKED_SETS.includes(technique)) {
    return {
      text: `${start} in ${where}, ${places} can hold only ${listed(values)}. So rule ${values.length > 2 ? "all three" : "both"} out of ${losers}.`,
      cells,
      support: [],
      unit,
    };
  }
  const result =
    technique === 2
      ? `Those cells share another line or box, so rule ${values[0]} out of ${losers}`
      : "So those cells hold nothing else";
  return {
    text: `${start} in ${where}, ${listed(values)} can go only in ${places}. ${result}.`,
    cells,
    support: blockers,
    unit,
  };
}
