import { explain, startMatch } from "../../../pkg/index.js";
import { plural } from "../../numbers.js";

const ANSWERS = [1, 2, 3].map((hits) => {
  const label = plural(hits, "hit");
  return { label, claim: `takes ${label}`, mark: `${hits}`, colour: `hits-${hits}` };
});

/** @type {(total: number) => import("./index.js").Position} */
const positionAt = (total) => {
  const [match, attack] = [startMatch("dota", 1, total), explain("dota", 1, total).hits.b];
  const moves = match
    .moves(total)
    .map(({ move }) => ({ move: Number(move), to: Number(match.play(move).position[1]) }));
  const way = attack.length === 1 ? `${total} can be taken all at once.` : `${total} = ${attack.join(" + ")}.`;
  const whyNotFewer = [
    `One hit cannot take ${total}, which is neither 1 nor a prime.`,
    `A first hit on ${total} leaves one of ${moves.map(({ to }) => to).join(", ")}. None of those is 1 or a prime, so a second cannot finish.`,
  ];
  return {
    answer: ANSWERS[attack.length - 1],
    moves,
    reason(guess) {
      const hits = ANSWERS.indexOf(guess) + 1;
      if (hits < attack.length) return whyNotFewer[hits - 1];
      return hits === attack.length ? way : `Fewer will do. ${way}`;
    },
  };
};

/** @type {import("./index.js").Lesson} */
export const dota = {
  rule: [
    "Each player has a total of hit points, and they take turns to attack. An attack takes 1 or a prime from the other player, but never more than that player has left.",
    "Bring the other player to exactly 0 before they do it to you, and you win.",
  ],
  example: { title: "A = 4 and B = 6", values: [4, 6], refused: 6, moves: [5, 3, 1] },
  method:
    "A hit is one attack. Nothing that you do protects your own total, so all that matters is how few hits bring a total to exactly 0. Start with the smallest, and work up.",
  lines: [
    {
      title: "Totals from 1 to 60",
      task: "Mark each total with the fewest hits that take it.",
      last: 60,
      answers: ANSWERS,
      atZero: "Finished",
      question: (total) => `The fewest hits for ${total}?`,
      positionAt,
    },
  ],
  questions: [
    "Which totals take one hit, which take two, and which take three?",
    "When can an odd total be taken in two hits, and why only then?",
    "How can you tell who wins from A and B without playing?",
  ],
  asked: [
    [2, 4],
    [4, 4],
  ],
  table: { a: "27", b: "4" },
};
