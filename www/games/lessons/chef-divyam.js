import { startMatch } from "../../../pkg/index.js";
import { METHOD, wonOrLost } from "./won-or-lost.js";

/** Its factorial is above every board on the lines. */
const X = 5;

/**
 * A game starts only at a factorial. Taking 1 is always legal, and leads from there to any smaller board.
 * @type {(y: number, last: number, task: string) => import("./index.js").Line}
 */
const boards = (y, last, task) => ({
  title: `Y = ${y}: boards from 1 to ${last}`,
  task,
  last,
  ...wonOrLost((board) => {
    let match = startMatch("chef-divyam", X, y);
    while (match.position[0] > board) match = match.play(1);
    return match;
  }),
});

/** @type {import("./index.js").Lesson} */
export const chefDivyam = {
  rule: [
    "Two players share a number on a board, which starts at X!, and take turns. On your turn, take away any number that is built from at most Y different primes, but no more than the board holds. Whoever brings the board to 0 wins.",
    "With Y = 1 you may take 1, 2, 3, 4, 5, 7, 8, 9 and many more, but not 6 = 2 × 3 or 10 = 2 × 5.",
  ],
  example: { title: "3! = 6, with Y = 1", values: [3, 1], refused: 6, moves: [2, 4] },
  method: `${METHOD} A board of 0 is lost, since the other player has just won.`,
  lines: [
    boards(1, 30, "Mark each board W if it is won, or L if it is lost."),
    boards(2, 60, "Now a move may use two different primes. Where do the lost boards go?"),
  ],
  questions: [
    "Which boards are lost when Y is 1, and when it is 2? What do you expect for 3?",
    "Why must that be so for every board, however large?",
    "For which X and Y is the first board, X!, lost?",
  ],
  asked: [
    [1, 2],
    [2021, 42],
  ],
  table: { x: "3", y: "1" },
};
