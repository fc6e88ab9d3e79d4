// How the scene is fitted to the canvas, and the viewer's own zoom and pan on top of that.
import { clamp } from "../model/geometry.js";
import { perspective } from "./camera.js";

/** @import { Pose, Projection } from "./camera.js" */

const LARGEST_SQUARE = 92;
/** A sheet seen edge on is not worth enlarging without end. */
const LARGEST_BOOST = 6;

export class Viewport {
  width = 0;
  height = 0;
  zoom = 1;
  /** The zoom that a small screen adds by itself, under the viewer's own. */
  boost = 1;
  pan = [0, 0];
  /** Pixels to a square. */
  scale = 1;

  reset() {
    this.zoom = 1;
    this.pan = [0, 0];
  }

  /** Makes a square that fits at `side` pixels at least `least` wide. @param {number} side @param {number} least */
  enlarge(side, least) {
    this.boost = clamp(least / side, 1, LARGEST_BOOST);
  }

  /** Keeps the point under the pointer where it is. @param {number} factor @param {number} x @param {number} y */
  zoomAt(factor, x, y) {
    const change = clamp(this.zoom * factor, 0.3, 12) / this.zoom;
    this.zoom *= change;
    this.pan = [x - this.width / 2, y - this.height / 2].map(
      (at, i) => at - (at - this.pan[i]) * change,
    );
  }

  /**
   * @param {Pose} pose @param {number} distance
   * @param {number[][]} points All that should be in sight.
   * @param {number[]} margin
   * @param {number} smallest Rather than shrink squares below this, the scene overflows.
   * @param {boolean} [snug] It pans only as far as there is more to see.
   * @returns {Projection}
   */
  fit(pose, distance, points, margin, smallest, snug) {
    const project = perspective(pose, distance);
    const flat = points.map(project);
    const room = [this.width, this.height];
    const lows = [0, 1].map((i) => Math.min(...flat.map((point) => point[i])));
    const spans = [0, 1].map((i) => Math.max(...flat.map((point) => point[i])) - lows[i]);
    const fitting = Math.min(...spans.map((span, i) => (room[i] - 2 * margin[i]) / span));
    const scale = clamp(fitting, smallest, LARGEST_SQUARE) * this.boost * this.zoom;
    this.scale = scale;
    // The puzzle can never be pushed right out of sight.
    this.pan = this.pan.map((at, i) => {
      const half = (spans[i] * scale) / 2;
      const reach = snug ? Math.max(0, half + margin[i] - room[i] / 2) : half;
      return clamp(at, -reach, reach);
    });
    const [left, top] = [0, 1].map(
      (i) => room[i] / 2 + this.pan[i] - (lows[i] + spans[i] / 2) * scale,
    );
    return (point) => {
      const [x, y, depth] = project(point);
      return [left + x * scale, top + y * scale, depth];
    };
  }

  /** Pans just enough to bring the points into sight, the last above all. @param {number[][]} points */
  reveal(points) {
    const before = this.pan;
    const margin = this.scale * 0.55 + 2;
    this.pan = [this.width, this.height].map((room, i) => {
      const shift = points.reduce(
        (by, point) => clamp(by, margin - point[i], room - margin - point[i]),
        0,
      );
      return before[i] + shift;
    });
    return this.pan.some((at, i) => at !== before[i]);
  }
}
