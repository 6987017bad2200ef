// What can take long runs here, where it can be cancelled. A close call is left to the page's count.
import { explain, internals } from "../pkg/index.js";
import * as batch from "./batch/jobs.js";
import { survey } from "./explore/survey.js";

/** @type {(game: import("../pkg/index.js").GameId, values: bigint[]) => import("../pkg/index.js").Explanation} */
const explainCase = (game, values) => explain(game, ...values, { countLimit: 0 });

export const jobs = { explain: explainCase, survey, ...batch };

addEventListener("message", async ({ data: { id, name, args, known } }) => {
  /** @type {import("./batch/jobs.js").Reporter} */
  const reporter = { report: (progress) => postMessage({ id, progress }) };
  try {
    internals.learnCounts(known);
    const result = await Reflect.apply(Reflect.get(jobs, name), reporter, args);
    const transfer = Object.values(result).flatMap((part) => (ArrayBuffer.isView(part) ? [part.buffer] : []));
    postMessage({ id, result }, { transfer });
  } catch (error) {
    // Cloning an error would drop its code, its place and its fixes.
    postMessage({ id, error: { ...Object(error), message: Object(error).message } });
  }
});

postMessage("ready");
