// What becomes of a sudoku's digits, marks and clock, and how it fits a phone.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { after, afterEach, test } from "node:test";
import {
  cli,
  closeBrowser,
  closePages,
  exportedAll,
  file,
  folder,
  keys,
  look,
  named,
  open,
  PHONE,
  press,
  seriousViolations,
  stage,
  upload,
} from "./support.js";

const SOLVED = "123456789456789123789123456234567891567891234891234567345678912678912345912345678";
/** Its first three cells are empty. */
const NEARLY = `...${SOLVED.slice(3)}`;
const sudoku = (givens, more) => ({ format: "sudoku3d", version: 1, givens, ...more });
cli("sudoku", "make", "--level", "easy", "--seed", "7", "-o", "easy.json");
const [nearly, cube] = exportedAll([
  file("nearly.json", sudoku(NEARLY)),
  join(folder, "easy.json"),
]);
/** The page with one of its data blocks changed. */
const changed = (id, value) =>
  file(
    `${id}.html`,
    readFileSync(nearly, "utf8").replace(
      new RegExp(`(<script id="${id}"[^>]*>)[^<]*`),
      `$1${JSON.stringify(value)}`,
    ),
  );
afterEach(closePages);
after(closeBrowser);

const firstRow = (page) =>
  stage(page, (s) => [0, 1, 2].map((cell) => s.subject.look(cell).text || ".").join(""));
const stored = (page) =>
  page.evaluate((key) => JSON.parse(localStorage[key]), `crossword3d:progress:sudoku:${NEARLY}`);
const card = (page) => page.locator(".card p").textContent();
const noDialog = (page) => page.locator("dialog").waitFor({ state: "detached" });

test("a new game survives a reload, and the game that it replaced is listed", async () => {
  const page = await open(nearly);
  await keys(page, "1");
  await press(page, "Menu");
  for (const seed of ["-1", "1.5"]) {
    await page.getByLabel("Seed").fill(seed);
    await keys(page, "Enter");
    await page.getByText("must be a whole number").waitFor();
  }
  await page.getByLabel("Seed").fill("7");
  await keys(page, "Enter");
  await page.getByRole("heading", { name: "(easy)" }).waitFor();
  await keys(page, "5");
  await page.reload();
  assert.equal(await page.locator("h1").textContent(), "Sudoku (easy)");
  await press(page, "Menu");
  await page.getByRole("button", { name: /^Sudoku · 33%/ }).click();
  assert.equal(await firstRow(page), "1..");
  await press(page, "Menu");
  await page.getByRole("button", { name: /^Delete Sudoku \(easy\)/ }).click();
  await press(page, "Delete");
  await page.locator(".games li").waitFor({ state: "detached" });
});

test("progress from the first release is listed, and an older export takes none of it away", async () => {
  const before = (fresh) =>
    fresh.addInitScript((key) => {
      localStorage[key] ??=
        '{"version":1,"cells":{"0,0,0":{"text":"1"}},"seconds":65,"percent":33}';
    }, `crossword3d:progress:sudoku:${NEARLY}`);
  const page = await open(changed("puzzle", null), { before });
  assert.equal(await page.locator(".clock").count(), 0);
  await press(page, "Sudoku · 33% · 1:05", "Menu");
  const progress = { cells: { "0,0,0": { text: "9" }, "1,0,0": { text: "2" } }, seconds: 5 };
  await upload(page, "Import", file("older.json", sudoku(NEARLY, { progress })));
  await page.getByText("Kept 1 digit").waitFor();
  assert.equal(await firstRow(page), "12.");
  assert.ok((await stored(page)).seconds >= 65);
});

test("the pencil spares a digit, and strikes a candidate out and back in", async () => {
  const page = await open(nearly);
  await keys(page, "1", ",", "4");
  assert.equal(await firstRow(page), "1..");
  await press(page, "Candidates");
  await keys(page, "Enter", "2");
  assert.match(await card(page), /struck out 2/);
  await page.reload();
  assert.equal((await look(page, 1)).notes, 0);
  await keys(page, "Enter", ",", "2");
  assert.equal((await look(page, 1)).notes, 0b10);
});

test("a hint makes the game aided; solved, it says so until it is started again", async () => {
  const page = await open(nearly);
  await press(page, "Hint");
  await named(page, "Place the 1").waitFor();
  await page.reload();
  await keys(page, "1", "Enter", "2", "Enter", "3");
  assert.match(await page.locator("dialog").textContent(), /hint.*not recorded/);
  const { aided, best, solved } = await stored(page);
  assert.deepEqual({ aided, best, solved }, { aided: true, best: 0, solved: true });
  await page.reload();
  await keys(page, "9");
  assert.match(await card(page), /^Solved in .*with hints/);
  await press(page, "Start again", "Yes");
  await noDialog(page);
  assert.equal(await firstRow(page), "...");
  await keys(page, "1", "Enter", "2", "Enter", "3");
  assert.match(await page.locator("dialog").textContent(), /Time to beat/);
  assert.equal((await stored(page)).aided, false);
});

test("a page that reveals nothing has no hints", async () => {
  const page = await open(changed("settings", { reveal: false }));
  assert.deepEqual([await named(page, "Hint").count(), await named(page, "Menu").count()], [0, 1]);
});

test("no control speaks of crosswords, entries or letters", async () => {
  const page = await open(cube);
  await press(page, "More", "Keys");
  const words = await page.locator(".shell").evaluate((shell) => {
    const labelled = [...shell.querySelectorAll("[aria-label]")];
    return [shell.textContent, ...labelled.map((part) => part.ariaLabel)].join(" ");
  });
  assert.doesNotMatch(words, /crossword|entry|letter/i);
});

test("on small phones the lesson is done by touch, and the cube is then big enough to play", async () => {
  const page = await open(cube, {
    ...PHONE,
    viewport: { width: 375, height: 553 },
    newcomer: true,
  });
  const canvas = page.locator(".lesson canvas");
  await canvas.dragTo(canvas, { targetPosition: { x: 40, y: 150 } });
  const [x, y] = await canvas.evaluate(({ stage: own }) => own.draw() ?? own.layout.centreOf(2));
  await canvas.tap({ position: { x, y } });
  await press(page, "1");
  await page.getByText("has a 1 already").waitFor();
  await press(page, "3", "Go to the puzzle");
  await noDialog(page);
  for (const [width, height] of [
    [375, 553],
    [390, 720],
    [667, 320],
  ]) {
    await page.setViewportSize({ width, height });
    await page.waitForFunction(
      (h) =>
        document.body.firstElementChild &&
        document.querySelector(".crossword3d").clientHeight === h,
      height,
    );
    const side = await stage(page, ({ layout }) => layout.centreOf(49)[1] - layout.centreOf(40)[1]);
    assert.ok(side >= 28, `${side} px at ${width}x${height}`);
    for (const name of ["9", "Turn", "Hint", "More"]) {
      const box = await named(page, name).boundingBox();
      assert.ok(box.x + box.width <= width && box.y + box.height <= height, name);
    }
  }
  assert.deepEqual(await seriousViolations(page), []);
});
