// What the page makes of files as people save them, and of what version 1.0 stored.
import assert from "node:assert/strict";
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { after, afterEach, test } from "node:test";
import {
  cases,
  cli,
  closeBrowser,
  closePages,
  exported,
  file,
  folder,
  open,
  press,
  strip,
  upload,
} from "./support.js";

afterEach(closePages);
after(closeBrowser);

const LIST = "café;60\r\nice cream;70\r\n";
cli("workshop", "-o", "lists.html");

async function wordsPanel(page) {
  await press(page, "Words");
  return page;
}

test("a list reads in UTF-8 and UTF-16, and another encoding is refused with the cause", async () => {
  const page = await wordsPanel(await open(join(folder, "lists.html")));
  for (const [name, bytes, shown] of [
    ["plain.txt", Buffer.from(LIST), "plain.txt: 2 words"],
    ["marked.txt", Buffer.from(`\ufeff${LIST}`), "marked.txt: 2 words"],
    ["wide.txt", Buffer.from(`\ufeff${LIST}`, "utf16le"), "wide.txt: 2 words"],
    ["windows.txt", Buffer.from(LIST, "latin1"), "not UTF-8 text"],
  ]) {
    writeFileSync(join(folder, name), bytes);
    await upload(page, "Load a list", join(folder, name));
    await page.getByText(shown).first().waitFor();
  }
});

test("a list that was remembered in Windows-1252 still loads", async () => {
  const page = await wordsPanel(await open(join(folder, "lists.html")));
  await upload(page, "Load a list", file("first.txt", LIST));
  await page.getByText("first.txt: 2 words").waitFor();
  await page.evaluate(
    (bytes) =>
      new Promise((resolve) => {
        indexedDB.open("crossword3d", 1).onsuccess = ({ target }) => {
          const change = target.result.transaction("lists", "readwrite");
          change.objectStore("lists").put([new File([new Uint8Array(bytes)], "old.txt")], "en-US");
          change.oncomplete = () => resolve();
        };
      }),
    [...Buffer.from(LIST, "latin1")],
  );
  await page.reload();
  await (await wordsPanel(page)).getByText("old.txt: 2 words").waitFor();
});

test("a file with no id keeps the progress that was stored under its former one", async () => {
  const path = exported(file("no-id.json", cases("good-puzzles")[1].document));
  const store = () =>
    localStorage.setItem(
      "crossword3d:progress:d0744fc5b6145381",
      JSON.stringify({ cells: { "1,0,0": { text: "A" } } }),
    );
  const page = await open(path, { before: (fresh) => fresh.addInitScript(store) });
  assert.equal(await strip(page), ".A.");
});
