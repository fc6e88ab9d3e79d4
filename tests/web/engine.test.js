// The worker's jobs beside the command line: a seed must give both one result.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { Jobs } from "../../src/crossword3d/web/engine/jobs.js";
import { Kernel } from "../../src/crossword3d/web/engine/kernel.js";
import { answerOf } from "../../src/crossword3d/web/model/puzzle.js";
import { fromDocument } from "../../src/crossword3d/web/model/read.js";
import { cli, folder, readJson, root } from "./support.js";

cli("workshop", "-o", "words.html");
const words = readFileSync(`${folder}/words.html`, "utf8").match(/id="words"[^>]*>([^<]*)/)[1];
const wasm = new Uint8Array(readFileSync(`${root}/src/crossword3d/engine/lib/kernel.wasm`));
const jobs = new Jobs(await Kernel.load(wasm));
await jobs.load({ language: "en-US", words, clues: "", lists: [] });
const wishes = { banned: [], preferred: [], minScore: 0 };

for (const [style, ...size] of [
  ["lattice", 9, 9, 9],
  ["stack", 7, 5, 5],
  ["scatter", 5, 5, 5],
  ["shell", 7, 7, 7],
  ["core", 5, 5, 5],
  ["british", 11, 11, 1],
  ["american", 9, 9, 1],
]) {
  test(`a seed gives the page the command line's ${style} pattern, verdict and fill`, async () => {
    cli(
      "grid",
      "--size",
      size.join("x"),
      "--style",
      style,
      "--seed",
      "3",
      "--force",
      "-o",
      "grid.json",
    );
    const grid = fromDocument(readJson(folder, "grid.json"));
    assert.deepEqual(jobs.pattern({ ...wishes, size, style, seed: 3 }), grid.blocked);
    const problem = {
      ...wishes,
      paths: grid.entries.map((entry) => entry.cells),
      letters: grid.letters,
    };
    assert.equal(
      jobs.estimate(problem).verdict,
      JSON.parse(cli("check", "grid.json", "--json")).estimate.verdict,
    );
    const { letters } = await jobs.fill({ ...problem, seed: 5, delay: 0 });
    assert.deepEqual(
      grid.entries.map((entry) => answerOf({ ...grid, letters }, entry)),
      Object.values(JSON.parse(cli("fill", "grid.json", "--seed", "5", "--json")).answers),
    );
  });
}
