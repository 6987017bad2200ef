/** low ≤ π(X) ≤ high. */
export declare interface Bounds {
    low: bigint;
    high: bigint;
}

declare type Catalogue = CatalogueOf<Int>;

declare interface CatalogueOf<Int> {
    "shakti": {
        values: [n: Int];
        verdict: "Thankyou Shaktiman" | "Sorry Shaktiman";
    };
    "dota": {
        values: [a: Int, b: Int];
        verdict: "God Li" | "Master Qiu";
    };
    "chef-divyam": {
        values: [x: Int, y: Int];
        verdict: "Chef" | "Divyam";
    };
}

/**
 * Who wins from X! when a move has at most Y distinct prime factors. Immediate, unless Y is very
 * near π(X): that costs as much as `primeCount(x)`.
 * @param x From 1 to 2^64 − 1.
 * @param y From 1 to 2^64 − 1.
 * @throws {RangeError} With the code `"undecided"`, for such a close call with X above `countLimit`.
 */
export declare function chefDivyamWinner(x: Int, y: Int, options: CountOptions | undefined): Verdict<"chef-divyam">;

/** Who wins from X! when a move has at most Y distinct prime factors, with exact counts up to X = 10^15. */
export declare function chefDivyamWinner(x: Int, y: Int): Verdict<"chef-divyam">;

export declare interface CountOptions {
    /**
     * The largest X whose primes may be counted, from 0 to 2^64 − 1. A close call above it is `"undecided"`.
     * Every X up to 2^28 is answered whatever this is, so with 0, time is linear in the input.
     * Left out, it is 10^15, and one call does about ten such counts' work at most.
     */
    countLimit?: Int | undefined;
}

/**
 * Who wins the race to take the other's hit points, 1 or a prime at a time. Builds no sieve.
 * @param a The first player's hit points, from 1 to 2^64 − 1.
 * @param b The second player's, in the same range.
 */
export declare function dotaWinner(a: Int, b: Int): Verdict<"dota">;

/** The `code` of every error that the package throws. */
export declare type ErrorCode = "invalid-type" | "invalid-value" | "illegal-move" | "undecided" | "no-cases" | "count-mismatch" | "bad-row" | "ambiguous" | "not-text" | "not-strict" | "too-long" | "too-many-cases" | "unsupported-runtime" | "compile-blocked" | "crashed";

/** A change of argument that leads on from a refusal of a text. */
declare type Fix = {
    countLine: boolean;
} | {
    columns: string[];
} | {
    game: GameId;
} | {
    append: true;
};

declare type GameId = keyof Catalogue;

/** A whole number. A `number` must be a safe integer, and a string is read as by `parseValue`. */
export declare type Int = number | bigint | string;

/**
 * Whether a number is prime. Exact, and builds no sieve.
 * @param n From 0 to 2^64 − 1.
 */
export declare function isPrime(n: Int): boolean;

/** Whether this package threw `error`, and, if a `code` is given, with that code. */
export declare function isPrimeGamesError<Code extends ErrorCode = ErrorCode>(error: unknown, code?: Code): error is PrimeGamesError<Code>;

/** Whether this package threw `error`. */
export declare function isPrimeGamesError(error: unknown): error is PrimeGamesError;

/** One value from 0 to 2^64 − 1, spelt as people type it: `"1,000,003"`, `"1e9+7"`, `"2^64-59"`. */
export declare function parseValue(text: string): bigint;

/**
 * π(x), the number of primes up to x. It blocks for half a second at 10^15, and for minutes near 2^64.
 * @param x From 0 to 2^64 − 1.
 * @throws {RangeError} With the code `"undecided"`, for an x above `countLimit`.
 */
export declare function primeCount(x: Int, options: CountOptions | undefined): bigint;

/** π(x), the number of primes up to x, for x from 0 to 10^15. */
export declare function primeCount(x: Int): bigint;

/** An error that the package threw. Its `code` narrows it. */
export declare type PrimeGamesError<Code extends ErrorCode = ErrorCode> = Code extends "undecided" ? Refusal<Code> & {
    readonly bounds: Bounds;
} : Code extends TextOnlyCode ? Refusal<Code> & {
    readonly line: number;
    readonly column: number;
    readonly fixes: Fix[];
    readonly names: string[];
} : Refusal<Code>;

declare interface Refusal<Code extends ErrorCode> extends Error {
    readonly code: Code;
    /** With `"undecided"`: what is proved of π(X). */
    readonly bounds?: Bounds;
    /** These four come with a fault in judge text, as in `InputError`. */
    readonly line?: number;
    readonly column?: number;
    readonly fixes?: Fix[];
    readonly names?: string[];
    /** These two come with a bad value in `outcomes`. */
    readonly field?: string;
    readonly index?: number;
}

/**
 * Who wins when each move subtracts from N a smaller divisor of it. Constant time.
 * @param n From 1 to 2^64 − 1.
 */
export declare function shaktiWinner(n: Int): Verdict<"shakti">;

declare type TextOnlyCode = "no-cases" | "count-mismatch" | "bad-row" | "ambiguous" | `not-${string}` | `too-${string}`;

/** What the judge prints for a case. */
export declare type Verdict<G extends GameId = GameId> = Catalogue[G]["verdict"];

export { }
