export { isPrimeGamesError } from "./errors.js";
export { InputError } from "./input-error.js";
export { internals } from "./internals.js";
export { check, generate, readCases, solve, solveStream } from "./judge.js";
export { outcomes } from "./outcomes.js";
export { explain, games, meanHits, outcomeTable, startMatch, winShares } from "./strategy.js";
export type * from "./types.js";
export { chefDivyamWinner, dotaWinner, isPrime, parseValue, primeCount, shaktiWinner } from "./winners.js";
