// What comes into the page and goes out of it: its own data blocks, links, and files.
import { InputError } from "../model/errors.js";
import { fromFragment } from "../model/link.js";
import { h } from "./dom.js";

/** @param {string} id */
export function block(id) {
  return document.getElementById(id)?.textContent ?? "";
}

/** @returns {{workshop?: boolean, language?: string, home?: string, print?: string, served?: boolean}} */
export function pageSettings() {
  return JSON.parse(block("settings"));
}

/** @param {string} title @param {string} suffix @param {string} text */
export function download(title, suffix, text) {
  const name = title
    .toLowerCase()
    .replace(/[^\p{L}\p{N}]+/gu, "-")
    .replace(/^-|-$/g, "")
    .slice(0, 60);
  const href = URL.createObjectURL(new Blob([text], { type: "application/octet-stream" }));
  h("a", { href, download: (name || "puzzle") + suffix }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60000);
}

/** @param {(file: File) => unknown} chosen */
export function chooseFile(chosen) {
  /** @type {HTMLInputElement} */
  const input = h("input", {
    type: "file",
    onchange: () => input.files?.[0] && chosen(input.files[0]),
  });
  input.click();
}

/** This page again, with another puzzle in it and no word list. @param {Record<string, any>} puzzle */
export function playablePage(puzzle) {
  const page = /** @type {HTMLElement} */ (document.documentElement.cloneNode(false));
  const body = h("body");
  /** @type {Record<string, unknown>} */
  const data = { puzzle, settings: {} };
  for (const id of ["puzzle", "settings", "worker", "kernel", "app"]) {
    const script = /** @type {Element} */ (document.getElementById(id)?.cloneNode(true));
    if (id in data) script.textContent = JSON.stringify(data[id]).replaceAll("<", "\\u003c");
    body.append(script);
  }
  page.append(document.head.cloneNode(true), body);
  page.lang = puzzle.language;
  page.querySelector("title")?.replaceChildren(puzzle.title || "Crossword");
  return `<!doctype html>\n${page.outerHTML}\n`;
}

/** Runs a job, and reports bad input instead of failing. @param {() => unknown} job @param {(message: string) => void} report */
export async function attempt(job, report, source = "") {
  try {
    await job();
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    report(source ? `${source}: ${error.message}` : error.message);
  }
}

/**
 * Opens whatever is dropped on the page or put in its link. With `now`, the present link too.
 * @param {{file(file: File): unknown, link(shared: unknown): unknown, report(message: string): void}} app
 */
export function acceptArrivals(app, now = true) {
  const openLink = () =>
    attempt(async () => {
      const shared = await fromFragment(location.hash);
      if (shared !== undefined) await app.link(shared);
    }, app.report);
  addEventListener("hashchange", openLink);
  addEventListener("dragover", (event) => event.preventDefault());
  addEventListener("drop", (event) => {
    const file = event.dataTransfer?.files[0];
    if (!file) return;
    event.preventDefault();
    app.file(file);
  });
  if (now) openLink();
}
