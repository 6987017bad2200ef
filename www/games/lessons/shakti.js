import { startMatch } from "../../../pkg/index.js";
import { METHOD, wonOrLost } from "./won-or-lost.js";

/** @type {import("./index.js").Lesson} */
export const shakti = {
  rule: [
    "Two players share one number, N, and take turns. On your turn, choose a divisor of the number, but not the number itself, and take it away.",
    "From 6 you may take 1, 2 or 3. From 1 there is nothing that you may take, so if you are handed 1, you lose.",
  ],
  example: { title: "N = 6", values: [6], refused: 6, moves: [3, 1, 1] },
  method: METHOD,
  lines: [
    {
      title: "N from 1 to 30",
      task: "Mark each number W if it is won, or L if it is lost.",
      last: 30,
      ...wonOrLost((n) => startMatch("shakti", n)),
    },
  ],
  questions: [
    "Which numbers are lost?",
    "Why must that be so for every number, however large?",
    "How can you tell who wins from N without playing?",
  ],
  asked: [[212], [425]],
  table: { n: "6" },
};
