// The kernel's block patterns, and its search for one that the words can fill.
import table from "../../data/styles.json" with { type: "json" };
import { InputError } from "../model/errors.js";
import { range, volume } from "../model/geometry.js";
import { OPTIONS, REPORT } from "./filler.js";
import { Struct, XW } from "./interface.js";
import { packedEndings } from "./tables.js";

/** @import { Kernel } from "./kernel.js" */
/** @import { Wishes } from "./lexicon.js" */
/** @import { Tables } from "./tables.js" */
/** @typedef {{size: number[], style: string, seed: number}} Brief */

const PLAN = new Struct("Plan");
/** @type {Record<string, number>} */
const NAMED = XW;

/** @param {Kernel} kernel @param {Brief} brief */
function putPlan(kernel, { size, style }) {
  const [width, height, depth] = size;
  const asked = {
    width,
    height,
    depth,
    style: NAMED[style.toUpperCase()],
    symmetric: 1,
    min_checks: 1,
  };
  const plan = kernel.put(PLAN.pack(asked, XW.UNSET));
  const fault = kernel.call.xw_complete_plan(plan);
  const message = Object.entries(table.faults).find(([name]) => NAMED[name] === fault)?.[1];
  if (message)
    throw new InputError(message.replace("{size}", size.join("x")).replace("{style}", style));
  return plan;
}

/** Without regard to any words. @param {Kernel} kernel @param {Brief} brief */
export function drawn(kernel, brief) {
  return kernel.briefly(() => {
    const [plan, squares] = [putPlan(kernel, brief), kernel.take(volume(brief.size))];
    if (
      !kernel.call.xw_draw(
        kernel.take(kernel.call.xw_draw_bytes(plan)),
        plan,
        brief.seed,
        0,
        squares,
      )
    )
      throw new InputError(`found no ${brief.size.join("x")} pattern in that style`);
    return kernel.get(Uint8Array, squares, volume(brief.size));
  });
}

/** The squares of the first part that fills, or else of the most promising. @param {Tables} tables @param {Brief & Wishes} brief */
export function designed(tables, brief) {
  const { kernel } = tables;
  const [varies, { max_length: longest }] = kernel.briefly(() => {
    const plan = putPlan(kernel, brief);
    return /** @type {const} */ ([kernel.call.xw_plan_varies(plan), PLAN.read(kernel, plan)]);
  });
  if (!varies && brief.level !== "easy") return drawn(kernel, brief);
  tables.prepare({ ...brief, letters: [] }, range(longest + 1).slice(3));
  const addresses = Int32Array.from(
    range(longest + 1),
    (length) => tables.built.get(length)?.address ?? 0,
  );
  const endings = packedEndings(tables.lexicon);
  const given = [
    putPlan(kernel, brief),
    kernel.put(addresses),
    kernel.put(endings),
    endings.length / XW.ENDING_BYTES,
  ];
  const parts = kernel.call.xw_design_parts(given[0], 0);
  const [fields, squares] = [kernel.take(REPORT.size), kernel.take(volume(brief.size))];
  let [spareBytes, merit, best] = [32 << 20, XW.NO_PATTERN, /** @type {number[] | null} */ (null)];
  for (let part = 0, status = XW.RUNNING; part < parts && status !== XW.DONE; ) {
    status = kernel.briefly(() => {
      const bytes = kernel.call.xw_design_bytes(given[0]) + spareBytes;
      const designer = kernel.call.xw_design_make(kernel.take(bytes), bytes, ...given);
      kernel.call.xw_design_start(
        designer,
        kernel.put(OPTIONS.pack({ seed: brief.seed, part, quality: 3, polish: 0.5 })),
      );
      let ended = XW.RUNNING;
      while (ended === XW.RUNNING) ended = kernel.call.xw_design_run(designer, XW.SECOND / 50);
      kernel.call.xw_design_report(designer, fields);
      kernel.call.xw_design_squares(designer, squares);
      return ended;
    });
    if (status === XW.NO_MEMORY) {
      spareBytes *= 3;
      continue;
    }
    const report = REPORT.read(kernel, fields);
    if (report.has_fill || report.merit > merit)
      [merit, best] = [report.merit, kernel.get(Uint8Array, squares, volume(brief.size))];
    part++;
  }
  return best ?? drawn(kernel, brief);
}
