// The view state, the camera rig and the layout. No browser.
import assert from "node:assert/strict";
import { test } from "node:test";
import { everySlice } from "../../src/crossword3d/web/model/planes.js";
import { Layout } from "../../src/crossword3d/web/view/layout.js";
import { arrowStep, squareUnder } from "../../src/crossword3d/web/view/picking.js";
import { Rig } from "../../src/crossword3d/web/view/rig.js";
import {
  chosen,
  clicked,
  followed,
  nearestFacing,
  neighbour,
  nextFacing,
} from "../../src/crossword3d/web/view/state.js";
import { Viewport } from "../../src/crossword3d/web/view/viewport.js";
import {
  firstState,
  flatOrBack,
  nextView,
  reshaped,
  toggledXray,
  VIEWS,
  withView,
} from "../../src/crossword3d/web/view/views.js";

const [ALL, CUBE, STACK, ONE, FLAT] = VIEWS;
const spaceOf = (size) => ({ size, planes: everySlice(size), tall: false });
const space = spaceOf([5, 5, 5]);
const plane = (name) => space.planes.find((one) => one.name === name);
// Frozen, so that a change in place throws.
const start = (view) => Object.freeze(firstState(space, view));
const AWAY = [0, 25, 50, 75, 100];

test("the views go round, and the Flat key goes back to the last one that turns", () => {
  assert.deepEqual(
    VIEWS.map((view) => nextView(start(view)).name),
    ["cube", "stack", "one", "flat", "all"],
  );
  const flat = withView(start(STACK), space, flatOrBack(start(STACK)));
  assert.deepEqual([flat.view, flatOrBack(flat)], [FLAT, STACK]);
});

test("a flat puzzle has only the Flat view, and a cube after it opens in All", () => {
  const paper = spaceOf([5, 5, 1]);
  const flat = reshaped(chosen(start(CUBE), space, plane("X3")), paper, space);
  assert.deepEqual(
    [flat.plane.name, flat.view, withView(flat, paper, ONE).view],
    ["Z1", FLAT, FLAT],
  );
  assert.equal(reshaped(flat, space, paper).view, ALL);
});

test("X-ray brings up the cube, and leaves it up when switched off", () => {
  const on = toggledXray(start(ONE), space);
  const off = toggledXray(on, space);
  assert.deepEqual([on.view, on.xray, off.view, off.xray], [CUBE, true, CUBE, false]);
});

test("only the views that show one facing turn to a slice that faces another way", () => {
  const turns = (state) => chosen(state, space, plane("X3")).aim !== state.aim;
  assert.deepEqual([ALL, CUBE, STACK, ONE].map(start).map(turns), [false, false, true, true]);
  assert.deepEqual(chosen(start(ONE), space, plane("X3")).aim, { yaw: 90, pitch: 0 });
});

test("the cube is cut open at an inner slice, and a click on its side leaves it open", () => {
  const open = chosen(start(CUBE), space, plane("Z3"));
  assert.deepEqual(open.cut, { plane: plane("Z3"), side: -1 });
  assert.equal(clicked(open, space, plane("X5"), false).cut, open.cut);
  assert.equal(chosen(open, space, plane("X5")).cut, null);
});

test("the cube turns round to show its back face", () => {
  assert.ok(Math.abs(chosen(start(CUBE), space, plane("Z5")).aim.yaw - 180) < 45);
});

test("a path that points at the camera gets a slice that holds it, and a turn unless auto-turn is off", () => {
  const [turning, still] = [start(ALL), { ...start(ALL), autoTurn: false }];
  const [turned, stayed] = [turning, still].map((state) => followed(state, space, AWAY, 0, 2));
  assert.match(`${turned.plane.name} ${stayed.plane.name}`, /^[XY]1 [XY]1$/);
  assert.notDeepEqual(turned.aim, turning.aim);
  assert.equal(stayed.aim, still.aim);
  assert.equal(followed(turning, space, [0, 1, 2, 3, 4], 2, 0), turning);
});

test("stepping goes round the slices, and a new facing keeps near the cursor", () => {
  const found = [
    neighbour(plane("Z5"), space.planes, 1),
    neighbour(plane("Y3"), space.planes, -1),
    nearestFacing(space, 3, 0),
    nextFacing(plane("X4"), space, 13, 1),
  ];
  assert.deepEqual(
    found.map(({ name }) => name),
    ["Z1", "Y2", "X4", "Y3"],
  );
});

test("the camera eases the short way round, and then rests", () => {
  const rig = new Rig({ yaw: 350, pitch: 0 });
  rig.ease({ yaw: 10, pitch: 20 }, 1000);
  rig.advance(1210);
  assert.deepEqual(rig.pose, { yaw: 360, pitch: 10 });
  assert.deepEqual([rig.advance(2000), rig.turning, rig.advance(3000)], [1, null, 0]);
});

test("in every view a tap on a square finds it, and Down leads to the one below", () => {
  for (const view of VIEWS) {
    const state = start(view);
    const viewport = Object.assign(new Viewport(), { width: 900, height: 600 });
    const setting = {
      ...state,
      ...space,
      pose: state.aim,
      widest: 40,
      aspect: 1.5,
      isClear: () => false,
    };
    const layout = new Layout(setting, viewport, 21);
    const [x, y] = layout.centreOf(12);
    assert.deepEqual(squareUnder(layout, x, y), { square: 12, plane: plane("Z1"), ghost: false });
    assert.deepEqual(
      arrowStep(layout, 12, [0, 1], () => true),
      { square: 17, axis: 1 },
    );
  }
});

test("from any pose, in every view that turns, a path comes into sight reading forwards", () => {
  const lines = [0, 1, 2].flatMap((axis) =>
    [0, 4, 12, 20, 24, 62, 100, 104, 120, 124].map((square) => {
      const stride = 5 ** axis;
      const first = square - (Math.floor(square / stride) % 5) * stride;
      return { axis, cells: [0, 1, 2, 3, 4].map((i) => first + i * stride) };
    }),
  );
  for (const view of [ALL, CUBE, STACK, ONE]) {
    let state = start(view);
    for (let yaw = 0; yaw < 360; yaw += 30) {
      for (const [i, { axis, cells }] of lines.entries()) {
        const aim = { yaw, pitch: [-70, 0, 24, 70][i % 4] };
        state = followed({ ...state, aim }, space, cells, cells[0], axis);
        const viewport = Object.assign(new Viewport(), { width: 900, height: 600 });
        const setting = {
          ...state,
          ...space,
          pose: state.aim,
          widest: 40,
          aspect: 1.5,
          isClear: () => false,
        };
        const layout = new Layout(setting, viewport, 21);
        const points = cells.map((cell) => layout.centreOf(cell));
        const what = `${view.name} ${JSON.stringify(aim)} ${cells}`;
        assert.deepEqual(
          points.map((at) => at && squareUnder(layout, ...at)?.square),
          cells,
          what,
        );
        assert.ok(points[4][0] + points[4][1] > points[0][0] + points[0][1], what);
      }
    }
  }
});
