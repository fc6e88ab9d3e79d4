// The slices that face one way, pulled apart.
import { PAPER_AXES, samePlane } from "../../model/planes.js";
import { recession, rotation } from "../camera.js";
import { sheetOf, withChosen } from "../scene.js";

/** @import { Setting } from "../scene.js" */
/** @import { Space, ViewState } from "../state.js" */

const IN_A_ROW = [
  { yaw: 54, pitch: 6 },
  { yaw: 0, pitch: -42 },
  { yaw: 36, pitch: 6 },
];
const IN_A_COLUMN = [
  { yaw: 86, pitch: 38 },
  { yaw: 0, pitch: -42 },
  { yaw: 4, pitch: 38 },
];

/** @param {number[]} size @param {number} facing @param {boolean} tall */
function gapOf(size, facing, tall) {
  const [right, down] = PAPER_AXES[facing];
  return facing === 1 ? size[down] + 1 : 1.45 * size[tall ? down : right] + 0.8;
}

/** Seen too squarely, a nearer sheet overlaps the chosen one. @param {ViewState} state @param {Space} space */
function isCovered({ plane, aim }, { size, planes, tall }) {
  const away = recession(aim, plane.facing);
  const shift = (/** @type {number} */ axis) =>
    gapOf(size, plane.facing, tall) * Math.abs(recession(aim, axis) / away);
  return (
    planes.some(
      ({ facing, depth }) => facing === plane.facing && (plane.depth - depth) * away > 0,
    ) && PAPER_AXES[plane.facing].every((axis) => shift(axis) < size[axis])
  );
}

/** @param {Setting} setting */
function stack(setting) {
  const { size, pose } = setting;
  const { facing } = setting.plane;
  const planes = withChosen(setting)
    .filter((plane) => plane.facing === facing)
    .sort((a, b) => a.depth - b.depth);
  const gap = gapOf(size, facing, setting.aspect < 1);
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

/** @type {import("../views.js").View} */
export const STACK = {
  name: "stack",
  sheets: stack,
  home: ({ facing }, { tall }) => (tall ? IN_A_COLUMN : IN_A_ROW)[facing],
  hides: isCovered,
  standOff: (sheets) => 3 * sheets.length,
  oneFacing: true,
};
