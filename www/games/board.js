// The position of a game in which both players take from one number.
import { grouped } from "../numbers.js";

/** @type {(name: string) => import("./index.js").Look["positionBars"]} */
export const boardBars = (name) => (match, _, isHinted) => {
  const [board] = match.position;
  /** @type {import("../parts/bars.js").Bar} */
  const boardBar = { name, value: grouped(board), pieces: [{ size: board, colour: "plain" }] };
  if (match.winner) return [boardBar];
  // Without hints it looks strictly below the board, so that it never tells players that they have already lost.
  const lost = (isHinted ? match : match.play(1)).nearestLost ?? board;
  return [
    boardBar,
    {
      name: isHinted ? "Nearest lost position" : "Nearest lost position below",
      value: grouped(lost),
      pieces: [
        { size: lost, colour: "second" },
        { size: board - lost, colour: "spent" },
      ],
    },
  ];
};
