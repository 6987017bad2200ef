// The lines of a game in which both players take from one number.

/** @typedef {import("../../../pkg/index.js").Match} Match */

const WON = { label: "Won", claim: "is won", mark: "W", colour: "first" };
const LOST = { label: "Lost", claim: "is lost", mark: "L", colour: "second" };

export const METHOD =
  "A position is won if the player whose turn it is can force a win, and lost if not. So it is won when some move leaves a lost position, and lost when no move does. Start with the smallest, and work up.";

/** @type {(number: number, moves: { move: number, to: number, wins: boolean }[]) => string} */
const reasonFor = (number, moves) => {
  const best = moves.find(({ to }) => to === 0) ?? moves.find(({ wins }) => wins);
  if (best) return `From ${number}, take ${best.move} and leave ${best.to}, which is lost for the other player.`;
  if (moves.length === 0) return `There is no move from ${number}, so the player whose turn it is has lost.`;
  return `Every move from ${number} leaves the other player a won position: ${moves.map(({ to }) => to).join(", ")}.`;
};

/** @type {(matchAt: (number: number) => Match) => Pick<import("./index.js").Line, "answers" | "atZero" | "question" | "positionAt">} */
export const wonOrLost = (matchAt) => ({
  answers: [WON, LOST],
  atZero: LOST.label,
  question: (number) => `Your turn at ${number}: won or lost?`,
  positionAt(number) {
    const match = matchAt(number);
    const moves = match
      .moves(number)
      .map(({ move, wins }) => ({ move: Number(move), to: Number(match.play(move).position[0]), wins }));
    return { answer: match.favourite === match.turn ? WON : LOST, moves, reason: () => reasonFor(number, moves) };
  },
});
