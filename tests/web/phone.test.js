import assert from "node:assert/strict";
import { after, afterEach, test } from "node:test";
import {
  closeBrowser,
  closePages,
  cursor,
  entry,
  exported,
  open,
  PHONE,
  pointAt,
  SEVEN,
  seriousViolations,
  stage,
  strip,
} from "./support.js";

const seven = exported(SEVEN);
afterEach(closePages);
after(closeBrowser);

/** A phone with the first square tapped, and a line to its keyboard and touch screen. */
async function phone(square = 1) {
  const page = await open(seven, PHONE);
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
  assert.ok(clue.y >= 0 && y > clue.y + clue.height && y < 370);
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
  const turned = await gesture([[200, 400]], [[170, 400]], [[140, 400]]);
  assert.deepEqual([turned.yaw > 40, turned.zoom, await cursor(page)], [true, 1, 1]);
  const pinched = await gesture(
    [
      [160, 420],
      [220, 420],
    ],
    [
      [140, 440],
      [240, 440],
    ],
    [
      [120, 470],
      [260, 470],
    ],
  );
  assert.deepEqual([pinched.yaw, pinched.zoom > 2, pinched.drop > 20], [turned.yaw, true, true]);
});

test("controls are thumb-sized, the view bar is one strip, and axe finds nothing serious", async () => {
  const page = await open(seven, PHONE);
  const boxes = await page
    .locator("button")
    .evaluateAll((all) => all.map((control) => control.getBoundingClientRect().toJSON()));
  assert.ok(boxes.every(({ width, height }) => width >= 44 && height >= 44));
  assert.ok(
    await page
      .locator(".viewbar")
      .evaluate((bar) => bar.scrollWidth > bar.clientWidth && bar.clientHeight < 60),
  );
  assert.equal(await page.evaluate(() => document.documentElement.scrollWidth), 390);
  assert.deepEqual(await seriousViolations(page), []);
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
