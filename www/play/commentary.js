// The game in words: whose turn it is, the moves so far, and the move that lost it.
import { html, nothing } from "../../pkg/page/lit.js";
import { lookOf } from "../games/index.js";
import { grouped } from "../numbers.js";
import { glossary } from "../parts/terms.js";
import { afresh, headline, typeset } from "../parts/text.js";
import { matchOf } from "./state.js";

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

/** @type {(index: number) => string} */
const slipAt = (index) => `Move ${grouped(index + 1)} threw away the win.`;

/**
 * One line, so that a warning can stand where the user is looking and move nothing.
 * @type {(state: State) => unknown}
 */
const outlook = (state) => {
  const index = losingTurnOf(state);
  const { favourite } = matchOf(state);
  return index >= 0 && favourite !== state.side
    ? html`<p class="bad">${slipAt(index)}</p>`
    : html`<p>${nameOf(state, favourite)} can win from here.</p>`;
};

/** @type {(state: State) => unknown} */
export const statusOf = (state) => {
  const { game, side, turns, isHinted, linkProblem } = state;
  const { winner, turn } = matchOf(state);
  const result = winner && (winner === side ? "You win" : `${game.players[winner]} wins`);
  const latest = turns.slice(side === "both" || turns.at(-1)?.before.turn === side ? -1 : -2);
  const opening = side === "both" ? "Take turns at this screen." : `You are ${game.players[side]}.`;
  const news = [...(turns.length < 2 ? [opening] : []), ...latest.map((one) => `${describeTurn(state, one)}.`)];
  return html`
    ${headline(winner ?? turn, result || (turn === side ? "Your turn" : `${game.players[turn]}'s turn`))}
    <p class="news">${news.map((sentence) => html`<span>${sentence}</span> `)}</p>
    ${isHinted && !winner ? outlook(state) : nothing}
    ${linkProblem ? html`<p class="bad">${typeset(linkProblem)}</p>` : nothing}`;
};

/**
 * Why the game goes as it does: at its end, and with hints at every move.
 * @type {(state: State, goBack: (index: number) => unknown) => unknown}
 */
export const lessonOf = (state, goBack) => {
  const { game, turns, start, isHinted } = state;
  const match = matchOf(state);
  const index = losingTurnOf(state);
  // At the end of a game the button stands beside the summary, where the board was and no move was.
  /** @type {(summary: unknown, when: string, match: import("./state.js").Match, action?: unknown) => unknown} */
  const lesson = (summary, when, { reason }, action) => html`
    <div class="lesson">
      ${summary ? html`<div class="row summary"><p><strong>${summary}</strong></p> ${action}</div>` : nothing}
      <p>${when} ${typeset(reason)}</p>
      ${summary ? nothing : action} ${glossary(lookOf(game).terms, reason, isHinted && !match.winner ? "lost position" : "")}
    </div>`;
  if (index >= 0) {
    const when = `${describeTurn(state, turns[index])} at move ${grouped(index + 1)}. Before that move:`;
    return lesson(match.winner && slipAt(index), when, turns[index].before, goBack(index));
  }
  if (!match.winner && !isHinted) return nothing;
  if (!match.winner || turns.length === 0) return lesson("", "", match);
  return lesson(
    `${game.players[match.winner]} had a win from the start, and never let it slip.`,
    "At the start:",
    start,
  );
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
  return html`<div class="scroller log" tabindex="0" role="group" aria-label="Moves so far"><ol>${items.map(afresh)}</ol></div>`;
};
