// Ties a view state to a canvas: gestures go in, and a frame is drawn after each change.
import { clamp } from "../model/geometry.js";
import { paintFrame } from "./frame.js";
import { watchGestures } from "./gestures.js";
import { Layout } from "./layout.js";
import { arrowStep, squareUnder } from "./picking.js";
import { Rig } from "./rig.js";
import { chosen, followed, isFlat } from "./state.js";
import { leastSquareOf, themeOf } from "./theme.js";
import { Viewport } from "./viewport.js";
import { closedCube, firstState, reshaped, withView } from "./views.js";

/** @import { Plane } from "../model/planes.js" */
/** @import { Pose } from "./camera.js" */
/** @import { Look } from "./painter.js" */
/** @import { Space, ViewState } from "./state.js" */
/** @import { View } from "./views.js" */
/**
 * @typedef {object} Subject
 * @property {number[]} size
 * @property {Plane[]} planes
 * @property {string[]} directions What to call the three axes.
 * @property {(square: number) => Look} look
 * @property {(square: number, plane: Plane, ghost: boolean) => void} pick
 * @property {(plane: Plane) => boolean} [isClear]
 */

const DEGREES_A_PIXEL = 0.4;

function prefersStillness() {
  return matchMedia("(prefers-reduced-motion: reduce)").matches;
}

export class Stage {
  viewport = new Viewport();
  /** The squares to keep in sight, ending with the cursor. @type {number[]} */
  focus = [];
  /** The way they run. @type {number | undefined} */
  axis;
  /** False once the viewer has moved the picture themselves. */
  following = true;
  /** As last laid out. @type {Layout | undefined} */
  layout;
  requested = 0;
  onChange = () => {};

  /**
   * @param {HTMLCanvasElement} canvas @param {Subject} subject @param {AbortSignal} signal
   * @param {{view?: View, smallestSquare?: number}} [options] The least that squares get in the Stack and Flat views.
   */
  constructor(canvas, subject, signal, { view, smallestSquare = 21 } = {}) {
    // Tests and benchmarks reach the stage through its canvas.
    this.canvas = Object.assign(canvas, { stage: this });
    this.subject = subject;
    this.smallestSquare = smallestSquare;
    /** @type {ViewState} */
    this.state = firstState(this.space, view);
    this.rig = new Rig(this.state.aim);
    const sizes = new ResizeObserver(() => {
      this.following = true;
      this.draw();
    });
    sizes.observe(canvas);
    signal.addEventListener("abort", () => {
      sizes.disconnect();
      cancelAnimationFrame(this.requested);
    });
    watchGestures(canvas, this);
  }

  /** @returns {Space} */
  get space() {
    const { canvas } = this;
    const { size, planes } = this.subject;
    return {
      size,
      planes,
      // Measured only when asked for, because measuring makes the browser lay the page out.
      get tall() {
        return canvas.clientWidth < canvas.clientHeight;
      },
    };
  }

  get plane() {
    return this.state.plane;
  }

  /** @param {(state: ViewState, space: Space) => ViewState} change */
  update(change) {
    const before = this.state;
    this.state = change(before, this.space);
    const { aim, view } = this.state;
    if (view !== before.view) this.viewport.reset();
    if (aim !== before.aim) {
      if (view.fixed || prefersStillness()) this.rig.jump(aim);
      else this.rig.ease(aim, performance.now());
      this.following = true;
    }
    this.onChange();
    this.redraw();
  }

  /** @param {Subject} subject */
  show(subject) {
    const before = this.space;
    this.subject = subject;
    this.update((state, space) => reshaped(state, space, before));
  }

  /** Shows a subject with another stage's slice. @param {Stage} leader @param {Subject} subject */
  accompany(leader, subject) {
    this.subject = subject;
    this.update((state) => ({ ...state, plane: leader.plane }));
  }

  /** It puts the camera back too. @param {View} view */
  setView(view) {
    this.viewport.reset();
    this.update((state, space) => withView(state, space, view));
    if (this.axis !== undefined)
      this.follow(this.focus.slice(0, -1), this.focus[this.focus.length - 1], this.axis);
  }

  /** Closes the cube and turns it once round. */
  spin() {
    if (isFlat(this.subject) || prefersStillness()) return;
    this.viewport.reset();
    this.focus = [0];
    this.axis = undefined;
    this.update(closedCube);
    this.rig.ease(this.state.aim, performance.now(), 1);
  }

  /** @param {Plane} plane @param {boolean} [turn] */
  choose(plane, turn) {
    this.update((state, space) => chosen(state, space, plane, turn));
  }

  /** Keeps a path readable and its cursor in sight. @param {number[]} cells @param {number} cursor @param {number} [axis] */
  follow(cells, cursor, axis) {
    this.focus = [...cells, cursor];
    this.axis = axis;
    this.following = true;
    this.update((state, space) => followed(state, space, cells, cursor, axis));
  }

  /** Puts the camera somewhere at once. @param {Pose} aim */
  hold(aim) {
    this.state = { ...this.state, aim };
    this.rig.jump(aim);
  }

  /** @param {number} dx @param {number} dy @param {boolean} panning */
  drag(dx, dy, panning) {
    const { viewport } = this;
    const { yaw, pitch } = this.rig.pose;
    this.following = false;
    if (panning || this.state.view.fixed)
      viewport.pan = [viewport.pan[0] + dx, viewport.pan[1] + dy];
    else
      this.hold({
        yaw: yaw - dx * DEGREES_A_PIXEL,
        pitch: clamp(pitch + dy * DEGREES_A_PIXEL, -90, 90),
      });
    this.redraw();
  }

  /** @param {number} factor */
  zoom(factor, x = this.viewport.width / 2, y = this.viewport.height / 2) {
    this.following = false;
    this.viewport.zoomAt(factor, x, y);
    this.redraw();
  }

  /** @param {number} x @param {number} y */
  tap(x, y) {
    const found = this.layout && squareUnder(this.layout, x, y);
    if (found) this.subject.pick(found.square, found.plane, found.ghost);
  }

  /** @param {number} from @param {number[]} arrow @param {(square: number) => boolean} canLand */
  arrowStep(from, arrow, canLand) {
    return arrowStep(this.layOut(), from, arrow, canLand);
  }

  layOut() {
    const { viewport, smallestSquare } = this;
    viewport.width = this.canvas.clientWidth;
    viewport.height = this.canvas.clientHeight;
    const { size, planes, isClear = () => false } = this.subject;
    const setting = {
      ...this.state,
      size,
      planes,
      isClear,
      pose: this.rig.pose,
      widest: viewport.width / smallestSquare,
      aspect: viewport.width / viewport.height || 1,
    };
    const least = leastSquareOf(this.canvas);
    if (!least) viewport.boost = 1;
    else if (this.following) {
      // Measured where the camera will come to rest, so that the size holds still during a turn.
      const trial = Object.assign(new Viewport(), {
        width: viewport.width,
        height: viewport.height,
      });
      const resting = new Layout({ ...setting, pose: this.state.aim }, trial, smallestSquare);
      viewport.enlarge(resting.narrowest(this.focus), least);
    }
    const layout = new Layout(setting, viewport, smallestSquare);
    const wanted = this.following ? this.focus.map((square) => layout.centreOf(square)) : [];
    const panned = viewport.reveal(wanted.filter((point) => point !== undefined));
    this.layout = panned ? new Layout(setting, viewport, smallestSquare) : layout;
    return this.layout;
  }

  redraw() {
    this.requested ||= requestAnimationFrame(() => this.draw());
  }

  draw() {
    const { viewport, rig } = this;
    cancelAnimationFrame(this.requested);
    this.requested = 0;
    const share = rig.advance(performance.now());
    if (this.following) viewport.pan = viewport.pan.map((at) => at * (1 - share));
    if (rig.turning) this.redraw();
    paintFrame(this.canvas, this.layOut(), viewport, this.subject, themeOf(this.canvas));
  }
}
