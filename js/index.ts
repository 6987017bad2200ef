export { InputError } from "./input-error.js";
export { check, generate, readCases, solve, solveStream } from "./judge.js";
export { explain, games, meanHits, outcomeTable, startMatch, winShares } from "./strategy.js";
export type * from "./types.js";
export { chefDivyamWinner, dotaWinner, isPrime, parseValue, primeCount, shaktiWinner } from "./winners.js";
