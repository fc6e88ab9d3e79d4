import assert from "node:assert/strict";
import { join } from "node:path";
import { after, afterEach, test } from "node:test";
import {
  cli,
  clickSquare,
  closeBrowser,
  closePages,
  cursor,
  downloaded,
  exported,
  file,
  folder,
  keys,
  live,
  look,
  open,
  PHONE,
  press,
  readJson,
  seriousViolations,
  stage,
  upload,
} from "./support.js";

cli("sudoku", "play", "-o", "menu.html");
cli("sudoku", "make", "--level", "easy", "--seed", "7", "-o", "easy.json");
const menu = join(folder, "menu.html");
const { givens } = readJson(folder, "easy.json");
const solution = JSON.parse(cli("sudoku", "solve", "easy.json", "--json")).givens;
const easy = exported("easy.json");
const empty = givens.indexOf(".");
afterEach(closePages);
after(closeBrowser);

async function newGame(page, shape = "3-D") {
  await page.getByLabel("Shape").selectOption({ label: shape });
  await page.getByLabel("Seed").fill("7");
  await press(page, "New game");
  await page.getByRole("heading", { name: "(easy)" }).waitFor();
}

test("a new game matches the command line's, resumes, and exports and imports with its progress", async () => {
  const page = await open(menu);
  assert.deepEqual(await seriousViolations(page), []);
  await newGame(page);
  await keys(page, solution[empty], "Enter", ",", "2", "5");
  const marked = await cursor(page);
  const later = await open(menu, { context: page.context() });
  await press(later, "Resume game", "Menu");
  const saved = await downloaded(later, "Export");
  assert.equal(readJson(saved).givens, givens);
  const other = await open(menu);
  await upload(other, "Import", saved);
  await other.getByRole("heading", { name: "(easy)" }).waitFor();
  for (const shown of [later, other])
    assert.deepEqual(
      [(await look(shown, empty)).text, (await look(shown, marked)).notes],
      [solution[empty], 0b10010],
    );
  assert.deepEqual(await seriousViolations(other), []);
});

test("a bad import says what is wrong and leaves the game alone", async () => {
  const page = await open(easy);
  await keys(page, "4");
  await press(page, "Menu");
  for (const [text, message] of [
    ["123", "81 or 729 cells, not 3"],
    [`11${".".repeat(79)}`, "1 is twice in one line, at row 1, column 1"],
    [".".repeat(81), "several solutions"],
  ]) {
    await upload(page, "Import", file("bad.txt", text));
    await page.locator("dialog").getByText(message).waitFor();
  }
  assert.equal((await look(page, empty)).text, "4");
});

test("checking a sparse cube can be stopped, and is then undecided", async () => {
  const page = await open(easy, {
    before: (fresh) =>
      fresh.addInitScript(() => Object.assign(Worker.prototype, { postMessage() {} })),
  });
  await press(page, "Menu");
  await upload(page, "Import", file("sparse.txt", `1${".".repeat(728)}`));
  await press(page, "Stop");
  await page.locator("dialog").getByText("undecided").waitFor();
});

test("a share link opens the same puzzle", async () => {
  const page = await open(easy);
  await press(page, "Menu", "Share link");
  const other = await open(menu, {
    hash: new URL(await page.locator("dialog input[readonly]").inputValue()).hash,
  });
  await other.getByRole("heading", { name: "(easy)" }).waitFor();
});

test("a completed outer plane turns translucent green, and is counted", async () => {
  const page = await open(easy);
  const pixel = () =>
    stage(page, (s) => [
      ...s.canvas.getContext("2d").getImageData(
        ...s.layout.placed
          .find(({ sheet }) => sheet.plane.name === "Z1")
          .at(4.15, 4.15)
          .slice(0, 2),
        1,
        1,
      ).data,
    ]);
  await press(page, "Cube");
  assert.equal((await pixel())[3], 255);
  for (let cell = 0; cell < 81; cell++)
    if (givens[cell] === ".") await keys(page, solution[cell], "Enter");
  const [red, green, blue, alpha] = await pixel();
  assert.ok(green > red && green > blue && alpha < 255);
  assert.equal(await page.locator(".summary").textContent(), "1 of 27 planes done");
});

test("a clash is marked even in another plane, and three planes show the cell", async () => {
  const page = await open(easy);
  const pillar = (cell) =>
    [1, 2, 3, 4, 5, 6, 7, 8].map((z) => cell + 81 * z).find((other) => givens[other] !== ".");
  const cell = [...Array(81).keys()].find((at) => givens[at] === "." && pillar(at));
  await clickSquare(page, cell);
  await press(page, givens[pillar(cell)]);
  assert.deepEqual(
    [(await look(page, cell)).wrong, (await look(page, pillar(cell))).wrong],
    [true, true],
  );
  assert.equal(
    await page
      .locator(".trio canvas")
      .evaluate(
        ({ stage: trio }, at) =>
          (trio.draw() ?? trio.layout.placed).filter((p) => p.place(at)).length,
        cell,
      ),
    3,
  );
  await press(page, "Hint");
  await page.locator(".card").getByText("is wrong").waitFor();
  await keys(page, "Control+z");
  await press(page, "Candidates");
  assert.ok((await look(page, cell)).notes & (1 << (solution[cell] - 1)));
});

test("a hint lights the cells it rests on, in a plane that shows them", async () => {
  cli("sudoku", "make", "--level", "medium", "--seed", "7", "-o", "medium.json");
  const page = await open(exported("medium.json"));
  const planes = new Set();
  for (let hints = 0; hints < 8; hints++) {
    await press(page, "Hint");
    await page.locator(".card button").waitFor();
    const seen = await stage(page, ({ subject, layout: { placed }, plane }) => {
      const cells = (...fills) =>
        [...Array(729).keys()].filter((cell) => fills.includes(subject.look(cell).fill));
      const unit = cells("cursor", "near");
      return {
        lit: cells("lit").length > 0,
        shown: placed.some((p) => p.sheet.style === "crisp" && unit.every((cell) => p.place(cell))),
        plane: `${plane.facing} ${plane.depth}`,
      };
    });
    assert.deepEqual([seen.lit, seen.shown], [true, true]);
    planes.add(seen.plane);
    await press(page, /must be (\d)/.exec(await live(page))[1]);
  }
  assert.ok(planes.size > 1);
});

test("on a phone, hints and the number pad finish a flat game", async () => {
  const page = await open(menu, PHONE);
  await newGame(page, "2-D");
  while (!(await page.locator("dialog").count())) {
    await press(page, "Hint");
    await page.locator(".card button").waitFor();
    await press(page, /must be (\d)/.exec(await live(page))[1]);
  }
  assert.match(await page.locator("dialog").textContent(), /Solved in.*not recorded/);
});
