// Play: the user against a perfect opponent, or two people at one screen.
import { html, keyed, nothing } from "../../pkg/page/lit.js";
import { lookOf } from "../games/index.js";
import { grouped } from "../numbers.js";
import { bars } from "../parts/bars.js";
import { once } from "../parts/clicks.js";
import { choice, tickBox } from "../parts/controls.js";
import { caseFields, numberField } from "../parts/fields.js";
import { afresh } from "../parts/text.js";
import { lessonOf, moveList, statusOf } from "./commentary.js";
import { offerOf } from "./offer.js";
import { revealMoves, roomFor } from "./room.js";
import { canUndo, matchOf, undone, withMove, withNewGame, withSide, withStart, withTexts, withTurns } from "./state.js";

export { keysOf, open, refusesLink } from "./state.js";

/** @typedef {import("./state.js").State} State */
/** @typedef {import("./state.js").Match} Match */
/** @typedef {import("../store.js").Store<State>} Store */

const NO_MOVE = "Type a number to take, or press one below.";

/** A longer start may not fit beside its name, and the reason why a move is illegal is longer too. */
const LONGEST_SHORT = 10n ** 9n;

/** @type {State["turns"] | undefined} */
let drawnTurns;

/** @type {(store: Store, label: string, changeOf: () => Partial<State>, outcome?: string) => unknown} */
const turnButton = (store, label, changeOf, outcome) => html`
  <button
    type="button"
    class=${outcome ?? nothing}
    aria-label=${outcome ? `${label}, ${outcome}` : nothing}
    @click=${once(() => store.step(changeOf()))}
  >${label}</button>`;

/** @type {(store: Store, match: Match, room: string) => unknown} */
const moveControls = (store, match, room) => {
  const { state } = store;
  const { moves, hasMore } = offerOf(match, state.isHinted);
  const buttons = moves.map(({ move, wins }) =>
    turnButton(
      store,
      grouped(move),
      () => withMove(state, move),
      state.isHinted ? (wins ? "winning" : "losing") : undefined,
    ),
  );
  const field = numberField({
    label: "Your move",
    text: state.moveText,
    problem: state.moveProblem,
    onType: (moveText) => store.adjust({ moveText, moveProblem: undefined }),
  });
  const play = () => store.step(state.moveText.trim() ? withMove(state, state.moveText) : { moveProblem: NO_MOVE });
  // Each position gets new buttons, so the focus moves to their group and a second Enter presses nothing.
  return html`
    <form class="entry" @submit=${(/** @type {Event} */ event) => event.preventDefault()}>
      ${field}<button class="primary" @click=${once(play)}>Play move</button>
      ${afresh(state.moveProblem ? nothing : html`<p class="hint">${lookOf(state.game).moveRule(match.position)}</p>`)}
    </form>
    <div class="stack options" .style=${room}>
      <div class="row moves" role="group" aria-label=${hasMore ? "Some of the legal moves" : "Legal moves"} tabindex="-1">
        ${keyed(match, afresh(buttons))}
      </div>
      ${hasMore ? html`<p class="hint">There are more legal moves than these. You can type any of them.</p>` : nothing}
    </div>`;
};

/** @type {(store: Store) => unknown} */
const commands = (store) => {
  const { state } = store;
  const { game, side, betterSide } = state;
  const suggestion =
    betterSide &&
    side !== "both" &&
    html`
      <div class="lesson">
        <p>Every game that ${game.players[side]} can win is a very short one. ${game.players[betterSide]}'s take more thought.</p>
        ${turnButton(store, `Play as ${game.players[betterSide]}`, () => withNewGame(state, betterSide))}
      </div>`;
  return html`
    <div class="commands">
      <div class="row">
        <button type="button" class="primary" @click=${once(() => store.step(withNewGame(state)))}>New game</button>
        ${turnButton(store, "Start again", () => withStart(state, state.values))}
        <button type="button" ?disabled=${!canUndo(state)} @click=${once(() => store.step(undone(state)))}>Undo</button>
      </div>
      <div aria-live="polite">${afresh(suggestion || nothing)}</div>
    </div>`;
};

/** @type {(store: Store) => unknown} */
const setUp = (store) => {
  const { game, side, isHinted, startProblem } = store.state;
  /**
   * Arrow keys pass through every side on the way. Like half a value, that must leave no trace.
   * @type {(side: State["side"]) => void}
   */
  const takeSide = (side) => store.type("side", (before) => withSide(before, side));
  return html`
    ${caseFields(store, withTexts, startProblem)}
    ${choice("You play", { ...game.players, both: "Two people" }, side, takeSide)}
    ${tickBox("Hint: mark winning moves", isHinted, (isHinted) => store.adjust({ isHinted }))}`;
};

/** @type {(store: Store) => unknown} */
export const draw = (store) => {
  const { state } = store;
  const { game, start, turns, isHinted } = state;
  const match = matchOf(state);
  if (turns !== drawnTurns) requestAnimationFrame(revealMoves);
  drawnTurns = turns;
  const lesson = lessonOf(state, (index) =>
    turnButton(store, `Go back to move ${grouped(index + 1)}`, () => withTurns(state, turns.slice(0, index))),
  );
  const isLong = start.position.some((value) => value > LONGEST_SHORT);
  const room = roomFor(start);
  return html`
    <div class="play">
      <section class="card stack game ${isLong ? "long" : ""}" aria-label="The game" tabindex="-1" .style=${room.game}>
        ${commands(store)}
        <div class="board stack ${match.winner ? "" : "live"}">
          <div role="status">${afresh([statusOf(state), match.winner ? lesson : nothing])}</div>
          ${bars(lookOf(game).positionBars(match, start, isHinted))}
        </div>
        ${match.winner ? nothing : [moveControls(store, match, room.options), afresh(lesson)]}
      </section>
      <section class="stack set-up" aria-label="The start">${setUp(store)}</section>
      <section class="stack record" aria-label="Moves"><h2>Moves</h2>${moveList(state)}</section>
    </div>`;
};
