// The closed solid, cut open or seen through.
import { AXES } from "../../model/geometry.js";
import { samePlane } from "../../model/planes.js";
import { ANGLED, recession } from "../camera.js";
import { boundsOf, cameraSide, sheetOf } from "../scene.js";
import { isOuter } from "../state.js";

/** @import { Setting, Sheet } from "../scene.js" */

// For the closed cube's first face along each axis, and then its last.
const FACES = [
  [
    { yaw: -60, pitch: 20 },
    { yaw: 58, pitch: 22 },
  ],
  [
    { yaw: 20, pitch: 56 },
    { yaw: 20, pitch: -56 },
  ],
  [
    { yaw: 32, pitch: 24 },
    { yaw: 212, pitch: 24 },
  ],
];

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

/** @type {import("../views.js").View} */
export const CUBE = {
  name: "cube",
  sheets: solid,
  home(plane, space) {
    const { facing, depth } = plane;
    const last = depth === space.size[facing] - 1;
    return isOuter(space, plane) ? FACES[facing][Number(last)] : ANGLED[facing];
  },
  whole: true,
  solid: true,
};
