// A person at a browser, who finds things by role and name, and uses the real mouse and keyboard.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { setTimeout as sleep } from "node:timers/promises";

const QUERIES = readFileSync(
  createRequire(import.meta.url).resolve(
    "@testing-library/dom/dist/@testing-library/dom.umd.min.js",
  ),
  "utf8",
);
const PATIENCE = 30000;

/** Runs in the page. */
function equip() {
  const root = () => document.querySelector(".crossword3d").shadowRoot;
  const faults = [];
  addEventListener("error", (event) => faults.push(event.message));
  addEventListener("unhandledrejection", (event) => faults.push(String(event.reason)));
  // No driver can work the system's file picker, but each can fill an input that is in the page.
  HTMLInputElement.prototype.click = function () {
    this.addEventListener("change", () => setTimeout(() => this.remove()));
    document.body.append(this);
  };
  const find = (role, name) =>
    TestingLibraryDom.queryAllByRole(
      [...root().querySelectorAll("dialog:modal")].at(-1) ?? root(),
      role,
      { name, hidden: true },
    ).findLast((element) => element.getClientRects().length && !element.disabled);
  window.visitor = {
    faults,
    text: () =>
      [...root().children]
        .filter((part) => part.checkVisibility())
        // biome-ignore lint/performance/useDomNodeTextContent: only what is on show counts
        .map((part) => part.innerText)
        .join(),
    value: (role, name) => find(role, name)?.value,
    centre(role, name) {
      const element = find(role, name);
      if (!element) return null;
      element.scrollIntoView({ block: "center", inline: "nearest" });
      const { x, y, width, height } = element.getBoundingClientRect();
      return [Math.round(x + width / 2), Math.round(y + height / 2)];
    },
  };
}

const literal = (value) => (value instanceof RegExp ? String(value) : JSON.stringify(value));

export class Visitor {
  /** @param {import("./drivers.js").Driver} driver */
  constructor(driver) {
    this.driver = driver;
  }

  ask(question, ...values) {
    return this.driver.evaluate(`visitor.${question}(${values.map(literal)})`);
  }

  async until(wanted, look) {
    for (const end = Date.now() + PATIENCE; Date.now() < end; await sleep(50)) {
      const found = await look();
      if (found) return found;
    }
    assert.fail(
      `${wanted} never came. The page says:\n${(await this.text()).replace(/\s+/g, " ")}`,
    );
  }

  async arrive() {
    await this.driver.evaluate(`(function () { ${QUERIES}\n;(${equip})(); })()`);
  }

  async leave() {
    assert.deepEqual(await this.driver.evaluate("window.visitor?.faults.splice(0) ?? []"), []);
  }

  async open(address) {
    await this.leave();
    await this.driver.go("about:blank");
    await this.driver.go(address);
    await this.arrive();
    await this.skipLesson();
  }

  async reload() {
    await this.leave();
    await this.driver.reload();
    await this.arrive();
  }

  async skipLesson() {
    if (await this.ask("centre", "button", /^Skip/)) await this.press(/^Skip/);
  }

  text() {
    return this.ask("text");
  }

  /** Waits for the words, and gives the match. @param {RegExp} words */
  read(words) {
    return this.until(words, async () => words.exec(await this.text()));
  }

  value(role, name) {
    return this.until(name, () => this.ask("value", role, name));
  }

  async click(role, name) {
    await this.driver.click(...(await this.until(name, () => this.ask("centre", role, name))));
  }

  async press(...names) {
    for (const name of names) await this.click("button", name);
  }

  type(text) {
    return this.driver.type(text);
  }

  async upload(name, path) {
    await this.press(name);
    await this.driver.choose(path);
  }
}
