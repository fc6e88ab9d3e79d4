import assert from "node:assert/strict";
import { after, afterEach, test } from "node:test";
import { keyRows } from "../../src/crossword3d/web/shell/keyboard.js";
import {
  closeBrowser,
  closePages,
  cursor,
  entry,
  exportedAll,
  file,
  named,
  open,
  PHONE,
  pointAt,
  press,
  readJson,
  root,
  SEVEN,
  seriousViolations,
  stage,
  strip,
} from "./support.js";

const [seven, fifteen, german] = exportedAll([
  SEVEN,
  `${root}/examples/themed-flat.json`,
  file("german.json", { ...readJson(SEVEN), language: "de" }),
]);
const SIZES = [
  [375, 553],
  [390, 720],
  [667, 320],
];
const sized = (path, width, height) => open(path, { ...PHONE, viewport: { width, height } });
const box = (page, selector) => page.locator(selector).first().boundingBox();
const within = (inner, outer) =>
  inner.x >= outer.x - 0.5 &&
  inner.y >= outer.y - 0.5 &&
  inner.x + inner.width <= outer.x + outer.width + 0.5 &&
  inner.y + inner.height <= outer.y + outer.height + 0.5;
const setOnHost = (page, name, value) =>
  page.evaluate(
    (pair) => document.querySelector(".crossword3d").parentNode.setAttribute(...pair),
    [name, value],
  );
const key = (page, name) => page.locator(".keyboard").getByRole("button", { name, exact: true });

afterEach(closePages);
after(closeBrowser);

/** A phone with the system's keyboard and a square tapped, and a line to its keyboard and touch screen. */
async function phone(square = 1) {
  const page = await open(seven, PHONE);
  await press(page, "More", "Puzzle keyboard");
  await page.touchscreen.tap(...(await pointAt(page, square)));
  const device = await page.context().newCDPSession(page);
  const key229 = () =>
    device.send("Input.dispatchKeyEvent", {
      type: "rawKeyDown",
      key: "Unidentified",
      windowsVirtualKeyCode: 229,
    });
  const compose = (text) =>
    Promise.all([
      key229(),
      device.send("Input.imeSetComposition", {
        text,
        selectionStart: text.length,
        selectionEnd: text.length,
      }),
    ]);
  const commit = (text) => device.send("Input.insertText", { text });
  return { page, device, key229, compose, commit };
}

test("a tap focuses a real input, and the clue and square stay above the keyboard", async () => {
  const { page } = await phone(46);
  assert.deepEqual(
    [
      await entry(page),
      await page.evaluate(() => document.activeElement.shadowRoot.activeElement.tagName),
    ],
    ["13 Across", "INPUT"],
  );
  await page.setViewportSize({ width: 390, height: 380 });
  await page.locator(".short").waitFor();
  const [clue, [, y]] = [await page.locator(".current").boundingBox(), await pointAt(page, 46)];
  assert.ok(y > 0 && y < clue.y && clue.y + clue.height <= 380);
});

test("one finger turns, and two pinch and pan", async () => {
  const { page, device } = await phone();
  const gesture = async (...frames) => {
    for (const [i, points] of frames.entries()) {
      await device.send("Input.dispatchTouchEvent", {
        type: i ? "touchMove" : "touchStart",
        touchPoints: points.map(([x, y], id) => ({ x, y, id })),
      });
    }
    await device.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] });
    await page.evaluate(() => new Promise(requestAnimationFrame));
    return stage(page, (s) => ({
      yaw: s.rig.pose.yaw,
      zoom: s.viewport.zoom,
      drop: s.viewport.pan[1],
    }));
  };
  const turned = await gesture([[200, 260]], [[170, 260]], [[140, 260]]);
  assert.deepEqual([turned.yaw > 40, turned.zoom, await cursor(page)], [true, 1, 1]);
  const pinched = await gesture(
    [
      [160, 280],
      [220, 280],
    ],
    [
      [140, 300],
      [240, 300],
    ],
    [
      [120, 330],
      [260, 330],
    ],
  );
  assert.deepEqual([pinched.yaw, pinched.zoom > 2, pinched.drop > 20], [turned.yaw, true, true]);
});

test("controls are thumb-sized, and axe finds nothing serious in either theme", async () => {
  const page = await open(seven, PHONE);
  for (const [theme, drawer] of [
    ["light", "View"],
    ["dark", "Clues"],
  ]) {
    await setOnHost(page, "theme", theme);
    await press(page, drawer);
    const small = await page
      .locator("button:visible")
      .evaluateAll((all) =>
        all
          .filter((b) => b.offsetHeight < 44 || b.offsetWidth < (b.closest(".keyboard") ? 38 : 44))
          .map((b) => b.textContent),
      );
    assert.deepEqual([small, await seriousViolations(page)], [[], []]);
  }
  assert.equal(await page.evaluate(() => document.documentElement.scrollWidth), 390);
});

for (const [width, height] of SIZES)
  test(`at ${width}x${height} the entry has squares of 28 px, and the grid keeps its place`, async () => {
    for (const path of [seven, fifteen]) {
      const page = await sized(path, width, height);
      assert.ok(within(await box(page, ".keyboard"), { x: 0, y: 0, width, height }));
      const seen = await stage(page, (s) => {
        const places = new Set();
        let [least, hidden] = [Infinity, 0];
        for (let step = 0; step < 84; step++) {
          s.canvas.getRootNode().querySelectorAll(".skip")[1].click();
          const layout = s.layOut();
          const centres = s.focus.slice(0, -1).map((square) => layout.centreOf(square));
          for (const [i, [x, y]] of centres.slice(1).entries())
            least = Math.min(least, Math.hypot(x - centres[i][0], y - centres[i][1]));
          const [x, y] = layout.centreOf(s.focus.at(-1));
          if (Math.min(x, y, s.viewport.width - x, s.viewport.height - y) < 14) hidden++;
          places.add(JSON.stringify(s.canvas.getBoundingClientRect()));
        }
        return { least, hidden, places: places.size };
      });
      assert.ok(seen.least >= 28, `${seen.least} px`);
      assert.deepEqual([seen.hidden, seen.places], [0, 1]);
      const [grid, keys] = [await box(page, "main canvas"), await box(page, ".keyboard")];
      assert.equal(keys.x >= grid.width, width > height);
    }
  });

test("the page's keys type, erase and turn, and chips come and go without moving the grid", async () => {
  const page = await sized(seven, 375, 553);
  const before = await box(page, "main canvas");
  for (const name of ["D", "E", "X", "Delete"]) {
    await key(page, name).tap();
    assert.deepEqual(await box(page, "main canvas"), before);
  }
  assert.equal(await strip(page), "DE.....");
  await key(page, "Change direction").tap();
  assert.equal(await entry(page), "2 Down");
  assert.equal(await page.locator(".typing").getAttribute("inputmode"), "none");
});

test("the system's keyboard comes for a screen reader, and lasts as a preference", async () => {
  const page = await open(seven, PHONE);
  const modes = async () => [
    await page.locator(".typing").getAttribute("inputmode"),
    await page.locator(".keyboard").isVisible(),
  ];
  await page.locator(".typing").dispatchEvent("click");
  assert.deepEqual(await modes(), ["text", false]);
  await page.reload();
  assert.deepEqual(await modes(), ["none", true]);
  await press(page, "More", "Puzzle keyboard");
  await page.reload();
  assert.deepEqual(await modes(), ["text", false]);
});

test("keys lie as the language has them, with any other signs above", () => {
  const rows = (language, signs) => keyRows(language, [...signs]).map((row) => row.join(""));
  assert.equal(rows("de", "AB")[0], "QWERTZUIOP");
  assert.equal(rows("fr-CA", "AB")[0], "AZERTYUIOP");
  assert.equal(rows("es", "AB")[1], "ASDFGHJKLÑ");
  assert.equal(rows("ru", "ДОМ")[0], "ЙЦУКЕНГШЩЗХЪ");
  assert.deepEqual(rows("en", "R2D1").slice(0, 2), ["12", "QWERTYUIOP"]);
  assert.deepEqual(rows("ja", "あいうえおかきくけこさ"), []);
});

test("the clue list and the views are each one tap away", async () => {
  const page = await open(seven, PHONE);
  await named(page, "Clues").tap();
  await page.locator(".clues button").nth(1).tap();
  assert.deepEqual(
    [await entry(page), await page.locator(".side").isVisible()],
    ["5 Across", false],
  );
  await press(page, "View", "Stack", "X 2", "View");
  assert.deepEqual(await stage(page, (s) => [s.state.view.name, s.plane.name]), ["stack", "X2"]);
  assert.equal(await page.locator(".viewbar").isVisible(), false);
});

test("German's toolbar and every item of its menu are in sight", async () => {
  const page = await open(german, PHONE);
  for (const [width, height] of [...SIZES, [844, 340], [320, 640]]) {
    await page.setViewportSize({ width, height });
    await press(page, "Mehr");
    const cut = await page.locator(":is(.tools, .menu) button:visible").evaluateAll((all) =>
      all
        .filter((b) => {
          const { left, top, right, bottom } = b.getBoundingClientRect();
          return (
            Math.min(left, top, innerWidth - right, innerHeight - bottom) < 0 ||
            b.scrollWidth > b.clientWidth
          );
        })
        .map((b) => b.textContent),
    );
    assert.deepEqual(cut, [], `${width}x${height}`);
    await page.keyboard.press("Escape");
  }
});

test("a notice covers no square", async () => {
  const page = await sized(seven, 375, 553);
  await key(page, "X").tap();
  await press(page, "Check", "Entry");
  const [grid, notice] = [await box(page, "main canvas"), await box(page, ".notice div")];
  assert.ok(notice.y >= grid.y + grid.height);
});

test("a swipe on a flat grid stops at its edge", async () => {
  const page = await sized(fifteen, 375, 553);
  const gaps = await stage(page, (s) =>
    [900, -900].flatMap((by) => {
      s.drag(by, by, false);
      const corners = s.layOut().placed[0].border();
      return [s.viewport.width, s.viewport.height].flatMap((room, i) => [
        Math.min(...corners.map((at) => at[i])),
        room - Math.max(...corners.map((at) => at[i])),
      ]);
    }),
  );
  assert.ok(Math.max(...gaps) < 10, String(gaps));
});

test("a narrow host in a wide window gets the narrow layout, and keeps its menu", async () => {
  const page = await open(seven);
  await page.addStyleTag({ content: "body > div { width: 320px; margin-left: 300px }" });
  await press(page, "More");
  const host = await box(page, ".shell");
  assert.deepEqual([host.width, (await box(page, "main canvas")).width], [320, 320]);
  assert.ok(within(await box(page, ".menu"), host));
});

test("the host's theme and variables colour the page and the canvas", async () => {
  const page = await open(seven, { colorScheme: "light" });
  const desk = () =>
    page.locator(".shell").evaluate((shell) => getComputedStyle(shell).backgroundColor);
  assert.equal(await desk(), "rgb(38, 35, 31)");
  await setOnHost(page, "theme", "auto");
  assert.equal(await desk(), "rgb(243, 239, 230)");
  assert.deepEqual(await seriousViolations(page), []);
  await page.addStyleTag({
    content: "body { --crossword-background: #123; --crossword-entry: #0f0 }",
  });
  const pixel = await stage(page, (s) => [
    ...s.canvas.getContext("2d").getImageData(...s.layout.centreOf(1).slice(0, 2), 1, 1).data,
  ]);
  assert.deepEqual([await desk(), pixel], ["rgb(17, 34, 51)", [0, 255, 0, 255]]);
});

test("a word composed a letter at a time goes in once, and Backspace inside it works", async () => {
  const { page, compose, commit } = await phone();
  for (const text of ["e", "ec", "ecx", "ec", "eci"]) await compose(text);
  await commit("eci");
  assert.deepEqual([await strip(page), await cursor(page)], [".ECI...", 4]);
});

test("fast typing that skips states, or commits each letter, loses and doubles nothing", async () => {
  const { page, compose, commit } = await phone();
  await Promise.all([
    compose("e"),
    compose("eci"),
    commit("eci"),
    compose("d"),
    commit("d"),
    compose("e"),
    commit("e"),
  ]);
  assert.deepEqual([await strip(page), await cursor(page)], [".ECIDE.", 6]);
});

test("Backspace with key code 229 keeps erasing, long after the composed word is gone", async () => {
  const { page, key229, commit } = await phone();
  await commit("ecid");
  for (const expected of [".ECI...", ".EC....", ".E....."]) {
    await key229();
    await page.evaluate(() => document.execCommand("delete"));
    assert.equal(await strip(page), expected);
  }
});

test("a dead key makes one letter, a paste spreads along the entry, and Space turns", async () => {
  const { page, compose, commit, key229 } = await phone();
  await compose("´");
  await commit("é");
  await page.evaluate(() => {
    const source = document.body.appendChild(
      Object.assign(document.createElement("textarea"), { value: "C, i-d 3" }),
    );
    source.select();
  });
  await page.keyboard.press("Control+c");
  await page.locator(".typing").focus();
  await page.keyboard.press("Control+v");
  assert.equal(await strip(page), ".ECID..");
  await commit("e");
  await key229();
  await commit(" ");
  assert.equal(await entry(page), "4 Down");
});
