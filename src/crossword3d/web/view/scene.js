// What the views are made of. A sheet is a rectangle of one slice's squares, set in space.
import { AXES } from "../model/geometry.js";
import { PAPER_AXES, samePlane } from "../model/planes.js";
import { recession, unit } from "./camera.js";

/** @import { Plane } from "../model/planes.js" */
/** @import { Pose } from "./camera.js" */
/**
 * @typedef {object} Sheet
 * @property {Plane} plane
 * @property {"crisp" | "glass" | "behind" | "front"} style The last two are ghosts.
 * @property {number[]} origin The corner of the slice's first square.
 * @property {number[]} right
 * @property {number[]} down
 * @property {number[]} low The squares drawn, along each axis: from `low` up to `high`.
 * @property {number[]} high
 * @property {number} [dim] How far it is turned from the light.
 * @property {boolean} [captioned]
 *
 * @typedef {object} Setting
 * @property {number[]} size
 * @property {Plane[]} planes
 * @property {Plane} plane The chosen one.
 * @property {import("./views.js").View} view
 * @property {boolean} xray
 * @property {{plane: Plane, side: number} | null} cut The closed cube lacks what is on this side of it.
 * @property {Pose} pose
 * @property {number} widest How many squares fit across the canvas at their smallest.
 * @property {number} aspect Width over height.
 * @property {(plane: Plane) => boolean} isClear Whether a slice is finished, and so seen through.
 */

/** @param {number[]} size @param {Plane} plane @param {Sheet["style"]} style @returns {Sheet} */
export function sheetOf(size, plane, style, offset = plane.depth + 0.5) {
  const [right, down] = PAPER_AXES[plane.facing].map((axis) => unit(axis));
  const origin = AXES.map((axis) => (axis === plane.facing ? offset : 0) - size[axis] / 2);
  return { plane, style, origin, right, down, low: [0, 0, 0], high: size };
}

/** The point at a sheet's column and row. @param {Sheet} sheet @param {number} column @param {number} row */
export function pointOn({ origin, right, down }, column, row) {
  return [
    origin[0] + right[0] * column + down[0] * row,
    origin[1] + right[1] * column + down[1] * row,
    origin[2] + right[2] * column + down[2] * row,
  ];
}

/** @param {Sheet} sheet */
export function cornersOf(sheet) {
  const [[left, right], [top, bottom]] = PAPER_AXES[sheet.plane.facing].map((a) => [
    sheet.low[a],
    sheet.high[a],
  ]);
  return [
    pointOn(sheet, left, top),
    pointOn(sheet, right, top),
    pointOn(sheet, right, bottom),
    pointOn(sheet, left, bottom),
  ];
}

/** @param {number[]} size */
export function cameraDistance(size) {
  return 3.4 * Math.max(...size);
}

/** Which side of a slice the camera is on: 1 for the side of greater depth. @param {Setting} setting @param {number} facing @param {number} offset */
export function cameraSide({ size, pose }, facing, offset) {
  return -recession(pose, facing) * cameraDistance(size) > offset - size[facing] / 2 ? 1 : -1;
}

/** @param {number[]} bounds @param {number} axis @param {number} value */
export function withBound(bounds, axis, value) {
  return bounds.map((old, other) => (other === axis ? value : old));
}

/** The squares that are left once the closed cube is cut open. @param {Pick<Setting, "size" | "cut" | "view" | "xray">} setting */
export function boundsOf({ size, cut, view, xray }) {
  if (!cut || xray || !view.solid) return [[0, 0, 0], size];
  const { facing, depth } = cut.plane;
  return cut.side < 0
    ? [withBound([0, 0, 0], facing, depth), size]
    : [[0, 0, 0], withBound(size, facing, depth + 1)];
}

/** The chosen slice joins the others even if it is not a crossword. @param {Setting} setting */
export function withChosen({ planes, plane }) {
  return planes.some((other) => samePlane(other, plane)) ? planes : [...planes, plane];
}

/** They stick out of the far faces, and are dropped when seen end on. @param {Setting} setting */
export function pinsFor(setting) {
  const { size, pose } = setting;
  const [low, high] = boundsOf(setting);
  const corners = [
    [1, 0.86, -0.86],
    [-0.86, 1, -0.86],
    [0.86, -0.86, 1],
  ];
  return AXES.filter((axis) => Math.abs(recession(pose, axis)) < 0.93).map((axis) => {
    const foot = corners[axis].map(
      (share, a) => low[a] + ((share + 1) * (high[a] - low[a]) - size[a]) / 2,
    );
    const tip = withBound(foot, axis, foot[axis] + (axis === 2 ? 0.34 : 0.15) * Math.max(...size));
    return { axis, foot, tip, behind: recession(pose, axis) > 0.35 };
  });
}
