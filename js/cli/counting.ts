// Close calls, which need an exact count of primes: the flags that govern it, and how a command waits for it.
import {
  type CountOptions,
  check,
  type GameId,
  internals,
  isPrimeGamesError,
  type ReadOptions,
  solve,
} from "prime-games";
import type { AsyncOptions } from "prime-games/async";
import { type Invocation, valueFlag, wholeFlag } from "./command.js";
import { CountProgress } from "./count-progress.js";

export const NO_LIMIT = internals.limits.largestValue;
const MOST_THREADS = 1024;

export const COUNTING_FLAGS = {
  "count-limit X": "refuse a close call whose X is above this, and do not count (default: no limit)",
  "threads N": "how many threads count primes (default: as many as the cores and the memory allow)",
};

export interface Counting {
  countLimit: bigint;
  threads?: number | undefined;
}

export const countingOf = (invocation: Invocation): Counting => ({
  countLimit: valueFlag(invocation, "count-limit", 0n) ?? NO_LIMIT,
  threads: wholeFlag(invocation, "threads", 1, MOST_THREADS),
});

/** The library's words name its own option, and these name the flag. */
export function withFlagNamed(error: unknown): unknown {
  if (!isPrimeGamesError(error, "undecided") || !error.bounds) return error;
  const place = "line" in error ? `Line ${error.line}: ` : "";
  const cause = `This case is too close to call without a count: π(X) is from ${error.bounds.low} to ${error.bounds.high}`;
  return Object.assign(error, {
    message: `${place}${cause}. X is above --count-limit, so raise that or leave it out.`,
  });
}

type Async = typeof import("prime-games/async");

/** Most input has no close call, so `atOnce` is tried first, with no count allowed and no worker's code loaded. */
export async function counted<T>(
  counting: Counting,
  atOnce: (options: CountOptions) => T,
  later: (api: Async, options: AsyncOptions) => Promise<T>,
): Promise<T> {
  try {
    return atOnce({ countLimit: 0 });
  } catch (error) {
    if (!isPrimeGamesError(error, "undecided")) throw error;
  }
  const progress = new CountProgress({ hasBar: true });
  try {
    return await later(await import("prime-games/async"), { ...counting, onProgress: progress.onProgress });
  } catch (error) {
    throw withFlagNamed(error);
  } finally {
    progress.clear();
  }
}

export type Options = ReadOptions & Counting;

export const solveCounting = (game: GameId, input: Uint8Array, options: Options) =>
  counted(
    options,
    (limit) => solve(game, input, { ...options, ...limit }),
    (api, watched) => api.solve(game, input, { ...options, ...watched }),
  );

export const checkCounting = (game: GameId, input: Uint8Array, answers: Uint8Array, options: Options) =>
  counted(
    options,
    (limit) => check(game, input, answers, { ...options, ...limit }),
    (api, watched) => api.check(game, input, answers, { ...options, ...watched }),
  );
