// Long counts of primes. They run from this thread on every core, so they hold up no job, and outlast its worker.
import { internals } from "../../pkg/index.js";
import { MAX } from "../numbers.js";
import { countWorker } from "./start-worker.js";

internals.workerAddress = countWorker;

/** @typedef {import("./runner.js").Watch} Watch */

/** A count that would take longer waits to be asked for. */
const UNASKED_SECONDS = 4;

/** The pace is judged once it has been watched for this long, and is shown at most this often. */
const [TRIAL_MS, REPORT_MS] = [600, 200];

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
 * Work for a task. If a trial shows that the count is long, it fails with the code "long-count" and its `seconds`.
 * It is then made whole when it is tried again.
 * @type {(count: (watch: Watch) => Promise<unknown>) => (watch: Watch) => Promise<void>}
 */
export const longCount = (count) => {
  let wasOffered = false;
  return async ({ signal, onProgress }) => {
    let [startShare, startTime, reported] = [0, 0, 0];
    /** @type {(share: number) => void} */
    const measure = (share) => {
      const now = performance.now();
      // The time to the first share is that of starting the workers.
      if (startShare === 0) [startShare, startTime] = [share, now];
      if (now - startTime < TRIAL_MS || now - reported < REPORT_MS || share === startShare) return;
      const seconds = (((now - startTime) / (share - startShare)) * (1 - share)) / 1000;
      if (!wasOffered && reported === 0 && seconds > UNASKED_SECONDS) {
        wasOffered = true;
        const message = "Y is so near the number of primes up to X that they must all be counted.";
        throw Object.assign(new Error(message), { code: "long-count", seconds: seconds / (1 - share) });
      }
      reported = now;
      onProgress(share, seconds);
    };
    await count({ signal, onProgress: measure });
    known = internals.knownCounts();
  };
};
