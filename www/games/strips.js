// What decides each game, along the axes of its table: a level from 0 to 1 for each block, or NaN. Runs in the worker.
import { internals, isPrime, meanHits, primeCount } from "../../pkg/index.js";

/** @typedef {import("../explore/grid.js").Run} Run */

/** @type {(run: Run) => number[]} */
const hits = ({ from, step, blocks }) => Array.from(meanHits(from, step, blocks), (mean) => (mean - 1) / 2);

/**
 * Primes are too rare to see in a long block, so the level is the cube root of their density.
 * @type {(run: Run) => number[]}
 */
const primes = ({ from, step, blocks }) =>
  Array.from({ length: blocks }, (_, i) => {
    const before = from + BigInt(i) * step - 1n;
    if (step === 1n) return Number(isPrime(before + 1n));
    // Beyond the package's sieve, counting the primes in a block would take too long.
    if (before + step > internals.limits.sieveCap) return Number.NaN;
    return Math.cbrt(Number(primeCount(before + step) - primeCount(before)) / Number(step));
  });

/**
 * By axis.
 * @type {Record<string, ((run: Run) => number[])[] | undefined>}
 */
export const STRIPS = { dota: [hits, hits], "chef-divyam": [primes] };
