/**
 * A `TransformStream`. Node's `pipeline` takes one, but its types up to version 24 say that it does not. They do take
 * this call signature, which `this: never` keeps anything from calling.
 */
export declare type AnswerStream = TransformStream<Uint8Array, Uint8Array> & ((this: never, source: unknown) => AsyncIterable<Uint8Array>);

/** Cell (column, row) is the case (x + column, y + row). For `shakti` it is N = x + row × width + column. */
export declare interface Area extends CountOptions {
    x: Int;
    /** Needed by the games with two values. */
    y?: Int | undefined;
    width: number;
    height: number;
    /** `detail` is the Grundy value for `shakti`, and hits(A) − hits(B) + 2 for `dota`. */
    show?: "winner" | "detail" | undefined;
}

declare type AsBigints<Tuple> = {
    [Index in keyof Tuple]: bigint;
};

declare type AsColumns<Tuple> = {
    [Index in keyof Tuple]: Column;
};

export declare interface AsyncOptions {
    /** The largest X whose primes may be counted. Left out, it is 2^64 − 1. */
    countLimit?: Int | undefined;
    /** Once it aborts, the call rejects with its reason. */
    signal?: AbortSignal | undefined;
    /**
     * Gets the share of the work that is done, by cost. It never falls, and is 1 at the end.
     * `secondsLeft` is an estimate, and `null` until the pace is known.
     */
    onProgress?: ((share: number, secondsLeft: number | null) => void) | undefined;
    /**
     * The most workers. Left out, as many as the processor and the memory allow.
     * Node 20 does not see a container's quota of processors, so set it there.
     */
    threads?: number | undefined;
}

/**
 * Block (column, row) has `stepX` values from x + column × stepX, and `stepY` values from y + row × stepY.
 * For `shakti`, block i has `stepX` values from x + i × stepX.
 */
export declare interface Blocks {
    x: Int;
    /** Needed by the games with two values, as `stepY` is. */
    y?: Int | undefined;
    width: number;
    height: number;
    stepX: Int;
    stepY?: Int | undefined;
}

/** low ≤ π(X) ≤ high. */
export declare interface Bounds {
    low: bigint;
    high: bigint;
}

export declare interface Case<Read extends bigint[] = bigint[]> {
    /** Counted from 1. */
    case: number;
    /** The input line of the case's first value. */
    line: number;
    values: Read;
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
 * Finds the cases that someone's answers get wrong, and lists the first `limit` (by default 100).
 * It rejects with an `InputError` for a fault in the input, never for one in the answers.
 */
export declare function check<G extends GameId>(game: G, input: Text, answers: Text, options?: ReadOptions & AsyncOptions & {
    limit?: number | undefined;
}): Promise<Report<ReadValues<G>, Verdict<G>>>;

/** Who wins from X! when a move has at most Y distinct prime factors. Both are from 1 to 2^64 − 1. */
export declare function chefDivyamWinner(x: Int, y: Int, options?: AsyncOptions): Promise<Verdict<"chef-divyam">>;

/** One field's value in each case. */
export declare type Column = readonly Int[] | (ArrayBufferView & ArrayLike<number | bigint>);

export declare type Columns<G extends GameId> = GameId extends G ? Column[] : Extract<AsColumns<Catalogue[G]["values"]>, Column[]>;

export declare interface CountOptions {
    /**
     * The largest X whose primes may be counted, from 0 to 2^64 − 1. A close call above it is `"undecided"`.
     * Every X up to 2^28 is answered whatever this is, so with 0, time is linear in the input.
     * Left out, it is 10^15, and one call does about ten such counts' work at most.
     */
    countLimit?: Int | undefined;
}

/** The `code` of every error that the package throws. */
export declare type ErrorCode = "invalid-type" | "invalid-value" | "illegal-move" | "undecided" | "no-cases" | "count-mismatch" | "bad-row" | "ambiguous" | "not-text" | "not-strict" | "too-long" | "too-many-cases" | "unsupported-runtime" | "compile-blocked" | "crashed";

/** Who wins a case, and why. */
export declare function explain<G extends GameId>(game: G, ...values: [...values: Values<G>, options: AsyncOptions | undefined]): Promise<Explanation<G>>;

/** Who wins a case, and why. */
export declare function explain<G extends GameId>(game: G, ...values: Values<G>): Promise<Explanation<G>>;

/** For several games it is a union, which `game` narrows. */
export declare type Explanation<G extends GameId = GameId> = {
    game: G;
    verdict: Verdict<G>;
    winner: Player;
    /** Plain words, with the case's own numbers. */
    reason: string;
} & (G extends keyof Facts ? {
    game: G;
    verdict: Verdict<G>;
} & Facts[G] : object);

/** What each game adds to its explanation. */
declare interface Facts {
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
        primeCount: Bounds;
    };
}

/** What matters most about an output: the first of these that is true of it. */
export declare type Finding = "right" | "no-answers" | "not-lined-up" | "stops-early" | "extra-answers" | "wrong-answers" | "stray-lines";

/** A change of argument that leads on from a refusal of a text. */
export declare type Fix = {
    countLine: boolean;
} | {
    columns: string[];
} | {
    game: GameId;
} | {
    append: true;
};

export declare type GameId = keyof Catalogue;

export declare interface GameInfo {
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

export declare interface GenerateOptions {
    /** `random` (the default) mixes magnitudes, `edge` aims at likely bugs, and `max` is the judge's largest input. */
    kind?: "random" | "edge" | "max" | undefined;
    /** Up to 20 million. By default 100 for `random`, and otherwise at most the judge's limit. */
    cases?: number | undefined;
    /** 1 by default. */
    seed?: number | undefined;
    /** The largest value. The judge's limit by default. */
    maxValue?: Int | undefined;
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
    /**
     * Changes of argument that lead on. Those with `columns` come from the header and its first row, and none of them is
     * likelier than another. Each of the rest reads the whole text, unless a stream offers it.
     */
    readonly fixes: Fix[];
    /** Where a header does not name the fields: each of its names, whole and in order. Otherwise empty. */
    readonly names: string[];
    /** With the code `"undecided"`: what is proved of π(X). */
    readonly bounds?: Bounds;
}

/** A whole number. A `number` must be a safe integer, and a string is read as by `parseValue`. */
export declare type Int = number | bigint | string;

/** Whether this package threw `error`, and, if a `code` is given, with that code. */
export declare function isPrimeGamesError<Code extends ErrorCode = ErrorCode>(error: unknown, code?: Code): error is PrimeGamesError<Code>;

/** Whether this package threw `error`. */
export declare function isPrimeGamesError(error: unknown): error is PrimeGamesError;

/** A game in play. It never changes: `play` returns a new one. */
export declare interface Match {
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

export declare interface Mismatch<Read extends bigint[] = bigint[], Expected extends Verdict = Verdict> extends Case<Read> {
    expected: Expected;
    /** `null` where the answers ended before this case. */
    got: string | null;
}

/** Something worth knowing about a line, which is not an error. */
export declare interface Note {
    /** In a `Report`, the text that has the line. */
    about?: "input" | "answers";
    line: number;
    message: string;
}

export declare type Player = "first" | "second";

/** π(x), the number of primes up to x, for x from 0 to 2^64 − 1. */
export declare function primeCount(x: Int, options: AsyncOptions | undefined): Promise<bigint>;

/** π(x), the number of primes up to x, for x from 0 to 2^64 − 1. */
export declare function primeCount(x: Int): Promise<bigint>;

/** An error that the package threw. Its `code` narrows it. */
export declare type PrimeGamesError<Code extends ErrorCode = ErrorCode> = Code extends "undecided" ? Refusal<Code> & {
    readonly bounds: Bounds;
} : Code extends TextOnlyCode ? Refusal<Code> & {
    readonly line: number;
    readonly column: number;
    readonly fixes: Fix[];
    readonly names: string[];
} : Refusal<Code>;

export declare interface ReadOptions {
    /** Whether the first value is a count of cases. Left out, the reader works it out. */
    countLine?: boolean | undefined;
    /** The header's names for the game's fields, in the fields' order. Left out, they are the fields' own. */
    columns?: readonly string[] | undefined;
    /** Takes only the judge's exact format and limits, as a validator would. */
    strict?: boolean | undefined;
    /**
     * Makes `solve` give the input back as a table, with one more column, `Winner`. A row that sums up or has no values
     * is then no case, and no fault. A stream refuses it.
     */
    append?: boolean | undefined;
}

/** The values of one case, as they are given back. */
export declare type ReadValues<G extends GameId> = GameId extends G ? bigint[] : Extract<AsBigints<Catalogue[G]["values"]>, bigint[]>;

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

export declare interface Report<Read extends bigint[] = bigint[], Expected extends Verdict = Verdict> {
    /** Whether the output has the right answer to every case, and nothing else. */
    ok: boolean;
    finding: Finding;
    cases: number;
    /** How many answers the output has. Stray lines are none. */
    answers: number;
    /** Whether the answers belong to the cases in order. If not, no case is blamed or listed. */
    linedUp: boolean;
    /** `mistaken` and `missing` together. */
    wrong: number;
    /** How many cases are known to be answered wrongly, listed or not. */
    mistaken: number;
    /** How many fewer answers there are than cases. */
    missing: number;
    /** How many more answers there are than cases. */
    extra: number;
    /** How many lines are neither blank nor answers. They are set aside before the cases are compared. */
    strayCount: number;
    /** The numbers of the first 20 such lines. */
    strayLines: number[];
    /** The words of the first such line, cut short if it is long. */
    firstStray: string | null;
    /** Notes on the input, then on the answers. */
    notes: Required<Note>[];
    mismatches: Mismatch<Read, Expected>[];
    /** The wrongly answered case, listed or not, whose largest value is least. It fits `pattern`, if there is one. */
    smallest: Mismatch<Read, Expected> | null;
    /** What the wrong cases have in common: of the input's `cases` that fit, `wrong` were answered wrongly. */
    pattern: {
        description: string;
        cases: number;
        wrong: number;
    } | null;
}

export declare interface Solution<Output extends Text> {
    /** One verdict a line, each ending in "\n". With `append`, the table. */
    output: Output;
    cases: number;
    notes: Note[];
}

/**
 * Answers a whole judge input of up to 20 million cases. Text gives text, and bytes give bytes.
 * With `append`, the output is the input's table with a column of winners.
 * It rejects with an `InputError` if the text has no single sensible reading.
 */
export declare function solve(game: GameId, input: string, options?: ReadOptions & AsyncOptions): Promise<Solution<string>>;

export declare function solve(game: GameId, input: Uint8Array, options?: ReadOptions & AsyncOptions): Promise<Solution<ReturnType<typeof Uint8Array.of>>>;

export declare function solve(game: GameId, input: Text, options?: ReadOptions & AsyncOptions): Promise<Solution<Text>>;

/** Answers judge input of any length in flat memory. If the stream fails, what it gave before is void. */
export declare function solveStream(game: GameId, options?: StreamOptions & AsyncOptions): AnswerStream;

export declare interface StreamOptions extends Omit<ReadOptions, "append"> {
    /** Gets each note as it is found. */
    onNote?: ((note: Note) => void) | undefined;
}

/** Judge text. Bytes may be UTF-8, or UTF-16 with its byte order mark. */
export declare type Text = string | Uint8Array;

declare type TextOnlyCode = "no-cases" | "count-mismatch" | "bad-row" | "ambiguous" | `not-${string}` | `too-${string}`;

/** The values of one case. */
export declare type Values<G extends GameId> = GameId extends G ? Int[] : Catalogue[G]["values"];

/** What the judge prints for a case. */
export declare type Verdict<G extends GameId = GameId> = Catalogue[G]["verdict"];

export { }
