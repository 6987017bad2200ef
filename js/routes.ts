// How π(x) would be reached, as the module tells it. A cost is in about nanoseconds of one processor core.
import { call } from "./instance.js";

/** π(x) is at hand, or is reached by sieving on from a known count, or takes a full count. */
export type Route = { kind: "known" } | { kind: "walk"; cost: number } | { kind: "count"; cost: number };

/** The routes to some numbers that are reached one after another. Each column has an entry for each. */
export interface Plan {
  costs: Float64Array;
  isCount: Uint8Array;
}

export interface KnownCount {
  x: bigint;
  count: bigint;
}

export type Step =
  | { kind: "known"; count: bigint }
  | { kind: "sieved"; cost: number; reached: KnownCount }
  | { kind: "tooFar" };

/** From what this thread's instance knows, whatever any `countLimit`. `x` is from 0 to 2^64 − 1. */
export const routeTo = (x: bigint): Route => call((wasm) => wasm.routeTo(x));
