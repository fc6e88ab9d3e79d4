import assert from "node:assert/strict";
import { after, afterEach, test } from "node:test";
import {
  clickSquare,
  closeBrowser,
  closePages,
  cursor,
  entry,
  exported,
  file,
  keys,
  named,
  open,
  pointAt,
  press,
  SEVEN,
  seriousViolations,
  solve,
  stage,
  strip,
} from "./support.js";

const seven = exported(SEVEN);
const plane = (page) => page.locator(".stepper").textContent();
const pose = (page) => stage(page, (s) => s.rig.pose);
const sheets = (page) =>
  stage(page, (s) => s.layout.placed.map(({ sheet }) => `${sheet.plane.name} ${sheet.style}`));
afterEach(closePages);
after(closeBrowser);

for (const view of ["All", "Cube", "Stack", "One", "Flat"]) {
  test(`a 7-cube can be solved in the ${view} view, with each entry in sight`, async () => {
    const page = await open(seven);
    await press(page, view);
    for (let entries = 0; entries < 48; entries++) {
      assert.ok(
        await stage(page, (s) =>
          s.focus
            .map((square) => s.layout.centreOf(square))
            .every(([x, y]) => x > 0 && y > 0 && x < s.viewport.width && y < s.viewport.height),
        ),
      );
      await keys(page, "Enter");
    }
    assert.match(await solve(page, SEVEN), /Solved in \d+:\d\d!Time to beat/);
  });
}

test("the bar counts the crosswords, and facing, stepper, chips and keys walk them", async () => {
  const page = await open(seven);
  assert.equal(await page.locator(".summary").textContent(), "12 crosswords (4/4/4 facing X/Y/Z)");
  const seen = [];
  for (const control of ["Next crossword", "X", "Y 3", "Previous crossword"])
    seen.push(await press(page, control).then(() => plane(page)));
  for (const key of ["]", "[", "'", ";"]) seen.push(await keys(page, key).then(() => plane(page)));
  assert.deepEqual(seen, ["Z2", "X1", "Y3", "Y2", "Y3", "Y2", "Z2", "Y2"]);
});

test("each view draws the sheets it should", async () => {
  const page = await open(seven);
  await keys(page, "]");
  assert.deepEqual(
    (await sheets(page)).filter((name) => name[0] === "Z"),
    ["Z4 behind", "Z3 behind", "Z2 crisp", "Z1 front"],
  );
  await keys(page, "[", ".");
  assert.deepEqual(await sheets(page), ["X4 crisp", "Y1 crisp", "Z1 crisp"]);
  await keys(page, "\\");
  assert.ok((await sheets(page)).includes("Z4 behind"));
  await keys(page, "\\", ".");
  assert.deepEqual(await sheets(page), ["Z4 crisp", "Z3 crisp", "Z2 crisp", "Z1 crisp"]);
  await keys(page, ".", "3");
  assert.match(String(await sheets(page)), /^[XY]1 crisp$/);
  assert.equal(Math.abs((await pose(page)).yaw + (await pose(page)).pitch), 90);
  await keys(page, "/");
  assert.equal((await sheets(page)).length, 12);
  assert.equal(
    await stage(page, (s) => s.layout.placed.filter((placed) => placed.place(0)).length),
    3,
  );
});

test("a click selects, a second turns the direction, and one on a ghost picks it", async () => {
  const page = await open(seven);
  await clickSquare(page, 16);
  assert.equal(await entry(page), "5 Across");
  await clickSquare(page, 16);
  assert.equal(await entry(page), "2 Down");
  await page.mouse.click(
    ...(await stage(page, (s) => {
      const box = s.canvas.getBoundingClientRect();
      const [x, y] = s.layout.placed.find(({ sheet }) => sheet.plane.name === "Z4").at(6.8, 2.5);
      return [box.x + x, box.y + y];
    })),
  );
  assert.equal(await plane(page), "Z4");
});

test("drag turns, scroll zooms, shift-drag pans, and 0 puts it all back", async () => {
  const page = await open(seven);
  const [home, corner] = [await pose(page), await pointAt(page, 0)];
  const drag = async () => {
    await page.mouse.move(400, 400);
    await page.mouse.down();
    await page.mouse.move(460, 400, { steps: 3 });
    await page.mouse.up();
  };
  await page.keyboard.down("Shift");
  await drag();
  await page.keyboard.up("Shift");
  assert.deepEqual(
    [await pose(page), Math.round((await pointAt(page, 0))[0] - corner[0])],
    [home, 60],
  );
  await drag();
  assert.ok((await pose(page)).yaw < home.yaw - 20);
  await page.mouse.wheel(0, -400);
  await page.waitForFunction(
    () =>
      document.querySelector(".crossword3d").shadowRoot.querySelector("canvas").stage.viewport
        .zoom > 1.5,
  );
  await keys(page, "0");
  assert.deepEqual([await pointAt(page, 0), await cursor(page)], [corner, 0]);
});

test("at every 15 degrees Right moves right, Down moves down, and letters are upright and unmirrored", async () => {
  const page = await open(seven);
  await press(page, "Auto-turn");
  const start = 2 + 2 * 7 + 2 * 49;
  for (let yaw = 0; yaw < 360; yaw += 15) {
    for (const [key, way] of [
      ["ArrowRight", 0],
      ["ArrowDown", 1],
    ]) {
      await stage(
        page,
        (s, [at, turn]) => {
          s.subject.pick(at, { facing: 2, depth: 2 }, true);
          s.hold({ yaw: turn, pitch: 17 });
        },
        [start, yaw],
      );
      await keys(page, key);
      const [from, to] = await stage(
        page,
        (s, at) =>
          [at, s.focus.at(-1)].map((q) =>
            s.layout.project([(q % 7) - 3, (Math.floor(q / 7) % 7) - 3, Math.floor(q / 49) - 3]),
          ),
        start,
      );
      assert.ok(to[way] - from[way] > Math.abs(to[1 - way] - from[1 - way]), `${key} at ${yaw}`);
    }
    for (const [a, b, c, d] of await stage(page, (s) =>
      s.layout.placed.map((placed) => placed.lettering(3, 3)),
    ))
      assert.ok(a * d - b * c >= 0 && a + d > 0);
  }
});

test("arrows step over blocks, and typing carries on the way they went", async () => {
  const page = await open(seven);
  await keys(page, "ArrowDown");
  assert.equal(await entry(page), "1 Down");
  await keys(page, "ArrowRight", "q");
  assert.deepEqual(
    [await entry(page), await strip(page), await cursor(page)],
    ["2 Down", ".Q.....", 16],
  );
});

test("auto-turn moves only for an entry that points at the camera, and can be switched off", async () => {
  const page = await open(seven, { reducedMotion: "no-preference" });
  const aim = () => stage(page, (s) => s.state.aim);
  const home = await aim();
  await keys(page, "2");
  assert.deepEqual(await aim(), home);
  await page.evaluate(() => {
    const { stage: watched } = document
      .querySelector(".crossword3d")
      .shadowRoot.querySelector("canvas");
    const { draw } = watched;
    window.yaws = [];
    watched.draw = () => window.yaws.push(draw.call(watched) ?? watched.rig.pose.yaw);
  });
  await keys(page, "3");
  await page.waitForFunction(
    () =>
      !document.querySelector(".crossword3d").shadowRoot.querySelector("canvas").stage.rig.turning,
  );
  const yaws = await page.evaluate(() => window.yaws.splice(0));
  assert.ok(
    yaws.some((yaw) => yaw > home.yaw && yaw < yaws.at(-1)),
    "it eases",
  );
  await page.waitForTimeout(600);
  assert.deepEqual(await page.evaluate(() => window.yaws), [], "nothing is drawn while idle");
  const turned = await aim();
  await press(page, "Auto-turn");
  await keys(page, "1");
  assert.deepEqual(await aim(), turned);
});

test("pins are dashed behind the puzzle, and dropped when end on", async () => {
  const page = await open(seven);
  const pins = (yaw) =>
    stage(
      page,
      (s, turn) => {
        s.hold({ yaw: turn, pitch: 10 });
        return s.layOut().pins.map((pin) => [pin.axis, pin.behind]);
      },
      yaw,
    );
  assert.deepEqual(await pins(30), [
    [0, false],
    [1, false],
    [2, true],
  ]);
  assert.deepEqual(await pins(180), [
    [0, false],
    [1, false],
  ]);
});

test("crossing chips lead to the other entries through the square", async () => {
  const page = await open(seven);
  await press(page, "1 Away");
  assert.deepEqual(await page.locator(".under button").allTextContents(), ["1 Across", "1 Down"]);
});

test("an entry in no crossword can be reached, and a flat puzzle has no 3-D controls", async () => {
  const pillar = await open(exported(file("pillar.txt", "CAT#\n###W\n\n####\n###O\n\n####\n###N")));
  await pillar.locator(".clues button").last().click();
  assert.ok(await stage(pillar, (s) => s.focus.every((square) => s.layout.centreOf(square))));
  assert.match(await entry(pillar), /Away/);
  const flat = await open(exported(file("flat.txt", "CAT\nO#O\nWAY")));
  assert.deepEqual(
    [await named(flat, "Cube").count(), await flat.locator(".summary").textContent()],
    [0, ""],
  );
});

test("Contrast repaints the canvas, dense screens get more pixels, and axe finds nothing serious", async () => {
  const page = await open(seven, { deviceScaleFactor: 2 });
  const paper = () =>
    stage(page, (s) => [
      ...s.canvas.getContext("2d").getImageData(
        ...s.layout
          .centreOf(17)
          .slice(0, 2)
          .map((at) => 2 * at),
        1,
        1,
      ).data,
    ]);
  assert.deepEqual(await paper(), [239, 232, 216, 255]);
  assert.deepEqual(await seriousViolations(page), []);
  await press(page, "More", "Contrast");
  assert.deepEqual(await paper(), [255, 255, 255, 255]);
  await press(page, "More", "Keys");
  assert.deepEqual(await seriousViolations(page), []);
});
