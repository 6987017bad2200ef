// prime-games/winners
export { isPrimeGamesError } from "./errors.js";
export * from "./winners.js";
