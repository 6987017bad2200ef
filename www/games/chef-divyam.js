/** @type {Partial<import("./index.js").Look>} */
export const chefDivyam = {
  proof: [
    "Chef wins exactly when π(X), the number of primes up to X, is at most Y. The table's staircase steps at every prime.",
    "Let P be the product of the first Y + 1 primes. Every number below P is a legal move, and no multiple of P is. So from a multiple of P every move leaves a remainder, and the opponent can subtract that remainder. The multiples of P, 0 among them, are exactly the lost boards.",
    "X! is a multiple of P exactly when at least Y + 1 primes are at most X. If there are fewer, Chef takes the whole board at once.",
  ],
  example: [13n, 5n],
  playExample: [5n, 1n],
  zoom: 24,
  positionLabels: ["Board", "Most distinct primes"],
  boundary: (explanation) =>
    /** @type {import("../../pkg/index.js").Explanation<"chef-divyam">} */ (explanation).primeCount,
};
