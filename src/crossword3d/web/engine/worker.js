// The worker's end of engine/client.js. Its first message is the WebAssembly, gzipped.
import { GAME_JOBS } from "../games.js";
import { fromBase64, gunzip, MEGABYTE } from "../model/files.js";
import { Jobs } from "./jobs.js";
import { Kernel } from "./kernel.js";

function serve() {
  /** @type {Jobs | undefined} */
  let jobs;
  /** @type {Record<string, any>[]} */
  let tables = [];
  let queue = Promise.resolve();

  /** @param {{id: number, name: string, input: unknown, wasm?: string}} message */
  async function perform({ id, name, input, wasm }) {
    const tell = (/** @type {unknown} */ news) => postMessage({ id, news });
    try {
      if (wasm) {
        const kernel = await Kernel.load(await gunzip(fromBase64(wasm), MEGABYTE));
        // The games take their memory first, because loading words frees all that came after.
        const games = GAME_JOBS.map((offer) => offer(kernel));
        jobs = new Jobs(kernel);
        tables = [jobs, ...games];
        return;
      }
      const table = tables.find((offered) => name in offered);
      if (!jobs) return; // The page has been told why, and fails every job that waits.
      if (!table) throw new Error(`the engine has no job called ${name}`);
      jobs.progress = tell;
      postMessage({ id, result: await table[name](input, tell) });
    } catch (error) {
      const reason = error instanceof Error ? error.message : String(error);
      postMessage(wasm ? { cannotStart: reason } : { id, failure: reason });
    }
  }

  addEventListener("message", ({ data }) => {
    if (data.steering) Object.assign(jobs?.steering ?? {}, data.steering);
    else queue = queue.then(() => perform(data));
  });
}

serve();
