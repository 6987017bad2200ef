const { dotaWinner, shaktiWinner, solve } = require("prime-games");
const { chefDivyamWinner } = require("prime-games/winners");

const answers = solve("dota", Uint8Array.of(0xc3, 0xa9, 10, 49, 10, 52, 32, 52)).output;
exports.result = [
  shaktiWinner(2),
  dotaWinner(2, 4n),
  chefDivyamWinner("2021", 42),
  String.fromCharCode(...answers),
].join();
