// The worker's end of engine/client.js. Its first message is the WebAssembly, gzipped.
import { fromBase64, gunzip, MEGABYTE } from "../model/files.js";
import { Jobs } from "./jobs.js";
import { Kernel } from "./kernel.js";

/** @type {any} */
let jobs;
let queue = Promise.resolve();

/** @param {{id: number, name: string, input: unknown, wasm?: string}} message */
async function perform({ id, name, input, wasm }) {
  try {
    if (wasm) {
      jobs = new Jobs(await Kernel.load(await gunzip(fromBase64(wasm), MEGABYTE)));
      return;
    }
    jobs.progress = (/** @type {unknown} */ news) => postMessage({ id, news });
    postMessage({ id, result: await jobs[name](input) });
  } catch (error) {
    postMessage({ id, failure: error instanceof Error ? error.message : String(error) });
  }
}

addEventListener("message", ({ data }) => {
  if (data.steering) Object.assign(jobs?.steering ?? {}, data.steering);
  else queue = queue.then(() => perform(data));
});
