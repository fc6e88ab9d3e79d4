// The rules that exist in both languages, and the page's other pure modules. No browser.
import assert from "node:assert/strict";
import { createHash } from "node:crypto";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { gzipSync } from "node:zlib";
import { Kernel } from "../../src/crossword3d/web/engine/kernel.js";
import { parseWords } from "../../src/crossword3d/web/engine/wordlists.js";
import { gridFaults, statistics } from "../../src/crossword3d/web/model/checks.js";
import { drawnEntries, withBlocks } from "../../src/crossword3d/web/model/drawn.js";
import { Language } from "../../src/crossword3d/web/model/letters.js";
import {
  fromFragment,
  fromShared,
  toFragment,
  toShared,
} from "../../src/crossword3d/web/model/link.js";
import { answerOf, entryName } from "../../src/crossword3d/web/model/puzzle.js";
import { fromDocument } from "../../src/crossword3d/web/model/read.js";
import { sha256 } from "../../src/crossword3d/web/model/sha256.js";
import { toDocument } from "../../src/crossword3d/web/model/write.js";
import { DEFAULT_KEYS, keyName, restoredKeys } from "../../src/crossword3d/web/shell/keymap.js";
import { Board } from "../../src/crossword3d/web/sudoku/board.js";
import { Desk } from "../../src/crossword3d/web/sudoku/desk.js";
import { digitsOf, parseSudoku } from "../../src/crossword3d/web/sudoku/file.js";
import { explain } from "../../src/crossword3d/web/sudoku/hints.js";
import { cases, cli, folder, python, readJson, root, SEVEN, THOROUGH } from "./support.js";

test("bad files are refused in the same sentences as in Python", () => {
  for (const { document, message } of cases("bad-puzzles"))
    assert.throws(() => fromDocument(document), { message });
  for (const { text, message, clash } of cases("bad-sudokus")) {
    if (clash) assert.equal(new Board(text.length).clash(digitsOf(text)), clash);
    else assert.throws(() => parseSudoku(text), { message });
  }
});

test("the lenient forms of a file are read, and survive saving", () => {
  for (const { document, answers } of cases("good-puzzles")) {
    const puzzle = fromDocument(toDocument(fromDocument(document)));
    assert.deepEqual(
      puzzle.entries.map((entry) => answerOf(puzzle, entry)),
      answers,
    );
  }
  const extended = { ...readJson(SEVEN), series: { number: 4 } };
  assert.deepEqual(toDocument(fromDocument(extended)), extended);
});

test("letters fold, and clues give answers away, as in Python", () => {
  for (const { language, text, squares } of cases("letters"))
    assert.equal(new Language(language).squares(text).join(" "), squares);
  for (const { clue, answer, givesAway } of cases("giveaways"))
    assert.equal(new Language("en").givesAway(clue, answer), givesAway);
});

test("on 600 random grids the page and Python agree on validity, numbering and statistics", () => {
  const grids = JSON.parse(python(`${root}/tests/web/random_grids.py`));
  assert.ok(grids.filter(({ faults }) => !faults.length).length > 60);
  for (const { document, faults, figures } of grids) {
    const puzzle = fromDocument({ size: document.size, blocks: document.blocks });
    assert.deepEqual(toDocument(puzzle).entries, document.entries);
    assert.deepEqual(
      gridFaults(puzzle).map((fault) => fault.message),
      faults,
    );
    assert.deepEqual({ ...figures, ...statistics(puzzle) }, figures);
  }
});

test("a clued 5-cube's link is at most 2 kB, and holds the whole puzzle", async () => {
  for (const seed of ["1", "2", "3"]) {
    cli("make", "--seed", seed, "--title", "A title of some length", "-o", "five.json");
    const document = readJson(folder, "five.json");
    const fragment = await toFragment(toShared(fromDocument(document)));
    assert.ok(fragment.length <= 2000, `${fragment.length} bytes`);
    const opened = toDocument(fromShared(await fromFragment(fragment)));
    if (!opened.entries.some((entry) => entry.second_clue))
      for (const entry of document.entries) delete entry.second_clue;
    assert.deepEqual(opened, document);
  }
});

test("a link keeps second clues unless they are what makes it long", async () => {
  const kept = async (second_clue) => {
    const puzzle = fromDocument({ size: [3, 1, 1] });
    Object.assign(puzzle.entries[0], { second_clue });
    return fromShared(await fromFragment(await toFragment(toShared(puzzle)))).entries[0]
      .second_clue;
  };
  const long = Array.from({ length: 600 }, (_, i) => Math.sin(i)).join();
  assert.deepEqual([await kept("Short"), await kept(long)], ["Short", ""]);
});

test("links past a limit are refused", async () => {
  assert.equal(await toFragment({ notes: Array.from({ length: 9000 }, Math.random).join() }), null);
  await assert.rejects(
    fromFragment(`#z=${gzipSync(" ".repeat(5e6)).toString("base64url")}`),
    /limit of 4 MB/,
  );
  await assert.rejects(fromFragment(`#j=${"A".repeat(33000)}`), /limit of 32 kB/);
});

test("a saved key map never brings in a letter, a reserved key or a shared one", () => {
  const keys = restoredKeys(
    DEFAULT_KEYS,
    { pencil: "Ñ", xray: "Escape", camera: "Ctrl+W", flat: "[", next: 7, undo: "F2", redo: "F2" },
    /\p{L}/u,
  );
  assert.deepEqual(keys, {
    ...DEFAULT_KEYS,
    flat: "[",
    previousPlane: "/",
    redo: "F2",
    undo: "Ctrl+Shift+Z",
  });
  assert.equal(keyName({ key: "z", metaKey: true, shiftKey: true }), "Ctrl+Shift+Z");
  assert.equal(keyName({ key: "\\", ctrlKey: true, altKey: true }), "\\");
});

test("word lists are read as in Python", () => {
  for (const { about, language, text, ...expected } of cases("word-lists")) {
    const { scores, spellings, skipped } = parseWords(text, new Language(language));
    const pairs = spellings
      .split("\n")
      .slice(1)
      .map((line) => line.split("\t"));
    const found = {
      scores: Object.fromEntries(scores),
      spellings: Object.fromEntries(pairs),
      skipped,
    };
    assert.deepEqual(found, expected, about);
  }
});

test("a file with no id gets the one that Python gives it", () => {
  for (const { document, id } of cases("ids")) assert.equal(fromDocument(document).texts.id, id);
  for (let length = 0; length < 200; length++) {
    const bytes = Uint8Array.from({ length }, (_, i) => i * length);
    assert.equal(sha256(bytes), createHash("sha256").update(bytes).digest("hex"));
  }
});

test("entries are checked as paths, and drawn ones outlive a change of blocks, as in Python", () => {
  for (const { about, document, drawn, faults, blocks, after } of cases("paths")) {
    const puzzle = fromDocument(document);
    const name = (entry) => entryName(puzzle.size, entry);
    assert.deepEqual(drawnEntries(puzzle).map(name), drawn, about);
    assert.deepEqual(
      gridFaults(puzzle).map((fault) => fault.kind),
      faults,
      about,
    );
    if (!blocks) continue;
    const { blocked } = fromDocument({ size: puzzle.size, blocks });
    const { entries } = fromDocument(toDocument(withBlocks(puzzle, blocked)));
    assert.deepEqual(
      entries.map((e) => [name(e), e.cells.length, e.clue, e.continues]),
      after,
      about,
    );
  }
});

test("the page makes the command line's sudoku from a seed, and following its hints finishes it", async () => {
  const kernel = await Kernel.load(
    new Uint8Array(readFileSync(`${root}/src/crossword3d/engine/lib/kernel.wasm`)),
  );
  const desk = new Desk(kernel);
  for (const cells of [81, 729]) {
    const board = new Board(cells);
    for (const [level, name] of ["easy", "medium", "hard", "master", "extreme"].entries()) {
      for (let seed = 1; seed <= (THOROUGH ? 50 : 1); seed++) {
        const digits = desk.make(cells, level, seed);
        const theirs = cli(
          "sudoku",
          "make",
          "--level",
          name,
          "--seed",
          String(seed),
          "--json",
          ...(cells === 81 ? ["--flat"] : []),
        );
        assert.equal(digits.map((digit) => digit || ".").join(""), JSON.parse(theirs).givens);
        for (let ruledOut = digits.map(() => 0); digits.includes(0); ) {
          const found = kernel.briefly(() => desk.hint(digits, 0, ruledOut));
          const hint = explain(board, digits, ruledOut, found);
          assert.doesNotMatch(hint.text, /undefined|NaN/);
          if (hint.digit) digits[hint.cells[0]] = hint.digit;
          else assert.notDeepEqual(found.ruledOut, ruledOut);
          ruledOut = found.ruledOut;
        }
        assert.ok(board.cells.every((cell) => board.rival(digits, cell) === undefined));
      }
    }
  }
});

test("a hint that places no digit says what to rule out, counting from 1", () => {
  const none = Array(81).fill(0);
  const ruledOut = none.map((_, cell) => (cell === 2 ? 0b11 : 0));
  const found = { cells: [0, 1], unit: [0, 1, 2, 3, 4, 5, 6, 7, 8], ruledOut };
  const text = (technique, digits) =>
    explain(new Board(81), none, none, { ...found, technique, digits }).text;
  assert.match(text(3, 0b11), /only 1 and 2\. So rule both out of \(row 1, column 3\)\.$/);
  assert.match(text(2, 0b1), /so rule 1 out of \(row 1, column 3\)\.$/);
});
