// The Keys dialog, and what the page says when its worker fails.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { after, afterEach, test } from "node:test";
import {
  cli,
  closeBrowser,
  closePages,
  exported,
  file,
  keys,
  named,
  open,
  press,
} from "./support.js";

cli("sudoku", "make", "--level", "easy", "--seed", "7", "-o", "easy.json");
const sudoku = exported("easy.json");
afterEach(closePages);
after(closeBrowser);

test("a shortcut is rebound though its click gave it no focus, as in Safari", async () => {
  const page = await open(sudoku);
  await press(page, "More", "Keys");
  await named(page, "Pencil: ,").dispatchEvent("click");
  await keys(page, "*");
  assert.equal(await named(page, "Pencil: *").count(), 1);
});

test("the sudoku's Keys dialog speaks of no crossword, entry or letter", async () => {
  const page = await open(sudoku);
  await press(page, "More", "Keys", "Pencil: ,");
  await keys(page, "5");
  const said = await page.getByRole("dialog", { name: "Keys" }).textContent();
  assert.match(said, /5 is .* cannot be used.*Next plane/);
  assert.doesNotMatch(said, /crossword|entry|letter/i);
});

test("a worker that cannot start, or that crashes, gives its real reason", async () => {
  for (const [fault, reason] of [
    ['WebAssembly.instantiate = () => { throw Error("no SIMD"); };', /could not start: no SIMD/],
    ['throw Error("out of memory");', /stopped unexpectedly \(.*out of memory\)/],
  ]) {
    const html = readFileSync(sudoku, "utf8").replace(/id="worker"[^>]*>/, `$&${fault}`);
    const page = await open(file("faulty.html", html));
    await press(page, "Hint");
    await page.getByText(reason).first().waitFor();
    page.faults.length = 0;
    await closePages();
  }
});
