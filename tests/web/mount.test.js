// Games mounted in somebody else's page.
import assert from "node:assert/strict";
import { once } from "node:events";
import { existsSync, readFileSync } from "node:fs";
import { createServer } from "node:http";
import { join } from "node:path";
import { after, afterEach, test } from "node:test";
import {
  closeBrowser,
  closePages,
  exported,
  FIRST_CUBE,
  open,
  press,
  readJson,
  root,
  SEVEN,
  strip,
} from "./support.js";

const WEB = join(root, "src/crossword3d/web");
const blocks = readFileSync(exported(FIRST_CUBE), "utf8").match(
  /<script id="(worker|kernel)".*?<\/script>/gs,
);
const HOST = `<!doctype html><html lang="fr"><title>Host</title><link rel="icon" href="data:,">
<style>.place { float: left; width: 50%; height: 600px } h1 { color: red }</style>
<input aria-label="Search"><button id="own">Own</button><br>
<div class="place" id="left"></div><div class="place" id="right"></div>${blocks.join("")}`;
const server = createServer(({ url }, response) => {
  const type =
    url === "/" ? "text/html" : url.endsWith(".json") ? "application/json" : "text/javascript";
  const path = join(WEB, "..", url);
  if (!existsSync(path)) return response.writeHead(404).end();
  response.writeHead(200, { "content-type": `${type}; charset=utf-8` });
  response.end(url === "/" ? HOST : readFileSync(path));
});
await once(server.listen(0, "127.0.0.1"), "listening");
afterEach(closePages);
after(() => {
  server.close();
  return closeBrowser();
});

/** It notes any listener that is added outside a mount. */
async function hostPage(options) {
  const page = await open(`http://127.0.0.1:${server.address().port}/`, {
    offline: false,
    viewport: { width: 1900, height: 700 },
    ...options,
  });
  await page.evaluate(() => {
    Object.assign(window, { handles: {}, listened: [], told: [] });
    for (const target of [window, document, document.body, visualViewport]) {
      const add = target.addEventListener.bind(target);
      target.addEventListener = (name, ...rest) => {
        if (/\/\/127\.[^\n]*\.js/.test(new Error().stack)) window.listened.push(name);
        add(name, ...rest);
      };
    }
  });
  return page;
}

async function mountIn(page, id, name, puzzle) {
  const styles = ["styles/base", "styles/player", "lesson/style", `${name}/style`]
    .map((path) => readFileSync(join(WEB, `${path}.css`), "utf8"))
    .join("");
  await page.evaluate(
    async (given) => {
      const { mount } = await import("/web/mount.js");
      const [game] = Object.values(await import(`/web/${given.name}/game.js`));
      const asset = (block) => document.getElementById(block)?.textContent ?? "";
      const host = document.getElementById(given.id);
      const tell = (news) => window.told.push(news);
      window.handles[given.id] = mount(host, given.puzzle, {
        game,
        styles: given.styles,
        asset,
        onProgress: tell,
        onFinish: tell,
      });
    },
    { id, name, puzzle, styles },
  );
  return page.locator(`#${id}`);
}

test("two crosswords side by side each take only their own keys, and leave the host alone", async () => {
  const page = await hostPage();
  const outside = () =>
    page.evaluate(() => [
      document.title,
      document.documentElement.lang,
      document.styleSheets.length,
      getComputedStyle(document.getElementById("own")).backgroundColor,
      getComputedStyle(document.body).overflow,
      history.state,
      window.listened,
    ]);
  const before = await outside();
  await page.getByLabel("Search").focus();
  const left = await mountIn(page, "left", "crossword", readJson(FIRST_CUBE));
  const right = await mountIn(page, "right", "crossword", readJson(SEVEN));
  await page.keyboard.type("mine.");
  await left.locator("h1").click();
  await page.keyboard.type("ab");
  await right.locator("h1").click();
  await page.keyboard.type("xyz/");
  await page.mouse.click(1000, 5);
  await page.keyboard.type("q.");
  const view = (place) => place.locator(".viewbar [aria-pressed=true]").first().textContent();
  assert.deepEqual(
    [await strip(left), await view(left), await strip(right), await view(right)],
    ["AB..", "All", "XYZ....", "Flat"],
  );
  assert.equal(await page.getByLabel("Search").inputValue(), "mine.");
  assert.notEqual(
    await left.locator("h1").evaluate((h1) => getComputedStyle(h1).color),
    "rgb(255, 0, 0)",
  );
  await press(left, "More", "Design", "Yes");
  await left.locator(".workshop").waitFor();
  assert.equal(await strip(right), "XYZ....");
  assert.deepEqual(await outside(), before);
});

test("destroying one saves it and ends its workers, while a sudoku beside it plays on", async () => {
  const page = await hostPage();
  const left = await mountIn(page, "left", "crossword", readJson(FIRST_CUBE));
  const right = await mountIn(page, "right", "sudoku", { givens: `.2${".".repeat(79)}` });
  await left.locator(".typing").pressSequentially("ab");
  await press(left, "More", "Design", "Yes", "Fill");
  await left.getByText("Loading the words…").waitFor({ state: "detached" });
  while (page.workers().length < 2) await page.waitForEvent("worker");
  const ended = page.workers().map((worker) => once(worker, "close"));
  await page.evaluate(() => window.handles.left.destroy());
  await Promise.all(ended);
  assert.equal(await left.innerHTML(), "");
  await right.locator(".typing").pressSequentially("7");
  assert.equal(await right.locator(".current").textContent(), "row 1, column 1: 7.");
  assert.equal(await strip(await mountIn(page, "left", "crossword", readJson(FIRST_CUBE))), "AB..");
  assert.deepEqual(await page.evaluate(() => window.listened), []);
});

test("a bad puzzle is refused, and leaves nothing in the host", async () => {
  const page = await hostPage();
  await assert.rejects(
    mountIn(page, "left", "sudoku", { givens: "123" }),
    /81 or 729 cells, not 3/,
  );
  assert.equal(await page.locator("#left").innerHTML(), "");
});

test("a lesson leaves the focus and the rest of the page to the host", async () => {
  const page = await hostPage({ newcomer: true });
  await page.getByLabel("Search").focus();
  const left = await mountIn(page, "left", "crossword", readJson(FIRST_CUBE));
  await left.getByText("Drag the cube").waitFor();
  await page.keyboard.type("tea");
  assert.equal(await page.getByLabel("Search").inputValue(), "tea");
  await press(page, "Own");
});

test("the host is told of each change in progress, and of the finish", async () => {
  const page = await hostPage();
  const cells = [0, 1, 2].map((x) => [x, 0, 0]);
  const entries = [{ number: 1, axis: "x", cells, answer: "CAT" }];
  const left = await mountIn(page, "left", "crossword", { size: [3, 1, 1], entries });
  await left.locator(".typing").pressSequentially("catx");
  const told = await page.evaluate(() => window.told);
  const { seconds, aided } = told.pop();
  assert.deepEqual([Number.isInteger(seconds), aided], [true, false]);
  assert.deepEqual(
    told,
    [0, 1, 2, 3].map((filled) => ({ filled, total: 3, entriesLeft: Number(filled < 3) })),
  );
});

test("a sudoku tells its host of progress, and once of the finish", async () => {
  const page = await hostPage();
  const givens =
    ".23456789456789123789123456234567891567891234891234567345678912678912345912345678";
  const left = await mountIn(page, "left", "sudoku", { givens });
  await left.getByRole("button", { name: "1", exact: true }).click();
  const [before, after, finish, ...rest] = await page.evaluate(() => window.told);
  assert.deepEqual([before, after, rest], [{ filled: 0, total: 1 }, { filled: 1, total: 1 }, []]);
  assert.deepEqual([finish.aided, Number.isInteger(finish.seconds)], [false, true]);
});
