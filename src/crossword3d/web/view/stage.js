// The canvas: which view and slice are shown, where the camera is, and what lies under a point.
// Crosswords, the workshop and sudoku all show themselves through it. It draws only after a change.
import { AXES, along, clamp, cycled, step } from "../model/geometry.js";
import { holds, PAPER_AXES, samePlane } from "../model/planes.js";
import { bestStep, between, facePose, homePose, recession, unit } from "./camera.js";
import { watchGestures } from "./gestures.js";
import { Painter } from "./painter.js";
import { Placed } from "./placed.js";
import { cameraDistance, cornersOf, pinsFor, pointOn, sheetsFor } from "./scene.js";
import { themeFor } from "./theme.js";
import { Viewport } from "./viewport.js";

/** @import { Plane } from "../model/planes.js" */
/** @import { Pose, Projection } from "./camera.js" */
/** @import { Look } from "./painter.js" */
/** @import { Setting } from "./scene.js" */
/**
 * @typedef {object} Subject
 * @property {number[]} size
 * @property {Plane[]} planes
 * @property {string[]} directions What to call the three axes.
 * @property {(square: number) => Look} look
 * @property {(square: number, plane: Plane, ghost: boolean) => void} pick
 * @property {(plane: Plane) => boolean} [isClear]
 */

const TURN_MILLISECONDS = 420;
const END_ON = 0.78;

export class Stage {
  view = "all";
  xray = false;
  autoTurn = true;
  contrast = false;
  /** The smallest that squares get in the Stack and Flat views. */
  smallestSquare = 21;
  /** @type {Plane} */
  plane = { facing: 2, depth: 0, name: "" };
  /** @type {Setting["cut"]} */
  cut = null;
  pose = homePose("all", 2, false);
  /** @type {{from: Pose, to: Pose, began: number} | null} */
  turning = null;
  viewport = new Viewport();
  /** The squares to keep in sight, ending with the cursor. @type {number[]} */
  focus = [];
  following = true;
  /** @type {Placed[]} */
  placed = [];
  /** @type {Projection} */
  project = (point) => point;
  requested = 0;
  onChange = () => {};

  /** @param {HTMLCanvasElement} canvas @param {Subject} subject */
  constructor(canvas, subject) {
    this.canvas = Object.assign(canvas, { stage: this });
    this.subject = subject;
    this.show(subject);
    new ResizeObserver(() => {
      this.following = true;
      this.draw();
    }).observe(canvas);
    watchGestures(canvas, this);
  }

  get flat() {
    return this.subject.size[2] === 1;
  }

  /** @param {Subject} subject */
  show(subject) {
    const wasFlat = this.flat;
    this.subject = subject;
    if (this.plane.depth >= subject.size[this.plane.facing] || this.flat)
      this.plane = { facing: 2, depth: 0, name: "" };
    this.plane = this.named(this.plane);
    this.cut = null;
    if (this.flat || wasFlat) this.setView(this.flat ? "flat" : "all");
    this.changed();
  }

  /** @param {Plane} slice */
  named(slice) {
    return this.subject.planes.find((plane) => samePlane(plane, slice)) ?? { ...slice, name: "" };
  }

  changed() {
    this.onChange();
    this.redraw();
  }

  redraw() {
    this.requested ||= requestAnimationFrame(() => this.draw());
  }

  /** @param {Pose} to */
  turnTo(to) {
    const instant = this.view === "flat" || matchMedia("(prefers-reduced-motion: reduce)").matches;
    this.turning = instant ? null : { from: this.pose, to, began: performance.now() };
    if (instant) this.pose = to;
    this.following = true;
  }

  /** Where the camera is, or is on its way to. */
  get aim() {
    return this.turning?.to ?? this.pose;
  }

  /** The best place to read the chosen slice from. */
  home() {
    const { facing, depth } = this.plane;
    const last = depth === this.subject.size[facing] - 1;
    if (this.view === "cube" && (last || depth === 0)) return facePose(facing, last);
    return homePose(this.view, facing, this.canvas.clientWidth < this.canvas.clientHeight);
  }

  resetCamera() {
    this.viewport.reset();
    this.turnTo(this.home());
    this.openCube();
    this.changed();
  }

  /** @param {string} view */
  setView(view) {
    this.view = this.flat ? "flat" : view;
    this.resetCamera();
  }

  /** An inner slice is shown by cutting away what lies in front of it. */
  openCube() {
    const { facing, depth } = this.plane;
    const inner = depth > 0 && depth < this.subject.size[facing] - 1;
    this.cut = inner ? { plane: this.plane, side: recession(this.aim, facing) > 0 ? -1 : 1 } : null;
  }

  /** Whether the closed cube shows that face to the camera. @param {Plane} plane */
  isNearFace({ facing, depth }) {
    const away = recession(this.aim, facing);
    return (depth === 0 && away > 0.2) || (depth === this.subject.size[facing] - 1 && away < -0.2);
  }

  /** @param {Plane} plane @param {boolean} [turn] Whether to face it, even in a view that would not. */
  choose(plane, turn = false) {
    const before = this.plane;
    if (samePlane(plane, before)) return this.changed();
    this.plane = this.named(plane);
    const swung = plane.facing !== before.facing;
    const outer = plane.depth === 0 || plane.depth === this.subject.size[plane.facing] - 1;
    const hidden = this.view === "cube" && outer && !this.isNearFace(plane);
    if (hidden || (swung && (turn || this.view === "one" || this.view === "stack")))
      this.turnTo(this.home());
    this.openCube();
    this.changed();
  }

  /** The named slice `by` steps on, among those that face the same way. @param {number} by */
  neighbour(by) {
    const parallel = this.subject.planes.filter((plane) => plane.facing === this.plane.facing);
    const beyond = parallel.filter((plane) => (plane.depth - this.plane.depth) * by > 0);
    return (beyond.length ? beyond : parallel).at(by > 0 ? 0 : -1);
  }

  /** A named slice facing that way, as near the cursor as can be. @param {number} facing */
  nearestFacing(facing) {
    const depth = along(this.subject.size, this.focus.at(-1) ?? 0, facing);
    const parallel = this.subject.planes.filter((plane) => plane.facing === facing);
    return parallel.sort((a, b) => Math.abs(a.depth - depth) - Math.abs(b.depth - depth))[0];
  }

  /** @param {number} by */
  nextFacing(by) {
    const facings = AXES.filter((axis) => axis === this.plane.facing || this.nearestFacing(axis));
    return this.nearestFacing(cycled(facings, facings.indexOf(this.plane.facing), by));
  }

  /**
   * Makes sure that a path is on a slice that can be read, and that the cursor stays in sight.
   * @param {number[]} cells @param {number} cursor @param {number} [axis] The way the path runs.
   */
  follow(cells, cursor, axis) {
    const { size } = this.subject;
    const slices = AXES.map((facing) =>
      this.named({ facing, depth: along(size, cursor, facing), name: "" }),
    );
    const place = cells.indexOf(cursor);
    const parts = [cells, cells.slice(place, place + 2), [cursor]];
    const options =
      parts
        .map((part) => slices.filter((slice) => holds(size, slice, part)))
        .find((found) => found.length) ?? [];
    const merit = (/** @type {Plane} */ plane) =>
      8 * Number(samePlane(plane, this.plane)) +
      4 * Number(this.view === "cube" && this.isNearFace(plane)) +
      2 * Number(Boolean(plane.name)) +
      Math.abs(recession(this.aim, plane.facing));
    this.focus = [...cells, cursor];
    this.following = true;
    if (!this.flat) this.choose(options.sort((a, b) => merit(b) - merit(a))[0]);
    const endOn = axis !== undefined && Math.abs(recession(this.aim, axis)) > END_ON;
    if (endOn && this.autoTurn && this.view !== "flat") {
      this.turnTo(this.home());
      this.openCube();
    }
    this.changed();
  }

  /** @param {number} dx @param {number} dy @param {boolean} panning */
  drag(dx, dy, panning) {
    this.following = false;
    if (panning || this.view === "flat") {
      this.viewport.pan = [this.viewport.pan[0] + dx, this.viewport.pan[1] + dy];
    } else {
      this.turning = null;
      this.pose = {
        yaw: this.pose.yaw - dx * 0.4,
        pitch: clamp(this.pose.pitch + dy * 0.4, -90, 90),
      };
    }
    this.redraw();
  }

  /** @param {number} factor */
  zoom(factor, x = this.viewport.width / 2, y = this.viewport.height / 2) {
    this.following = false;
    this.viewport.zoomAt(factor, x, y);
    this.redraw();
  }

  /** What can be read comes first, and then the nearest ghost. @param {number} x @param {number} y */
  tap(x, y) {
    const rank = (/** @type {Placed} */ { sheet }) =>
      sheet.style === "crisp" || sheet.style === "glass"
        ? 0
        : sheet.plane.facing === this.plane.facing
          ? 1
          : 2;
    for (const placed of this.placed
      .slice()
      .reverse()
      .sort((a, b) => rank(a) - rank(b))) {
      const square = placed.squareUnder(x, y);
      if (square >= 0) return this.subject.pick(square, placed.sheet.plane, rank(placed) > 0);
    }
  }

  /** The sheet on which a square is being read. @param {number} square */
  sheetShowing(square) {
    const showing = this.placed.filter((placed) => placed.place(square));
    return showing.find((placed) => samePlane(placed.sheet.plane, this.plane)) ?? showing.at(-1);
  }

  /** Where a square is on the canvas. @param {number} square */
  centreOf(square) {
    const placed = this.sheetShowing(square);
    const place = placed?.place(square);
    return placed && place ? placed.at(place[0] + 0.5, place[1] + 0.5) : undefined;
  }

  /**
   * Where an arrow key leads, as the picture stands: over hidden squares and those it may not land on.
   * @param {number} from @param {number[]} arrow @param {(square: number) => boolean} canLand
   */
  arrowStep(from, arrow, canLand) {
    this.layOut();
    const placed = this.sheetShowing(from);
    const place = placed?.place(from);
    if (!placed || !place) return undefined;
    const { sheet } = placed;
    const centre = pointOn(sheet, place[0] + 0.5, place[1] + 0.5);
    const [right, down] = PAPER_AXES[sheet.plane.facing];
    const single = this.view === "one" || this.view === "flat";
    const [x, y] = this.project(centre);
    const steps = (single ? [right, down] : AXES).flatMap((axis) =>
      [1, -1].map((way) => {
        const vector = axis === right ? sheet.right : axis === down ? sheet.down : unit(axis);
        const to = this.project(centre.map((at, i) => at + way * vector[i]));
        return { axis, way, dx: to[0] - x, dy: to[1] - y };
      }),
    );
    const { axis, way } = bestStep(steps, arrow) ?? {};
    for (let square = from; axis !== undefined && square >= 0; ) {
      square = step(this.subject.size, square, axis, way);
      if (square >= 0 && canLand(square) && (this.view === "all" || this.sheetShowing(square)))
        return { square, axis };
    }
    return undefined;
  }

  layOut() {
    const { viewport, view, subject } = this;
    viewport.width = this.canvas.clientWidth;
    viewport.height = this.canvas.clientHeight;
    const { size, planes, isClear = () => false } = subject;
    const aspect = viewport.width / viewport.height || 1;
    const setting = {
      size,
      planes,
      isClear,
      widest: viewport.width / this.smallestSquare,
      aspect,
      view,
      plane: this.plane,
      xray: this.xray,
      cut: this.cut,
      pose: this.pose,
    };
    const [sheets, pins] = [sheetsFor(setting), pinsFor(setting)];
    const whole = view === "all" || view === "cube";
    const box = [0, 1, 2, 3, 4, 5, 6, 7].map((corner) =>
      AXES.map((axis) => (((corner >> axis) & 1) - 0.5) * size[axis]),
    );
    const points = whole ? [...box, ...pins.map((pin) => pin.tip)] : sheets.flatMap(cornersOf);
    const distance = cameraDistance(size) * (view === "stack" ? 3 * sheets.length : 1);
    const margin = [viewport.width < 500 ? 6 : 24, whole || sheets.length > 1 ? 22 : 8];
    const smallest =
      sheets.length > 1 && !whole
        ? this.smallestSquare
        : viewport.height < 260 && this.flat
          ? 22
          : 2;
    const place = () => {
      this.project = viewport.fit(this.pose, distance, points, margin, smallest);
      this.placed = sheets.map((sheet) => new Placed(sheet, size, this.project));
    };
    place();
    const wanted = this.following ? this.focus.map((square) => this.centreOf(square)) : [];
    if (viewport.reveal(wanted.filter((point) => point !== undefined))) place();
    return pins;
  }

  draw() {
    cancelAnimationFrame(this.requested);
    this.requested = 0;
    if (this.turning) {
      const share = Math.min(1, (performance.now() - this.turning.began) / TURN_MILLISECONDS);
      this.pose = between(this.turning.from, this.turning.to, share);
      if (this.following) this.viewport.pan = this.viewport.pan.map((at) => at * (1 - share));
      if (share < 1) this.redraw();
      else this.turning = null;
    }
    const pins = this.layOut();
    const { canvas, subject, viewport } = this;
    const density = devicePixelRatio || 1;
    const [width, height] = [
      Math.round(viewport.width * density),
      Math.round(viewport.height * density),
    ];
    if (canvas.width !== width || canvas.height !== height)
      Object.assign(canvas, { width, height });
    const context = canvas.getContext("2d");
    if (!context || !width || !height) return;
    /** @type {Look[]} */
    const looks = [];
    const painter = new Painter(context, themeFor(this.contrast), density, (square) => {
      looks[square] ??= subject.look(square);
      return looks[square];
    });
    context.clearRect(0, 0, viewport.width, viewport.height);
    const drawPins = (/** @type {boolean} */ behind) => {
      for (const pin of pins.filter((other) => other.behind === behind)) {
        painter.pin(
          this.project(pin.foot),
          this.project(pin.tip),
          subject.directions[pin.axis].toUpperCase(),
          behind,
          viewport.width,
        );
      }
    };
    drawPins(true);
    for (const placed of this.placed)
      if (placed.inSight(viewport.width, viewport.height)) this.paint(painter, placed);
    drawPins(false);
  }

  /** @param {Painter} painter @param {Placed} placed */
  paint(painter, placed) {
    const { plane, style, captioned } = placed.sheet;
    const { planes, directions, size } = this.subject;
    const clear = this.subject.isClear?.(plane) ?? false;
    const parallel = plane.facing === this.plane.facing;
    if (style === "crisp" || style === "glass") {
      const glass = samePlane(plane, this.plane) ? 0.8 : 0.3;
      painter.grid(placed, clear, clear ? 0.62 : style === "glass" ? glass : 1);
    } else {
      // More than one layer of ghostly letters is only clutter.
      const lettered =
        parallel &&
        Math.abs(plane.depth - this.plane.depth) <= 2 &&
        [1, -1].some((by) => samePlane(this.neighbour(by) ?? this.plane, plane));
      painter.ghost(placed, {
        parallel,
        lettered,
        clear,
        strength: Math.min(1, (12 / planes.length) ** 0.7),
      });
    }
    if (!captioned) return;
    const roomy = this.view === "flat" && this.viewport.scale * size[0] > 150;
    const ways = roomy
      ? `   ${placed.axes.map((axis, i) => `${"→↓"[i]} ${directions[axis]}`).join("  ")}`
      : "";
    painter.caption(placed, plane.name + ways, samePlane(plane, this.plane));
  }
}
