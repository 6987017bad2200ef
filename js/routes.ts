// How π(x) would be reached, as the module tells it. A cost is in about nanoseconds of one processor core.
import { largestValue, mostCases } from "#generated/games";
import { Held } from "./held.js";
import { call, type KnownCount } from "./instance.js";
import type { GameId, ReadOptions } from "./types.js";

/** π(x) is at hand, or is reached by sieving on from a known count, or takes a full count. */
export type Route = { kind: "known" } | { kind: "walk"; cost: number } | { kind: "count"; cost: number };

/** The routes to some numbers that are reached one after another. Each column has an entry for each. */
export interface Plan {
  costs: Float64Array;
  isCount: Uint8Array;
}

export type Step =
  { kind: "known"; count: bigint } | { kind: "sieved"; cost: number; reached: KnownCount } | { kind: "tooFar" };

/** From what this thread's instance knows, whatever any `countLimit`. `x` is from 0 to 2^64 − 1. */
export const routeTo = (x: bigint): Route => call((wasm) => wasm.routeTo(x));

export const planOf = (xs: BigUint64Array): Plan => call((wasm) => wasm.plan(xs));

/**
 * The routes to the rising `xs`, taken together: a count if any is one, at the cost of them all.
 * Each of the rising `counted` is taken to be known, as it will be once a count that is under way ends.
 */
export function routeToAll(xs: BigUint64Array, counted = new BigUint64Array()): Route {
  const { costs, isCount } = planOf(xs);
  let cost = 0;
  let hasCount = false;
  let above = 0;
  for (const [index, x] of xs.entries()) {
    while (above < counted.length && counted[above] < x) above++;
    const neighbours = isCount[index] ? [...counted.subarray(Math.max(above - 1, 0), above + 1)] : [];
    const walks = neighbours.flatMap((known) => costOfWalk(known, x) ?? []);
    cost += Math.min(costs[index], ...walks);
    if (isCount[index] && walks.length === 0) hasCount = true;
  }
  if (hasCount) return { kind: "count", cost };
  return cost > 0 ? { kind: "walk", cost } : { kind: "known" };
}

/** The cost of going on to x once there is a count to `counted`, unless that takes another. */
function costOfWalk(counted: bigint, x: bigint): number | undefined {
  const { costs, isCount } = planOf(BigUint64Array.of(counted, x));
  return isCount[1] ? undefined : costs[1];
}

/** Whether x needs no full count once there is one to `counted`. */
export const isNear = (counted: bigint, x: bigint): boolean => costOfWalk(counted, x) !== undefined;

/** The X of each close call that lies beyond the sieve, in rising order. It makes no count. */
export function closeCalls(game: GameId, input: Uint8Array, options?: ReadOptions): BigUint64Array {
  const text = new Held((wasm) => new wasm.WholeText(game, input, { ...options, countLimit: largestValue }));
  try {
    return text.use((whole) => {
      whole.read(input.length);
      whole.sort(mostCases);
      return whole.closeCalls();
    });
  } finally {
    text.free();
  }
}
