import { chefDivyamWinner, dotaWinner, shaktiWinner } from "prime-games/winners";

console.log([shaktiWinner(2), dotaWinner(2, 4n), chefDivyamWinner("2021", 42)].join());
