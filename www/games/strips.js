// What decides each game, along the axes of its table: a level from 0 to 1 for each block, or NaN. Runs in the worker.
import { isPrime, outcomeTable, primeCount, winShares } from "../../pkg/index.js";

/** @typedef {import("../explore/grid.js").Run} Run */

/** Beyond the package's sieve, counting the primes in a block would take too long. */
const SIEVE_CAP = 2n ** 28n;

/** Hit points that take exactly one, two and three hits. Racing against them measures any other total. */
const [ONE_HIT, TWO_HITS, THREE_HITS] = [1, 4, 27];

/** @type {(axis: number, run: Run, rival: number) => number[]} */
const sharesAgainst = (axis, { from, step, blocks }, rival) => {
  const area = axis ? { x: rival, y: from, width: 1, height: blocks } : { x: from, y: rival, width: blocks, height: 1 };
  if (step === 1n) return Array.from(outcomeTable("dota", area), (cell) => (cell > 1 ? Number.NaN : cell));
  return [...winShares("dota", { ...area, stepX: axis ? 1 : step, stepY: axis ? step : 1 })];
};

/** @type {(axis: number, run: Run) => number[]} */
const hits = (axis, run) => {
  const rivals = axis ? [ONE_HIT, TWO_HITS] : [TWO_HITS, THREE_HITS];
  const [easier, harder] = rivals.map((rival) => sharesAgainst(axis, run, rival));
  // God Li gains from more hits to take A, and from fewer to take B.
  return easier.map((share, i) => Math.abs(axis - (share + harder[i]) / 2));
};

/** @type {(run: Run) => number[]} */
const primeDensities = ({ from, step, blocks }) =>
  Array.from({ length: blocks }, (_, i) => {
    const before = from + BigInt(i) * step - 1n;
    if (step === 1n) return Number(isPrime(before + 1n));
    if (before + step > SIEVE_CAP) return Number.NaN;
    return Number(primeCount(before + step) - primeCount(before)) / Number(step);
  });

/** @type {Record<string, ((axis: number, runs: Run[]) => number[]) | undefined>} */
export const STRIPS = {
  dota: (axis, runs) => runs.flatMap((run) => hits(axis, run)),
  "chef-divyam": (axis, runs) => {
    const densities = axis ? [] : runs.flatMap(primeDensities);
    // Primes are too rare to see in a long block, so the densest one in view gets the full colour.
    const densest = Math.max(Number.MIN_VALUE, ...densities.filter(Boolean));
    return densities.map((density) => density / densest);
  },
};
