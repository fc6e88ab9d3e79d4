import assert from "node:assert/strict";
import { after, afterEach, test } from "node:test";
import {
  closeBrowser,
  closePages,
  exportedAll,
  FIRST_CUBE,
  file,
  keys,
  open,
  PHONE,
  press,
  readJson,
  root,
  seriousViolations,
  strip,
} from "./support.js";

const [cube, german, flat] = exportedAll([
  FIRST_CUBE,
  file("german.json", { ...readJson(FIRST_CUBE), language: "de" }),
  file("flat.txt", "CAT\nA#O\nBAT\n"),
]);
afterEach(closePages);
after(closeBrowser);

const task = (page) => page.locator(".lesson [role=status]").textContent();
const lessons = (page) => page.locator(".lesson").count();
const gone = (page) => page.locator(".lesson").waitFor({ state: "detached" });
const corner = (page) =>
  page.locator(".lesson canvas").evaluate((canvas) => {
    canvas.stage.draw();
    const [[x, y], box] = [canvas.stage.layout.centreOf(2), canvas.getBoundingClientRect()];
    return [box.x + x, box.y + y];
  });

async function assertFits(page) {
  const { width, height } = page.viewportSize();
  for (const part of await page.locator(".lesson :is(p, button, canvas):visible").all()) {
    const box = await part.boundingBox();
    assert.ok(
      box.x >= 0 && box.y >= 0 && box.x + box.width <= width && box.y + box.height <= height,
    );
  }
  assert.ok((await page.locator(".lesson canvas").boundingBox()).height > 280);
}

for (const [width, height] of [
  [375, 553],
  [667, 320],
])
  test(`at ${width}x${height} a newcomer turns the cube, changes direction and types Away`, async () => {
    const page = await open(cube, { ...PHONE, viewport: { width, height }, newcomer: true });
    assert.match(await task(page), /Across, Down and Away/);
    const [x, y] = await corner(page);
    await page.mouse.move(x, y);
    await page.mouse.down();
    await page.mouse.move(x - 90, y, { steps: 3 });
    await page.mouse.up();
    for (const expected of [/CAT runs Across/, /TOP runs Down/]) {
      assert.match(await task(page), expected);
      await assertFits(page);
      await page.touchscreen.tap(...(await corner(page)));
    }
    await press(page, "A");
    assert.match(await task(page), /next letter is T/);
    await assertFits(page);
    await press(page, "T", "E", "A");
    await assertFits(page);
    await press(page, "Go to the puzzle");
    await gone(page);
    assert.match(await strip(page), /^\.+$/);
  });

test("the lesson takes the keys, in the puzzle's language, and leaves the letters and the clock alone", async () => {
  const page = await open(german, { newcomer: true, before: (fresh) => fresh.clock.install() });
  await page.clock.fastForward(90_000);
  await keys(page, "ArrowLeft", "Space", "Space");
  assert.match(await task(page), /Tiefe.*\nSchreibe TAG/);
  await keys(page, "t", "a", "g", "Enter");
  await gone(page);
  assert.match(await page.locator(".clock").textContent(), /^0:0\d$/);
  await keys(page, "q");
  assert.match(await strip(page), /^Q\.+$/);
  await page.clock.fastForward(60_000);
  assert.match(await page.locator(".clock").textContent(), /^1:/);
});

test("the lesson comes back until it is skipped, and then only from Help", async () => {
  const page = await open(cube, { newcomer: true });
  await page.reload();
  assert.deepEqual(await seriousViolations(page), []);
  await press(page, "Skip");
  await gone(page);
  await page.reload();
  assert.equal(await lessons(page), 0);
  await press(page, "More", "Help");
  assert.match(await task(page), /Drag/);
  await keys(page, "Escape");
  await gone(page);
});

test("someone who has stored progress is no newcomer", async () => {
  const before = (fresh) =>
    fresh.addInitScript(() => localStorage.setItem("crossword3d:progress:any", '{"version":1}'));
  assert.equal(await lessons(await open(cube, { newcomer: true, before })), 0);
});

test("a flat crossword gets one line, and the cube's lesson stays due", async () => {
  const page = await open(flat, { newcomer: true });
  assert.equal(await lessons(page), 0);
  assert.match(await page.locator(".notice").textContent(), /change direction/);
  await keys(page, "c");
  assert.equal(await lessons(await open(cube, { context: page.context(), newcomer: true })), 1);
});

test("every language has the lesson, with three words that meet at the corner", () => {
  const table = readJson(root, "src/crossword3d/web/lesson/labels.json");
  const { languages } = readJson(root, "src/crossword3d/web/text/labels.json");
  assert.deepEqual(table.languages, languages);
  for (const row of Object.values(table)) assert.equal(row.length, languages.length);
  for (const words of table.answers) assert.match(words, /^..(.) \1.. \1..$/);
});
