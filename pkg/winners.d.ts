export { shaktiWinner, dotaWinner, chefDivyamWinner, isPrime, primeCount, parseValue, type CountOptions, type Int, type Verdict } from "./index.js";
