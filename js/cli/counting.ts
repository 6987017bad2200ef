// Close calls, which need an exact count of primes: the flags that govern it, and how a command waits for it.
import { type CountOptions, check, type GameId, isPrimeGamesError, type ReadOptions, solve } from "prime-games";
import type { AsyncOptions } from "prime-games/async";
import { type Invocation, valueFlag, wholeFlag } from "./command.js";
import { say } from "./output.js";
import { barOf, clearProgress, isTerminal, roughly, showProgress } from "./progress.js";

export const NO_LIMIT = 2n ** 64n - 1n;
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
function withFlagNamed(error: unknown): unknown {
  if (!isPrimeGamesError(error, "undecided") || !error.bounds) return error;
  const place = "line" in error ? `Line ${error.line}: ` : "";
  const cause = `This case is too close to call without a count: π(X) is from ${error.bounds.low} to ${error.bounds.high}`;
  return Object.assign(error, {
    message: `${place}${cause}. X is above --count-limit, so raise that or leave it out.`,
  });
}

const TICK_MS = 100;

/** A count that ends sooner is not worth a line in a log, and its pace is not yet steady. */
const LONG_MS = 1000;

/** The first chunks of the largest counts take seconds, and until then there is no time to tell. */
const UNTIMED_MS = 3000;

let hasSaidLong = false;

interface Mark {
  ms: number;
  share: number;
}

/** At the pace of the later half, since the workers first start and build their tables. */
function timeLeft(marks: Mark[]): string {
  const { ms, share } = marks[marks.length - 1];
  const half = marks.findLast((mark) => mark.ms <= ms / 2) ?? marks[0];
  if (half.share === 0 || share === half.share) return "";
  return `about ${roughly((((ms - half.ms) / 1000) * (1 - share)) / (share - half.share))} left`;
}

function tell(marks: Mark[], ms: number): void {
  const [{ share }, left] = [marks[marks.length - 1], ms >= LONG_MS ? timeLeft(marks) : ""];
  if (isTerminal(2)) {
    showProgress(`Counting primes ${barOf(share)}${left && `, ${left}`}`);
  } else if (!hasSaidLong && (left || ms >= UNTIMED_MS)) {
    hasSaidLong = true;
    say(
      `note: A close call needs a long count of primes${left && `, with ${left}`}. --count-limit refuses such cases.`,
    );
  }
}

type Async = typeof import("prime-games/async");

/** Runs `work` on every core, and tells the user how far it has come. */
export async function onEveryCore<T>(
  counting: Counting,
  work: (api: Async, options: AsyncOptions) => Promise<T>,
): Promise<T> {
  let timer: NodeJS.Timeout | undefined;
  const [start, marks] = [performance.now(), [{ ms: 0, share: 0 }]];
  const onProgress = (share: number): void => {
    const ms = performance.now() - start;
    if (ms - marks[marks.length - 1].ms >= TICK_MS) marks.push({ ms, share });
    if (share < 1) timer ??= setInterval(() => tell(marks, performance.now() - start), TICK_MS);
  };
  try {
    return await work(await import("prime-games/async"), { ...counting, onProgress });
  } catch (error) {
    throw withFlagNamed(error);
  } finally {
    clearInterval(timer);
    if (timer) clearProgress();
  }
}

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
  return onEveryCore(counting, later);
}

export type Options = ReadOptions & Counting;

export const solveCounting = (game: GameId, input: Uint8Array, options: Options) =>
  counted(
    options,
    (limit) => solve(game, input, { ...options, ...limit }),
    (api, watched) => api.solve(game, input, { ...options, ...watched }),
  );

/** The module remembers the counts that solving made, so the check itself makes none. */
export const checkCounting = (game: GameId, input: Uint8Array, answers: Uint8Array, options: Options) =>
  counted(
    options,
    (limit) => check(game, input, answers, { ...options, ...limit }),
    (api, watched) =>
      api.solve(game, input, { ...options, ...watched }).then(() => check(game, input, answers, options)),
  );
