import assert from "node:assert/strict";
import { spawn } from "node:child_process";
import { once } from "node:events";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { after, afterEach, test } from "node:test";
import {
  cli,
  clickSquare,
  closeBrowser,
  closePages,
  downloaded,
  exported,
  FIRST_CUBE,
  file,
  folder,
  keys,
  look,
  named,
  open,
  PHONE,
  pointAt,
  press,
  readJson,
  seriousViolations,
  solve,
  stage,
  strip,
  upload,
} from "./support.js";

cli("workshop", "-o", "workshop.html");
const workshop = join(folder, "workshop.html");
const letters = (page) =>
  stage(page, (s) =>
    Array.from(
      { length: s.subject.size.reduce((a, b) => a * b) },
      (_, at) => s.subject.look(at).text || ".",
    ).join(""),
  );
const readout = (page, text) => page.locator(".readout").getByText(text).waitFor();
afterEach(closePages);
after(closeBrowser);

async function create(page, sides, style = "lattice") {
  await press(page, "New");
  for (const [axis, name] of ["Width", "Height", "Depth"].entries())
    await page.getByLabel(name).fill(String(sides[axis]));
  await page.getByLabel("Start from").selectOption(style);
  const old = await page.locator(".shell").elementHandle();
  await press(page, "Create");
  await old.waitForElementState("hidden");
}

async function fill(page, button = "Fill grid") {
  await page.locator(".status").evaluate((status) => status.replaceChildren());
  await press(page, button);
  await page
    .locator(".status")
    .getByText(/Filled in|fill exists|still the best/)
    .waitFor();
}

test("from an empty cube to a solved page, with the network off", async () => {
  const page = await open(workshop);
  await create(page, [5, 5, 5]);
  await clickSquare(page, 11);
  await readout(page, "2 of 3, 25 of 5");
  await press(page, "Go on to fill");
  await clickSquare(page, 1);
  await keys(page, "1", "Home");
  await page.keyboard.type("laser");
  await fill(page);
  const filled = await letters(page);
  assert.deepEqual(
    [filled.slice(0, 5), (await look(page, 0)).ink, (await look(page, 124)).ink],
    ["LASER", "ink", "pencil"],
  );
  await press(page, "Z 3");
  await fill(page, "Refill crossword");
  const refilled = await letters(page);
  assert.deepEqual([refilled.slice(0, 100), refilled === filled], [filled.slice(0, 100), false]);
  await press(page, "Clues", "Accept");
  await page.getByLabel("Title").fill("By hand");
  await page.getByLabel("Clue for 1 Across").fill("Lasers, singly");
  await page.getByText("This clue gives its answer away.").waitFor();
  for (const [i, input] of (await page.locator(".editor .text").all()).entries())
    await input.fill(`=Clue ${i} </script>`);
  await page.getByText("0 clues left").waitFor();
  assert.deepEqual(await seriousViolations(page), []);
  await press(page, "Publish");
  const [json, sheet, playable] = [
    await downloaded(page, "Export puzzle"),
    await downloaded(page, "Export clues"),
    await downloaded(page, "Export page"),
  ];
  assert.match(cli("check", json), /27 entries.*\nvalid\n$/);
  assert.match(readFileSync(sheet, "utf8"), /\n1x\tLASER\t'=Clue 0/);
  assert.match(cli("clue", json, "--import", sheet), /0 clues written, 0 still/);
  assert.ok(readFileSync(playable).length < 400000);
  assert.match(await solve(await open(playable), json), /Solved in/);
  await press(page, "Test solve");
  await keys(page, "q");
  await press(page, "Back to the draft");
  assert.equal(await letters(page), refilled);
});

test("a refill keeps to its entry or region, a locked entry stays, and a draft can be shared", async () => {
  const page = await open(workshop);
  await create(page, [5, 5, 1]);
  await press(page, "Words");
  await page.getByLabel("Preferred words").fill("laser\nunplaceable");
  await press(page, "Fill");
  await fill(page);
  assert.match(await page.locator(".status").textContent(), /1 of 2 preferred words are in/);
  const locked = await strip(page);
  await press(page, "Lock entry", "Clear");
  assert.equal((await letters(page)).replaceAll(".", ""), locked);
  await page.locator(".typing").pressSequentially("bakes");
  await fill(page);
  await fill(page, "Another fill");
  assert.equal(await strip(page), "BAKES");
  await press(page, "Lock entry");
  for (const [scope, free] of [
    ["entry", [0, 1, 2, 3, 4]],
    ["region", [0, 1, 2, 3, 4, 5, 7, 9, 10, 12, 14, 15, 17, 19, 20, 22, 24]],
  ]) {
    const before = await letters(page);
    await fill(page, `Refill ${scope}`);
    const changed = [...(await letters(page))].flatMap((sign, at) =>
      sign === before[at] ? [] : at,
    );
    assert.ok(changed.length && changed.every((at) => free.includes(at)), `${scope}: ${changed}`);
  }
  const first = await strip(page);
  await press(page, "Publish", "Accept", "Share link");
  const other = await open(exported(FIRST_CUBE), {
    hash: new URL(await page.locator("dialog input").inputValue()).hash,
  });
  await other.locator(".strip span").nth(4).waitFor();
  await press(other, "Reveal", "Entry");
  assert.equal(await strip(other), first);
});

test("a workshop carries its language's list, to look up by pattern or by part", async () => {
  cli("workshop", "--language", "de", "-o", "german.html");
  const page = await open(join(folder, "german.html"));
  await press(page, "Fill");
  for (const [kind, query, found] of [
    ["pattern", "STRA.SE", /^(STRASSE|Straße)$/],
    ["contains", "kreuzung", /^kreuzungen$/i],
  ]) {
    await page.getByLabel("Kind of look-up").selectOption(kind);
    await page.getByLabel("Look up", { exact: true }).fill(query);
    await page.locator(".lookup").getByText(found).waitFor();
  }
});

test("blocks are mirrored unless symmetry is off, by key and by touch, and faults are marked", async () => {
  const page = await open(workshop, PHONE);
  await create(page, [5, 5, 1], "empty");
  await page.touchscreen.tap(...(await pointAt(page, 2)));
  await readout(page, "squares in a run of only two");
  assert.deepEqual([(await look(page, 22)).block, (await look(page, 0)).wrong], [true, true]);
  await press(page, "Undo", "Symmetry");
  await page.locator(".typing").focus();
  await keys(page, "ArrowLeft", "ArrowLeft", "Space");
  await readout(page, /Fills: plenty/);
  const grid = await downloaded(page, "Export grid");
  assert.deepEqual(readJson(grid).blocks, [[0, 0, 0]]);
  assert.match(cli("fill", grid, "--first"), /^#[A-Z]{4}\n/);
});

test("New draws newspaper grids, and a hopeless grid is shaded and can be stopped", async () => {
  const page = await open(workshop);
  for (const style of ["british", "american"]) {
    await create(page, [15, 15, 1], style);
    assert.match(cli("check", await downloaded(page, "Export grid")), /^15x15.*\nvalid/);
  }
  await create(page, [8, 8, 1], "empty");
  await readout(page, "almost surely none");
  assert.ok(
    await stage(page, (s) =>
      Array.from({ length: 64 }, (_, at) => s.subject.look(at).fill).includes("tight"),
    ),
  );
  await press(page, "Fill", "Watch", "Fill grid");
  await page.waitForFunction(() =>
    /[1-9]\d* letters tried/.test(
      document.querySelector(".crossword3d").shadowRoot.querySelector(".status").textContent,
    ),
  );
  assert.match(await letters(page), /[A-Z]/);
  await press(page, "Stop");
  await page.locator(".status").getByText("Stopped with no fill yet").waitFor();
});

test("New cuts a big lattice into entries that can be filled", async () => {
  const page = await open(workshop);
  await create(page, [9, 9, 11]);
  assert.match(cli("fill", await downloaded(page, "Export grid"), "--first"), /[A-Z]{5}/);
});

test("Stop keeps the best so far, and so does a worker that crashes", async () => {
  const page = await open(workshop);
  await create(page, [7, 7, 7]);
  await press(page, "Fill");
  for (const end of [
    () => named(page, "Stop").dispatchEvent("click"),
    () =>
      Promise.all(
        page
          .workers()
          .map((worker) => worker.evaluate(() => void setTimeout(() => self.missing()))),
      ),
  ]) {
    await press(page, "Clear", "Fill grid");
    await page.locator(".status").getByText("improving").waitFor();
    await end();
    await named(page, "Fill grid").waitFor();
    assert.equal((await letters(page)).replaceAll(".", "").length, 208);
  }
  page.faults.length = 0;
  await fill(page, "Another fill");
});

test("candidates, bans, preferred words, the minimum score and look-up", async () => {
  const page = await open(workshop);
  await create(page, [3, 3, 1]);
  await press(page, "Words");
  await page.getByLabel("Merge with the built-in list").uncheck();
  await upload(
    page,
    "Load a list",
    file("mine.txt", "cat;90\ncow;80\ntoy;70\nway;60\nzzz;99\nact;10\nx"),
  );
  await page.getByText("mine.txt: 6 words, 1 line skipped").waitFor();
  await page.getByLabel("Preferred words").fill("cow");
  await page.getByLabel("Minimum score").fill("20");
  await page.reload();
  await press(page, "Fill");
  const offered = (list) => page.locator(`${list} li button:first-child`).allTextContents();
  await page.locator(".candidates").getByText("★ COW").waitFor();
  assert.deepEqual(
    [await offered(".candidates > ul"), (await offered(".dead")).sort()],
    [
      ["★ COW", "CAT"],
      ["TOY", "WAY", "ZZZ"],
    ],
  );
  await page.getByLabel("Kind of look-up").selectOption("anagram");
  await page.getByLabel("Look up", { exact: true }).fill("tca");
  await page.locator(".lookup").getByText("2 words").waitFor();
  await page.locator(".candidates").getByText("CAT").click();
  await fill(page);
  assert.equal(await letters(page), "CATO.OWAY");
  await page.getByText("Words in the grid").click();
  await page.locator(".in-grid").getByLabel("Ban WAY").click();
  await fill(page);
  assert.match(await page.locator(".status").textContent(), /No fill exists/);
});

test("a filled puzzle opens at its clues, and a word that comes back gets its clue back", async () => {
  const page = await open(exported(FIRST_CUBE));
  await press(page, "More", "Design", "Yes");
  await page.locator(".workshop").waitFor();
  const before = await letters(page);
  await clickSquare(page, 2);
  await press(page, "Grid", "Cancel");
  assert.equal(await letters(page), before);
  const clues = async () => {
    await press(page, "Clues");
    return Promise.all(
      ["1 Across", "4 Across"].map((name) =>
        page.getByLabel(`Clue for ${name}`, { exact: true }).inputValue(),
      ),
    );
  };
  const retype = async (word) => {
    await press(page, "Fill");
    await keys(page, "Home");
    await page.keyboard.type(word);
  };
  const original = await clues();
  await retype("tots");
  assert.deepEqual(await clues(), ["", original[1]]);
  await page.reload();
  await retype("toys");
  assert.deepEqual(await clues(), original);
  await press(page, "Undo", "Undo", "Redo");
  assert.equal(await strip(page), "TOYS");
  await press(page, "Fill", "Fill grid");
  await page.locator(".notice").getByText("load a word list").waitFor();
});

test("toggling a block keeps a snaking entry and its clue", async () => {
  const cells = [
    [0, 0, 0],
    [1, 0, 0],
    [2, 0, 0],
    [2, 1, 0],
    [2, 2, 0],
  ];
  const snake = file("snake.json", {
    size: [5, 5, 1],
    blocks: [...Array(25).keys()]
      .filter((at) => ![0, 1, 2, 7, 12].includes(at))
      .map((at) => [at % 5, Math.floor(at / 5), 0]),
    entries: [{ number: 1, axis: "x", cells, clue: "It turns a corner" }],
  });
  const page = await open(exported(snake));
  await press(page, "More", "Design", "Symmetry");
  for (const square of [20, 21, 22]) await clickSquare(page, square);
  await page.reload();
  await press(page, "Publish");
  const { entries } = readJson(await downloaded(page, "Export puzzle"));
  assert.deepEqual(
    entries.map((entry) => [entry.cells, entry.clue]),
    [
      [cells, "It turns a corner"],
      [
        [
          [0, 4, 0],
          [1, 4, 0],
          [2, 4, 0],
        ],
        "",
      ],
    ],
  );
});

test("several drafts are kept, phrases get their enumeration, and clues are suggested", async () => {
  const page = await open(workshop);
  await create(page, [7, 1, 1]);
  await press(page, "Fill");
  await page.keyboard.type("rentout");
  await press(page, "Clues");
  await page.waitForFunction(
    () =>
      document.querySelector(".crossword3d").shadowRoot.querySelector(".lengths").value === "4,3",
  );
  await page.locator(".offers button").first().click();
  await page.getByText("0 clues left").waitFor();
  await create(page, [3, 3, 3]);
  await press(page, "Drafts");
  await page.getByRole("button", { name: /7×1×1/ }).click();
  assert.equal(await letters(page), "RENTOUT");
});

test("a served puzzle gets its word list from the server", async () => {
  const server = spawn(
    "python",
    ["-m", "crossword3d", "serve", file("open.txt", "...\n...\n..."), "--port", "0"],
    { env: { ...process.env, XDG_CACHE_HOME: join(folder, "cache") } },
  );
  try {
    const page = await open(/http\S+/.exec(await once(server.stdout, "data"))[0], {
      offline: false,
    });
    await press(page, "More", "Design", "Go on to fill");
    await fill(page);
    assert.match(await letters(page), /^[A-Z]{9}$/);
  } finally {
    server.kill();
  }
});
