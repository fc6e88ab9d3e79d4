// The page's end of the worker. A worker that dies is replaced, and given its word lists again.
import { InputError } from "../model/errors.js";

/** @import { Jobs } from "./jobs.js" */
/** @template Job @typedef {Job extends (...inputs: any) => unknown ? Job : never} Callable */

export function newSeed() {
  return Math.floor(Math.random() * 1e6);
}

/** @template [Offered=Jobs] The jobs that it is asked for. */
export class Engine {
  /** @type {Worker | undefined} */
  worker;
  /** @type {Map<number, {resolve(result: any): void, reject(error: Error): void, onNews?: (news: any) => void}>} */
  waiting = new Map();
  /** @type {unknown} */
  lastLoad;
  asked = 0;
  closed = false;

  /** @param {(name: "worker" | "kernel") => string} asset The worker's script, and the kernel as gzip in base64. */
  constructor(asset) {
    this.asset = asset;
  }

  start() {
    const worker = new Worker(
      URL.createObjectURL(new Blob([this.asset("worker")], { type: "text/javascript" })),
    );
    worker.addEventListener("error", (event) => {
      event.preventDefault();
      const cause = event.message ? ` (${event.message})` : "";
      this.end(`the engine stopped unexpectedly${cause}; nothing is lost, so try again`);
    });
    worker.addEventListener("message", ({ data }) => {
      if ("cannotStart" in data) return this.end(`the engine could not start: ${data.cannotStart}`);
      const job = this.waiting.get(data.id);
      if ("news" in data) return job?.onNews?.(data.news);
      this.waiting.delete(data.id);
      if ("failure" in data) job?.reject(new InputError(data.failure));
      else job?.resolve(data.result);
    });
    worker.postMessage({ wasm: this.asset("kernel") });
    if (this.lastLoad) worker.postMessage({ name: "load", input: this.lastLoad });
    return worker;
  }

  /**
   * @template {keyof Offered} Name
   * @param {Name} name @param {Parameters<Callable<Offered[Name]>>[0]} input @param {(news: any) => void} [onNews]
   * @returns {Promise<Awaited<ReturnType<Callable<Offered[Name]>>>>}
   */
  async ask(name, input, onNews) {
    if (this.closed) throw new InputError("");
    this.worker ??= this.start();
    const id = ++this.asked;
    this.worker.postMessage({ id, name, input });
    const result = await new Promise((resolve, reject) =>
      this.waiting.set(id, { resolve, reject, onNews }),
    );
    if (name === "load") this.lastLoad = input;
    return result;
  }

  /** @param {Partial<Jobs["steering"]>} steering */
  steer(steering) {
    this.worker?.postMessage({ steering });
  }

  /** For good: whatever is asked later fails too, with nothing to say. */
  close() {
    this.closed = true;
    this.end("");
  }

  /** Fails whatever is running. @param {string} reason */
  end(reason) {
    this.worker?.terminate();
    this.worker = undefined;
    for (const job of this.waiting.values()) job.reject(new InputError(reason));
    this.waiting.clear();
  }
}
