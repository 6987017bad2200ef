// Deals a start that is worth playing.
import { startMatch } from "../../pkg/index.js";
import { lookOf } from "../games/index.js";
import { isWonInOneMove, opponentMove } from "./opponent.js";

/** @typedef {import("./state.js").Match} Match */
/** @typedef {import("./state.js").Player} Player */

const DEALS_TRIED = 200;

/**
 * Whether the side that can win needs more than one move, and has a way to go wrong.
 * @type {(start: Match) => boolean}
 */
const isWorthPlaying = (start) => {
  const match = start.favourite === start.turn ? start : start.play(opponentMove(start));
  return !isWonInOneMove(match) && match.moves().some(({ wins }) => !wins);
};

/**
 * Other values, from which the side can win. If it can only win at once, `betterSide` is the one that has a real game.
 * @type {(state: Pick<import("./state.js").State, "game" | "side" | "values">, random?: () => number) => { values: bigint[], betterSide?: Player }}
 */
export const deal = ({ game, side, values: present }, random = Math.random) => {
  /** @type {ReturnType<typeof deal>} */
  const fallback = { values: present };
  for (let i = 0; i < DEALS_TRIED; i++) {
    const values = lookOf(game).deals.map(([low, high]) => BigInt(low + Math.floor(random() * (high - low + 1))));
    if (`${values}` === `${present}`) continue;
    const start = startMatch(game.id, ...values);
    if (side === "both" || side === start.favourite) {
      if (isWorthPlaying(start)) return { values };
      fallback.values = values;
    } else if (!fallback.betterSide && isWorthPlaying(start)) fallback.betterSide = start.favourite;
  }
  return fallback;
};
