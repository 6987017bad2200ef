// The moves that get a button.

/** @typedef {import("./state.js").Match} Match */
/** @typedef {{ moves: ReturnType<Match["moves"]>, hasMore: boolean }} Offer */

const MOST_OFFERED = 60;

/**
 * Listing moves can need 64-bit factoring, which is too slow for every keystroke.
 * @type {{ match: Match, isHinted: boolean, offer: Offer } | undefined}
 */
let latest;

/**
 * The package's spread of many moves has the best one, often as its largest, which would give it away. So without
 * hints, the offer is the lower half of a spread twice as long.
 * @type {(match: Match, isHinted: boolean) => Offer}
 */
export const offerOf = (match, isHinted) => {
  if (latest?.match === match && latest.isHinted === isHinted) return latest.offer;
  const spread = match.moves(2 * MOST_OFFERED);
  const moves = isHinted ? match.moves(MOST_OFFERED) : spread.slice(0, MOST_OFFERED);
  latest = { match, isHinted, offer: { moves, hasMore: spread.length > moves.length } };
  return latest.offer;
};
