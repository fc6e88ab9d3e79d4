// What the player does for a solver: moving on, the clock, help, the finish and coming back.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { after, afterEach, test } from "node:test";
import { toFragment } from "../../src/crossword3d/web/model/link.js";
import {
  closeBrowser,
  closePages,
  cursor,
  entry,
  exportedAll,
  FIRST_CUBE,
  file,
  keys,
  live,
  named,
  open,
  PHONE,
  pointAt,
  press,
  readJson,
  SEVEN,
  seriousViolations,
  solve,
  stage,
  strip,
  upload,
} from "./support.js";

const clued = readJson(FIRST_CUBE);
clued.entries[0].second_clue = "A gentler nudge";
const line = (axis, ...cells) => ({ axis, cells: cells.map((at) => [...at].map(Number)) });
// The front crossword's last square belongs only to a word that runs Away.
const scattered = {
  size: [5, 3, 3],
  entries: [
    { number: 1, ...line("x", "000", "100", "200") },
    { number: 1, ...line("y", "000", "010", "020") },
    { number: 2, ...line("z", "300", "301", "302") },
  ],
};
const [first, seven, tiny, scatter] = exportedAll([
  file("clued.json", clued),
  SEVEN,
  file("tiny.txt", "CAT\nO#O\nWAY"),
  file("scatter.json", scattered),
]);
const ANSWERS = "catwaycowtoy";
const notice = (page) => page.locator(".notice p").textContent();
const clock = (page) => page.locator(".clock").textContent();
const where = async (page) => `${await entry(page)} ${await strip(page)}`;
const stored = (page) =>
  page.evaluate(() =>
    JSON.parse(Object.entries(localStorage).find(([key]) => key.includes(":progress:"))[1]),
  );
/** With a clock that moves only when told to. */
async function still(path, options) {
  const page = await open(path, {
    before: (fresh) => fresh.clock.install({ time: 0 }),
    ...options,
  });
  await page.clock.pauseAt(60000);
  return page;
}
afterEach(closePages);
after(closeBrowser);

test("a tap that brings the keyboard keeps the direction, and the arrows beside the clue bring it too", async () => {
  const page = await open(seven, PHONE);
  const tap = async () => page.touchscreen.tap(...(await pointAt(page, 0))).then(() => entry(page));
  const putAway = () => page.locator(".typing").blur();
  assert.deepEqual([await tap(), await tap()], ["1 Across", "1 Down"]);
  await putAway();
  assert.equal(await tap(), "1 Down");
  await putAway();
  await page.locator(".skip").last().tap();
  assert.equal(await page.locator(".typing:focus").count(), 1);
});

test("a finished word dims and leads to the next unfinished clue, and Backspace comes back", async () => {
  const page = await still(tiny);
  await page.keyboard.type("cat");
  assert.deepEqual([await where(page), await page.locator(".full").count()], ["3 Across ...", 1]);
  await keys(page, "Backspace");
  assert.equal(await where(page), "1 Across CA.");
  await keys(page, "t", "Enter");
  assert.equal(await entry(page), "3 Across", "an Enter out of habit skips no clue");
  await keys(page, "Enter", "Enter", "Enter");
  assert.equal(await entry(page), "3 Across", "Next passes over 1 Across");
  await keys(page, "End", "y");
  assert.deepEqual([await where(page), await cursor(page)], ["3 Across ..Y", 6]);
});

test("with moving on switched off the cursor waits, and an extra letter starts the next clue", async () => {
  const page = await open(tiny);
  await press(page, "More", "Skip to unfinished clues");
  await page.reload();
  await page.keyboard.type("cat");
  assert.equal(await where(page), "1 Across CAT");
  await keys(page, "w");
  assert.equal(await where(page), "3 Across W..");
});

test("the small cube counts what is left, and picks another crossword", async () => {
  const page = await open(seven);
  await page.keyboard.type("decided");
  assert.equal(await page.locator(".locator").textContent(), "47 to go Z1: 7 here");
  await page.locator(".locator").click();
  assert.deepEqual(await seriousViolations(page), []);
  await press(page, "X3 8 to go");
  assert.equal(await page.locator(".locator").textContent(), "47 to go X3: 8 here");
});

test("solved shows and lasts, and the result that is copied holds no answer", async () => {
  const page = await still(tiny, { permissions: ["clipboard-read", "clipboard-write"] });
  await page.keyboard.type(ANSWERS);
  const time = await clock(page);
  await keys(page, "Enter", "Space");
  assert.equal(await page.locator("dialog h2").textContent(), `Solved in ${time}!`);
  await press(page, "Close");
  await keys(page, "x", "Backspace", "Delete");
  await page.clock.runFor(3000);
  await page.reload();
  assert.equal(await page.locator(".finished b").textContent(), `Solved in ${time}!`);
  await press(page, "Copy result");
  await named(page, "Copied").waitFor();
  const copied = await page.evaluate(() => navigator.clipboard.readText());
  assert.deepEqual(copied.split("\n").slice(1), [`Solved in ${time}!`, "🟩"]);
});

test("the solved cube closes and turns", async () => {
  const page = await open(first, { reducedMotion: "no-preference" });
  await page.evaluate(() => Object.assign(performance, { now: () => 0 }));
  await solve(page, FIRST_CUBE);
  assert.deepEqual(await stage(page, (s) => [s.state.view.name, s.state.cut, s.rig.turning.laps]), [
    "cube",
    null,
    1,
  ]);
});

test("undoing Start again brings back the clock, and leaves the best time alone", async () => {
  const page = await still(tiny);
  await page.keyboard.type(ANSWERS);
  const [time, { best }] = [await clock(page), await stored(page)];
  await press(page, "Close", "More", "Start again", "Yes");
  await page.getByText("0:00").waitFor();
  await keys(page, "Control+z");
  const now = await stored(page);
  assert.deepEqual([await clock(page), now.best, now.solved, now.aided], [time, best, true, false]);
  assert.ok(best > 30);
});

test("help is remembered after Undo and a reload, until Start again", async () => {
  const page = await open(tiny);
  await press(page, "Reveal", "Entry");
  await keys(page, "Control+z");
  await page.reload();
  await page.keyboard.type(ANSWERS);
  const { best, solved, aided } = await stored(page);
  assert.deepEqual([best, solved, aided], [0, true, true]);
  await press(page, "Close", "More", "Start again", "Yes");
  await page.locator(".finished").waitFor({ state: "detached" });
  assert.equal((await stored(page)).aided, false);
});

test("Start again in one tab sets the clock of both to nothing", async () => {
  const one = await still(tiny);
  await keys(one, "c");
  const two = await open(tiny, { context: one.context() });
  assert.notEqual(await clock(two), "0:00");
  await press(one, "More", "Start again", "Yes");
  await two.getByText("0:00").waitFor();
  await keys(two, "x");
  await one.reload();
  assert.deepEqual([await clock(one), await strip(one)], ["0:00", "X.."]);
});

test("the opposite arrow undoes a move that led to another crossword", async () => {
  const page = await open(scatter);
  await press(page, "One");
  await keys(page, "End");
  const spot = () => stage(page, (s) => [s.plane.facing, s.focus.at(-1)]);
  await keys(page, "ArrowRight");
  assert.equal(await entry(page), "2 Away");
  await keys(page, "ArrowLeft");
  assert.deepEqual([await entry(page), await spot()], ["1 Across", [2, 2]]);
});

test("Design asks first, and an opened file outlasts it and a reload, in the same view and clue", async () => {
  const page = await open(seven);
  assert.equal(await named(page, "Design").count(), 0);
  await press(page, "More");
  await upload(page, "Open a file", FIRST_CUBE);
  await page.getByRole("heading", { name: "First cube" }).waitFor();
  await keys(page, ".", ".", "Enter", "2");
  const seen = async () => [
    await page.title(),
    await entry(page),
    await cursor(page),
    await stage(page, (s) => s.state.view.name),
  ];
  const before = await seen();
  await page.reload();
  assert.deepEqual(await seen(), before);
  await press(page, "More", "Design", "Cancel");
  assert.equal(await page.locator(".workshop").count(), 0);
  await press(page, "More", "Design", "Yes");
  await page.locator(".workshop").waitFor();
  await page.reload();
  await press(page, "Solve");
  assert.deepEqual([await seen(), before[3]], [before, "stack"]);
});

test("an opened link outlasts Design, and a cut one is explained in plain words", async () => {
  const hash = await toFragment(clued);
  const page = await open(seven, { hash });
  await page.getByRole("heading", { name: "First cube" }).waitFor();
  await press(page, "More", "Design", "Yes", "Solve");
  assert.equal(await page.title(), "First cube");
  const cut = await open(seven, { hash: hash.slice(0, 403) });
  assert.match(await notice(cut), /^the link is damaged or cut short: copy all of it/);
});

test("Check says when there is nothing to check, and when all is right", async () => {
  const page = await open(tiny);
  await press(page, "Check", "Letter");
  assert.equal(await notice(page), "There are no letters here to check yet.");
  await keys(page, "c");
  await press(page, "Check", "Entry");
  assert.equal(await notice(page), "Right so far.");
});

test("a second clue shows when asked for, and only where there is one", async () => {
  const page = await open(first);
  assert.equal(await page.getByText("A gentler nudge").count(), 0);
  await press(page, "Another clue");
  assert.equal(await page.locator(".second").textContent(), "A gentler nudge");
  assert.match(await live(page), /A gentler nudge/);
  await keys(page, "Enter");
  assert.equal(await page.locator(".second").count(), 0);
});

test("a page's settings can take away Reveal and Design", async () => {
  const html = readFileSync(tiny, "utf8").replace(
    /(<script id="settings"[^>]*>)[^<]*/,
    '$1{"reveal":false,"design":false}',
  );
  const page = await open(file("prize.html", html));
  await press(page, "More");
  const offered = (name) => page.getByText(name, { exact: true }).count();
  assert.deepEqual(await Promise.all(["Check", "Reveal", "Design"].map(offered)), [1, 0, 0]);
});
