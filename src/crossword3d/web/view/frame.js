// One frame: what the painter draws of a layout, and in which order.
import { samePlane } from "../model/planes.js";
import { Painter } from "./painter.js";
import { neighbour } from "./state.js";

/** @import { Layout } from "./layout.js" */
/** @import { Look } from "./painter.js" */
/** @import { Placed } from "./placed.js" */
/** @import { Setting } from "./scene.js" */
/** @import { Subject } from "./stage.js" */
/** @import { Theme } from "./theme.js" */
/** @import { Viewport } from "./viewport.js" */

/** @param {Painter} painter @param {Placed} placed @param {Setting} setting */
function paintSheet(painter, placed, { plane: chosen, planes, isClear }) {
  const { plane, style } = placed.sheet;
  const clear = isClear(plane);
  if (style === "crisp" || style === "glass") {
    const glass = samePlane(plane, chosen) ? 0.8 : 0.3;
    return painter.grid(placed, clear, clear ? 0.62 : style === "glass" ? glass : 1);
  }
  const parallel = plane.facing === chosen.facing;
  // More than one layer of ghostly letters is only clutter.
  const lettered =
    parallel &&
    Math.abs(plane.depth - chosen.depth) <= 2 &&
    [1, -1].some((by) => samePlane(neighbour(chosen, planes, by) ?? chosen, plane));
  const strength = Math.min(1, (12 / planes.length) ** 0.7);
  painter.ghost(placed, { parallel, lettered, clear, strength });
}

/** @param {HTMLCanvasElement} canvas @param {Layout} layout @param {Viewport} viewport @param {Subject} subject @param {Theme} theme */
export function paintFrame(canvas, layout, viewport, subject, theme) {
  const density = devicePixelRatio || 1;
  const [width, height] = [viewport.width, viewport.height].map((side) =>
    Math.round(side * density),
  );
  if (canvas.width !== width || canvas.height !== height) Object.assign(canvas, { width, height });
  const context = canvas.getContext("2d");
  if (!context || !width || !height) return;
  /** @type {Look[]} */
  const looks = [];
  const painter = new Painter(context, theme, density, (square) => {
    looks[square] ??= subject.look(square);
    return looks[square];
  });
  const { setting, project } = layout;
  const { directions } = subject;
  const paintPins = (/** @type {boolean} */ behind) => {
    for (const { foot, tip, axis } of layout.pins.filter((pin) => pin.behind === behind))
      painter.pin(
        project(foot),
        project(tip),
        directions[axis].toUpperCase(),
        behind,
        viewport.width,
      );
  };
  const roomy = setting.view.fixed && viewport.scale * setting.size[0] > 150;
  context.clearRect(0, 0, viewport.width, viewport.height);
  paintPins(true);
  for (const placed of layout.placed) {
    if (!placed.inSight(viewport.width, viewport.height)) continue;
    paintSheet(painter, placed, setting);
    const { plane, captioned } = placed.sheet;
    if (!captioned) continue;
    const ways = placed.axes.map((axis, i) => `${"→↓"[i]} ${directions[axis]}`).join("  ");
    painter.caption(
      placed,
      roomy ? `${plane.name}   ${ways}` : plane.name,
      samePlane(plane, setting.plane),
    );
  }
  paintPins(false);
}
