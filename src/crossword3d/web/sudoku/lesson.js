// The sudoku's lesson: turn a small cube, and find a digit that only its pillar gives away.

import { lessonsDue, markSeen } from "../lesson/due.js";
import { CORNER, Lesson, LINES } from "../lesson/lesson.js";
import { coordinates } from "../model/geometry.js";

/** @import { Shell } from "../shell/shell.js" */
/** @import { Timer } from "../shell/timer.js" */

const [TURNING, TAPPING, TYPING] = [0, 1, 2];
const PILLAR = 2;
/** Blank beside the corner, so that neither its row nor its column settles it. */
const BLANKS = [1, 4, 5];
const FLAT_RULE = "Put 1 to 9 once in every row, column and box.";
/** @type {Record<string, string>} */
const WORDS = {
  help: "Help",
  practice: "A practice cube",
  skip: "Skip",
  start: "Go to the puzzle",
  turn: "No digit repeats in a row, a column, or a pillar from front to back.\nDrag the cube to turn it.",
};

/** @param {number} cell */
function digitAt(cell) {
  const [x, y, z] = coordinates([3, 3, 3], cell);
  return String(((x + y + z) % 3) + 1);
}

/** @param {Shell} shell @param {Timer} timer */
function teachCube(shell, timer) {
  const choose = () => {
    if (lesson.step !== TAPPING) return;
    lesson.face(PILLAR);
    lesson.say(TYPING, "Its pillar already holds 1 and 2.\nEnter the missing digit.", [..."123"]);
  };
  const enter = (/** @type {string} */ digit) => {
    if (digit === digitAt(CORNER))
      lesson.finish(
        "That's it! The real cube uses 1 to 9, and each of its 27 planes is a whole sudoku, boxes and all.",
      );
    else if (/[12]/.test(digit))
      lesson.say(TYPING, `That pillar has a ${digit} already.\nTry another digit.`);
  };
  /** @type {Lesson} */
  const lesson = new Lesson(shell, timer, {
    topic: "sudoku",
    word: (key) => WORDS[key],
    directions: ["X", "Y", "Z"],
    look(cell) {
      const cursor = cell === CORNER && lesson.step > TURNING;
      const blank = BLANKS.includes(cell) || (cell === CORNER && lesson.step <= TYPING);
      const lit = lesson.step >= TYPING && LINES[PILLAR].includes(cell);
      const fill = cursor ? "cursor" : lit ? "lit" : undefined;
      return { text: blank ? "" : digitAt(cell), bold: cell !== CORNER, cursor, fill };
    },
    turned() {
      lesson.face(0);
      const verb = shell.touch ? "Tap" : "Click";
      lesson.say(TAPPING, `The gold cell is on three faces.\n${verb} it.`);
    },
    pick: (cell) => cell === CORNER && choose(),
    press: (key) => (lesson.step === TYPING ? enter(key) : key === " " && choose()),
  });
}

/** The menu's Help, and whether a first visit calls for it. @param {Shell} shell @param {Timer} timer */
export function help(shell, timer) {
  const topic = shell.stage.subject.size[2] === 1 ? "flat sudoku" : "sudoku";
  const run = () => {
    if (topic === "sudoku") return teachCube(shell, timer);
    shell.notify(FLAT_RULE);
    markSeen(topic);
  };
  return { name: WORDS.help, run, due: lessonsDue().includes(topic) };
}
