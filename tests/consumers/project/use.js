import { dotaWinner, shaktiWinner, solve } from "prime-games";
import { chefDivyamWinner } from "prime-games/winners";

export const result = [
  shaktiWinner(2),
  dotaWinner(2, 4n),
  chefDivyamWinner("2021", 42),
  solve("dota", "输入\n1\n4 4").output,
].join();
