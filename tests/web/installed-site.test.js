import assert from "node:assert/strict";
import { cpSync, existsSync, readFileSync, rmSync } from "node:fs";
import { createServer } from "node:http";
import { extname, join } from "node:path";
import { after, afterEach, test } from "node:test";
import {
  cli,
  closeBrowser,
  closePages,
  FIRST_CUBE,
  file,
  folder,
  open,
  readJson,
  SEVEN,
  solve,
} from "./support.js";

const TYPES = { ".html": "text/html", ".js": "text/javascript", ".png": "image/png" };
const DAYS = ["2027-03-01", "2027-03-02", "2027-03-03"];
const build = (output, ...flags) =>
  cli("site", "in", "-o", output, "--date", DAYS[2], "--no-design", ...flags);
cpSync(SEVEN, join(folder, "in/seven.json"));
for (const id of DAYS) file(`in/${id}.json`, { ...readJson(FIRST_CUBE), id, title: id });
build("site");
afterEach(closePages);
after(closeBrowser);

const INDEX = join(folder, "site/index.html");
const statusOf = (page, title) =>
  page.locator("li", { hasText: title }).locator("[data-progress]").textContent();

test("the index tells a start from none, and counts the days in a row solved unaided", async () => {
  const page = await open(join(folder, "site/play/seven.html"));
  await page.locator(".typing").pressSequentially("qx");
  await page.goto(new URL(`${DAYS[1]}.html`, page.url()).href);
  await solve(page, FIRST_CUBE);
  await page.goto(new URL("../index.html", page.url()).href);
  assert.equal(await statusOf(page, "7x7x7"), "Started");
  const shown = async () => [
    ...(await Promise.all(DAYS.map((day) => statusOf(page, day)))),
    await page.locator(".streak").textContent(),
  ];
  assert.deepEqual(await shown(), ["Not started", "Solved", "Not started", "Streak: 1 day"]);
  const copySolved = async (day, aided, revealed) => {
    await page.evaluate(
      ([from, to, aided, revealed]) => {
        const saved = JSON.parse(localStorage[`crossword3d:progress:${from}`]);
        for (const cell of Object.values(saved.cells)) cell.revealed = revealed;
        localStorage[`crossword3d:progress:${to}`] = JSON.stringify({ ...saved, aided });
      },
      [DAYS[1], day, aided, revealed],
    );
    await page.reload();
  };
  await copySolved(DAYS[0], undefined, true);
  await copySolved(DAYS[2], false, false);
  assert.deepEqual(await shown(), ["Revealed", "Solved", "Solved", "Streak: 2 days"]);
  await copySolved(DAYS[1], true, false);
  assert.deepEqual(await shown(), ["Revealed", "Solved with help", "Solved", "Streak: 1 day"]);
});

test("a puzzle is today's only while it is that day, here or where the site is made", async () => {
  const page = await open(INDEX, { timezoneId: "America/New_York" });
  for (const [time, heading] of [
    ["2027-03-03T01:00+09:00", "Today's puzzle"],
    ["2027-03-03T23:00-05:00", "Today's puzzle"],
    ["2027-03-04T01:00-05:00", "Latest puzzle"],
  ]) {
    await page.clock.setFixedTime(new Date(time));
    await page.reload();
    assert.equal(await page.locator("h2").first().textContent(), heading, time);
  }
});

test("a site installs, plays with its server gone, and picks up a rebuild", async () => {
  cpSync(join(folder, "site"), join(folder, "served"), { recursive: true });
  let reachable = true;
  const server = createServer((request, response) => {
    if (!reachable) return request.destroy();
    const path = join(folder, request.url.replace(/\/$/, "/index.html"));
    const headers = { "Content-Type": TYPES[extname(path)] ?? "", "Cache-Control": "max-age=600" };
    response.writeHead(existsSync(path) ? 200 : 404, headers);
    response.end(existsSync(path) ? readFileSync(path) : "");
  });
  await new Promise((resolve) => server.listen(0, "127.0.0.1", resolve).unref());
  const home = `http://127.0.0.1:${server.address().port}/served/`;
  const page = await open(`${home}play/seven.html`, { offline: false });
  await page.waitForFunction(() => navigator.serviceWorker.controller);
  const tools = await page.context().newCDPSession(page);
  const { errors, data } = await tools.send("Page.getAppManifest");
  assert.deepEqual([errors, JSON.parse(data).display], [[], "standalone"]);

  reachable = false;
  await page.goto(home);
  await page.getByRole("link", { name: DAYS[2], exact: true }).click();
  await page.locator(".typing").pressSequentially("q");
  await page.locator(".strip").getByText("Q", { exact: true }).waitFor();

  rmSync(join(folder, "in/seven.json"));
  cpSync(FIRST_CUBE, join(folder, "in/new.json"));
  build("served", "--title", "Rebuilt");
  reachable = true;
  await page.goto(home);
  assert.equal(await page.title(), "Rebuilt");
  await page.evaluate(async () => {
    await (await navigator.serviceWorker.ready).update();
    const stored = async () =>
      (await (await caches.open((await caches.keys())[0])).keys()).map(({ url }) => url);
    while ((await stored()).join().includes("seven")) await new Promise((go) => setTimeout(go, 50));
  });
  reachable = false;
  await page.reload();
  await page.getByRole("link", { name: "First cube", exact: true }).click();
  assert.equal(await page.locator("h1").textContent(), "First cube");
});
