import type { AsyncOptions, Explanation, GameId, Int, ReadOptions, Solution, Text, Values, Verdict } from "./index.cjs";
export { InputError, isPrimeGamesError } from "./index.cjs";
export type * from "./index.cjs";
/** Who wins from X! when a move has at most Y distinct prime factors. Both are from 1 to 2^64 − 1. */
export declare function chefDivyamWinner(x: Int, y: Int, options?: AsyncOptions): Promise<Verdict<"chef-divyam">>;
/** π(x), the number of primes up to x, for x from 0 to 2^64 − 1. */
export declare function primeCount(x: Int, options: AsyncOptions | undefined): Promise<bigint>;
/** π(x), the number of primes up to x, for x from 0 to 2^64 − 1. */
export declare function primeCount(x: Int): Promise<bigint>;
/** Who wins a case, and why. */
export declare function explain<G extends GameId>(game: G, ...values: [...values: Values<G>, options: AsyncOptions | undefined]): Promise<Explanation<G>>;
/** Who wins a case, and why. */
export declare function explain<G extends GameId>(game: G, ...values: Values<G>): Promise<Explanation<G>>;
/**
 * Answers a whole judge input of up to 20 million cases. Text gives text, and bytes give bytes.
 * It rejects with an `InputError` if the text has no single sensible reading.
 */
export declare function solve(game: GameId, input: string, options?: ReadOptions & AsyncOptions): Promise<Solution<string>>;
export declare function solve(game: GameId, input: Uint8Array, options?: ReadOptions & AsyncOptions): Promise<Solution<ReturnType<typeof Uint8Array.of>>>;
export declare function solve(game: GameId, input: Text, options?: ReadOptions & AsyncOptions): Promise<Solution<Text>>;
