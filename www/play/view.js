// Play: the user against a perfect opponent, or two people at one screen.
import { html, keyed, nothing } from "../../pkg/page/lit.js";
import { lookOf } from "../games/index.js";
import { grouped } from "../numbers.js";
import { bars } from "../parts/bars.js";
import { choice, tickBox } from "../parts/controls.js";
import { caseFields, numberField } from "../parts/fields.js";
import { lessonOf, moveList, statusOf } from "./commentary.js";
import { isHuman, matchOf, withMove, withNewGame, withStart, withTurns } from "./state.js";

export { keysOf, open } from "./state.js";

/** @typedef {import("./state.js").State} State */
/** @typedef {import("./state.js").Match} Match */
/** @typedef {import("../store.js").Store<State>} Store */

const OFFERED_MOVES = 24;

/** @type {WeakMap<Match, { moves: ReturnType<Match["moves"]>, isSample: boolean }>} */
const offers = new WeakMap();

/** @type {State["turns"] | undefined} */
let drawnTurns;

/**
 * Listing moves can need 64-bit factoring, which is too slow for every keystroke.
 * @type {(match: Match) => { moves: ReturnType<Match["moves"]>, isSample: boolean }}
 */
const offerOf = (match) => {
  const offer = offers.get(match) ?? {
    moves: match.moves(OFFERED_MOVES),
    isSample: match.moves(OFFERED_MOVES + 1).length > OFFERED_MOVES,
  };
  offers.set(match, offer);
  return offer;
};

/** @type {(store: Store, label: string, changeOf: () => Partial<State>, outcome?: string) => unknown} */
const turnButton = (store, label, changeOf, outcome) => html`
  <button
    type="button"
    class=${outcome ?? nothing}
    aria-label=${outcome ? `${label}, ${outcome}` : nothing}
    @click=${() => store.step(changeOf())}
  >${label}</button>`;

/** @type {(store: Store, match: Match) => unknown} */
const moveControls = (store, match) => {
  const { state } = store;
  const { moves, isSample } = offerOf(match);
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
    hint: isSample ? "listed or not" : "",
    text: state.moveText,
    problem: state.moveProblem,
    onType: (moveText) => store.adjust({ moveText, moveProblem: undefined }),
  });
  /** @param {SubmitEvent} event */
  const submit = (event) => {
    event.preventDefault();
    if (state.moveText.trim()) store.step(withMove(state, state.moveText));
  };
  // Each position gets new buttons, so the focus moves to their group and a second Enter presses nothing.
  return html`
    <form class="entry" @submit=${submit}>${field}<button class="primary">Play move</button></form>
    <div class="row moves" role="group" aria-label="Legal moves" tabindex="-1">${keyed(match, html`${buttons}`)}</div>`;
};

/** @type {(store: Store) => unknown} */
const setUp = (store) => {
  const { state } = store;
  const sides = { ...state.game.players, both: "Two people" };
  /**
   * A person can join or leave a game in progress. Changing sides starts it again.
   * @type {(side: State["side"]) => void}
   */
  const takeSide = (side) => {
    const goesOn = side === "both" || (state.side === "both" && !matchOf(state).winner);
    store.step({ side, ...withTurns({ ...state, side }, goesOn ? state.turns : []) });
  };
  return html`
    ${caseFields(store, withStart, state.startProblem)}
    ${choice("You play", sides, state.side, takeSide)}
    ${tickBox("Hint: mark winning moves", state.isHinted, (isHinted) => store.adjust({ isHinted }))}`;
};

/** On a small screen the board may be scrolled away when the position changes. */
function revealBoard() {
  if (!document.activeElement?.closest(".set-up"))
    document.querySelector(".board")?.scrollIntoView({ block: "nearest" });
}

/** @type {(store: Store) => unknown} */
export const draw = (store) => {
  const { state } = store;
  const { game, start, turns, isHinted } = state;
  const [look, match] = [lookOf(game), matchOf(state)];
  if (turns !== drawnTurns) requestAnimationFrame(revealBoard);
  drawnTurns = turns;
  /** @type {(index: number) => Partial<State>} */
  const backTo = (index) => withTurns(state, turns.slice(0, index));
  const lastOwnTurn = turns.findLastIndex(({ before }) => isHuman(state, before.turn));
  const lesson = lessonOf(state, (index) =>
    turnButton(store, `Go back to move ${grouped(index + 1)}`, () => backTo(index)),
  );
  const lessonBox = lesson ? html`<div class="lesson">${lesson}</div>` : nothing;
  return html`
    <div class="play">
      <section class="card stack game" aria-label="The game" tabindex="-1">
        <div class="board stack">
          <div class="row commands">
            <button type="button" class="primary" @click=${() => store.step(withNewGame(state))}>New game</button>
            <button type="button" @click=${() => store.step(withStart(state, state.values.map(String)))}>Start again</button>
            <button type="button" ?disabled=${lastOwnTurn < 0} @click=${() => store.step(backTo(lastOwnTurn))}>Undo</button>
          </div>
          <div role="status">${statusOf(state)} ${match.winner ? lessonBox : nothing}</div>
          ${bars(look.positionBars(match, start, isHinted))}
          ${look.moveRule && !match.winner ? html`<p class="hint">${look.moveRule(match.position)}</p>` : nothing}
        </div>
        ${match.winner ? nothing : [moveControls(store, match), lessonBox]}
      </section>
      <section class="stack set-up" aria-label="The start">${setUp(store)}</section>
      <section class="stack record" aria-label="Moves"><h2>Moves</h2>${moveList(state)}</section>
    </div>`;
};
