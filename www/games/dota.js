import { grouped, plural, SIEVE_CAP_IN_WORDS } from "../numbers.js";
import { partOf } from "./board.js";
import { JUDGE, PRIME } from "./terms.js";

const LEADS = ["Qiu 2 hits ahead", "Qiu 1 ahead", "Tied: Li strikes first", "Li 1 ahead", "Li 2 hits ahead"];
const COLOURS = ["second-deep", "second", "first-1", "first-3", "first-5"];

const HIT_POINTS = ["God Li's hit points", "Master Qiu's hit points"];

/** @type {(name: string, hits: bigint[], colour: "first" | "second") => import("../parts/bars.js").Bar} */
const attack = (name, hits, colour) => ({
  name,
  value: plural(hits.length, "hit"),
  pieces: hits.map((size) => ({ size, colour, label: grouped(size) })),
});

/** @type {import("./index.js").Look} */
export const dota = {
  gist: "A duel in primes",
  ruleTerms: [{ name: "hit point", meaning: "One unit of a player's strength. Attacks take them away." }, PRIME],
  terms: [
    { name: "hit", meaning: "One attack. The hits of a total are the fewest attacks that bring it to exactly 0." },
    JUDGE,
  ],
  proof: {
    pattern:
      "1 and the primes take one hit. Any other total takes two if it is even, or if it is 2 more than a prime. All the rest take three.",
    why: [
      "Every even number from 4 up is a sum of two primes. That is Goldbach's conjecture: nobody has proved it, but it has been checked to 4·10¹⁸, and above that prime-games finds the two primes before it answers.",
      "Two hits make an odd total only if one of them is even, and the only even prime is 2. So an odd total that is not prime takes two hits just when taking 2 leaves a prime. Otherwise it takes three, which Helfgott proved is always enough.",
    ],
    answer:
      "The two totals never affect each other, so the game is a race. God Li attacks first, so he wins exactly when B takes no more hits than A.",
  },
  example: [10n, 9n],
  playExample: [16n, 28n],
  zoom: 32,
  whole: [10n ** 8n, 10n ** 8n],
  mapNote: "From afar, the primes are spread so evenly that the table is nearly one colour.",
  whyGrey: { map: `past ${SIEVE_CAP_IN_WORDS}, a map this wide would have to test too many totals.` },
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
      pieces: partOf(left, start.position[i], i === 0 ? "first" : "second"),
    })),
  moveRule: () => "A move takes 1 or a prime from the other player.",
  detail: {
    name: "Difference in hits",
    shades: LEADS.map((label, i) => ({ colour: COLOURS[i], label })),
    mark: (cell) => ["−2", "−1", "0", "+1", "+2"][cell],
    describe: (cell) => LEADS[cell],
  },
};
