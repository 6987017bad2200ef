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

/**
 * "Chef" or "Divyam". `options` may have a `countLimit`.
 */
export function chefDivyamWinner(x: any, y: any, options?: object): string;

/**
 * "God Li" or "Master Qiu".
 */
export function dotaWinner(a: any, b: any): string;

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

export function parseValue(text: any): bigint;

export function primeCount(x: any, options?: object): bigint;

/**
 * "Thankyou Shaktiman" or "Sorry Shaktiman".
 */
export function shaktiWinner(n: any): string;

export type InitInput = RequestInfo | URL | Response | BufferSource | WebAssembly.Module;

export interface InitOutput {
    readonly memory: WebAssembly.Memory;
    readonly chefDivyamWinner: (a: any, b: any, c: any) => [number, number, number, number];
    readonly dotaWinner: (a: any, b: any) => [number, number, number, number];
    readonly isPrime: (a: any) => [number, number, number];
    readonly knownCounts: () => any;
    readonly lane_chef_divyam: (a: number, b: number) => number;
    readonly lane_dota: (a: number, b: number) => number;
    readonly lane_shakti: (a: number) => number;
    readonly lane_wide_chef_divyam: (a: bigint, b: bigint, c: number) => number;
    readonly lane_wide_dota: (a: bigint, b: bigint) => number;
    readonly lane_wide_shakti: (a: bigint) => number;
    readonly parseValue: (a: any) => [bigint, number, number];
    readonly primeCount: (a: any, b: any) => [bigint, number, number];
    readonly shaktiWinner: (a: any) => [number, number, number, number];
    readonly __wbindgen_malloc: (a: number, b: number) => number;
    readonly __wbindgen_realloc: (a: number, b: number, c: number, d: number) => number;
    readonly __wbindgen_free: (a: number, b: number, c: number) => void;
    readonly __wbindgen_exn_store: (a: number) => void;
    readonly __externref_table_alloc: () => number;
    readonly __wbindgen_externrefs: WebAssembly.Table;
    readonly __externref_table_dealloc: (a: number) => void;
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
