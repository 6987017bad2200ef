/* tslint:disable */
/* eslint-disable */

/**
 * A text that is answered as it arrives.
 */
export class Stream {
    free(): void;
    [Symbol.dispose](): void;
    /**
     * Answers the cases that the chunk completes.
     */
    feed(chunk: any, is_end: boolean): any;
    constructor(game: any, options: any);
}

export function bestMove(game: any, position: BigUint64Array | bigint[], first_to_move: boolean): bigint;

export function check(game: any, input: any, answers: any, options: any): any;

/**
 * "Chef" or "Divyam". `options` may have a `countLimit`.
 */
export function chefDivyamWinner(x: any, y: any, options?: object): string;

/**
 * The build reads this once, so that the package lists its games without compiling anything.
 */
export function describeGames(): any;

/**
 * "God Li" or "Master Qiu".
 */
export function dotaWinner(a: any, b: any): string;

/**
 * Options may follow the values.
 */
export function explain(game: any, values: any[]): any;

export function generate(game: any, options: any): any;

export function isPrime(n: any): boolean;

export function lane_chef_divyam(x: number, y: number): boolean;

export function lane_dota(a: number, b: number): boolean;

export function lane_shakti(n: number): boolean;

export function listMoves(game: any, position: BigUint64Array | bigint[], first_to_move: boolean, limit: any): any;

export function outcomeTable(game: any, area: any): Uint8Array;

export function parseValue(text: any): bigint;

export function playMove(game: any, position: BigUint64Array | bigint[], first_to_move: boolean, amount: any): any;

export function primeCount(x: any): bigint;

export function readCases(game: any, input: any, options: any): Array<any>;

/**
 * "Thankyou Shaktiman" or "Sorry Shaktiman".
 */
export function shaktiWinner(n: any): string;

export function solve(game: any, input: any, options: any): any;

export function start(): void;

export function startMatch(game: any, values: any[]): any;

export function winShares(game: any, area: any): Float64Array;

export type InitInput = RequestInfo | URL | Response | BufferSource | WebAssembly.Module;

export interface InitOutput {
    readonly memory: WebAssembly.Memory;
    readonly __wbg_stream_free: (a: number, b: number) => void;
    readonly bestMove: (a: any, b: number, c: number, d: number) => [bigint, number, number];
    readonly check: (a: any, b: any, c: any, d: any) => [number, number, number];
    readonly chefDivyamWinner: (a: any, b: any, c: any) => [number, number, number, number];
    readonly describeGames: () => any;
    readonly dotaWinner: (a: any, b: any) => [number, number, number, number];
    readonly explain: (a: any, b: number, c: number) => [number, number, number];
    readonly generate: (a: any, b: any) => [number, number, number];
    readonly isPrime: (a: any) => [number, number, number];
    readonly lane_chef_divyam: (a: number, b: number) => number;
    readonly lane_dota: (a: number, b: number) => number;
    readonly lane_shakti: (a: number) => number;
    readonly listMoves: (a: any, b: number, c: number, d: number, e: any) => [number, number, number];
    readonly outcomeTable: (a: any, b: any) => [number, number, number, number];
    readonly parseValue: (a: any) => [bigint, number, number];
    readonly playMove: (a: any, b: number, c: number, d: number, e: any) => [number, number, number];
    readonly primeCount: (a: any) => [bigint, number, number];
    readonly readCases: (a: any, b: any, c: any) => [number, number, number];
    readonly shaktiWinner: (a: any) => [number, number, number, number];
    readonly solve: (a: any, b: any, c: any) => [number, number, number];
    readonly start: () => void;
    readonly startMatch: (a: any, b: number, c: number) => [number, number, number];
    readonly stream_feed: (a: number, b: any, c: number) => [number, number, number];
    readonly stream_new: (a: any, b: any) => [number, number, number];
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
