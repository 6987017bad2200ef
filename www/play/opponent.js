// An opponent that never misses a win, and makes the user work for theirs.
import { attempt } from "../attempt.js";

/** @typedef {import("../../pkg/index.js").Match} Match */

/** How many moves are weighed, and how many replies to each. */
const BREADTH = 16;

/** It takes at least a quarter of what its best move would, unless that loses at once. */
const SMALLEST_SHARE = 4n;

/** How far it looks, from 1 upwards, for any move that does not lose at once. */
const LONGEST_SEARCH = 500n;

/** @type {(match: Match) => boolean} */
export const isWonInOneMove = (match) => match.winner === null && match.play(match.bestMove()).winner !== null;

/** @type {(match: Match, move: bigint) => boolean} Whether it is legal, and does not lose at once. */
const survives = (match, move) => attempt(() => isWonInOneMove(match.play(move))).value === false;

/**
 * The share of the replies to a move that keep the win.
 * @type {(match: Match, move: bigint) => number}
 */
const easeAfter = (match, move) => {
  const replies = match.play(move).moves(BREADTH);
  return replies.filter(({ wins }) => wins).length / replies.length;
};

/** @type {(match: Match) => bigint} */
export const opponentMove = (match) => {
  const best = match.bestMove();
  if (match.favourite === match.turn) return best;
  // Small moves would drag the game out. Ties go to the earliest, which is the largest.
  const spread = match.moves(BREADTH).map(({ move }) => move);
  const moves = spread.filter((move) => SMALLEST_SHARE * move >= best).reverse();
  const [hardest] = moves
    .filter((move) => survives(match, move))
    .map((move) => ({ move, ease: easeAfter(match, move) }))
    .sort((a, b) => a.ease - b.ease);
  if (hardest) return hardest.move;
  for (let move = 1n; move < moves[0] && move <= LONGEST_SEARCH; move++) if (survives(match, move)) return move;
  return best;
};
