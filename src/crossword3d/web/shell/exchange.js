// Files that go out of the page and come into it.
import { InputError } from "../model/errors.js";
import { h } from "./dom.js";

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

/** Runs a job, and reports bad input instead of failing. @param {() => unknown} job @param {(message: string) => void} report */
export async function attempt(job, report, source = "") {
  try {
    await job();
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    report(source ? `${source}: ${error.message}` : error.message);
  }
}
