import assert from "node:assert/strict";
import { cpSync, existsSync, readFileSync } from "node:fs";
import { createServer } from "node:http";
import { join } from "node:path";
import { after, afterEach, test } from "node:test";
import {
  cli,
  closeBrowser,
  closePages,
  entry,
  exportedAll,
  folder,
  keys,
  look,
  open,
  press,
  root,
  seriousViolations,
  stage,
  strip,
} from "./support.js";

const samples = join(root, "../shared/formats");
cpSync(join(root, "examples"), join(folder, "puzzles"), { recursive: true });
cli("daily", "--date", "2027-03-01", "--days", "3", "--dir", "puzzles");
cli("sudoku", "make", "--seed", "1", "-o", "puzzles/sudoku.json");
cli("site", "puzzles", "-o", "site", "--date", "2027-03-02");
afterEach(closePages);
after(closeBrowser);

async function crawl(page) {
  const seen = new Set([page.url()]);
  for (const url of seen) {
    assert.ok((await page.goto(url)).ok(), url);
    assert.ok(await page.locator("h1").first().textContent(), url);
    for (const link of await page.locator("a").evaluateAll((all) => all.map((a) => a.href)))
      seen.add(link);
  }
  return seen.size;
}

test("every link of the site works, from file:// and under a sub-path", async () => {
  const expected = ["index", "archive", "workshop", "sudoku"].length + 2 * 8;
  assert.equal(await crawl(await open(join(folder, "site/index.html"))), expected);
  const server = createServer((request, response) => {
    const path = join(folder, request.url.replace("/some/where/", "/site/"));
    response
      .writeHead(existsSync(path) ? 200 : 404, { "Content-Type": "text/html" })
      .end(existsSync(path) ? readFileSync(path) : "");
  });
  await new Promise((resolve) => server.listen(0, "127.0.0.1", resolve).unref());
  assert.equal(
    await crawl(
      await open(`http://127.0.0.1:${server.address().port}/some/where/index.html`, {
        offline: false,
      }),
    ),
    expected,
  );
});

test("the index shows the visitor's progress, and a puzzle leads back to it", async () => {
  const page = await open(join(folder, "site/index.html"));
  assert.deepEqual(await seriousViolations(page), []);
  await page.getByRole("link", { name: "First cube", exact: true }).click();
  await page.locator(".typing").pressSequentially("toys");
  await press(page, "More", "All puzzles");
  await page
    .locator("li", { hasText: "First cube" })
    .getByText(/\d% filled/)
    .waitFor();
});

test("every file from another program plays", {
  skip: !existsSync(samples) && "the samples are absent",
}, async () => {
  const rows = readFileSync(join(samples, "expected.tsv"), "utf8")
    .trim()
    .split("\n")
    .slice(1)
    .map((row) => row.split("\t"));
  const readable = rows.filter((row) => row[1] !== "refused");
  const pages = exportedAll(readable.map(([name]) => join(samples, name)));
  for (const [i, [name, size, squares]] of readable.entries()) {
    // Several files hold one puzzle, and would share its progress in one browser profile.
    const page = await open(pages[i]);
    const shown = await stage(page, ({ subject }) => [
      subject.size.join("x"),
      Array.from({ length: subject.size.reduce((a, b) => a * b) }, (_, at) =>
        subject.look(at),
      ).filter((q) => !q.block).length,
    ]);
    assert.deepEqual(shown, [size, Number(squares)], name);
    await keys(page, "q");
    assert.match(await strip(page), /^Q/, name);
    if (name === "test-html.jpz")
      assert.equal(await page.locator(".current .clue b").first().textContent(), "bold");
    if (name === "test.ipuz") assert.equal((await look(page, 10)).circle, true);
    if (name === "test-3d-snake.exolve")
      assert.equal(await entry(page), "1 Across, 4 Away, 8 Down, 18 Towards, 16 Back, 13 Up");
    if (name === "nyt_locked.puz")
      assert.equal(await page.getByRole("button", { name: "Check", exact: true }).count(), 0);
    await closePages();
  }
});
