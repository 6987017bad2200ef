// The types by which a task and its work speak to each other.

/**
 * @typedef {object} Watch
 * @property {AbortSignal} signal
 * @property {(share: number) => void} onProgress
 * @property {(need: Need | undefined) => void} onNeed
 */

/**
 * A task's wait for the counts of its close calls.
 * @typedef {object} Need
 * @property {BigUint64Array} xs In rising order.
 * @property {(options: CountOptions) => Promise<any>} work A call of the async entry, which makes those counts.
 * @property {(outcome: Promise<any>) => void} settle
 * @property {Watch} watch
 * @property {Offer} [offer]
 */

/** @typedef {{ xs: BigUint64Array, seconds: number | undefined }} Offer A count that waits for its button. */
/** @typedef {{ signal: AbortSignal, onProgress: (share: number, secondsLeft: number | null) => void }} CountOptions */

export {};
