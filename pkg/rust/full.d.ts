/* tslint:disable */
/* eslint-disable */

export class Parts {
    free(): void;
    [Symbol.dispose](): void;
    answer(index: number): void;
    /**
     * The X of each sorted close call, in rising order. The caller must then `answer` each.
     */
    closeCalls(): BigUint64Array;
    constructor(game: any, options: any);
    /**
     * Says that the parts will be those of this text. Returns a copy to cut them from, since the caller may
     * use its own bytes again before they are read.
     */
    of(input: any): Uint8Array;
    /**
     * Answers the cases that the part completes, but for their close calls.
     */
    read(part: any, is_end: boolean): void;
    /**
     * Puts up to `most` more close calls in order, and says whether that was all.
     */
    sort(most: number): boolean;
    /**
     * The answers since the last that were taken. It makes any counts that the caller has not.
     */
    take(): any;
}

export function appendTerms(earlier: BigUint64Array | bigint[], next: BigUint64Array | bigint[]): BigUint64Array;

export function bestMove(game: any, position: BigUint64Array | bigint[], first_to_move: boolean): bigint;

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

/**
 * The build reads this once, so that the package lists its games without compiling anything.
 */
export function describeGames(): any;

/**
 * "God Li" or "Master Qiu".
 */
export function dotaWinner(a: any, b: any): string;

export function ensureGame(id: any): void;

export function explain(game: any, values: any[], options: any): any;

/**
 * π(x), from the terms of all its chunks. It is remembered.
 */
export function finishCount(x: bigint, terms: BigUint64Array | bigint[]): bigint;

export function generate(game: any, options: any): any;

export function isCloseCall(x: bigint, y: bigint): boolean;

/**
 * Whether a count at `known` makes a full count to x needless.
 */
export function isNear(known: bigint, x: bigint): boolean;

export function isPrime(n: any): boolean;

export function lane_chef_divyam(x: number, y: number): number;

/**
 * Evaluates a chunk, and returns the address of its terms: their length and then their words. It is 0 for
 * lack of memory. This calls no import, so a worker needs nothing but the compiled module.
 */
export function lane_chunk(x: bigint, index: number): number;

export function lane_dota(a: number, b: number): number;

/**
 * Each remembered x, and then its count, for another instance to learn. Past the last it is 0.
 */
export function lane_known(index: number): bigint;

export function lane_shakti(n: number): number;

export function lane_wide_chef_divyam(x: bigint, y: bigint, may_count: boolean): number;

export function lane_wide_dota(a: bigint, b: bigint): number;

export function lane_wide_shakti(n: bigint): number;

export function listMoves(game: any, position: BigUint64Array | bigint[], first_to_move: boolean, limit: any): any;

export function meanHits(first: any, step: any, blocks: any): Float64Array;

export function outcomeTable(game: any, area: any): Uint8Array;

/**
 * The package has checked the columns: each is a `Uint32Array` or a `BigUint64Array` of `cases` values, with no 0.
 */
export function outcomes(game: any, columns: any[], cases: number, options: any): Uint8Array;

export function parseValue(text: any): bigint;

/**
 * The cost of reaching each of the rising `xs` beyond the sieve. It is negated where that takes a full count.
 */
export function plan(xs: BigUint64Array | bigint[]): Float64Array;

export function playMove(game: any, position: BigUint64Array | bigint[], first_to_move: boolean, amount: any): any;

export function primeCount(x: any, options?: object): bigint;

export function readCases(game: any, input: any, options: any): Array<any>;

/**
 * "Thankyou Shaktiman" or "Sorry Shaktiman".
 */
export function shaktiWinner(n: any): string;

export function solve(game: any, input: any, options: any): any;

export function start(): void;

export function startMatch(game: any, values: any[]): any;

/**
 * Takes a step towards π(x), and returns its cost: 0 once π(x) is at hand, and −1 if it takes a full count.
 * `reached` is empty at first, or a number with its count. The caller keeps it, so that no other call can
 * make it lose ground.
 */
export function step(x: bigint, reached: BigUint64Array): number;

/**
 * For the arguments that the package reads itself, with the same refusals as any other.
 */
export function wholeNumber(name: string, value: any, least: bigint, most: bigint): bigint;

export function winShares(game: any, area: any): Float64Array;

export type InitInput = RequestInfo | URL | Response | BufferSource | WebAssembly.Module;

export interface InitOutput {
    readonly memory: WebAssembly.Memory;
    readonly __wbg_parts_free: (a: number, b: number) => void;
    readonly appendTerms: (a: number, b: number, c: number, d: number) => [number, number];
    readonly bestMove: (a: any, b: number, c: number, d: number) => [bigint, number, number];
    readonly check: (a: any, b: any, c: any, d: any) => [number, number, number];
    readonly chefDivyamWinner: (a: any, b: any, c: any) => [number, number, number, number];
    readonly chunkShares: (a: bigint) => [number, number];
    readonly countMemory: (a: bigint) => number;
    readonly describeGames: () => any;
    readonly dotaWinner: (a: any, b: any) => [number, number, number, number];
    readonly ensureGame: (a: any) => [number, number];
    readonly explain: (a: any, b: number, c: number, d: any) => [number, number, number];
    readonly finishCount: (a: bigint, b: number, c: number) => bigint;
    readonly generate: (a: any, b: any) => [number, number, number];
    readonly isCloseCall: (a: bigint, b: bigint) => number;
    readonly isNear: (a: bigint, b: bigint) => number;
    readonly isPrime: (a: any) => [number, number, number];
    readonly lane_chef_divyam: (a: number, b: number) => number;
    readonly lane_chunk: (a: bigint, b: number) => number;
    readonly lane_dota: (a: number, b: number) => number;
    readonly lane_known: (a: number) => bigint;
    readonly lane_shakti: (a: number) => number;
    readonly lane_wide_chef_divyam: (a: bigint, b: bigint, c: number) => number;
    readonly lane_wide_dota: (a: bigint, b: bigint) => number;
    readonly lane_wide_shakti: (a: bigint) => number;
    readonly listMoves: (a: any, b: number, c: number, d: number, e: any) => [number, number, number];
    readonly meanHits: (a: any, b: any, c: any) => [number, number, number, number];
    readonly outcomeTable: (a: any, b: any) => [number, number, number, number];
    readonly outcomes: (a: any, b: number, c: number, d: number, e: any) => [number, number, number, number];
    readonly parseValue: (a: any) => [bigint, number, number];
    readonly parts_answer: (a: number, b: number) => [number, number];
    readonly parts_closeCalls: (a: number) => [number, number];
    readonly parts_new: (a: any, b: any) => [number, number, number];
    readonly parts_of: (a: number, b: any) => [number, number, number];
    readonly parts_read: (a: number, b: any, c: number) => [number, number];
    readonly parts_sort: (a: number, b: number) => number;
    readonly parts_take: (a: number) => [number, number, number];
    readonly plan: (a: number, b: number) => [number, number];
    readonly playMove: (a: any, b: number, c: number, d: number, e: any) => [number, number, number];
    readonly primeCount: (a: any, b: any) => [bigint, number, number];
    readonly readCases: (a: any, b: any, c: any) => [number, number, number];
    readonly shaktiWinner: (a: any) => [number, number, number, number];
    readonly solve: (a: any, b: any, c: any) => [number, number, number];
    readonly start: () => void;
    readonly startMatch: (a: any, b: number, c: number) => [number, number, number];
    readonly step: (a: bigint, b: number, c: number, d: any) => number;
    readonly wholeNumber: (a: number, b: number, c: any, d: bigint, e: bigint) => [bigint, number, number];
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
