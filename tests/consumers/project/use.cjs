const { chefDivyamWinner, dotaWinner, shaktiWinner, solve } = require("prime-games");

const answers = solve("dota", Buffer.from("输入\n1\n4 4")).output;
exports.result = [shaktiWinner(2), dotaWinner(2, 4n), chefDivyamWinner("2021", 42), Buffer.from(answers)].join();
