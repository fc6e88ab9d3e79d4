// A view's sheets and pins, fitted to the viewport.
import { AXES } from "../model/geometry.js";
import { samePlane } from "../model/planes.js";
import { Placed } from "./placed.js";
import { cameraDistance, cornersOf, pinsFor } from "./scene.js";
import { isFlat } from "./state.js";

/** @import { Setting } from "./scene.js" */
/** @import { Viewport } from "./viewport.js" */

export class Layout {
  /** @param {Setting} setting @param {Viewport} viewport @param {number} smallestSquare Where several sheets lie apart. */
  constructor(setting, viewport, smallestSquare) {
    const { view, size, pose } = setting;
    const sheets = view.sheets(setting);
    this.setting = setting;
    this.pins = view.whole ? pinsFor(setting) : [];
    const box = [0, 1, 2, 3, 4, 5, 6, 7].map((corner) =>
      AXES.map((axis) => (((corner >> axis) & 1) - 0.5) * size[axis]),
    );
    const points = view.whole
      ? [...box, ...this.pins.map((pin) => pin.tip)]
      : sheets.flatMap(cornersOf);
    const distance = cameraDistance(size) * (view.standOff?.(sheets) ?? 1);
    const margin = [viewport.width < 500 ? 6 : 24, view.whole || sheets.length > 1 ? 22 : 8];
    const cramped = viewport.height < 260 && isFlat(setting);
    const smallest = sheets.length > 1 && !view.whole ? smallestSquare : cramped ? 22 : 2;
    this.project = viewport.fit(pose, distance, points, margin, smallest, view.fixed);
    this.placed = sheets.map((sheet) => new Placed(sheet, size, this.project));
  }

  /** The sheet on which a square is being read. @param {number} square */
  sheetShowing(square) {
    const showing = this.placed.filter((placed) => placed.place(square));
    return (
      showing.find(({ sheet }) => samePlane(sheet.plane, this.setting.plane)) ?? showing.at(-1)
    );
  }

  /** The shortest side, in pixels, of any of these squares. @param {number[]} squares */
  narrowest(squares) {
    const sides = squares.flatMap((square) => {
      const placed = this.sheetShowing(square);
      const place = placed?.place(square);
      const corners = placed && place ? placed.outline(place[0], place[1]) : [];
      return corners.map(([x, y], i) => {
        const next = corners[(i + 1) % corners.length];
        return Math.hypot(x - next[0], y - next[1]);
      });
    });
    return Math.min(...sides);
  }

  /** Where a square is on the canvas. @param {number} square */
  centreOf(square) {
    const placed = this.sheetShowing(square);
    const place = placed?.place(square);
    return placed && place ? placed.at(place[0] + 0.5, place[1] + 0.5) : undefined;
  }
}
