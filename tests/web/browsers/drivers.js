// One small interface over three engines. Playwright needs its own builds of Firefox and WebKit, so
// the system's are driven by Puppeteer, over WebDriver BiDi, and by Selenium.
import { spawn } from "node:child_process";
import { once } from "node:events";
import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";
import { chromium } from "playwright-core";
import puppeteer from "puppeteer-core";
import { Builder, By, Key } from "selenium-webdriver";
import { waitForServer } from "selenium-webdriver/http/util.js";
import { findFreePort } from "selenium-webdriver/net/portprober.js";
import { folder } from "../support.js";

/**
 * @typedef {object} Driver
 * @property {(address: string) => Promise<unknown>} go
 * @property {() => Promise<unknown>} reload
 * @property {(expression: string) => Promise<any>} evaluate
 * @property {(x: number, y: number) => Promise<unknown>} click
 * @property {(text: string) => Promise<unknown>} type
 * @property {() => Promise<unknown>} home Presses the Home key.
 * @property {(path: string) => Promise<unknown>} choose Gives the page's file input a file.
 * @property {() => Promise<unknown>} close
 */

const WINDOW = { width: 1280, height: 800 };
const PICKER = "input[type=file]";
const FIREFOX = process.env.FIREFOX || program("firefox-esr", "firefox");

function program(...names) {
  const folders = process.env.PATH.split(delimiter);
  return names.flatMap((name) => folders.map((at) => join(at, name))).find(existsSync);
}

/** Playwright's pages and Puppeteer's have these in common. @returns {Driver} */
function overPage(browser, page, choose) {
  return {
    go: (address) => page.goto(address),
    reload: () => page.reload(),
    evaluate: (expression) => page.evaluate(expression),
    click: (x, y) => page.mouse.click(x, y),
    type: (text) => page.keyboard.type(text),
    home: () => page.keyboard.press("Home"),
    choose,
    close: () => browser.close(),
  };
}

async function startChromium() {
  const browser = await chromium.launch({ executablePath: process.env.CHROMIUM });
  const page = await browser.newPage({ viewport: WINDOW });
  return overPage(browser, page, (path) => page.setInputFiles(PICKER, path));
}

async function startFirefox() {
  const browser = await puppeteer.launch({
    browser: "firefox",
    executablePath: FIREFOX,
    defaultViewport: WINDOW,
    networkEnabled: false,
    timeout: 120000,
  });
  const [page] = await browser.pages();
  return overPage(browser, page, async (path) => (await page.$(PICKER)).uploadFile(path));
}

/** @returns {Promise<Driver>} */
async function startWebKit() {
  const port = await findFreePort("127.0.0.1");
  const address = `http://127.0.0.1:${port}`;
  const screen = `--server-args=-screen 0 ${WINDOW.width}x${WINDOW.height}x24`;
  // In a process group of its own, so that the display and the browser end with it.
  const server = spawn("xvfb-run", ["-a", screen, "WebKitWebDriver", `--port=${port}`], {
    detached: true,
    stdio: "ignore",
    env: { ...process.env, TMPDIR: folder, XDG_CACHE_HOME: folder, XDG_DATA_HOME: folder },
  });
  const stop = () => server.exitCode ?? server.signalCode ?? process.kill(-server.pid);
  process.once("exit", stop);
  for (const signal of ["SIGINT", "SIGTERM"]) process.once(signal, () => process.exit(1));
  server.unref();
  await waitForServer(address, 30000);
  const browser = await new Builder()
    .usingServer(address)
    .withCapabilities({ browserName: "MiniBrowser" })
    .build();
  await browser.manage().window().setRect(WINDOW);
  return {
    go: (to) => browser.get(to),
    reload: () => browser.navigate().refresh(),
    evaluate: (expression) => browser.executeScript(`return ${expression}`),
    click: (x, y) => browser.actions().move({ x, y, duration: 0 }).click().perform(),
    type: (text) => browser.actions().sendKeys(text).perform(),
    home: () => browser.actions().sendKeys(Key.HOME).perform(),
    choose: (path) => browser.findElement(By.css(PICKER)).sendKeys(path),
    async close() {
      await browser.quit();
      server.ref();
      stop();
      await once(server, "exit");
    },
  };
}

/** `absent` says what to install. */
export const ENGINES = [
  { name: "Chromium", start: startChromium },
  {
    name: "Firefox",
    absent: !FIREFOX && "Firefox is not installed: install it, or set FIREFOX to its path",
    start: startFirefox,
  },
  {
    name: "WebKit",
    absent:
      !["WebKitWebDriver", "xvfb-run", "xauth"].every((name) => program(name)) &&
      "WebKit is not installed: on Debian, install webkit2gtk-driver, xvfb and xauth",
    start: startWebKit,
  },
];
