// Each view as a list of sheets, back to front. A sheet is a rectangle of one slice's squares, set in space.
import { AXES, range } from "../model/geometry.js";
import { PAPER_AXES, samePlane } from "../model/planes.js";
import { recession, rotation, unit } from "./camera.js";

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
 * @property {string} view
 * @property {boolean} xray
 * @property {{plane: Plane, side: number} | null} cut The closed cube lacks what is on this side of it.
 * @property {Pose} pose
 * @property {number} widest How many squares fit across the canvas at their smallest.
 * @property {number} aspect Width over height.
 * @property {(plane: Plane) => boolean} isClear Whether a slice is finished, and so seen through.
 */

export const VIEWS = ["all", "cube", "stack", "one", "flat"];

/** @param {number[]} size @param {Plane} plane @param {Sheet["style"]} style @returns {Sheet} */
function sheetOf(size, plane, style, offset = plane.depth + 0.5) {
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
function cameraSide({ size, pose }, facing, offset) {
  return -recession(pose, facing) * cameraDistance(size) > offset - size[facing] / 2 ? 1 : -1;
}

/** @param {number[]} bounds @param {number} axis @param {number} value */
function withBound(bounds, axis, value) {
  return bounds.map((old, other) => (other === axis ? value : old));
}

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

/** The squares that are left once the closed cube is cut open. @param {Setting} setting */
function boundsOf({ size, cut, view, xray }) {
  if (!cut || xray || view !== "cube") return [[0, 0, 0], size];
  const { facing, depth } = cut.plane;
  return cut.side < 0
    ? [withBound([0, 0, 0], facing, depth), size]
    : [[0, 0, 0], withBound(size, facing, depth + 1)];
}

/** @param {Setting} setting */
function solid(setting) {
  const { size, planes, plane: chosen, pose } = setting;
  const [low, high] = boundsOf(setting);
  const faces = AXES.flatMap((facing) =>
    [-1, 1].map((side) => {
      const offset = side < 0 ? low[facing] : high[facing];
      const slice = { facing, depth: offset - Number(side > 0), name: "" };
      const plane = planes.find((other) => samePlane(other, slice)) ?? slice;
      const dim = samePlane(plane, chosen) ? 0 : 0.34 - 0.26 * Math.abs(recession(pose, facing));
      const sheet = { ...sheetOf(size, plane, "crisp", offset), low, high, dim };
      return { sheet, seen: cameraSide(setting, facing, offset) === side };
    }),
  );
  const near = faces.filter((face) => face.seen).map((face) => face.sheet);
  if (!setting.xray && !near.some((sheet) => setting.isClear(sheet.plane))) return near;
  const far = faces.filter((face) => !face.seen).map((face) => face.sheet);
  const isFace = faces.some(({ sheet }) => samePlane(sheet.plane, chosen));
  const inner = planes.filter(
    (p) => p.facing === chosen.facing && p.depth > low[p.facing] && p.depth < high[p.facing] - 1,
  );
  /** @param {Sheet} sheet @param {Sheet["style"]} style @returns {Sheet} */
  const restyled = (sheet, style) => ({
    ...sheet,
    style: samePlane(sheet.plane, chosen) ? "glass" : style,
  });
  return [
    ...far.map((sheet) => restyled(sheet, "behind")),
    ...inner
      .filter((plane) => !samePlane(plane, chosen))
      .map((plane) => sheetOf(size, plane, "behind")),
    ...(isFace ? [] : [sheetOf(size, chosen, "crisp")]),
    ...near.map((sheet) => restyled(sheet, !isFace ? "front" : setting.xray ? "glass" : "crisp")),
  ];
}

/** The chosen slice joins the others even if it is not a crossword. @param {Setting} setting */
function withChosen({ planes, plane }) {
  return planes.some((other) => samePlane(other, plane)) ? planes : [...planes, plane];
}

/** @param {Setting} setting */
function stack(setting) {
  const { size, pose } = setting;
  const { facing } = setting.plane;
  const planes = withChosen(setting)
    .filter((plane) => plane.facing === facing)
    .sort((a, b) => a.depth - b.depth);
  const [right, down] = PAPER_AXES[facing];
  const gap = facing === 1 ? size[down] + 1 : 1.45 * size[setting.aspect < 1 ? down : right] + 0.8;
  const sheets = planes.map((plane, index) => {
    const offset = size[facing] / 2 + (index - (planes.length - 1) / 2) * gap;
    return {
      ...sheetOf(size, plane, "crisp", offset),
      captioned: true,
      dim: samePlane(plane, setting.plane) ? 0 : 0.14,
    };
  });
  const rotate = rotation(pose);
  return sheets.sort((a, b) => rotate(b.origin)[2] - rotate(a.origin)[2]);
}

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

/** @param {Setting} setting @returns {Sheet[]} */
export function sheetsFor(setting) {
  if (setting.view === "one") return [sheetOf(setting.size, setting.plane, "crisp")];
  return ({ all: ghosted, cube: solid, stack }[setting.view] ?? spread)(setting);
}

/** They stick out of the far faces, and are dropped when seen end on. @param {Setting} setting */
export function pinsFor(setting) {
  const { size, pose, view } = setting;
  const [low, high] = boundsOf(setting);
  const corners = [
    [1, 0.86, -0.86],
    [-0.86, 1, -0.86],
    [0.86, -0.86, 1],
  ];
  return (view === "all" || view === "cube" ? AXES : [])
    .filter((axis) => Math.abs(recession(pose, axis)) < 0.93)
    .map((axis) => {
      const foot = corners[axis].map(
        (share, a) => low[a] + ((share + 1) * (high[a] - low[a]) - size[a]) / 2,
      );
      const tip = withBound(
        foot,
        axis,
        foot[axis] + (axis === 2 ? 0.34 : 0.15) * Math.max(...size),
      );
      return { axis, foot, tip, behind: recession(pose, axis) > 0.35 };
    });
}
