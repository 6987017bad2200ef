import { grouped, MAX, plural, SIEVE_CAP_IN_WORDS } from "../numbers.js";
import { boardBars } from "./board.js";
import { JUDGE, LOST_POSITION, PRIME } from "./terms.js";

/** @type {(explanation: import("../../pkg/index.js").Explanation) => { low: bigint, high: bigint }} */
const primeCountOf = (explanation) =>
  /** @type {import("../../pkg/index.js").Explanation<"chef-divyam">} */ (explanation).primeCount;

/** @type {import("./index.js").Look} */
export const chefDivyam = {
  gist: "Take down a factorial",
  ruleTerms: [
    { name: "factorial", meaning: "X! is 1 × 2 × … × X. So 3! is 6, and 4! is 24." },
    PRIME,
    {
      name: "distinct prime factor",
      meaning:
        "A prime that divides a number, counted once. 8 = 2 × 2 × 2 has one, 12 = 2 × 2 × 3 has two, and 1 has none.",
    },
  ],
  terms: [
    JUDGE,
    LOST_POSITION,
    { name: "π(X)", sign: "π(", meaning: "How many primes there are up to X. π(10) is 4, for 2, 3, 5 and 7." },
  ],
  proof: {
    pattern:
      "The lost boards are the multiples of P, where P is the first Y + 1 primes multiplied together. For Y = 1 that is 2 × 3 = 6, for Y = 2 it is 2 × 3 × 5 = 30, and for Y = 3 it is 210.",
    why: [
      "P is the smallest number with more than Y distinct prime factors. So every number below P is a legal move, and no multiple of P is.",
      "From a multiple of P, then, every move leaves a remainder. That remainder is below P, so the other player can take it and hand back a multiple of P. The boards keep falling, and the last multiple is 0.",
    ],
    answer:
      "The first board, X!, is a multiple of P just when the first Y + 1 primes are all at most X. So Divyam wins when π(X) is more than Y. Otherwise Chef wins, by taking the whole board. A program never works out X!: it only counts primes.",
  },
  example: [4n, 2n],
  playExample: [5n, 1n],
  zoom: 24,
  marks: ["D", "C"],
  // With a larger Y, the winning moves may all be beyond the buttons.
  deals: [
    [3, 6],
    [1, 2],
  ],
  winnerFunction: "chefDivyamWinner",
  // Each ends just past the curve of π(X), so that the curve fills the view.
  whole: [10n ** 6n, 80_000n],
  widest: [MAX, 44n * 10n ** 16n],
  whyGrey: {
    map: `past X = ${SIEVE_CAP_IN_WORDS}, a map this near the boundary would need too many counts of primes.`,
    table:
      "Y is between the proved bounds on the number of primes. At this size, they are counted only for a chosen case.",
  },
  startNote: ([x], { position: [board] }) => `The board starts at ${x}! = ${grouped(board)}.`,
  strip: { name: "Along X", shades: [{ colour: "strip-high", label: "primes" }], mark: () => "" },
  boundary: primeCountOf,
  reasonBars: ([, y], explanation) => {
    const { low, high } = primeCountOf(explanation);
    return [
      {
        name: "π(X), primes up to X",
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
  moveRule: ([, y]) => `A move takes away a number with at most ${plural(y, "distinct prime factor")}.`,
};
