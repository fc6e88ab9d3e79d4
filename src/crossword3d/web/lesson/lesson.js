// A practice cube that covers a game, with one instruction at a time. Each begins with a turn.
import { range } from "../model/geometry.js";
import { everySlice } from "../model/planes.js";
import { button, fill, focused, h } from "../shell/dom.js";
import { Stage } from "../view/stage.js";
import { CUBE } from "../view/views/cube.js";
import { markSeen } from "./due.js";

/** @import { Subject } from "../view/stage.js" */
/**
 * @typedef {object} Course
 * @property {string} topic
 * @property {(key: string) => string} word For "help", "practice", "turn", "skip" and "start".
 * @property {Subject["directions"]} directions
 * @property {Subject["look"]} look
 * @property {(square: number) => void} pick
 * @property {(key: string) => void} press
 * @property {() => void} turned
 */

const SIZE = [3, 3, 3];
/** The square that all three visible faces share, and its lines Across, Down and Away. */
export const CORNER = 2;
export const LINES = [
  [0, 1, 2],
  [2, 5, 8],
  [2, 11, 20],
];
const POSE = { yaw: 38, pitch: 22 };
/** On so small a cube, each axis's pin would seem to name the word beside it. */
const UNPINNED = { ...CUBE, whole: false };
const STEPS = 3;
const DEGREES_TO_PASS = 12;

export class Lesson {
  step = 0;
  text = h("p", { role: "status" });
  dots = h("span", { "aria-hidden": true });
  controls = h("div", { class: "row" });

  /** @param {import("../shell/shell.js").Shell} shell @param {import("../shell/timer.js").Timer} timer @param {Course} course */
  constructor(shell, timer, course) {
    const { word, directions, look, pick } = course;
    const canvas = h("canvas", { "aria-hidden": true });
    const closing = new AbortController();
    const hadKeys = shell.root.contains(focused(shell.root));
    const hold = (/** @type {boolean} */ paused) => {
      timer.paused = paused;
      timer.tick();
    };
    this.course = course;
    this.skip = button(word("skip"), () => this.element.close());
    const top = h("div", { class: "row" }, h("h2", {}, word("practice")), this.dots, this.skip);
    const task = h("div", { class: "task" }, this.text, this.controls);
    // Opened by its attribute, it takes no focus and leaves the page round it alone.
    this.element = h(
      "dialog",
      { class: "lesson", open: true, tabindex: -1, "aria-label": word("help") },
      h("div", {}, top, task, h("div", { class: "practice" }, canvas)),
    );
    shell.root.append(this.element);
    const subject = { size: SIZE, planes: everySlice(SIZE), directions, look, pick };
    this.stage = new Stage(canvas, subject, closing.signal, { view: UNPINNED });
    this.stage.hold(POSE);
    canvas.addEventListener("pointerdown", () => this.focus());
    canvas.addEventListener("pointerup", () => this.checkTurn());
    this.element.addEventListener("keydown", (event) => this.onKey(event));
    shell.signal.addEventListener("abort", () => closing.abort());
    this.element.addEventListener("close", () => {
      closing.abort();
      this.element.remove();
      markSeen(course.topic);
      hold(false);
      shell.refocus();
    });
    hold(true);
    this.say(0, word("turn"));
    if (hadKeys) this.focus();
  }

  focus() {
    this.element.focus({ preventScroll: true });
  }

  /** @param {KeyboardEvent} event */
  onKey(event) {
    const { key, target, ctrlKey, metaKey, altKey } = event;
    const onButton = target !== this.element && [" ", "Enter"].includes(key);
    if (ctrlKey || metaKey || altKey || onButton || !/^(.|Arrow.+|Escape)$/.test(key)) return;
    event.preventDefault();
    if (key === "Escape") this.element.close();
    else if (!key.startsWith("Arrow")) this.course.press(key.toUpperCase());
    else {
      this.stage.drag(/Left|Up/.test(key) ? -40 : 40, 0, false);
      this.checkTurn();
    }
  }

  checkTurn() {
    const { yaw, pitch } = this.stage.state.aim;
    if (!this.step && Math.hypot(yaw - POSE.yaw, pitch - POSE.pitch) > DEGREES_TO_PASS)
      this.course.turned();
  }

  /** Brings the corner back into sight, with the face that its line is read on. @param {number} axis */
  face(axis) {
    const plane = axis === 2 ? { facing: 0, depth: 2 } : { facing: 2, depth: 0 };
    const aim = axis === 2 ? { ...POSE, yaw: 52 } : { ...POSE };
    this.stage.viewport.reset();
    this.stage.update((state) => ({ ...state, plane: { ...plane, name: "" }, aim }));
  }

  /** @param {number} step @param {string} text @param {string[]} [signs] Keys to offer. */
  say(step, text, signs = []) {
    const keys = signs.map((sign) =>
      button(sign, () => this.course.press(sign), { class: "sign" }),
    );
    if (this.controls.contains(focused(this.element)) && step !== this.step) this.focus();
    if (step !== this.step) fill(this.controls, ...keys);
    this.step = step;
    this.text.textContent = text;
    this.dots.textContent = range(STEPS)
      .map((dot) => (dot <= step ? "●" : "○"))
      .join(" ");
    this.stage.redraw();
  }

  /** @param {string} text */
  finish(text) {
    const start = button(this.course.word("start"), () => this.element.close(), {
      class: "primary",
    });
    this.say(STEPS, text);
    this.skip.style.visibility = "hidden";
    fill(this.controls, start);
    start.focus({ preventScroll: true });
  }
}
