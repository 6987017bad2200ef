import { grouped, plural } from "../numbers.js";
import { PRIME } from "./terms.js";

const LEADS = ["Qiu 2 hits ahead", "Qiu 1 ahead", "Tied: Li strikes first", "Li 1 ahead", "Li 2 hits ahead"];
const COLOURS = ["second-deep", "second", "first-1", "first-3", "first-5"];

const HIT_POINTS = ["God Li's hit points", "Master Qiu's hit points"];

/** @type {(name: string, hits: bigint[], colour: "first" | "second") => import("../parts/bars.js").Bar} */
const attack = (name, hits, colour) => ({
  name,
  value: plural(hits.length, "hit"),
  pieces: hits.map((size) => ({ size, colour, label: grouped(size) })),
});

/** @type {Partial<import("./index.js").Look>} */
export const dota = {
  gist: "A duel in primes",
  terms: [
    { name: "hit point", meaning: "One unit of a player's strength. Attacks take them away." },
    PRIME,
    { name: "hit", meaning: "One attack. The hits of a total are the fewest attacks that bring it to exactly 0." },
  ],
  proof: [
    "The two totals never affect each other, so the game is a race. Let hits(h) be the fewest attacks that add up to h. God Li attacks first, so he wins exactly when hits(B) ≤ hits(A). The strips along the table's edges show those two numbers, and each cell just compares them.",
    "1 and the primes take one hit. Any other even number takes two, as a sum of two primes: that is Goldbach's conjecture, checked to 4·10¹⁸, and above that this page finds the two primes before it answers.",
    "Two hits can make an odd total only if one of them is 2, so an odd composite h takes two when h − 2 is prime. Otherwise it takes three, which Helfgott proved is always enough.",
  ],
  example: [10n, 9n],
  playExample: [16n, 28n],
  marks: ["Qiu", "Li"],
  deals: [
    [8, 60],
    [8, 60],
  ],
  winnerFunction: "dotaWinner",
  strip: {
    name: "Hits to take A or B",
    shades: [
      { colour: "strip-low", label: "1" },
      { colour: "strip-middle", label: "2" },
      { colour: "strip-high", label: "3" },
    ],
    mark: (level) => `${1 + 2 * level}`,
  },
  reasonBars: (_, explanation) => {
    const { hits } = /** @type {import("../../pkg/index.js").Explanation<"dota">} */ (explanation);
    return [attack("God Li takes B in", hits.b, "first"), attack("Master Qiu takes A in", hits.a, "second")];
  },
  positionBars: ({ position }, start) =>
    position.map((left, i) => ({
      name: HIT_POINTS[i],
      value: grouped(left),
      pieces: [
        { size: left, colour: i === 0 ? "first" : "second" },
        { size: start.position[i] - left, colour: "spent" },
      ],
    })),
  detail: {
    name: "Difference in hits",
    shades: LEADS.map((label, i) => ({ colour: COLOURS[i], label })),
    mark: (cell) => ["−2", "−1", "0", "+1", "+2"][cell],
    describe: (cell) => LEADS[cell],
  },
};
