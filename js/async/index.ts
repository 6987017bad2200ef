// prime-games/async. Each function makes the long counts that its arguments need, and the main entry then
// answers from what it remembers.
import * as sync from "prime-games";
import type {
  AnswerStream,
  AsyncOptions,
  Explanation,
  GameId,
  Int,
  ReadOptions,
  ReadValues,
  Report,
  Solution,
  StreamOptions,
  Text,
  Values,
  Verdict,
} from "../types.js";
import { reachEach } from "./reach.js";
import { WatchedAnswerer } from "./stream.js";
import { answerWhole, type WholeText } from "./text.js";
import { Watch, watching, wholeNumber } from "./watch.js";

export { InputError, isPrimeGamesError } from "prime-games";
export type * from "../types.js";

const { answerStream, bytesOf, call, copyOf, Held, limits, splitOptions, textOf } = sync.internals;

const READ_KEYS = ["countLine", "columns", "strict", "append", "signal"] as const;

/** Gives what `answer` does, once π(x) is at hand. An x above the limit is left for `answer` to refuse. */
async function after<T>(x: bigint | undefined, watch: Watch, answer: (options: sync.CountOptions) => T): Promise<T> {
  const { countLimit } = watch;
  if (x === undefined || (x > countLimit && x > limits.sieveCap)) return answer({ countLimit });
  let result: T | undefined;
  await reachEach(BigUint64Array.of(x), watch, () => {
    result = answer({ countLimit });
  });
  return result as T;
}

/** X, if the case is a close call or X is at most `always`. */
function toCount(givenX: unknown, givenY: unknown, always = 0n): bigint | undefined {
  const x = wholeNumber("X", givenX, 1n);
  const y = wholeNumber("Y", givenY, 1n);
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
    const x =
      game === "chef-divyam" && values.length === 2 ? toCount(values[0], values[1], limits.sieveCap) : undefined;
    return after(x, watch, (limit) => sync.explain(game, ...(values as Int[]), limit));
  });
}

/**
 * Answers a whole judge input of up to 20 million cases. Text gives text, and bytes give bytes.
 * With `append`, the output is the input's table with a column of winners.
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
  return withText(game, input, options, async (text, watch) => {
    await answerWhole(text, watch);
    const solution: Solution<Uint8Array> = text.useUp((whole) => whole.finish());
    return typeof input === "string" ? { ...solution, output: textOf(solution.output) } : solution;
  });
}

/**
 * Finds the cases that someone's answers get wrong, and lists the first `limit` (by default 100).
 * It rejects with an `InputError` for a fault in the input, never for one in the answers.
 */
export function check<G extends GameId>(
  game: G,
  input: Text,
  answers: Text,
  options?: ReadOptions & AsyncOptions & { limit?: number | undefined },
): Promise<Report<ReadValues<G>, Verdict<G>>> {
  return withText(game, input, options, async (text, watch) => {
    const listing = { limit: options?.limit };
    const copy = call((wasm) => wasm.answersForReport(bytesOf(answers), listing));
    await answerWhole(text, watch);
    return text.useUp((whole) => whole.report(copy, listing));
  });
}

/** Answers judge input of any length in flat memory. If the stream fails, what it gave before is void. */
export function solveStream(game: GameId, options?: StreamOptions & AsyncOptions): AnswerStream {
  const watch = new Watch(options);
  const given = copyOf(options as typeof options & ReadOptions, ...READ_KEYS, "onNote");
  return answerStream(game, { ...given, countLimit: watch.countLimit }, new WatchedAnswerer(watch));
}

function withText<T>(
  game: GameId,
  input: Text,
  options: (ReadOptions & AsyncOptions) | undefined,
  work: (text: WholeText, watch: Watch) => Promise<T>,
): Promise<T> {
  return watching(options, (watch) => {
    const given = { ...copyOf(options, ...READ_KEYS), countLimit: watch.countLimit };
    const text = new Held((wasm) => new wasm.WholeText(game, bytesOf(input), given));
    return work(text, watch).finally(() => text.free());
  });
}
