// What decides each game, along the axes of its table: a level from 0 to 1 for each block, or NaN. Runs in the worker.
import { isPrime, primeCount, winShares } from "../../pkg/index.js";

/** @typedef {import("../explore/grid.js").Run} Run */

/** Beyond the package's sieve, counting the primes in a block would take too long. */
const SIEVE_CAP = 2n ** 28n;

/** The least totals that take two hits and three. */
const RIVALS = [4, 27];

/**
 * Only `winShares` can sum over a block of millions. With B = 4, God Li wins where A takes two hits or more, and with
 * B = 27 where it takes three, so the mean of the two shares is the block's mean hits, from 0 for one to 1 for three.
 * @type {(run: Run) => number[]}
 */
const hits = ({ from, step, blocks }) => {
  const area = { x: from, width: blocks, height: 1, stepX: step, stepY: 1 };
  const [twoOrMore, three] = RIVALS.map((y) => winShares("dota", { ...area, y }));
  return Array.from(twoOrMore, (share, i) => (share + three[i]) / 2);
};

/**
 * Primes are too rare to see in a long block, so the level is the cube root of their density.
 * @type {(run: Run) => number[]}
 */
const primes = ({ from, step, blocks }) =>
  Array.from({ length: blocks }, (_, i) => {
    const before = from + BigInt(i) * step - 1n;
    if (step === 1n) return Number(isPrime(before + 1n));
    if (before + step > SIEVE_CAP) return Number.NaN;
    return Math.cbrt(Number(primeCount(before + step) - primeCount(before)) / Number(step));
  });

/**
 * By axis.
 * @type {Record<string, ((run: Run) => number[])[] | undefined>}
 */
export const STRIPS = { dota: [hits, hits], "chef-divyam": [primes] };
