// The crossword's lesson: turn the cube, change direction, and type one word Away.
import { DIRECTIONS } from "../model/geometry.js";
import { labelsFor } from "../text/labels.js";
import { lessonsDue, markSeen } from "./due.js";
import table from "./labels.json" with { type: "json" };
import { CORNER, Lesson, LINES } from "./lesson.js";

/** @import { Shell } from "../shell/shell.js" */
/** @import { Timer } from "../shell/timer.js" */
/** @import { Labels } from "../text/labels.js" */

const [TURNING, TAPPING, TYPING] = [0, 1, 2];
const AWAY = 2;

/** @param {Shell} shell @param {Timer} timer @param {Labels} word */
function teachCube(shell, timer, word) {
  const directions = DIRECTIONS.map((name) => shell.label(name));
  const answers = word("answers").split(" ");
  const wanted = answers[AWAY];
  const verb = word(shell.touch ? "tap" : "click");
  const letters = new Map(
    [0, 1].flatMap((axis) => LINES[axis].map((square, i) => [square, answers[axis][i]])),
  );
  let [axis, typed] = [0, 0];
  const askForTap = () => {
    lesson.face(axis);
    lesson.say(TAPPING, word(axis ? "again" : "change", directions[axis], answers[axis], verb));
  };
  const changeDirection = () => {
    if (lesson.step !== TAPPING) return;
    if (++axis < AWAY) return askForTap();
    lesson.face(axis);
    lesson.say(TYPING, word("type", directions[axis], wanted), [...wanted].sort());
  };
  const type = (/** @type {string} */ sign) => {
    // The first letter is there already, so it may be passed over.
    const place = !typed && sign === wanted[1] ? 1 : typed;
    if (sign !== wanted[place]) return lesson.say(TYPING, word("slip", wanted, wanted[typed]));
    letters.set(LINES[AWAY][place], sign);
    typed = place + 1;
    if (typed < wanted.length) lesson.say(TYPING, word("type", directions[AWAY], wanted));
    else lesson.finish(word("done", shell.label("more"), word("help")));
  };
  /** @type {Lesson} */
  const lesson = new Lesson(shell, timer, {
    topic: "cube",
    word: (key) => word(key, ...directions),
    directions,
    look(square) {
      const cursor = lesson.step > TURNING && square === (typed ? LINES[AWAY][typed] : CORNER);
      const lit = (lesson.step > TURNING ? LINES[axis] : LINES.flat()).includes(square);
      const fill = cursor ? "cursor" : lit ? "lit" : undefined;
      // The middle of each face is a block, as in a real lattice.
      return {
        block: [4, 10, 12, 14, 16, 22].includes(square),
        text: letters.get(square),
        cursor,
        fill,
      };
    },
    turned: askForTap,
    pick: (square) => square === CORNER && changeDirection(),
    press: (key) => (lesson.step === TYPING ? type(key) : key === " " && changeDirection()),
  });
}

/** The menu's Help, and whether a first visit calls for it. @param {Shell} shell @param {Timer} timer */
export function help(shell, timer) {
  const word = labelsFor(shell.language, table);
  const topic = shell.stage.subject.size[2] === 1 ? "flat" : "cube";
  const run = () => {
    if (topic === "cube") return teachCube(shell, timer, word);
    shell.notify(word("flat", word(shell.touch ? "tap" : "click")));
    markSeen(topic);
  };
  return { name: word("help"), run, due: lessonsDue().includes(topic) };
}
