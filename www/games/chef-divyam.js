import { grouped, MAX, plural } from "../numbers.js";
import { boardBars } from "./board.js";
import { LOST_POSITION, PRIME } from "./terms.js";

/** @type {(explanation: import("../../pkg/index.js").Explanation) => { low: bigint, high: bigint }} */
const primeCountOf = (explanation) =>
  /** @type {import("../../pkg/index.js").Explanation<"chef-divyam">} */ (explanation).primeCount;

/** @type {Partial<import("./index.js").Look>} */
export const chefDivyam = {
  gist: "Take down a factorial",
  terms: [
    { name: "factorial", sign: "!", meaning: "X! is 1 × 2 × … × X. So 3! is 6, and 4! is 24." },
    PRIME,
    {
      name: "distinct prime factor",
      meaning:
        "A prime that divides a number, counted once. 8 = 2 × 2 × 2 has one, 12 = 2 × 2 × 3 has two, and 1 has none.",
    },
    LOST_POSITION,
    { name: "π(X)", sign: "π(", meaning: "How many primes there are up to X. π(10) is 4, for 2, 3, 5 and 7." },
  ],
  proof: [
    "Chef wins exactly when π(X), the number of primes up to X, is at most Y. The table's staircase steps at every prime.",
    "Let P be the product of the first Y + 1 primes. Every number below P is a legal move, and no multiple of P is. So from a multiple of P every move leaves a remainder, and the opponent can subtract that remainder. The multiples of P, 0 among them, are exactly the lost boards.",
    "X! is a multiple of P exactly when at least Y + 1 primes are at most X. If there are fewer, Chef takes the whole board at once.",
  ],
  example: [13n, 5n],
  playExample: [5n, 1n],
  zoom: 24,
  deals: [
    [4, 7],
    [1, 4],
  ],
  winnerFunction: "chefDivyamWinner",
  // Each ends just past the curve of π(X), so that the curve fills the view.
  whole: [10n ** 6n, 80_000n],
  widest: [MAX, 44n * 10n ** 16n],
  strip: { name: "Along X", shades: [{ colour: "strip-high", label: "primes" }], mark: () => "" },
  boundary: primeCountOf,
  reasonBars: ([, y], explanation) => {
    const { low, high } = primeCountOf(explanation);
    return [
      {
        name: "π(X), primes in X!",
        value: low === high ? grouped(low) : `${grouped(low)} to ${grouped(high)}`,
        pieces: [
          { size: low, colour: "second" },
          { size: high - low, colour: "spent" },
        ],
      },
      { name: "Y, primes in a move", value: grouped(y), pieces: [{ size: y, colour: "first" }] },
    ];
  },
  positionBars: boardBars("Board"),
  moveRule: ([, y]) => `A move has at most ${plural(y, "distinct prime factor")}.`,
};
