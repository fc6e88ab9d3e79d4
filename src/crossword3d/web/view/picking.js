// Which square a tap or an arrow key means, as the picture stands.
import { AXES, step } from "../model/geometry.js";
import { PAPER_AXES } from "../model/planes.js";
import { bestStep, unit } from "./camera.js";
import { pointOn } from "./scene.js";

/** @import { Layout } from "./layout.js" */
/** @import { Placed } from "./placed.js" */

/** What can be read comes first, and then the nearest ghost. @param {Layout} layout @param {number} x @param {number} y */
export function squareUnder(layout, x, y) {
  const rank = (/** @type {Placed} */ { sheet }) => {
    if (sheet.style === "crisp" || sheet.style === "glass") return 0;
    return sheet.plane.facing === layout.setting.plane.facing ? 1 : 2;
  };
  const nearestFirst = layout.placed.slice().reverse();
  for (const placed of nearestFirst.sort((a, b) => rank(a) - rank(b))) {
    const square = placed.squareUnder(x, y);
    if (square >= 0) return { square, plane: placed.sheet.plane, ghost: rank(placed) > 0 };
  }
  return undefined;
}

/**
 * Where an arrow key leads: over hidden squares and those it may not land on.
 * @param {Layout} layout @param {number} from @param {number[]} arrow @param {(square: number) => boolean} canLand
 */
export function arrowStep(layout, from, arrow, canLand) {
  const { view, size } = layout.setting;
  const placed = layout.sheetShowing(from);
  const place = placed?.place(from);
  if (!placed || !place) return undefined;
  const { sheet } = placed;
  const centre = pointOn(sheet, place[0] + 0.5, place[1] + 0.5);
  const [right, down] = PAPER_AXES[sheet.plane.facing];
  const [x, y] = layout.project(centre);
  const steps = (view.onPaper ? [right, down] : AXES).flatMap((axis) =>
    [1, -1].map((way) => {
      const vector = axis === right ? sheet.right : axis === down ? sheet.down : unit(axis);
      const to = layout.project(centre.map((at, i) => at + way * vector[i]));
      return { axis, way, dx: to[0] - x, dy: to[1] - y };
    }),
  );
  const { axis, way } = bestStep(steps, arrow) ?? {};
  for (let square = from; axis !== undefined && square >= 0; ) {
    square = step(size, square, axis, way);
    if (square >= 0 && canLand(square) && (view.seesThrough || layout.sheetShowing(square)))
      return { square, axis };
  }
  return undefined;
}
