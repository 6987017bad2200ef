// prime-games/async. Each function makes the long counts that its arguments need, and the main entry then
// answers from what it remembers.
import * as sync from "prime-games";
import type { AsyncOptions, Explanation, GameId, Int, ReadOptions, Solution, Text, Values, Verdict } from "../types.js";
import { startParts } from "./parts.js";
import { reachEach, SIEVE_CAP } from "./reach.js";
import { type Watch, watching, wholeNumber } from "./watch.js";

export { InputError, isPrimeGamesError } from "prime-games";
export type * from "../types.js";

const { bytesOf, call, copyOf, splitOptions, textOf } = sync.internals;

/** Gives what `answer` does, once π(x) is at hand. An x above the limit is left for `answer` to refuse. */
async function after<T>(x: bigint | undefined, watch: Watch, answer: (options: sync.CountOptions) => T): Promise<T> {
  const { countLimit } = watch;
  if (x === undefined || (x > countLimit && x > SIEVE_CAP)) return answer({ countLimit });
  let result: T | undefined;
  await reachEach(BigUint64Array.of(x), watch, () => {
    result = answer({ countLimit });
  });
  return result as T;
}

/** X, if the case is a close call or X is at most `always`. */
function toCount(givenX: unknown, givenY: unknown, always = 0n): bigint | undefined {
  const [x, y] = [wholeNumber("X", givenX, 1n), wholeNumber("Y", givenY, 1n)];
  return x <= always || call((wasm) => wasm.isCloseCall(x, y)) ? x : undefined;
}

/** Who wins from X! when a move has at most Y distinct prime factors. Both are from 1 to 2^64 − 1. */
export function chefDivyamWinner(x: Int, y: Int, options?: AsyncOptions): Promise<Verdict<"chef-divyam">> {
  return watching(options, (watch) => after(toCount(x, y), watch, (limit) => sync.chefDivyamWinner(x, y, limit)));
}

/** π(x), the number of primes up to x, for x from 0 to 2^64 − 1. */
export function primeCount(x: Int, options: AsyncOptions | undefined): Promise<bigint>;
/** π(x), the number of primes up to x, for x from 0 to 2^64 − 1. */
export function primeCount(x: Int): Promise<bigint>;
export function primeCount(x: Int, options?: AsyncOptions): Promise<bigint> {
  // Anything else is the index that `xs.map(primeCount)` passes.
  const given = typeof options === "object" ? (options ?? undefined) : undefined;
  return watching(given, (watch) => after(wholeNumber("x", x, 0n), watch, (limit) => sync.primeCount(x, limit)));
}

/** Who wins a case, and why. */
export function explain<G extends GameId>(
  game: G,
  ...values: [...values: Values<G>, options: AsyncOptions | undefined]
): Promise<Explanation<G>>;
/** Who wins a case, and why. */
export function explain<G extends GameId>(game: G, ...values: Values<G>): Promise<Explanation<G>>;
export async function explain(game: GameId, ...rest: unknown[]): Promise<Explanation> {
  const arity = sync.games.find(({ id }) => id === game)?.fields.length;
  const [values, options] = splitOptions<AsyncOptions>(rest, arity);
  return watching(options, (watch) => {
    const x = game === "chef-divyam" && values.length === 2 ? toCount(values[0], values[1], SIEVE_CAP) : undefined;
    return after(x, watch, (limit) => sync.explain(game, ...(values as Int[]), limit));
  });
}

/**
 * Answers a whole judge input of up to 20 million cases. Text gives text, and bytes give bytes.
 * It rejects with an `InputError` if the text has no single sensible reading.
 */
export function solve(game: GameId, input: string, options?: ReadOptions & AsyncOptions): Promise<Solution<string>>;
export function solve(
  game: GameId,
  input: Uint8Array,
  options?: ReadOptions & AsyncOptions,
): Promise<Solution<ReturnType<typeof Uint8Array.of>>>;
export function solve(game: GameId, input: Text, options?: ReadOptions & AsyncOptions): Promise<Solution<Text>>;
export function solve(game: GameId, input: Text, options?: ReadOptions & AsyncOptions): Promise<Solution<Text>> {
  return watching(options, async (watch) => {
    const reading = copyOf(options, "countLine", "columns", "strict", "signal");
    const parts = startParts(game, { ...reading, countLimit: watch.countLimit });
    try {
      const solution = await parts.answer(parts.of(bytesOf(input)), true, watch);
      return typeof input === "string" ? { ...solution, output: textOf(solution.output) } : solution;
    } finally {
      parts.free();
    }
  });
}
