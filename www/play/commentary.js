// The game in words: whose turn it is, the moves so far, and the move that lost it.
import { html, nothing } from "../../pkg/page/lit.js";
import { grouped } from "../numbers.js";
import { headline, typeset } from "../parts/text.js";
import { isHuman, matchOf } from "./state.js";

/** @typedef {import("./state.js").State} State */
/** @typedef {import("./state.js").Turn} Turn */

/** @type {(state: State, player: import("./state.js").Player) => string} */
const nameOf = ({ game, side }, player) => (player === side ? "You" : game.players[player]);

/** @type {(state: State, turn: Turn) => string} */
const describeTurn = (state, { before, move }) => `${nameOf(state, before.turn)} took ${grouped(move)}`;

/**
 * The index of the turn at which the player who is now losing last gave up a win, or −1. Without hints it is kept
 * back until the game is over.
 * @type {(state: State) => number}
 */
const losingTurnOf = (state) =>
  matchOf(state).winner || state.isHinted
    ? state.turns.findLastIndex(({ before, after }) => before.favourite !== after.favourite)
    : -1;

/** @type {(state: State) => unknown} */
export const statusOf = (state) => {
  const { game, side, turns, linkProblem } = state;
  const { winner, turn } = matchOf(state);
  const result = winner && (winner === side ? "You win" : `${game.players[winner]} wins`);
  const latest = turns.slice(side === "both" || turns.at(-1)?.before.turn === side ? -1 : -2);
  const opening = side === "both" ? "Take turns at this screen." : `You are ${game.players[side]}.`;
  return html`
    ${headline(winner ?? turn, result || (turn === side ? "Your turn" : `${game.players[turn]}'s turn`))}
    <p>${turns.length < 2 ? opening : ""} ${latest.map((one) => `${describeTurn(state, one)}. `)}</p>
    ${linkProblem ? html`<p class="bad">${typeset(linkProblem)}</p>` : nothing}`;
};

/** @type {(state: State, goBack: (index: number) => unknown) => unknown} */
export const lessonOf = (state, goBack) => {
  const { turns, start, isHinted } = state;
  const [{ winner, reason }, index] = [matchOf(state), losingTurnOf(state)];
  if (index >= 0)
    return html`
      <p><strong>Move ${grouped(index + 1)} threw away the win:</strong> ${describeTurn(state, turns[index])}.</p>
      <p>Before that move: ${typeset(turns[index].before.reason)}</p>
      ${goBack(index)}`;
  if (!winner) return isHinted ? html`<p>${typeset(reason)}</p>` : undefined;
  if (turns.length === 0) return html`<p>${typeset(reason)}</p>`;
  const summary = isHuman(state, winner) ? "The winner never let it slip." : "No move could have won from this start.";
  return html`<p><strong>${summary}</strong></p><p>At the start: ${typeset(start.reason)}</p>`;
};

/** @type {(state: State) => unknown} */
export const moveList = (state) => {
  if (state.turns.length === 0) return html`<p class="hint">No moves yet.</p>`;
  const losing = losingTurnOf(state);
  const items = state.turns.map((turn, i) => {
    const left = turn.after.position.find((value, field) => value !== turn.before.position[field]) ?? 0n;
    return html`
      <li>
        ${describeTurn(state, turn)} <span class="hint">(leaving ${grouped(left)})</span>
        ${i === losing ? html`<span class="bad">and threw away the win</span>` : nothing}
      </li>`;
  });
  return html`<div class="scroller log" tabindex="0" role="group" aria-label="Moves so far"><ol>${items}</ol></div>`;
};
