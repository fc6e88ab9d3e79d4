// Whole journeys in Chromium, Firefox and WebKit, from a file and served.
import assert from "node:assert/strict";
import { once } from "node:events";
import { readFile, writeFile } from "node:fs/promises";
import { createServer } from "node:http";
import { basename, join, resolve } from "node:path";
import { after, afterEach, before, describe, test } from "node:test";
import { pathToFileURL } from "node:url";
import { gzipSync } from "node:zlib";
import { ENGINES } from "./browsers/drivers.js";
import { Visitor } from "./browsers/visitor.js";
import { cli, exportedAll, file, folder, readJson, SEVEN } from "./support.js";

cli("workshop", "-o", "workshop.html");
cli("sudoku", "make", "--level", "easy", "--seed", "7", "-o", "sudoku.json");
const entries = [
  ["CAT", "Mouser", 1, "x", (i) => [i, 0, 0]],
  ["COW", "Milk giver", 1, "y", (i) => [0, i, 0]],
  ["CUP", "Saucer topper", 1, "z", (i) => [0, 0, i]],
  ["TOY", "Plaything", 2, "z", (i) => [2, 0, i]],
].map(([answer, clue, number, axis, cell]) => ({
  answer,
  clue,
  number,
  axis,
  cells: [0, 1, 2].map(cell),
}));
const blocks = [...Array(27).keys()]
  .map((i) => [i % 3, Math.floor(i / 3) % 3, Math.floor(i / 9)])
  .filter((at) => !entries.some(({ cells }) => cells.map(String).includes(String(at))));
const small = file("small.json", { size: [3, 3, 3], blocks, entries });
const [cube, seven, sudoku] = exportedAll([small, SEVEN, "sudoku.json"]);
const list = join(folder, "mine.txt.gz");
await writeFile(list, gzipSync("cat;90\r\ncow;80\r\ntoy;70\r\nway;60\r\nx\r\n"));

const server = createServer(async ({ url }, response) => {
  const page = await readFile(join(folder, basename(url))).catch(() => null);
  response.writeHead(page ? 200 : 404, { "content-type": "text/html" }).end(page);
}).listen(0, "127.0.0.1");
await once(server, "listening");
server.unref();

const PLACES = {
  "from a file": (path) => pathToFileURL(path).href,
  served: (path) => `http://127.0.0.1:${server.address().port}/${basename(path)}`,
};

async function answer(visitor, some) {
  for (const { clue, answer: word } of some) {
    await visitor.click("button", new RegExp(clue));
    await visitor.driver.home();
    await visitor.type(word.toLowerCase());
  }
}

const JOURNEYS = {
  async "a cube is begun, reloaded and finished"(visitor, at) {
    await visitor.open(at(cube));
    await answer(visitor, entries.slice(0, 2));
    await visitor.reload();
    await answer(visitor, entries.slice(2));
    await visitor.read(/Solved in/);
  },

  async "a share link opens its puzzle on another's page"(visitor, at) {
    await visitor.open(at(seven));
    await visitor.press("More", "Share link");
    const link = new URL(await visitor.value("textbox", "Share link"));
    assert.equal(link.href, at(seven) + link.hash);
    await visitor.open(at(cube) + link.hash);
    await visitor.read(new RegExp(readJson(SEVEN).entries[0].clue.replace(/\W/g, ".")));
  },

  async "the workshop fills a grid, and loads a list that it remembers"(visitor, at) {
    await visitor.open(at("workshop.html"));
    await visitor.press("Fill", "Fill grid");
    await visitor.read(/improving|Filled in/);
    await visitor.press("Words");
    await visitor.upload("Load a list", list);
    await visitor.read(/mine.txt.gz: 4 words, 1 line skipped/);
    await visitor.reload();
    await visitor.press("Words");
    await visitor.read(/mine.txt.gz: 4 words/);
  },

  async "a sudoku gives a hint"(visitor, at) {
    await visitor.open(at(sudoku));
    await visitor.press("Hint");
    await visitor.read(/must be \d/);
  },

  async "a shortcut is clicked and rebound"(visitor, at) {
    await visitor.open(at(cube));
    await visitor.press("More", "Keys", /^Pencil: /);
    await visitor.type("8");
    await visitor.press("Pencil: 8", "Restore defaults");
  },
};

for (const { name, absent, start } of ENGINES) {
  describe(name, { skip: absent }, () => {
    let visitor;
    before(async () => {
      visitor = new Visitor(await start());
    });
    afterEach(() => visitor.leave());
    after(() => visitor?.driver.close());
    for (const [place, address] of Object.entries(PLACES))
      for (const [title, journey] of Object.entries(JOURNEYS))
        test(`${title}, ${place}`, () =>
          journey(visitor, (page) => address(resolve(folder, page))));
  });
}
