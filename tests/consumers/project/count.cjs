const { primeCount, solve } = require("prime-games/async");

exports.counted = () =>
  Promise.all([primeCount(1e13), solve("dota", "1\n4 4")]).then(([count, { output }]) => `${count},${output}`);
