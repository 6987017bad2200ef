// An opponent that never misses a win, and makes the user work for theirs.
import { attempt } from "../attempt.js";
import { divideUp } from "../numbers.js";

/** @typedef {import("../../pkg/index.js").Match} Match */

/** How many moves are weighed, and how many replies to each. */
const BREADTH = 16;

/** With moves up to this, the game is short whatever it takes. */
const SMALL_MOVE = 1000n;

/** How many amounts it tries one by one, in search of any move that does not lose at once. */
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

/** @type {(match: Match, least: bigint) => bigint | undefined} Of a spread of moves that do not lose at once. */
const hardestFrom = (match, least) => {
  const spread = match.moves(BREADTH).map(({ move }) => move);
  // Ties go to the earliest, which is the largest.
  const [hardest] = spread
    .reverse()
    .filter((move) => move >= least && survives(match, move))
    .map((move) => ({ move, ease: easeAfter(match, move) }))
    .sort((a, b) => a.ease - b.ease);
  return hardest?.move;
};

/** @type {(match: Match, least: bigint) => bigint | undefined} The first move that does not lose at once. */
const firstFrom = (match, least) => {
  for (let move = least; move < least + LONGEST_SEARCH; move++) if (survives(match, move)) return move;
};

/** @type {(match: Match) => bigint} */
export const opponentMove = (match) => {
  const best = match.bestMove();
  if (match.favourite === match.turn) return best;
  if (best <= SMALL_MOVE) return hardestFrom(match, divideUp(best, 4n)) ?? firstFrom(match, 1n) ?? best;
  // It is losing, and small moves would drag the game out. So it takes nearly all that it can, or else half.
  for (const least of [best - best / 1000n, best / 2n]) {
    const move = hardestFrom(match, least) ?? firstFrom(match, least);
    if (move) return move;
  }
  return best;
};
