import { grouped, MAX } from "../numbers.js";
import { boardBars } from "./board.js";
import { JUDGE, LOST_POSITION } from "./terms.js";

/** @type {import("./index.js").Look} */
export const shakti = {
  gist: "Subtract a divisor",
  ruleTerms: [
    { name: "divisor", meaning: "A number that goes into another with nothing over. Those of 6 are 1, 2, 3 and 6." },
  ],
  terms: [
    JUDGE,
    LOST_POSITION,
    {
      name: "Grundy value",
      meaning:
        "A position's score: the least of 0, 1, 2, … that no move from it leads to. It is 0 when the player to move loses.",
    },
  ],
  proof: {
    pattern: "Every even number is won, and every odd number is lost.",
    why: [
      "An odd number has only odd divisors, and odd minus odd is even. So every move from an odd number leaves an even one.",
      "From an even number, taking 1 leaves an odd one. A player who holds an even number can therefore hand over odd numbers again and again. The numbers keep falling, and the last of them is 1, where the other player is stuck.",
    ],
    answer:
      "Shaktiman moves first, so he wins exactly when N is even. A program need not play at all: it looks at the last digit.",
  },
  example: [60n],
  playExample: [60n],
  deals: [[10, 60]],
  zoom: 48,
  winnerFunction: "shaktiWinner",
  marks: ["K", "S"],
  whole: [10n ** 6n],
  widest: [MAX],
  mapNote: "Odd and even take turns, so from afar the table is one flat colour.",
  reasonBars: ([n], explanation) => {
    const { move } = /** @type {import("../../pkg/index.js").Explanation<"shakti">} */ (explanation);
    if (move === null) return [];
    return [
      {
        name: "A winning move",
        value: `take ${grouped(move)}`,
        pieces: [
          { size: n - move, colour: "second", label: `${grouped(n - move)}, odd` },
          { size: move, colour: "spent" },
        ],
      },
    ];
  },
  positionBars: boardBars("Number"),
  moveRule: () => "A move takes away a smaller divisor of the number.",
  detail: {
    name: "Grundy value",
    shades: [
      { colour: "second", label: "0: Kilwish wins" },
      ...["1", "2", "3", "4", "5 or more"].map((label, i) => ({ colour: `first-${i + 1}`, label })),
    ],
    mark: String,
    describe: (cell) => `Grundy value ${cell}`,
  },
};
