// The list of views, and the changes of state that pass from one to another.
import { cycled } from "../model/geometry.js";
import { homed, isFlat, named } from "./state.js";
import { ALL } from "./views/all.js";
import { CUBE } from "./views/cube.js";
import { FLAT } from "./views/flat.js";
import { ONE } from "./views/one.js";
import { STACK } from "./views/stack.js";

/** @import { Plane } from "../model/planes.js" */
/** @import { Pose } from "./camera.js" */
/** @import { Setting, Sheet } from "./scene.js" */
/** @import { Space, ViewState } from "./state.js" */
/**
 * @typedef {object} View
 * @property {string} name The key of its label.
 * @property {(setting: Setting) => Sheet[]} sheets Back to front.
 * @property {(plane: Plane, space: Space) => Pose} home Where a slice is best read from.
 * @property {(sheets: Sheet[]) => number} [standOff] How many times farther back the camera stands.
 * @property {(state: ViewState, space: Space) => boolean} [hides] Whether other sheets cover the chosen one.
 * @property {boolean} [whole] It frames the whole cube, with a pin on each axis.
 * @property {boolean} [solid] Near faces hide the rest, so it is cut open at an inner slice.
 * @property {boolean} [oneFacing] It shows only slices that face one way, and turns to face them.
 * @property {boolean} [onPaper] Arrows stay within the slice.
 * @property {boolean} [seesThrough] Arrows may land on a square that no sheet shows.
 * @property {boolean} [fixed] It never turns: a drag pans.
 */

export const VIEWS = [ALL, CUBE, STACK, ONE, FLAT];
const FRONT = { facing: 2, depth: 0, name: "" };

/** @param {Space} space @returns {ViewState} */
export function firstState(space, view = ALL) {
  const plane = named(space, FRONT);
  const aim = view.home(plane, space);
  const state = { view, lastTurning: ALL, plane, cut: null, aim, xray: false, autoTurn: true };
  return withView(state, space, view);
}

/** A flat puzzle has only the one view. @param {ViewState} state @param {Space} space @param {View} wanted */
export function withView(state, space, wanted) {
  const view = isFlat(space) ? FLAT : wanted;
  return homed({ ...state, view, lastTurning: view.fixed ? state.lastTurning : view }, space);
}

/** @param {ViewState} state */
export function nextView({ view }) {
  return cycled(VIEWS, VIEWS.indexOf(view), 1);
}

/** @param {ViewState} state */
export function flatOrBack({ view, lastTurning }) {
  return view === FLAT ? lastTurning : FLAT;
}

/** X-ray is a way of seeing the closed cube, so it brings that up. @param {ViewState} state @param {Space} space */
export function toggledXray(state, space) {
  const next = { ...state, xray: !state.xray };
  return next.xray && !next.view.solid ? withView(next, space, CUBE) : next;
}

/** The whole cube, closed, from the front. @param {ViewState} state @param {Space} space */
export function closedCube(state, space) {
  return withView({ ...state, plane: named(space, FRONT), xray: false }, space, CUBE);
}

/** The same outlook on another grid, as far as it fits. @param {ViewState} state @param {Space} space @param {Space} before */
export function reshaped(state, space, before) {
  const lost = isFlat(space) || state.plane.depth >= space.size[state.plane.facing];
  const next = { ...state, plane: named(space, lost ? FRONT : state.plane), cut: null };
  return isFlat(space) || isFlat(before) ? withView(next, space, ALL) : next;
}
