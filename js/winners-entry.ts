// prime-games/winners
export { isPrimeGamesError } from "./errors.js";
export type { Bounds, CountOptions, ErrorCode, Int, PrimeGamesError, Verdict } from "./types.js";
export * from "./winners.js";
