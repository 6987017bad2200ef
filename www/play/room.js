// The list of moves changes its length at every turn. These keep the page still while it does.

/** @type {(selector: string) => DOMRect | undefined} */
const boxOf = (selector) => document.querySelector(selector)?.getBoundingClientRect();

/** @type {{ start: object, width: number } | undefined} */
let drawn;

/**
 * Styles that hold the game's card and its moves at their present heights, so that no control rises from below to
 * under the finger. Another start gives the room back.
 * @type {(start: object) => { game: string, options: string }}
 */
export const roomFor = (start) => {
  const isSameGame = drawn?.start === start && drawn.width === innerWidth;
  drawn = { start, width: innerWidth };
  /** @type {(selector: string) => string} */
  const styleOf = (selector) => `--room: ${(isSameGame && boxOf(selector)?.height) || 0}px`;
  return { game: styleOf(".game"), options: styleOf(".options") };
};

/** The board follows the user down a long list of moves. This scrolls back if the next list is hidden under it. */
export function revealMoves() {
  const board = boxOf(".board");
  const moves = boxOf(".moves");
  if (!board || document.activeElement?.closest(".set-up")) return;
  scrollBy(0, Math.min(0, board.top) + Math.min(0, moves ? moves.top - board.bottom : 0));
}
