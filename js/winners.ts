// Single values. Whole numbers take a fast lane, since passing any other value costs over 100 ns.
import { REFUSED, sieveCap, verdicts } from "#generated/games";
import { callAny, lane, recover } from "./instance.js";
import { copyOf, isObject, isWide } from "./options.js";
import type { CountOptions, Int, Verdict } from "./types.js";

// By the answer of a lane. One that it has refused takes the slow way, which says why.
const { shakti: SHAKTI, dota: DOTA, "chef-divyam": CHEF_DIVYAM } = verdicts;

const SIEVE_CAP = /* @__PURE__ */ Number(sieveCap);

const isSmall = (value: Int): value is number => typeof value === "number" && (value | 0) === value && value > 0;

const wide = (value: number | bigint): bigint => (typeof value === "bigint" ? value : BigInt(value));

/** Whether the options are sound and have at most a `countLimit`, so that all which needs no long count is answered. */
function isLimitAlone(options: CountOptions): boolean {
  if (!isObject(options)) return false;
  for (const key in options) if (key !== "countLimit") return false;
  const { countLimit, signal } = options as CountOptions & { signal?: unknown };
  return (
    signal === undefined && (countLimit === 0 || countLimit === undefined || countLimit === 0n || isWide(countLimit))
  );
}

// The slow ways are functions of their own: a closure over the arguments would slow the lane as well.
const anyShakti = (n: Int) => callAny((wasm) => wasm.shaktiWinner(n)) as Verdict<"shakti">;
const anyDota = (a: Int, b: Int) => callAny((wasm) => wasm.dotaWinner(a, b)) as Verdict<"dota">;
function anyChefDivyam(x: Int, y: Int, options: CountOptions | undefined): Verdict<"chef-divyam"> {
  const given = copyOf(options, "countLimit");
  return callAny((wasm) => wasm.chefDivyamWinner(x, y, given)) as Verdict<"chef-divyam">;
}

/** Apart, so that the plainest call stays small enough for the engine to inline. */
function wideChefDivyam(x: Int, y: Int, options: CountOptions | undefined): Verdict<"chef-divyam"> {
  const mayCount = options === undefined ? 1 : 0;
  let outcome = REFUSED;
  if ((mayCount || isLimitAlone(options as CountOptions)) && lane !== undefined) {
    try {
      // The narrow lane has the default limit, which makes no difference inside the sieve.
      if (isSmall(x) && isSmall(y) && x <= SIEVE_CAP) outcome = lane.lane_chef_divyam(x, y);
      else if (isWide(x) && isWide(y)) outcome = lane.lane_wide_chef_divyam(wide(x), wide(y), mayCount);
    } catch (thrown) {
      throw recover(thrown);
    }
  }
  return outcome === REFUSED ? anyChefDivyam(x, y, options) : CHEF_DIVYAM[outcome];
}

/**
 * Who wins when each move subtracts from N a smaller divisor of it. Constant time.
 * @param n From 1 to 2^64 − 1.
 */
export function shaktiWinner(n: Int): Verdict<"shakti"> {
  try {
    if (lane !== undefined && isSmall(n)) return SHAKTI[lane.lane_shakti(n)];
    if (lane !== undefined && isWide(n)) return SHAKTI[lane.lane_wide_shakti(wide(n))];
  } catch (thrown) {
    throw recover(thrown);
  }
  return anyShakti(n);
}

/**
 * Who wins the race to take the other's hit points, 1 or a prime at a time. Builds no sieve.
 * @param a The first player's hit points, from 1 to 2^64 − 1.
 * @param b The second player's, in the same range.
 */
export function dotaWinner(a: Int, b: Int): Verdict<"dota"> {
  let outcome = REFUSED;
  try {
    if (lane !== undefined && isSmall(a) && isSmall(b)) outcome = lane.lane_dota(a, b);
    else if (lane !== undefined && isWide(a) && isWide(b)) outcome = lane.lane_wide_dota(wide(a), wide(b));
  } catch (thrown) {
    throw recover(thrown);
  }
  return outcome === REFUSED ? anyDota(a, b) : DOTA[outcome];
}

/**
 * Who wins from X! when a move has at most Y distinct prime factors. Immediate, unless Y is very
 * near π(X): that costs as much as `primeCount(x)`.
 * @param x From 1 to 2^64 − 1.
 * @param y From 1 to 2^64 − 1.
 * @throws {RangeError} With the code `"undecided"`, for such a close call with X above `countLimit`.
 */
export function chefDivyamWinner(x: Int, y: Int, options: CountOptions | undefined): Verdict<"chef-divyam">;
/** Who wins from X! when a move has at most Y distinct prime factors, with exact counts up to X = 10^15. */
export function chefDivyamWinner(x: Int, y: Int): Verdict<"chef-divyam">;
export function chefDivyamWinner(x: Int, y: Int, options?: CountOptions): Verdict<"chef-divyam"> {
  if (lane === undefined || !isSmall(x) || !isSmall(y) || options !== undefined) return wideChefDivyam(x, y, options);
  let outcome: number;
  try {
    outcome = lane.lane_chef_divyam(x, y);
  } catch (thrown) {
    throw recover(thrown);
  }
  return outcome === REFUSED ? anyChefDivyam(x, y, options) : CHEF_DIVYAM[outcome];
}

/**
 * Whether a number is prime. Exact, and builds no sieve.
 * @param n From 0 to 2^64 − 1.
 */
export function isPrime(n: Int): boolean {
  return callAny((wasm) => wasm.isPrime(n));
}

/**
 * π(x), the number of primes up to x. It blocks for half a second at 10^15, and for minutes near 2^64.
 * @param x From 0 to 2^64 − 1.
 * @throws {RangeError} With the code `"undecided"`, for an x above `countLimit`.
 */
export function primeCount(x: Int, options: CountOptions | undefined): bigint;
/** π(x), the number of primes up to x, for x from 0 to 10^15. */
export function primeCount(x: Int): bigint;
export function primeCount(x: Int, options?: CountOptions): bigint {
  // Anything else is the index that `xs.map(primeCount)` passes.
  const given = typeof options === "object" ? copyOf(options ?? undefined, "countLimit") : undefined;
  return callAny((wasm) => wasm.primeCount(x, given));
}

/** One value from 0 to 2^64 − 1, spelt as people type it: `"1,000,003"`, `"1e9+7"`, `"2^64-59"`. */
export function parseValue(text: string): bigint {
  return callAny((wasm) => wasm.parseValue(text));
}
