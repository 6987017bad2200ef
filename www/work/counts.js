// Long counts of primes. They run from this thread on every core, so they hold up no job, and outlast its worker.
import { internals } from "../../pkg/index.js";
import { MAX } from "../numbers.js";
import { countWorker } from "./start-worker.js";

internals.workerAddress = countWorker;

/** @typedef {import("./runner.js").Watch} Watch */

/** A count that would take longer waits to be asked for. */
const UNASKED_SECONDS = 4;

/** The pace is judged once it has been watched for this long, and is shown at most this often. */
const [TRIAL_MS, REPORT_MS] = [900, 200];

/** From a known count, a job's worker gets this far in half a second. */
const NEAR = 4_000_000n;

/**
 * Each X that has been counted to, and then its count. Every job is sent them.
 * @type {BigUint64Array}
 */
export let known = new BigUint64Array();

/** @type {(a: bigint, b: bigint) => boolean} */
export const isNear = (a, b) => a - b < NEAR && b - a < NEAR;

/**
 * The `countLimit` for a job about X: none near a known count, and otherwise the package's default.
 * @type {(x: bigint) => bigint | undefined}
 */
export const limitNear = (x) => (known.some((counted, i) => i % 2 === 0 && isNear(counted, x)) ? MAX : undefined);

/**
 * Work for a task, whose value is the milliseconds that it took. If a trial shows that the count is long, it fails with
 * the code "long-count" and its `seconds`. It is then made whole when it is tried again.
 * @type {(count: (watch: Watch) => Promise<unknown>) => (watch: Watch) => Promise<number>}
 */
export const longCount = (count) => {
  let wasOffered = false;
  return async ({ signal, onProgress }) => {
    const begun = performance.now();
    const marks = [{ ms: 0, share: 0 }];
    let isTrial = !wasOffered;
    /** @type {(share: number) => void} */
    const measure = (share) => {
      const ms = performance.now() - begun;
      if (ms - marks[marks.length - 1].ms < REPORT_MS) return;
      // The pace is that of the later half, since the workers first start and build their tables.
      const half = marks.findLast((mark) => mark.ms <= ms / 2) ?? marks[0];
      marks.push({ ms, share });
      if (ms < TRIAL_MS || half.share === 0 || share === half.share) return;
      const secondsInAll = (ms - half.ms) / (share - half.share) / 1000;
      const seconds = secondsInAll * (1 - share);
      if (isTrial && seconds > UNASKED_SECONDS) {
        wasOffered = true;
        const message = "Y is so near the number of primes up to X that they must all be counted.";
        throw Object.assign(new Error(message), { code: "long-count", seconds: secondsInAll });
      }
      isTrial = false;
      onProgress(share, seconds);
    };
    await count({ signal, onProgress: measure });
    known = internals.knownCounts();
    return performance.now() - begun;
  };
};
