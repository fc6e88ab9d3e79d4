// Times the pages that in_browser.py wrote, in Chromium, and prints the figures as JSON.
import { readFileSync, statSync } from "node:fs";
import { chromium } from "playwright-core";

const folder = process.argv[2];
const browser = await chromium.launch({ executablePath: process.env.CHROMIUM });
const median = (values) => values.sort((a, b) => a - b)[values.length >> 1];
const figures = {};

async function open(name, prepare) {
  const page = await browser.newPage({ viewport: { width: 1280, height: 800 } });
  await page.addInitScript(() => localStorage.setItem("crossword3d:lessons", '{"due":[]}'));
  if (prepare) await page.addInitScript(prepare);
  await page.goto(`file://${folder}/${name}.html`);
  return page;
}

/** Calls the page's own worker directly. */
function askWorker(jobs) {
  const text = (id) => document.getElementById(id)?.textContent ?? "";
  const worker = new Worker(URL.createObjectURL(new Blob([text("worker")])));
  worker.postMessage({ wasm: text("kernel") });
  worker.postMessage({
    name: "load",
    input: { language: "en-US", words: text("words"), clues: "", lists: [] },
  });
  const ask = ([name, input]) =>
    new Promise((resolve) => {
      const began = performance.now();
      worker.onmessage = ({ data }) =>
        data.id &&
        !("news" in data) &&
        resolve({ ...data.result, seconds: (performance.now() - began) / 1000 });
      worker.postMessage({ id: 1, name, input });
    });
  return jobs.reduce(async (before, job) => [...(await before), await ask(job)], []);
}

for (const size of [7, 15]) {
  const page = await open(`cube-${size}`);
  await page.getByRole("button", { name: "Reveal", exact: true }).click();
  await page.getByRole("button", { name: "Puzzle", exact: true }).click();
  await page.getByRole("button", { name: "Yes", exact: true }).click();
  await page.getByRole("button", { name: "Close", exact: true }).last().click();
  for (const view of ["all", "cube", "stack", "flat"]) {
    await page.getByRole("button", { name: new RegExp(`^${view}$`, "i") }).click();
    const [script, painted] = await page.evaluate(async () => {
      const { stage } = document.querySelector(".crossword3d").shadowRoot.querySelector("canvas");
      const times = [[], []];
      for (let frame = 0; frame < 90; frame++) {
        await new Promise(requestAnimationFrame);
        stage.drag(0.5, 0, false);
        const began = performance.now();
        stage.draw();
        times[0].push(performance.now() - began);
        // Copying the canvas forces the drawing to be rasterised now.
        (await createImageBitmap(stage.canvas, 0, 0, 1, 1)).close();
        times[1].push(performance.now() - began);
      }
      return times;
    });
    figures[`${size}-cube, ${view}: ms a frame, script / with software rasterising`] =
      `${median(script).toFixed(1)} / ${median(painted).toFixed(1)}`;
  }
  figures[`${size}-cube: frames drawn in an idle second`] = await page.evaluate(async () => {
    const { stage } = document.querySelector(".crossword3d").shadowRoot.querySelector("canvas");
    let frames = 0;
    stage.draw = () => frames++;
    await new Promise((resolve) => setTimeout(resolve, 1000));
    return frames;
  });
  figures[`${size}-cube page, kB`] = Math.round(
    statSync(`${folder}/cube-${size}.html`).size / 1000,
  );
  await page.close();
}

const loads = [];
for (let i = 0; i < 7; i++) {
  const page = await open("cube-7", () => {
    const { clearRect } = CanvasRenderingContext2D.prototype;
    CanvasRenderingContext2D.prototype.clearRect = function (...box) {
      setTimeout(() => {
        window.drawnAt ??= performance.now();
      });
      clearRect.apply(this, box);
    };
  });
  loads.push(await (await page.waitForFunction(() => window.drawnAt)).jsonValue());
  await page.close();
}
figures["7-cube page: ms until drawn and playable"] = median(loads);

const [firstFills, stalls] = [[], []];
for (let i = 0; i < 7; i++) {
  const page = await open("workshop");
  await page.getByRole("button", { name: "New", exact: true }).click();
  for (const side of ["Width", "Height", "Depth"]) await page.getByLabel(side).fill("7");
  await page.getByRole("button", { name: "Create", exact: true }).click();
  await page.getByRole("button", { name: "Go on to fill", exact: true }).click();
  await page.locator(".candidates li").first().waitFor();
  const [first, stall] = await page.evaluate(async () => {
    const status = document.querySelector(".crossword3d").shadowRoot.querySelector(".status");
    const began = performance.now();
    let [filled, longest] = [0, 0];
    document.querySelector(".crossword3d").shadowRoot.querySelector(".panel .primary").click();
    for (let last = began; !status.textContent.startsWith("Filled"); last = performance.now()) {
      await new Promise((resolve) => setTimeout(resolve, 1));
      longest = Math.max(longest, performance.now() - last);
      filled ||= /score/.test(status.textContent) && performance.now() - began;
    }
    return [filled, longest];
  });
  firstFills.push(first);
  stalls.push(stall);
  await page.close();
}
figures["workshop: ms to the first fill of a 7-cube"] = median(firstFills);
figures["workshop: longest stall while filling, ms, median / worst"] =
  `${median(stalls).toFixed(0)} / ${Math.max(...stalls).toFixed(0)}`;
figures["workshop page, kB"] = Math.round(statSync(`${folder}/workshop.html`).size / 1000);

const sudoku = await open("sudoku");
for (const [level, name] of ["easy", "medium", "hard", "master", "extreme"].entries()) {
  const jobs = Array.from({ length: 11 }, (_, seed) => [
    "makeSudoku",
    { cells: 729, level, seed: seed + 1 },
  ]);
  figures[`sudoku in the page, ${name}: median ms`] = median(
    (await sudoku.evaluate(askWorker, jobs)).map((run) => run.seconds * 1000),
  );
}

const enable = await open("enable");
const wasm = [];
for (const grid of JSON.parse(readFileSync(`${folder}/problems.json`))) {
  const problem = { ...grid, banned: [], preferred: [], minScore: 0 };
  const fills = [1, 2, 3, 4, 5].map((seed) => ["fill", { ...problem, seed, delay: 0, quality: 0 }]);
  wasm.push((await enable.evaluate(askWorker, [["prepare", problem], ...fills])).slice(1));
}
console.log(JSON.stringify({ figures, wasm }));
await browser.close();
