export { isPrimeGamesError } from "./errors.js";
export { InputError } from "./input-error.js";
export { check, generate, readCases, solve } from "./judge.js";
export { outcomes } from "./outcomes.js";
export { explain, games, outcomeTable, startMatch, winShares } from "./strategy.js";
export { solveStream } from "./stream.js";
export type * from "./types.js";
export { chefDivyamWinner, dotaWinner, isPrime, parseValue, primeCount, shaktiWinner } from "./winners.js";

// For the other entries and the page. The tag keeps these out of the published types.

/** @internal */
export { internals } from "./internals.js";
/** @internal */
export { meanHits } from "./strategy.js";
