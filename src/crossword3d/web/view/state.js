// What is being looked at, and from where. Every change gives a new state. No DOM and no clock.
import { AXES, along, cycled } from "../model/geometry.js";
import { holds, samePlane } from "../model/planes.js";
import { recession } from "./camera.js";

/** @import { Plane } from "../model/planes.js" */
/** @import { Pose } from "./camera.js" */
/** @import { View } from "./views.js" */
/**
 * @typedef {object} ViewState
 * @property {View} view
 * @property {View} lastTurning The view that the Flat key goes back to.
 * @property {Plane} plane The chosen slice.
 * @property {{plane: Plane, side: number} | null} cut The closed cube lacks what is on this side of it.
 * @property {Pose} aim Where the camera is, or is on its way to. A new object starts a turn.
 * @property {boolean} xray
 * @property {boolean} autoTurn
 *
 * @typedef {object} Space What there is to look at.
 * @property {number[]} size
 * @property {Plane[]} planes The slices worth a name.
 * @property {boolean} tall Whether the picture is taller than it is wide.
 */

/** An axis that recedes more than this is too foreshortened to read along. */
const END_ON = 0.78;
/** A face that recedes less than this is seen edge on. */
const EDGE_ON = 0.2;

/** @param {Pick<Space, "size">} space */
export function isFlat({ size }) {
  return size[2] === 1;
}

/** @param {Pick<Space, "size">} space @param {Plane} plane */
export function isOuter({ size }, { facing, depth }) {
  return depth === 0 || depth === size[facing] - 1;
}

/** @param {Space} space @param {Plane} slice */
export function named({ planes }, slice) {
  return planes.find((plane) => samePlane(plane, slice)) ?? { ...slice, name: "" };
}

/** Whether the closed cube shows that face to the camera. @param {ViewState} state @param {Space} space @param {Plane} plane */
function isNearFace({ aim }, { size }, { facing, depth }) {
  const away = recession(aim, facing);
  return (depth === 0 && away > EDGE_ON) || (depth === size[facing] - 1 && away < -EDGE_ON);
}

/** An inner slice is shown by cutting away what lies in front of it. @param {ViewState} state @param {Space} space @returns {ViewState} */
function opened(state, space) {
  const { plane, aim } = state;
  const side = recession(aim, plane.facing) > 0 ? -1 : 1;
  return { ...state, cut: isOuter(space, plane) ? null : { plane, side } };
}

/** Aimed from the best place to read the chosen slice. @param {ViewState} state @param {Space} space */
export function homed(state, space) {
  return opened({ ...state, aim: { ...state.view.home(state.plane, space) } }, space);
}

/** @param {ViewState} state @param {Space} space @param {Plane} plane @param {boolean} [turn] Whether to face it, even in a view that would not. */
export function chosen(state, space, plane, turn = false) {
  if (samePlane(plane, state.plane)) return state;
  const { view } = state;
  const next = { ...state, plane: named(space, plane) };
  const swung = plane.facing !== state.plane.facing;
  const hidden = view.solid && isOuter(space, plane) && !isNearFace(state, space, plane);
  return hidden || (swung && (turn || view.oneFacing)) ? homed(next, space) : opened(next, space);
}

/** After a click, which must not close the cut-open cube under the pointer. @param {ViewState} state @param {Space} space @param {Plane} plane @param {boolean} ghost */
export function clicked(state, space, plane, ghost) {
  const next = chosen(state, space, plane, ghost);
  return state.view.solid && !ghost ? { ...next, cut: state.cut } : next;
}

/**
 * With a path on a slice that can be read.
 * @param {ViewState} state @param {Space} space
 * @param {number[]} cells @param {number} cursor @param {number} [axis] The way the path runs.
 */
export function followed(state, space, cells, cursor, axis) {
  const { size, planes } = space;
  const slices = AXES.map((facing) => ({ facing, depth: along(size, cursor, facing), name: "" }));
  const place = cells.indexOf(cursor);
  const options =
    [cells, cells.slice(place, place + 2), [cursor]]
      .map((part) => slices.filter((slice) => holds(size, slice, part)))
      .find((found) => found.length) ?? [];
  const merit = (/** @type {Plane} */ plane) =>
    8 * Number(samePlane(plane, state.plane)) +
    4 * Number(Boolean(state.view.solid) && isNearFace(state, space, plane)) +
    2 * Number(planes.some((other) => samePlane(other, plane))) +
    Math.abs(recession(state.aim, plane.facing));
  const [best] = options.sort((a, b) => merit(b) - merit(a));
  const next = isFlat(space) ? state : chosen(state, space, best);
  const endOn = axis !== undefined && Math.abs(recession(next.aim, axis)) > END_ON;
  return endOn && next.autoTurn && !next.view.fixed ? homed(next, space) : next;
}

/** The named slice `by` steps on, among those that face the same way. @param {Plane} from @param {Plane[]} planes @param {number} by */
export function neighbour(from, planes, by) {
  const parallel = planes.filter((plane) => plane.facing === from.facing);
  const beyond = parallel.filter((plane) => (plane.depth - from.depth) * by > 0);
  return (beyond.length ? beyond : parallel).at(by > 0 ? 0 : -1);
}

/** A named slice facing that way, as near a square as can be. @param {Space} space @param {number} square @param {number} facing @returns {Plane | undefined} */
export function nearestFacing({ size, planes }, square, facing) {
  const depth = along(size, square, facing);
  const parallel = planes.filter((plane) => plane.facing === facing);
  return parallel.sort((a, b) => Math.abs(a.depth - depth) - Math.abs(b.depth - depth))[0];
}

/** @param {Plane} from @param {Space} space @param {number} square @param {number} by */
export function nextFacing(from, space, square, by) {
  const facings = AXES.filter((axis) => axis === from.facing || nearestFacing(space, square, axis));
  return nearestFacing(space, square, cycled(facings, facings.indexOf(from.facing), by));
}
