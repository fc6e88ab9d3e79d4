// The chosen slice, with the others as ghosts.
import { AXES } from "../../model/geometry.js";
import { samePlane } from "../../model/planes.js";
import { ANGLED } from "../camera.js";
import { cameraSide, sheetOf, withBound } from "../scene.js";

/** @import { Setting, Sheet } from "../scene.js" */

/** Ghosts that cut through the chosen slice are split there, so that one order is right. @param {Setting} setting */
function ghosted(setting) {
  const { size, planes, plane: chosen } = setting;
  const side = cameraSide(setting, chosen.facing, chosen.depth + 0.5);
  /** @type {Sheet[]} */
  const sheets = [];
  for (const plane of planes.filter((other) => !samePlane(other, chosen))) {
    if (plane.facing === chosen.facing) {
      sheets.push(
        sheetOf(size, plane, (plane.depth - chosen.depth) * side > 0 ? "front" : "behind"),
      );
      continue;
    }
    const before = { high: withBound(size, chosen.facing, chosen.depth) };
    const after = { low: withBound([0, 0, 0], chosen.facing, chosen.depth + 1) };
    sheets.push({ ...sheetOf(size, plane, side < 0 ? "front" : "behind"), ...before });
    sheets.push({ ...sheetOf(size, plane, side > 0 ? "front" : "behind"), ...after });
  }
  const nearness = (/** @type {Sheet} */ { plane }) =>
    plane.facing === chosen.facing ? plane.depth * side : -99;
  const drawn = sheets
    .filter(({ low, high }) => AXES.every((a) => low[a] < high[a]))
    .sort((a, b) => nearness(a) - nearness(b));
  const styled = (/** @type {string} */ style) => drawn.filter((sheet) => sheet.style === style);
  return [...styled("behind"), sheetOf(size, chosen, "crisp"), ...styled("front")];
}

/** @type {import("../views.js").View} */
export const ALL = {
  name: "all",
  sheets: ghosted,
  home: ({ facing }) => ANGLED[facing],
  whole: true,
  seesThrough: true,
};
