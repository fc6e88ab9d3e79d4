// Every slice as an ordinary grid.
import { range } from "../../model/geometry.js";
import { PAPER_AXES } from "../../model/planes.js";
import { SQUARE_ON, unit } from "../camera.js";
import { sheetOf, withChosen } from "../scene.js";

/** @import { Setting } from "../scene.js" */

/** In as many columns as make them largest, and never more than fit across. @param {Setting} setting */
function spread(setting) {
  const { size, aspect } = setting;
  const planes = withChosen(setting)
    .slice()
    .sort((a, b) => b.facing - a.facing || a.depth - b.depth);
  const [width, height] = [0, 1].map(
    (way) => Math.max(...planes.map((p) => size[PAPER_AXES[p.facing][way]])) + 0.7 + way * 0.6,
  );
  const scale = (/** @type {number} */ count) =>
    Math.min(aspect / (count * width), 1 / (Math.ceil(planes.length / count) * height));
  const columns = range(Math.min(planes.length, Math.max(1, Math.floor(setting.widest / width))))
    .map((i) => i + 1)
    .sort((a, b) => scale(b) - scale(a))[0];
  return planes.map((plane, index) => ({
    ...sheetOf(size, plane, "crisp"),
    origin: [(index % columns) * width, Math.floor(index / columns) * height, 0],
    right: unit(0),
    down: unit(1),
    captioned: planes.length > 1,
  }));
}

/** @type {import("../views.js").View} */
export const FLAT = {
  name: "flat",
  sheets: spread,
  home: () => SQUARE_ON[2],
  onPaper: true,
  fixed: true,
};
