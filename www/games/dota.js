const LEADS = ["Qiu 2 hits ahead", "Qiu 1 ahead", "Tied: Li strikes first", "Li 1 ahead", "Li 2 hits ahead"];
const COLOURS = ["second-deep", "second", "first-1", "first-3", "first-5"];

/** @type {Partial<import("./index.js").Look>} */
export const dota = {
  proof: [
    "The two totals never affect each other, so the game is a race. Let hits(h) be the fewest attacks that add up to h. God Li attacks first, so he wins exactly when hits(B) ≤ hits(A).",
    "1 and the primes take one hit. Any other even number takes two, as a sum of two primes: that is Goldbach's conjecture, checked to 4·10¹⁸, and above that this page finds the two primes before it answers.",
    "Two hits can make an odd total only if one of them is 2, so an odd composite h takes two when h − 2 is prime. Otherwise it takes three, which Helfgott proved is always enough.",
  ],
  example: [10n, 9n],
  playExample: [16n, 28n],
  marks: ["Qiu", "Li"],
  positionLabels: ["God Li's hit points", "Master Qiu's hit points"],
  detail: {
    name: "Difference in hits",
    shades: LEADS.map((label, i) => ({ colour: COLOURS[i], label })),
    mark: (cell) => ["−2", "−1", "0", "+1", "+2"][cell],
    describe: (cell) => LEADS[cell],
  },
};
