// A real browser, and the real command line to make its pages.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { createRequire } from "node:module";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath, pathToFileURL } from "node:url";
import { chromium } from "playwright-core";

export const root = fileURLToPath(new URL("../..", import.meta.url));
export const folder = mkdtempSync(join(tmpdir(), "crossword3d-"));
export const FIRST_CUBE = join(root, "examples/first-cube.json");
export const SEVEN = join(root, "examples/lattice-seven.json");
export const THOROUGH = Boolean(process.env.CROSSWORD3D_THOROUGH);
export const PHONE = {
  viewport: { width: 390, height: 760 },
  deviceScaleFactor: 2,
  hasTouch: true,
  isMobile: true,
};
process.on("exit", () => rmSync(folder, { recursive: true, force: true }));

export function python(...args) {
  const env = { ...process.env, XDG_CACHE_HOME: join(folder, "cache") };
  return execFileSync("python", args, {
    cwd: folder,
    env,
    encoding: "utf8",
    maxBuffer: 1 << 28,
    stdio: "pipe",
  });
}

export const cli = (...args) => python("-m", "crossword3d", ...args);
export const readJson = (...parts) => JSON.parse(readFileSync(join(...parts), "utf8"));
export const cases = (name) => readJson(root, "tests/cases", `${name}.json`);

export function file(name, content) {
  writeFileSync(
    join(folder, name),
    typeof content === "string" ? content : JSON.stringify(content),
  );
  return join(folder, name);
}

let exports = 0;
/** In one process, because starting Python is most of the cost. */
export function exportedAll(sources) {
  const pages = sources.map(() => join(folder, `page-${exports++}.html`));
  const script =
    "import sys; from crossword3d.cli.main import main; names = iter(sys.argv[1:]); sys.exit(max(main(['export', a, '-o', b]) for a, b in zip(names, names)))";
  python("-c", script, ...sources.flatMap((source, i) => [source, pages[i]]));
  return pages;
}

export const exported = (source) => exportedAll([source])[0];

/** A script for before the page's own, after which no lesson is due. */
export const RETURNING_VISITOR = `try { localStorage.setItem("crossword3d:lessons", '{"due":[]}'); } catch {}`;

let browser;
let opened = [];

/** With the network off. Any script error, or any request, fails the test. Only a `newcomer` gets a lesson. */
export async function open(path, { context, before, hash = "", newcomer, ...options } = {}) {
  browser ??= await chromium.launch({ executablePath: process.env.CHROMIUM });
  context ??= await browser.newContext({
    viewport: { width: 1280, height: 800 },
    reducedMotion: "reduce",
    offline: true,
    ...options,
  });
  const page = await context.newPage();
  page.setDefaultTimeout(20000);
  page.faults = [];
  page.on("pageerror", (error) => page.faults.push(error.stack));
  page.on(
    "request",
    (request) =>
      /^(file|blob|data):|^http:\/\/127\./.test(request.url()) || page.faults.push(request.url()),
  );
  if (!newcomer) await page.addInitScript(RETURNING_VISITOR);
  await before?.(page);
  await page.goto((path.startsWith("http") ? path : pathToFileURL(path)) + hash);
  opened.push(page);
  return page;
}

export async function closePages() {
  const pages = opened;
  opened = [];
  for (const page of pages) await page.context().close();
  assert.deepEqual(
    pages.flatMap((page) => page.faults),
    [],
  );
}

export const closeBrowser = () => browser?.close();

export const named = (page, name) => page.getByRole("button", { name, exact: true }).last();

export async function press(page, ...names) {
  for (const name of names) await named(page, name).click();
}

export async function keys(page, ...names) {
  for (const name of names) await page.keyboard.press(name);
}

/** Runs a function of the main stage, once it has drawn. */
export function stage(page, read, argument) {
  return page.evaluate(`(() => { const { stage } = document.querySelector(".crossword3d").shadowRoot.querySelector("main canvas"); stage.draw();
    return (${read})(stage, ${JSON.stringify(argument)}); })()`);
}

export const cursor = (page) => stage(page, (s) => s.focus.at(-1));
export const look = (page, square) => stage(page, (s, at) => s.subject.look(at), square);
export const strip = (page) =>
  page
    .locator(".strip span")
    .allTextContents()
    .then((signs) => signs.map((s) => s || ".").join(""));
export const entry = (page) => page.locator(".current > b").textContent();
export const live = (page) => page.locator("[aria-live]").textContent();

export async function pointAt(page, square) {
  const [x, y] = await stage(page, (s, at) => s.layout.centreOf(at), square);
  const box = await page.locator("main canvas").boundingBox();
  return [box.x + x, box.y + y];
}

export const clickSquare = async (page, square) =>
  page.mouse.click(...(await pointAt(page, square)));

export async function downloaded(page, name) {
  const [download] = await Promise.all([page.waitForEvent("download"), press(page, name)]);
  const path = join(folder, `${exports++}-${download.suggestedFilename()}`);
  await download.saveAs(path);
  return path;
}

export async function upload(page, name, path) {
  const [chooser] = await Promise.all([page.waitForEvent("filechooser"), press(page, name)]);
  await chooser.setFiles(path);
}

/** Types the answer to each clue as it comes up. Gives the finish message. */
export async function solve(page, source) {
  const { entries } = JSON.parse(cli("show", source, "--json"));
  const answers = entries.sort((a, b) => a.axis.localeCompare(b.axis)).map(({ answer }) => answer);
  await page.locator(".typing").focus();
  for (let left = answers.length; left && !(await page.locator("dialog").count()); left--) {
    const place = await page
      .locator(".clues li > button")
      .evaluateAll((rows) => rows.findIndex((row) => row.hasAttribute("aria-current")));
    await page.keyboard.insertText(answers[place].slice(0, -1).toLowerCase());
    await page.keyboard.type(answers[place].slice(-1));
  }
  return page.locator("dialog").textContent();
}

export async function seriousViolations(page) {
  await page.evaluate(readFileSync(createRequire(import.meta.url).resolve("axe-core"), "utf8"));
  const { violations } = await page.evaluate("axe.run()");
  return violations
    .filter(({ impact }) => ["serious", "critical"].includes(impact))
    .map((v) => `${v.id}: ${v.nodes[0].html}`);
}
