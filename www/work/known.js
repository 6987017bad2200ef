// The counts of primes that the page has made, which every job's worker is sent.
import { internals } from "../../pkg/index.js";

/** It is another value whenever it may hold more. */
export let known = internals.knownCounts();

export function gatherKnown() {
  known = internals.knownCounts();
}

/** @type {(x: bigint, count: bigint) => void} The package remembers only full counts, so a worker would walk again. */
export const noteCount = (x, count) => internals.learnCounts([{ x, count }]);
