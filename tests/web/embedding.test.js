import assert from "node:assert/strict";
import { after, afterEach, test } from "node:test";
import {
  cli,
  closeBrowser,
  closePages,
  FIRST_CUBE,
  file,
  open,
  PHONE,
  press,
  seriousViolations,
  solve,
} from "./support.js";

cli("sudoku", "make", "--flat", "--level", "easy", "--seed", "1", "-o", "sudoku.json");
const CUBE = cli("embed", FIRST_CUBE);
const SUDOKU = cli("embed", "sudoku.json");
afterEach(closePages);
after(closeBrowser);

let pages = 0;
/** A long page in another encoding, whose styles would wreck anything that they reached. */
function blog(html) {
  return file(
    `blog-${pages++}.html`,
    `<!doctype html><html lang="en"><meta charset="windows-1252"><title>My blog</title>
    <meta name="viewport" content="width=device-width">
    <style>body { margin: 0; font: 30px serif } div, button { padding: 40px; color: red }</style>
    <script>heard = []; for (const name of ["progress", "finish"])
      addEventListener("crossword-" + name, (event) => heard.push([name, event.detail]))</script>
    <input aria-label="Comment" autofocus>${html}<p style="height: 3000px">The end</p>`,
  );
}

async function middleOf(locator) {
  const { x, y, width, height } = await locator.boundingBox();
  return [x + width / 2, y + height / 2];
}

test("several puzzles share a page, and leave its title, styles, focus and keys alone", async () => {
  const page = await open(blog(CUBE + SUDOKU), { newcomer: true });
  await page.locator(".shell").nth(1).waitFor();
  await page.keyboard.type("hello 5");
  assert.equal(await page.getByLabel("Comment").inputValue(), "hello 5");
  const host = await page.evaluate(() => [
    document.title,
    getComputedStyle(document.body).fontSize,
    document.styleSheets.length,
    scrollY,
    heard.filter(([, { filled }]) => filled > 0 && filled < 10),
  ]);
  assert.deepEqual(host, ["My blog", "30px", 1, 0, []]);
  assert.doesNotMatch(await page.locator(".shell").first().textContent(), /Ã|Â/);
  assert.deepEqual(await seriousViolations(page), []);
});

for (const [kind, snippet] of [
  ["an element", () => CUBE],
  ["a frame", () => cli("embed", FIRST_CUBE, "--iframe")],
]) {
  test(`the wheel scrolls the page until the puzzle in ${kind} is in use`, async () => {
    const page = await open(blog(snippet()));
    const canvas = page.frames().at(-1).locator("main canvas").first();
    await page.mouse.move(...(await middleOf(canvas)));
    assert.equal(await page.evaluate(() => document.activeElement.localName), "input");
    await page.mouse.wheel(0, 40);
    await page.waitForFunction(() => scrollY === 40);
    await canvas.click();
    const taken = await canvas.evaluate(
      (target) =>
        !target.dispatchEvent(new WheelEvent("wheel", { cancelable: true, composed: true })),
    );
    assert.ok(taken);
  });
}

test("it fits a 320 px phone, where a swipe scrolls the page until the puzzle is tapped", async () => {
  const page = await open(blog(CUBE), { ...PHONE, viewport: { width: 320, height: 640 } });
  const canvas = page.locator("main canvas").first();
  const touch = await page.context().newCDPSession(page);
  const swipe = async () => {
    const [x, y] = await middleOf(canvas);
    const send = (type, ...touchPoints) =>
      touch.send("Input.dispatchTouchEvent", { type, touchPoints });
    await send("touchStart", { x, y });
    for (const up of [20, 40, 60]) await send("touchMove", { x, y: y - up });
    await send("touchCancel");
    return page.evaluate(() => new Promise((done) => requestAnimationFrame(() => done(scrollY))));
  };
  await swipe();
  await page.waitForFunction(() => scrollY > 0);
  await canvas.tap();
  const before = await page.evaluate(() => scrollY);
  assert.equal(await swipe(), before);
  assert.equal(await page.evaluate(() => document.documentElement.scrollWidth), 320);
});

test("the clock runs only once the puzzle is in use", async () => {
  const page = await open(blog(CUBE), { before: (page) => page.clock.install() });
  const clock = page.locator(".clock");
  await clock.waitFor();
  await page.clock.fastForward("10:00");
  assert.equal(await clock.textContent(), "0:00");
  await page.locator("main canvas").first().click();
  await page.clock.fastForward("05:00");
  assert.match(await clock.textContent(), /^5:/);
});

test("the page hears of progress and of the finish", async () => {
  const page = await open(blog(CUBE));
  await solve(page, FIRST_CUBE);
  const heard = await page.evaluate("heard");
  const [, { filled, total, entriesLeft }] = heard.findLast(([name]) => name === "progress");
  assert.deepEqual([filled > 0, total - filled, entriesLeft], [true, 0, 0]);
  const finishes = heard.filter(([name]) => name === "finish");
  assert.deepEqual(
    finishes.map(([, { seconds, aided }]) => [seconds > 0, aided]),
    [[true, false]],
  );
});

test("an embedded sudoku fits a narrow column, gives hints from a file and tells of progress", async () => {
  const page = await open(blog(`<section style="width: 320px">${SUDOKU}</section>`));
  assert.equal((await page.locator("main canvas").first().boundingBox()).width, 320);
  await press(page, "Hint");
  await page
    .getByText(/row|column|box/i)
    .first()
    .waitFor();
  await page.locator(".typing").focus();
  await page.evaluate("heard = []");
  for (const key of "1 ArrowRight 2 ArrowRight 3 ArrowRight 4".split(" "))
    await page.keyboard.press(key);
  await page.waitForFunction("heard.some(([name]) => name === 'progress')");
});

test("a prize puzzle offers no answers, no workshop and no link that leads nowhere", async () => {
  const offered = async (html) => {
    const page = await open(blog(html));
    await press(page, "More");
    const names = (await page.locator("button").allTextContents()).join();
    return [/Reveal/, /Design/, /Share link/].map((name) => name.test(names));
  };
  assert.deepEqual(await offered(CUBE), [true, true, false]);
  const prize = cli("embed", FIRST_CUBE, "--no-reveal", "--no-design");
  assert.deepEqual(await offered(prize), [false, false, false]);
});

test("it takes the page's colours and theme, and fits a narrow column of a wide page", async () => {
  const page = await open(blog(`<section style="width: 320px">${CUBE}</section>`));
  const [element, shell] = [page.locator("crossword-3d"), page.locator(".shell")];
  const scheme = () => shell.evaluate((root) => getComputedStyle(root).colorScheme);
  assert.equal(await scheme(), "dark");
  await element.evaluate((host) => {
    host.setAttribute("theme", "light");
    host.style.setProperty("--crossword-background", "rgb(250, 240, 230)");
  });
  assert.equal(await scheme(), "light");
  const background = await shell.evaluate((root) => getComputedStyle(root).backgroundColor);
  assert.equal(background, "rgb(250, 240, 230)");
  assert.equal((await page.locator("main canvas").first().boundingBox()).width, 320);
});

test("a missing puzzle is named, and a new src or a move opens the puzzle again", async () => {
  const page = await open(blog(CUBE.replace(/first-cube-\w+/, "absent")));
  await page.getByText("found no puzzle at absent.js").waitFor();
  const element = page.locator("crossword-3d");
  await element.evaluate((host, src) => host.setAttribute("src", src), /first.*js/.exec(CUBE)[0]);
  await page.locator(".typing").pressSequentially("qx");
  await element.evaluate((host) => document.body.append(host));
  await page.locator(".strip").getByText("Q", { exact: true }).waitFor();
  assert.equal(await page.locator(".shell").count(), 1);
});
