interface Catalogue {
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
/** A whole number. A `number` must be a safe integer, and a string is read as by `parseValue`. */
export type Int = number | bigint | string;
/** Judge text. Bytes may be UTF-8, or UTF-16 with its byte order mark. */
export type Text = string | Uint8Array;
export type GameId = keyof Catalogue;
/** The values of one case. */
export type Values<G extends GameId> = GameId extends G ? Int[] : Catalogue[G]["values"];
/** What the judge prints for a case. */
export type Verdict<G extends GameId = GameId> = Catalogue[G]["verdict"];
export type Player = "first" | "second";
/** The `code` of every error that the package throws. */
export type ErrorCode = "invalid-type" | "invalid-value" | "illegal-move" | "undecided" | "no-cases" | "count-mismatch" | "bad-row" | "ambiguous" | "not-text" | "not-strict" | "too-long" | "too-many-cases" | "unsupported-runtime" | "compile-blocked" | "crashed";
/** Something worth knowing about a line, which is not an error. */
export interface Note {
    line: number;
    message: string;
}
export interface GameInfo {
    readonly id: GameId;
    readonly title: string;
    readonly rules: string;
    readonly players: Readonly<Record<Player, string>>;
    /** What the judge prints when each player wins. */
    readonly verdicts: Readonly<Record<Player, string>>;
    /** The values of a case, in order. */
    readonly fields: readonly {
        readonly name: string;
        readonly meaning: string;
        readonly judgeLimit: number;
    }[];
    /** The most cases that the judge sends. */
    readonly judgeCases: number;
    /** A small judge input. */
    readonly sample: string;
    readonly source: {
        readonly name: string;
        readonly url: string | null;
    };
}
export interface ReadOptions {
    /** Whether the first value is a count of cases. Left out, the reader works it out. */
    countLine?: boolean | undefined;
    /** The header's names for the game's fields, in the fields' order. Left out, they are the fields' own. */
    columns?: readonly string[] | undefined;
    /** Takes only the judge's exact format and limits, as a validator would. */
    strict?: boolean | undefined;
}
export interface CountOptions {
    /**
     * The largest X above 2^28 for which primes are counted exactly: from 0 to 10^15, the default. A close
     * call above it is `"undecided"`. With 0, time is linear in the input.
     */
    countLimit?: Int | undefined;
}
/** A change of argument under which a refused text is read. */
export type Fix = {
    countLine: boolean;
} | {
    columns: string[];
} | {
    game: GameId;
};
export interface Solution<Output extends Text> {
    /** One verdict a line, each ending in "\n". */
    output: Output;
    cases: number;
    notes: Note[];
}
type AsBigints<Tuple> = {
    [Index in keyof Tuple]: bigint;
};
/** The values of one case, as they are given back. */
export type ReadValues<G extends GameId> = GameId extends G ? bigint[] : Extract<AsBigints<Catalogue[G]["values"]>, bigint[]>;
export interface Case<Read extends bigint[] = bigint[]> {
    /** Counted from 1. */
    case: number;
    /** The input line of the case's first value. */
    line: number;
    values: Read;
}
export interface Mismatch<Read extends bigint[] = bigint[]> extends Case<Read> {
    expected: string;
    /** `null` where the answers ended before this case. */
    got: string | null;
}
export interface Report<Read extends bigint[] = bigint[]> {
    /** Whether every answer is right and none is extra. */
    ok: boolean;
    cases: number;
    /** Wrong and missing answers, listed or not. */
    wrong: number;
    /** How many of `wrong` have no answer at all. */
    missing: number;
    /**
     * The first 20 lines of the answers that hold no verdict, if without all such lines there is one answer
     * a case. `ok` and `wrong` still count them.
     */
    strayLines: number[];
    /** Notes on the input, then on the answers. */
    notes: Note[];
    mismatches: Mismatch<Read>[];
    /** The wrongly answered case, listed or not, whose largest value is least. It fits `pattern`, if there is one. */
    smallest: Mismatch<Read> | null;
    /** What the wrong cases have in common: of the input's `cases` that fit, `wrong` were answered wrongly. */
    pattern: {
        description: string;
        cases: number;
        wrong: number;
    } | null;
}
export interface GenerateOptions {
    /** `random` (the default) mixes magnitudes, `edge` aims at likely bugs, and `max` is the judge's largest input. */
    kind?: "random" | "edge" | "max" | undefined;
    /** Up to 20 million. By default 100 for `random`, and otherwise at most the judge's limit. */
    cases?: number | undefined;
    /** 1 by default. */
    seed?: number | undefined;
    /** The largest value. The judge's limit by default. */
    maxValue?: Int | undefined;
}
/** What each game adds to its explanation. */
interface Facts {
    shakti: {
        grundy: number;
        /** A winning move, if there is one. */
        move: bigint | null;
    };
    dota: {
        /** A shortest list of moves that sums to A, and one that sums to B. */
        hits: {
            a: bigint[];
            b: bigint[];
        };
    };
    "chef-divyam": {
        /** Proven bounds on π(X). They are equal up to X = 2^28, and for a close call. */
        primeCount: {
            low: bigint;
            high: bigint;
        };
    };
}
/** For several games it is a union, which `game` narrows. */
export type Explanation<G extends GameId = GameId> = {
    game: G;
    verdict: Verdict<G>;
    winner: Player;
    /** Plain words, with the case's own numbers. */
    reason: string;
} & (G extends keyof Facts ? {
    game: G;
    verdict: Verdict<G>;
} & Facts[G] : object);
/** Cell (column, row) is the case (x + column, y + row). For `shakti` it is N = x + row × width + column. */
export interface Area extends CountOptions {
    x: Int;
    /** Needed by the games with two values. */
    y?: Int | undefined;
    width: number;
    height: number;
    /** `detail` is the Grundy value for `shakti`, and hits(A) − hits(B) + 2 for `dota`. */
    show?: "winner" | "detail" | undefined;
}
/**
 * Block (column, row) has `stepX` values from x + column × stepX, and `stepY` values from y + row × stepY.
 * For `shakti`, block i has `stepX` values from x + i × stepX.
 */
export interface Blocks {
    x: Int;
    /** Needed by the games with two values, as `stepY` is. */
    y?: Int | undefined;
    width: number;
    height: number;
    stepX: Int;
    stepY?: Int | undefined;
}
/** A game in play. It never changes: `play` returns a new one. */
export interface Match {
    /** `[N]`, `[A, B]` or `[board, Y]`. */
    readonly position: bigint[];
    readonly turn: Player;
    /** Who wins from here with best play. */
    readonly favourite: Player;
    /** Why, in plain words with the position's own numbers. */
    readonly reason: string;
    /** The largest N or board, at most the present one, from which the player to move loses. `null` in `dota`. */
    readonly nearestLost: bigint | null;
    /** `null` until the game is over. */
    readonly winner: Player | null;
    /** All legal moves in order, or, if there are more than `limit` (50), a spread of that many, with the best. */
    moves(limit?: number): {
        move: bigint;
        wins: boolean;
    }[];
    /** Wins if it can, and prefers large moves, so that games are short. */
    bestMove(): bigint;
    /** @throws {RangeError} Says why, if the move is illegal. */
    play(move: Int): Match;
}
/** Judge text that has no single sensible reading. */
export declare class InputError extends Error {
    readonly name = "InputError";
    /** The cause, such as `"count-mismatch"`. */
    readonly code: ErrorCode;
    /** Counted from 1. */
    readonly line: number;
    /** Counted from 1, in characters. */
    readonly column: number;
    /** Changes of argument under which the same text is read, the likeliest first. A stream's are untried. */
    readonly fixes: Fix[];
}
/**
 * Who wins when each move subtracts from N a smaller divisor of it. Constant time.
 * @param n From 1 to 2^64 − 1.
 */
export declare function shaktiWinner(n: Int): Verdict<"shakti">;
/**
 * Who wins the race to take the other's hit points, 1 or a prime at a time. Builds no sieve.
 * @param a The first player's hit points, from 1 to 2^64 − 1.
 * @param b The second player's, in the same range.
 */
export declare function dotaWinner(a: Int, b: Int): Verdict<"dota">;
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
/**
 * Whether a number is prime. Exact, and builds no sieve.
 * @param n From 0 to 2^64 − 1.
 */
export declare function isPrime(n: Int): boolean;
/**
 * π(x), the number of primes up to x. Near the limit it blocks for a second or more.
 * @param x From 0 to 10^15.
 */
export declare function primeCount(x: Int): bigint;
/** One value from 0 to 2^64 − 1, spelt as people type it: `"1,000,003"`, `"1e9+7"`, `"2^64-59"`. */
export declare function parseValue(text: string): bigint;
/**
 * Answers a whole judge input of up to 20 million cases. Text gives text, and bytes give bytes.
 * @throws {InputError} If the text has no single sensible reading.
 */
export declare function solve(game: GameId, input: string, options?: ReadOptions & CountOptions): Solution<string>;
export declare function solve(game: GameId, input: Uint8Array, options?: ReadOptions & CountOptions): Solution<ReturnType<typeof Uint8Array.of>>;
export declare function solve(game: GameId, input: Text, options?: ReadOptions & CountOptions): Solution<Text>;
/**
 * Answers judge input of any length in flat memory. If the stream fails, what it gave before is void.
 */
export declare function solveStream(game: GameId, options?: ReadOptions & CountOptions & {
    onNote?: ((note: Note) => void) | undefined;
}): TransformStream<Uint8Array, Uint8Array>;
/**
 * Lists `count` cases (by default all, up to a million) from case number `from` (by default 1).
 * @throws {InputError} As `solve` does, even for a fault outside the window.
 */
export declare function readCases<G extends GameId>(game: G, input: Text, options?: ReadOptions & {
    from?: number | undefined;
    count?: number | undefined;
}): Case<ReadValues<G>>[];
/**
 * Finds the cases that someone's answers get wrong, and lists the first `limit` (by default 100).
 * It forgives line ends, spacing and layout, and nothing else.
 * @throws {InputError} For a fault in the input, never for one in the answers.
 */
export declare function check<G extends GameId>(game: G, input: Text, answers: Text, options?: ReadOptions & CountOptions & {
    limit?: number | undefined;
}): Report<ReadValues<G>>;
/** Writes valid judge input. Within one version, the same options give the same text. */
export declare function generate(game: GameId, options?: GenerateOptions): string;
/** Every game, with its rules, fields, limits and verdicts. */
export declare const games: readonly GameInfo[];
/**
 * Who wins a case, and why.
 * @throws {RangeError} With the code `"undecided"`, where `chefDivyamWinner` would.
 */
export declare function explain<G extends GameId>(game: G, ...values: [...values: Values<G>, options: CountOptions | undefined]): Explanation<G>;
/** Who wins a case, and why, with exact counts up to X = 10^15. */
export declare function explain<G extends GameId>(game: G, ...values: Values<G>): Explanation<G>;
/**
 * The outcome of each case in an area of up to 2^24 cells, row by row: 1 where the first player
 * wins, 0 where the second does, and 255 where that cannot be decided.
 */
export declare function outcomeTable(game: GameId, area: Area): Uint8Array;
/**
 * The exact share of cases that the first player wins in each of up to 2^22 blocks, row by row. A block
 * with a value above 2^28 may be NaN, where it would take a long count or work for each case.
 */
export declare function winShares(game: GameId, area: Blocks): Float64Array;
/** Starts a game from a case. For `chef-divyam`, X is at most 20, so that X! fits in 64 bits. */
export declare function startMatch<G extends GameId>(game: G, ...values: Values<G>): Match;
export {};
