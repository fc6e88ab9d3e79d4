// Solves each exported page named on the command line, and prints its finish message.
import { cli, closeBrowser, closePages, keys, open, solve } from "./support.js";

async function solveSudoku(page, path) {
  const { givens } = JSON.parse(cli("show", path, "--json"));
  const solution = JSON.parse(cli("sudoku", "solve", path, "--json")).givens;
  const cells = [...givens].flatMap((sign, cell) => (sign === "." ? [cell] : []));
  const select = (cell) =>
    page.evaluate((at) => {
      const { subject } = document
        .querySelector(".crossword3d")
        .shadowRoot.querySelector("main canvas").stage;
      subject.pick(at, { facing: 2, depth: Math.floor(at / 81) }, false);
    }, cell);
  for (const cell of cells) {
    await select(cell);
    await keys(page, solution[cell]);
  }
  return page.locator("dialog").textContent();
}

for (const path of process.argv.slice(2)) {
  const page = await open(path, { viewport: { width: 800, height: 500 } });
  const message = await ((await page.locator(".sudoku").count()) ? solveSudoku : solve)(page, path);
  console.log(message.replace("Gelöst", "Solved"));
  await closePages();
}
await closeBrowser();
