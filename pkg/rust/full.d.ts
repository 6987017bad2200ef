/* tslint:disable */
/* eslint-disable */

/**
 * What the package's fast lanes give. They take and give nothing but integers, so they need no glue.
 */
export enum LaneAnswer {
    SecondWins = 0,
    FirstWins = 1,
    /**
     * The functions above say why.
     */
    Refused = 2,
}

export class StreamedText {
    free(): void;
    [Symbol.dispose](): void;
    answerNext(): void;
    closeCalls(): BigUint64Array;
    constructor(game: any, options: any);
    /**
     * Answers the cases that the part completes, but for their close calls.
     */
    read(part: any, is_end: boolean): void;
    sort(most: number): boolean;
    /**
     * The answers since the last that were taken. It makes any counts that the caller has not.
     */
    take(): any;
}

export class WholeText {
    free(): void;
    [Symbol.dispose](): void;
    answerNext(): void;
    closeCalls(): BigUint64Array;
    /**
     * What `solve` gives.
     */
    finish(): any;
    constructor(game: any, input: any, options: any);
    /**
     * Reads up to `bytes` more, and says whether that was all. It answers all but the close calls.
     */
    read(bytes: number): boolean;
    /**
     * What `check` gives, from what [`answers_for_report`] returned, and the same options.
     */
    report(answers: Uint8Array, options: any): any;
    sort(most: number): boolean;
}

/**
 * Refuses now what a report would refuse after a long count. Returns a copy of the answers.
 */
export function answersForReport(answers: any, options: any): Uint8Array;

export function appendTerms(earlier: BigUint64Array | bigint[], next: BigUint64Array | bigint[]): BigUint64Array;

export function bestMove(game: any, position: BigUint64Array | bigint[], is_first_to_move: boolean): bigint;

export function check(game: any, input: any, answers: any, options: any): any;

/**
 * "Chef" or "Divyam". `options` may have a `countLimit`.
 */
export function chefDivyamWinner(x: any, y: any, options?: object): string;

/**
 * The share of a count's cost that each of its chunks has.
 */
export function chunkShares(x: bigint): Float64Array;

export function countMemory(x: bigint): number;

export function describeGames(): any;

export function describeLimits(): any;

/**
 * "God Li" or "Master Qiu".
 */
export function dotaWinner(a: any, b: any): string;

/**
 * For an instance that outlives its count.
 */
export function dropTables(): void;

export function ensureGame(id: any): void;

/**
 * Returns whether there was the memory for the chunk. If so, its terms are the [`terms_length`] words at
 * [`terms_address`].
 */
export function evaluate_chunk(x: bigint, index: number): boolean;

export function explain(game: any, values: any[], options: any): any;

/**
 * π(x), from the terms of all its chunks. It is remembered.
 */
export function finishCount(x: bigint, terms: BigUint64Array | bigint[]): bigint;

export function generate(game: any, given: any): any;

export function isCloseCall(x: bigint, y: bigint): boolean;

export function isPrime(n: any): boolean;

/**
 * For another instance to learn. The objects are made by hand, since the small module has no serialiser.
 */
export function knownCounts(): { x: bigint, count: bigint }[];

export function lane_chef_divyam(x: number, y: number): number;

export function lane_dota(a: number, b: number): number;

export function lane_shakti(n: number): number;

export function lane_wide_chef_divyam(x: bigint, y: bigint, may_count: boolean): number;

export function lane_wide_dota(a: bigint, b: bigint): number;

export function lane_wide_shakti(n: bigint): number;

export function listMoves(game: any, position: BigUint64Array | bigint[], is_first_to_move: boolean, limit: any): any;

export function meanHits(first: any, step: any, blocks: any): Float64Array;

export function outcomeTable(game: any, given: any): Uint8Array;

/**
 * Each column is a `Uint32Array` or a `BigUint64Array` of `cases` values.
 */
export function outcomes(game: any, columns: any[], cases: number, options: any): Uint8Array;

export function parseValue(text: any): bigint;

export function plan(xs: BigUint64Array | bigint[]): any;

export function playMove(game: any, position: BigUint64Array | bigint[], is_first_to_move: boolean, amount: any): any;

export function primeCount(x: any, options?: object): bigint;

export function readCases(game: any, input: any, options: any): Array<any>;

export function remember(x: bigint, count: bigint): void;

export function routeTo(x: bigint): any;

/**
 * "Thankyou Shaktiman" or "Sorry Shaktiman".
 */
export function shaktiWinner(n: any): string;

export function solve(game: any, input: any, options: any): any;

/**
 * Logs a panic with its place. The small module runs the same code, and saves the room.
 */
export function start(): void;

export function startMatch(game: any, values: any[]): any;

export function step(x: bigint, from_x?: bigint | null, from_count?: bigint | null): any;

export function terms_address(): number;

export function terms_length(): number;

/**
 * For the arguments that the package reads itself, with the same refusals as any other.
 */
export function wholeNumber(name: string, value: any, least: bigint, most: bigint): bigint;

export function winShares(game: any, given: any): Float64Array;

export type InitInput = RequestInfo | URL | Response | BufferSource | WebAssembly.Module;

export interface InitOutput {
    readonly memory: WebAssembly.Memory;
    readonly __wbg_streamedtext_free: (a: number, b: number) => void;
    readonly __wbg_wholetext_free: (a: number, b: number) => void;
    readonly answersForReport: (a: any, b: any) => [number, number, number];
    readonly appendTerms: (a: number, b: number, c: number, d: number) => [number, number, number, number];
    readonly bestMove: (a: any, b: number, c: number, d: number) => [bigint, number, number];
    readonly check: (a: any, b: any, c: any, d: any) => [number, number, number];
    readonly chefDivyamWinner: (a: any, b: any, c: any) => [number, number, number, number];
    readonly chunkShares: (a: bigint) => [number, number, number, number];
    readonly countMemory: (a: bigint) => [number, number, number];
    readonly describeGames: () => any;
    readonly describeLimits: () => any;
    readonly dotaWinner: (a: any, b: any) => [number, number, number, number];
    readonly dropTables: () => void;
    readonly ensureGame: (a: any) => [number, number];
    readonly evaluate_chunk: (a: bigint, b: number) => number;
    readonly explain: (a: any, b: number, c: number, d: any) => [number, number, number];
    readonly finishCount: (a: bigint, b: number, c: number) => [bigint, number, number];
    readonly generate: (a: any, b: any) => [number, number, number];
    readonly isCloseCall: (a: bigint, b: bigint) => number;
    readonly isPrime: (a: any) => [number, number, number];
    readonly knownCounts: () => any;
    readonly lane_chef_divyam: (a: number, b: number) => number;
    readonly lane_dota: (a: number, b: number) => number;
    readonly lane_shakti: (a: number) => number;
    readonly lane_wide_chef_divyam: (a: bigint, b: bigint, c: number) => number;
    readonly lane_wide_dota: (a: bigint, b: bigint) => number;
    readonly lane_wide_shakti: (a: bigint) => number;
    readonly listMoves: (a: any, b: number, c: number, d: number, e: any) => [number, number, number];
    readonly meanHits: (a: any, b: any, c: any) => [number, number, number, number];
    readonly outcomeTable: (a: any, b: any) => [number, number, number, number];
    readonly outcomes: (a: any, b: number, c: number, d: number, e: any) => [number, number, number, number];
    readonly parseValue: (a: any) => [bigint, number, number];
    readonly plan: (a: number, b: number) => any;
    readonly playMove: (a: any, b: number, c: number, d: number, e: any) => [number, number, number];
    readonly primeCount: (a: any, b: any) => [bigint, number, number];
    readonly readCases: (a: any, b: any, c: any) => [number, number, number];
    readonly remember: (a: bigint, b: bigint) => [number, number];
    readonly routeTo: (a: bigint) => any;
    readonly shaktiWinner: (a: any) => [number, number, number, number];
    readonly solve: (a: any, b: any, c: any) => [number, number, number];
    readonly start: () => void;
    readonly startMatch: (a: any, b: number, c: number) => [number, number, number];
    readonly step: (a: bigint, b: number, c: bigint, d: number, e: bigint) => [number, number, number];
    readonly streamedtext_answerNext: (a: number) => [number, number];
    readonly streamedtext_closeCalls: (a: number) => [number, number];
    readonly streamedtext_new: (a: any, b: any) => [number, number, number];
    readonly streamedtext_read: (a: number, b: any, c: number) => [number, number];
    readonly streamedtext_sort: (a: number, b: number) => number;
    readonly streamedtext_take: (a: number) => [number, number, number];
    readonly terms_address: () => number;
    readonly terms_length: () => number;
    readonly wholeNumber: (a: number, b: number, c: any, d: bigint, e: bigint) => [bigint, number, number];
    readonly wholetext_answerNext: (a: number) => [number, number];
    readonly wholetext_closeCalls: (a: number) => [number, number];
    readonly wholetext_finish: (a: number) => [number, number, number];
    readonly wholetext_new: (a: any, b: any, c: any) => [number, number, number];
    readonly wholetext_read: (a: number, b: number) => [number, number, number];
    readonly wholetext_report: (a: number, b: any, c: any) => [number, number, number];
    readonly wholetext_sort: (a: number, b: number) => number;
    readonly winShares: (a: any, b: any) => [number, number, number, number];
    readonly __wbindgen_malloc: (a: number, b: number) => number;
    readonly __wbindgen_realloc: (a: number, b: number, c: number, d: number) => number;
    readonly __wbindgen_free: (a: number, b: number, c: number) => void;
    readonly __wbindgen_exn_store: (a: number) => void;
    readonly __externref_table_alloc: () => number;
    readonly __wbindgen_externrefs: WebAssembly.Table;
    readonly __externref_table_dealloc: (a: number) => void;
    readonly __externref_drop_slice: (a: number, b: number) => void;
    readonly __wbindgen_start: () => void;
}

export type SyncInitInput = BufferSource | WebAssembly.Module;

/**
 * Instantiates the given `module`, which can either be bytes or
 * a precompiled `WebAssembly.Module`.
 *
 * @param {{ module: SyncInitInput }} module - Passing `SyncInitInput` directly is deprecated.
 *
 * @returns {InitOutput}
 */
export function initSync(module: { module: SyncInitInput } | SyncInitInput): InitOutput;

/**
 * If `module_or_path` is {RequestInfo} or {URL}, makes a request and
 * for everything else, calls `WebAssembly.instantiate` directly.
 *
 * @param {{ module_or_path: InitInput | Promise<InitInput> }} module_or_path - Passing `InitInput` directly is deprecated.
 *
 * @returns {Promise<InitOutput>}
 */
export default function __wbg_init (module_or_path?: { module_or_path: InitInput | Promise<InitInput> } | InitInput | Promise<InitInput>): Promise<InitOutput>;
