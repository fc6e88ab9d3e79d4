import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { after, afterEach, test } from "node:test";
import {
  cases,
  closeBrowser,
  closePages,
  cursor,
  entry,
  exported,
  FIRST_CUBE,
  file,
  keys,
  live,
  look,
  named,
  open,
  press,
  readJson,
  root,
  SEVEN,
  solve,
  strip,
  upload,
} from "./support.js";

const [first, seven] = [exported(FIRST_CUBE), exported(SEVEN)];
const tiny = file("tiny.txt", "CAT\nO#O\nWAY");
const notice = (page) => page.locator(".notice p").textContent();
const clock = (page) => page.locator(".clock").textContent();
afterEach(closePages);
after(closeBrowser);

test("an exported 5-cube is solved by keyboard, and the time to beat is kept", async () => {
  const page = await open(first);
  assert.match(await solve(page, FIRST_CUBE), /Solved in/);
  assert.ok(
    await page.evaluate(
      () => JSON.parse(localStorage["crossword3d:progress:first-cube"]).best >= 1,
    ),
  );
});

test("typing, Backspace, Delete, undo and redo do what solvers expect", async () => {
  const page = await open(seven);
  await page.keyboard.type("decid");
  const seen = [];
  for (const key of [
    "Backspace",
    "Backspace",
    "Home",
    "Delete",
    "Control+z",
    "Control+z",
    "Control+Shift+z",
    "Meta+z",
  ]) {
    await keys(page, key);
    seen.push(`${await strip(page)} ${await cursor(page)}`);
  }
  assert.deepEqual(seen, [
    "DECI... 4",
    "DEC.... 3",
    "DEC.... 0",
    ".EC.... 0",
    "DEC.... 0",
    "DECI... 3",
    "DEC.... 3",
    "DECI... 3",
  ]);
});

test("the default keys move between entries and directions, and Escape frees Tab", async () => {
  const page = await open(seven);
  const seen = [];
  for (const key of ["Space", "Tab", "1", "2", "3", "1", "Enter", "Shift+Enter", "Shift+Enter"])
    seen.push(await keys(page, key).then(() => entry(page)));
  assert.equal(
    seen.join(),
    "1 Down,1 Away,1 Across,1 Down,1 Away,1 Across,5 Across,1 Across,16 Away",
  );
  await keys(page, "Escape", "Tab", "Enter");
  assert.equal(await entry(page), "5 Across");
});

test("Keys remaps and saves, swaps a taken key, and refuses letters", async () => {
  const page = await open(seven);
  await press(page, "More", "Keys");
  const pencil = page.locator("[data-action=pencil]");
  for (const key of ["ñ", "Ü", "ArrowUp"]) {
    await pencil.click();
    await pencil.dispatchEvent("keydown", { key, bubbles: true });
    assert.match(await page.locator("dialog [role=status]").textContent(), /cannot be used/);
  }
  await pencil.click();
  await keys(page, "/");
  assert.equal(await page.locator("[data-action=flat]").textContent(), ",");
  await page.reload();
  await keys(page, "/", "q");
  assert.equal((await look(page, 0)).ink, "pencil");
});

test("check marks, autocheck is off until asked for, and revealing everything asks first", async () => {
  const page = await open(exported(tiny));
  await page.keyboard.type("cx");
  assert.equal((await look(page, 1)).wrong, false);
  await press(page, "Check", "Entry");
  await keys(page, "ArrowLeft");
  assert.equal(await live(page), "1 Across. No clue. Letter 2 of 3. C, X, blank. Marked wrong.");
  await press(page, "Reveal", "Letter", "Check", "Autocheck");
  await keys(page, "End", "z", "Shift+Enter");
  assert.deepEqual([await strip(page), (await look(page, 2)).wrong], ["CAZ", true]);
  await press(page, "Reveal", "Puzzle", "Cancel");
  assert.equal(await strip(page), "CAZ");
  await press(page, "Reveal", "Puzzle", "Yes");
  await page.getByText("the time is not recorded").waitFor();
});

test("a full but wrong grid says so", async () => {
  const page = await open(exported(file("one.txt", "CAT")));
  await page.keyboard.type("cot");
  assert.match(await notice(page), /full, but something is wrong/);
});

test("the clock stops for Pause and while the tab is hidden", async () => {
  const page = await open(first, { before: (fresh) => fresh.clock.install({ time: 0 }) });
  await page.clock.pauseAt(60000);
  const elapsed = async (seconds) => {
    const before = await clock(page);
    await page.clock.runFor(seconds * 1000);
    return (await clock(page)) !== before;
  };
  const setHidden = (value) =>
    page.evaluate((hidden) => {
      Object.defineProperty(document, "hidden", { value: hidden, configurable: true });
      document.dispatchEvent(new Event("visibilitychange"));
    }, value);
  assert.equal(await elapsed(3), true);
  await setHidden(true);
  assert.equal(await elapsed(3), false);
  await setHidden(false);
  await named(page, "Pause").dispatchEvent("click");
  assert.deepEqual([await elapsed(3), await page.locator("canvas").isVisible()], [false, false]);
});

test("progress is saved, shared between two tabs, and filtered when the puzzle is re-cut", async () => {
  const one = await open(seven);
  const two = await open(seven, { context: one.context() });
  await one.keyboard.type("de,c");
  await keys(two, "End", "d");
  await one.reload();
  assert.deepEqual([await strip(one), (await look(one, 2)).ink], ["DEC...D", "pencil"]);
  const recut = await open(
    exported(file("recut.json", { id: "lattice-seven", size: [4, 1, 1], blocks: [[0, 0, 0]] })),
    { context: one.context() },
  );
  assert.equal(await strip(recut), "EC.");
});

for (const [kind, spoil] of Object.entries({
  blocked: () =>
    Object.defineProperty(window, "localStorage", { get: () => window.undefined.storage }),
  full: () => Object.assign(Storage.prototype, { setItem: () => window.undefined.quota }),
  corrupt: () => localStorage.setItem("crossword3d:progress:first-cube", "{oops"),
})) {
  test(`with storage ${kind}, the page still plays and says it cannot save`, async () => {
    const page = await open(first, { before: (fresh) => fresh.addInitScript(spoil) });
    await page.keyboard.type("to");
    assert.deepEqual([await strip(page), /cannot save/.test(await notice(page))], ["TO..", true]);
  });
}

test("markup in a title or clue stays text, in the page and through a share link", async () => {
  const text = '</script><img src=x onerror="document.title=1"><!--';
  const document = { ...readJson(FIRST_CUBE), title: text };
  Object.assign(document.entries[0], { clue: text, clue_html: text });
  const page = await open(exported(file("markup.json", document)));
  await press(page, "More", "Share link");
  const other = await open(seven, {
    hash: new URL(await page.locator("dialog input").inputValue()).hash,
  });
  await other.getByRole("heading", { name: "onerror" }).waitFor();
  for (const shown of [page, other]) {
    assert.deepEqual(
      [
        await shown.locator(".current .clue").textContent(),
        await shown.title(),
        await shown.locator("img").count(),
      ],
      [text, text, 0],
    );
  }
});

test("a puzzle too big for a link says to send the file", async () => {
  const notes = Array.from({ length: 9000 }, Math.random).join(" ");
  const page = await open(exported(file("big.json", { ...readJson(FIRST_CUBE), notes })));
  await press(page, "More", "Share link");
  await page.getByText("Send the .json file").waitFor();
});

test("a file can be opened or dropped, and a bad one changes nothing", async () => {
  const page = await open(first);
  const { document, message } = cases("bad-puzzles").at(-4);
  await press(page, "More");
  await upload(page, "Open a file", file("bad.json", document));
  assert.deepEqual(
    [await notice(page), await page.title()],
    [`bad.json: ${message}`, "First cube"],
  );
  const dataTransfer = await page.evaluateHandle(
    (text) => {
      const transfer = new DataTransfer();
      transfer.items.add(new File([text], "seven.json"));
      return transfer;
    },
    readFileSync(SEVEN, "utf8"),
  );
  await page.dispatchEvent("canvas", "drop", { dataTransfer });
  await page.getByRole("heading", { name: "Lattice seven" }).waitFor();
});

test("a share link and saved progress from version 1 still open", async () => {
  const fixture = (name) => readFileSync(`${root}/tests/fixtures/v1/${name}`, "utf8").trim();
  const restore = (stored) => Object.assign(localStorage, JSON.parse(stored));
  const page = await open(seven, {
    hash: fixture("link.txt"),
    before: (fresh) => fresh.addInitScript(restore, fixture("storage.json")),
  });
  await page.getByRole("heading", { name: "First cube" }).waitFor();
  assert.deepEqual([await strip(page), (await look(page, 3)).ink], ["TOY.", "pencil"]);
  await press(page, "More", "Design", "Yes", "Drafts");
  await page.getByRole("button", { name: /^Old draft/ }).click();
  assert.equal(await page.getByLabel("Clue for 1 Across").inputValue(), "Kept in a draft");
});

for (const [language, answer, typed, name] of [
  ["de", "GROESSE", "größe", "1 Waagerecht"],
  ["es", "AÑO", "año", "1 Horizontal"],
  ["fr", "COEUR", "cœur", "1 Horizontal"],
  ["it", "CITTA", "città", "1 Orizzontale"],
  ["nl", "VRIJ", "vrij", "1 Horizontaal"],
  ["el", "ΗΛΙΟΣ", "ήλιος", "1 Across"],
  ["ru", "ЧАЙ", "чай", "1 Across"],
]) {
  test(`typing ${typed} solves ${answer}, with labels for ${language}`, async () => {
    const cells = [...answer.replace("IJ", "Ĳ")].map((_, x) => [x, 0, 0]);
    const page = await open(
      exported(
        file("word.json", {
          size: [cells.length, 1, 1],
          language,
          encoding: "plain",
          entries: [{ number: 1, axis: "x", cells, answer }],
        }),
      ),
    );
    await page.keyboard.type(typed);
    assert.deepEqual(
      [await strip(page), await entry(page), await page.locator("dialog").count()],
      [answer, name, 1],
    );
  });
}

test("a phrase's enumeration follows its clue", async () => {
  const document = readJson(FIRST_CUBE);
  Object.assign(document.entries[0], { clue: "Two words", enumeration: "1,3" });
  const page = await open(exported(file("phrase.json", document)));
  assert.match(await page.locator(".current").textContent(), /Two words\s\(1,3\)/);
});

test("given letters cannot be overtyped, and a rebus is typed or revealed whole", async () => {
  const entries = [
    { number: 1, axis: "x", cells: [0, 1, 2].map((x) => [x, 0, 0]), answer: "CHEARTT" },
  ];
  const squares = [
    { at: [0, 0, 0], given: true },
    { at: [1, 0, 0], letters: "HEART" },
  ];
  const page = await open(
    exported(file("rebus.json", { size: [3, 1, 1], encoding: "plain", entries, squares })),
  );
  await keys(page, "x", "Insert", "h", "e");
  assert.equal(await strip(page), "CHE.");
  await press(page, "Reveal", "Letter");
  assert.equal(await strip(page), "CHEART.");
});
