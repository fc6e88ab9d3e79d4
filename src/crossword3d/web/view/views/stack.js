// The slices that face one way, pulled apart.
import { PAPER_AXES, samePlane } from "../../model/planes.js";
import { rotation } from "../camera.js";
import { sheetOf, withChosen } from "../scene.js";

/** @import { Setting } from "../scene.js" */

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

/** @type {import("../views.js").View} */
export const STACK = {
  name: "stack",
  sheets: stack,
  home: ({ facing }, { tall }) => (tall ? IN_A_COLUMN : IN_A_ROW)[facing],
  standOff: (sheets) => 3 * sheets.length,
  oneFacing: true,
};
