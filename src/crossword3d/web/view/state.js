// What is being looked at, and from where. Every change gives a new state. No DOM and no clock.
import { AXES, along, coordinates, cycled } from "../model/geometry.js";
import { holds, samePlane } from "../model/planes.js";
import { ANGLED, recession, rotation, unit } from "./camera.js";
import { boundsOf } from "./scene.js";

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
/** An axis reads forwards when its rightward and downward parts on the screen add up to more. */
const FORWARDS = 0.1;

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

/** Whether the chosen slice shows its share of these squares. @param {ViewState} state @param {Space} space @param {number[]} cells */
function shows(state, space, cells) {
  const { view, plane, aim } = state;
  const away = recession(aim, plane.facing);
  if (Math.abs(away) <= EDGE_ON || view.hides?.(state, space)) return false;
  if (!view.solid || state.xray) return true;
  const [low, high] = boundsOf({ ...state, size: space.size });
  const isKept = (/** @type {number} */ cell) =>
    coordinates(space.size, cell).every((at, axis) => at >= low[axis] && at < high[axis]);
  const nearest = away > 0 ? low[plane.facing] : high[plane.facing] - 1;
  return (
    plane.depth === nearest && cells.filter((at) => holds(space.size, plane, [at])).every(isKept)
  );
}

/** @param {Pose} aim @param {number} axis */
function readsForwards(aim, axis) {
  const [right, down, away] = rotation(aim)(unit(axis));
  return right + down > FORWARDS && Math.abs(away) <= END_ON;
}

/** With the least change that lets a path be read. @param {ViewState} state @param {Space} space @param {number[]} cells @param {number} axis */
function readable(state, space, cells, axis) {
  const { plane, autoTurn, view } = state;
  // Three of the closed cube's faces read backwards from outside, so they are read from within.
  const aim = { ...ANGLED[plane.facing] };
  const within = { ...state, aim, cut: { plane, side: recession(aim, plane.facing) > 0 ? -1 : 1 } };
  const serves = (/** @type {ViewState} */ option) =>
    autoTurn
      ? shows(option, space, cells) && (axis === plane.facing || readsForwards(option.aim, axis))
      : !view.solid || shows(option, space, cells);
  return [state, opened(state, space), homed(state, space), within].find(serves) ?? state;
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
  return axis === undefined || next.view.fixed ? next : readable(next, space, cells, axis);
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
