// Arithmetic on bigints that JavaScript lacks, and the one way in which the page writes a number.
import { internals } from "../pkg/index.js";

export const MAX = internals.limits.largestValue;

export const SIEVE_CAP_IN_WORDS = `${internals.limits.sieveCap / 1_000_000n} million`;

/** @type {(a: bigint, b: bigint) => bigint} */
// biome-ignore lint/complexity/useMathMinMax: Math.min takes no bigints.
export const least = (a, b) => (a < b ? a : b);

/** @type {(value: bigint, low: bigint, high: bigint) => bigint} */
export const clamp = (value, low, high) => (value < low ? low : least(value, high));

/** @type {(a: bigint, b: bigint) => bigint} */
export const divideUp = (a, b) => (a + b - 1n) / b;

const NUMBER = new Intl.NumberFormat("en-US");
const MOST_DECIMALS = 4;

/** @type {(value: number | bigint) => string} */
export const grouped = (value) => NUMBER.format(value);

/** @type {(count: number | bigint, noun: string) => string} */
export const plural = (count, noun) => `${grouped(count)} ${noun}${Number(count) === 1 ? "" : "s"}`;

/**
 * Has no more decimals than it takes to show one case among `cases`, and never rounds some to none, or most to all.
 * @type {(share: number, cases?: bigint) => string}
 */
export const percent = (share, cases = MAX) => {
  const decimals = Math.min(Math.max(`${cases}`.length - 2, 0), MOST_DECIMALS);
  const finest = 10 ** -decimals;
  /** @type {(value: number) => string} */
  const written = (value) => `${Number(value.toFixed(decimals))}%`;
  if (share > 0 && 100 * share < finest) return `under ${written(finest)}`;
  if (share < 1 && 100 * share > 100 - finest) return `over ${written(100 - finest)}`;
  return written(100 * share);
};
