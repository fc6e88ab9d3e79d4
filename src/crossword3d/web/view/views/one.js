// One slice, square on.
import { SQUARE_ON } from "../camera.js";
import { sheetOf } from "../scene.js";

/** @type {import("../views.js").View} */
export const ONE = {
  name: "one",
  sheets: ({ size, plane }) => [sheetOf(size, plane, "crisp")],
  home: ({ facing }) => SQUARE_ON[facing],
  oneFacing: true,
  onPaper: true,
};
