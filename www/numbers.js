// Arithmetic on bigints that JavaScript lacks, and the one way in which the page writes a number.

export const MAX = 2n ** 64n - 1n;

/** @type {(a: bigint, b: bigint) => bigint} */
// biome-ignore lint/complexity/useMathMinMax: Math.min takes no bigints.
export const least = (a, b) => (a < b ? a : b);

/** @type {(value: bigint, low: bigint, high: bigint) => bigint} */
export const clamp = (value, low, high) => (value < low ? low : least(value, high));

/** @type {(a: bigint, b: bigint) => bigint} */
export const divideUp = (a, b) => (a + b - 1n) / b;

const NUMBER = new Intl.NumberFormat("en-US");
const PERCENT = new Intl.NumberFormat("en-US", { style: "percent", maximumFractionDigits: 4 });
const FINEST_SHARE = 1e-6;

/** @type {(value: number | bigint) => string} */
export const grouped = (value) => NUMBER.format(value);

/** @type {(count: number | bigint, noun: string) => string} */
export const plural = (count, noun) => `${grouped(count)} ${noun}${Number(count) === 1 ? "" : "s"}`;

/**
 * Never rounds some to none, or most to all.
 * @type {(share: number) => string}
 */
export const percent = (share) => {
  if (share > 0 && share < FINEST_SHARE) return `under ${PERCENT.format(FINEST_SHARE)}`;
  if (share < 1 && share > 1 - FINEST_SHARE) return `over ${PERCENT.format(1 - FINEST_SHARE)}`;
  return PERCENT.format(share);
};
