// Play's state, its link, and the changes that it goes through.
import { parseValue, startMatch } from "../../pkg/index.js";
import { keysOfCase, readLink, textsOfCase } from "../address.js";
import { attempt } from "../attempt.js";
import { lookOf } from "../games/index.js";
import { readCase } from "../parts/fields.js";
import { Store } from "../store.js";
import { deal } from "./deal.js";
import { opponentMove } from "./opponent.js";

/** @typedef {import("../../pkg/index.js").GameInfo} GameInfo */
/** @typedef {import("../../pkg/index.js").Match} Match */
/** @typedef {import("../../pkg/index.js").Player} Player */
/** @typedef {{ before: Match, move: bigint, after: Match }} Turn */
/** @typedef {Pick<State, "values" | "start" | "turns" | "side">} Played */
/** @typedef {import("../address.js").Keys} Keys */

/**
 * @typedef {object} State
 * @property {GameInfo} game
 * @property {string[]} texts What the start's fields hold.
 * @property {string} [startProblem]
 * @property {bigint[]} values The last start that could be played.
 * @property {Match} start
 * @property {Turn[]} turns
 * @property {Player | "both"} side
 * @property {Player} [betterSide] The side to suggest, where the user's has no game worth playing.
 * @property {Played} [replaced] The game that a new start ended, for Undo.
 * @property {boolean} isHinted
 * @property {string} moveText
 * @property {string} [moveProblem]
 * @property {string} [linkProblem]
 */

/** @type {(state: Pick<State, "start" | "turns">) => Match} */
export const matchOf = ({ start, turns }) => turns.at(-1)?.after ?? start;

/** @type {(state: Pick<State, "side">, player: Player) => boolean} */
const isHuman = ({ side }, player) => side === "both" || side === player;

/** @type {(state: Pick<State, "turns" | "side">) => number} */
const lastOwnTurn = (state) => state.turns.findLastIndex(({ before }) => isHuman(state, before.turn));

/** @type {(before: Match, move: bigint) => Turn} */
const turnOf = (before, move) => ({ before, move, after: before.play(move) });

/**
 * The game after these turns and the opponent's reply, with nothing left over from the position before.
 * @type {(state: Pick<State, "start" | "side">, turns: Turn[]) => Pick<State, "turns" | "moveText" | "moveProblem" | "linkProblem">}
 */
export const withTurns = (state, turns) => {
  const match = matchOf({ ...state, turns });
  const reply = match.winner || isHuman(state, match.turn) ? [] : [turnOf(match, opponentMove(match))];
  return { turns: [...turns, ...reply], moveText: "", moveProblem: undefined, linkProblem: undefined };
};

/** @type {(state: State, move: bigint | string) => Partial<State>} */
export const withMove = (state, move) => {
  const before = matchOf(state);
  const { value: after, problem } = attempt(() => before.play(move));
  if (!after) return { moveProblem: problem };
  return withTurns(state, [...state.turns, { before, move: parseValue(`${move}`), after }]);
};

/** @type {(state: State, values: bigint[], side?: State["side"]) => Partial<State>} */
export const withStart = (state, values, side = state.side) => {
  const start = startMatch(state.game.id, ...values);
  const ended = { values: state.values, start: state.start, turns: state.turns, side: state.side };
  return {
    ...withGame({ values, start, side, turns: [] }),
    replaced: lastOwnTurn(state) < 0 ? state.replaced : ended,
  };
};

/** @type {(played: Played) => Partial<State>} */
const withGame = (played) => ({
  ...played,
  ...withTurns(played, played.turns),
  texts: played.values.map(String),
  startProblem: undefined,
  replaced: undefined,
});

/** @type {(state: State) => boolean} */
export const canUndo = (state) => lastOwnTurn(state) >= 0 || state.replaced !== undefined;

/**
 * Takes back the user's last move or, if there is none, the new start that ended another game.
 * @type {(state: State) => Partial<State>}
 */
export const undone = (state) => {
  const index = lastOwnTurn(state);
  if (index >= 0) return withTurns(state, state.turns.slice(0, index));
  return state.replaced ? { ...withGame(state.replaced), betterSide: undefined } : {};
};

/**
 * Values that are typed back as they were lead back to their game.
 * @type {(state: State, texts: string[]) => Partial<State>}
 */
export const withTexts = (state, texts) => {
  const values = readCase(texts);
  const { replaced } = state;
  if (!values || `${values}` === `${state.values}`) return { texts, startProblem: undefined };
  if (`${values}` === `${replaced?.values}` && replaced?.side === state.side && lastOwnTurn(state) < 0)
    return { ...withGame(replaced), texts };
  const { value: started, problem } = attempt(() => withStart(state, values));
  return { ...started, texts, startProblem: problem };
};

/**
 * A game in which the user has moved goes on, whoever takes it over.
 * @type {(state: State, side: State["side"]) => Partial<State>}
 */
export const withSide = (state, side) => {
  if (side === state.side) return {};
  const goesOn = side === "both" || (lastOwnTurn(state) >= 0 && !matchOf(state).winner);
  const change = goesOn ? withTurns({ ...state, side }, state.turns) : withStart(state, state.values, side);
  return { ...change, side, betterSide: undefined };
};

/** @type {(state: State, side?: State["side"]) => Partial<State>} */
export const withNewGame = (state, side = state.side) => {
  const { values, betterSide } = deal({ ...state, side });
  return { ...withStart(state, values, side), betterSide };
};

/** @type {(start: Match, moves: string[]) => { turns: Turn[], linkProblem?: string }} */
const replay = (start, moves) => {
  /** @type {Turn[]} */
  const turns = [];
  const { problem } = attempt(() => {
    for (const move of moves) turns.push(turnOf(matchOf({ start, turns }), parseValue(move)));
  });
  const linkProblem = problem && `The link's move ${turns.length + 1} was left out, with those after it. ${problem}`;
  return { turns, linkProblem };
};

/** @type {(game: GameInfo, keys: Keys) => State} */
const stateOf = (game, keys) => {
  const { playExample: values } = lookOf(game);
  const start = startMatch(game.id, ...values);
  /** @type {State} */
  const example = { game, values, start, texts: [], turns: [], side: "both", isHinted: false, moveText: "" };
  const state = { ...example, ...withTexts(example, textsOfCase(game, keys, values)) };
  // The example starts the user on the side that can win it.
  const isExample = game.fields.every(({ name }) => !keys[name.toLowerCase()]) && !keys.moves;
  const side = /** @type {State["side"]} */ (keys.side ?? (isExample ? start.favourite : "first"));
  const isStarted = readCase(state.texts) && !state.startProblem;
  const { turns, linkProblem } = replay(state.start, (isStarted && keys.moves?.split(",").filter(Boolean)) || []);
  return { ...state, side, ...withTurns({ ...state, side }, turns), linkProblem };
};

/** @type {(game: GameInfo, played: Played) => Keys} */
const keysOfGame = (game, { values, side, turns }) => ({
  ...keysOfCase(game, values),
  side: side === "first" ? undefined : side,
  moves: turns.map(({ move }) => move).join(),
});

/**
 * Whatever leads here from within the page leaves the hints as they were, and the game that it ends for Undo.
 * @type {(game: GameInfo, keys: Keys, left?: Keys) => Store<State>}
 */
export const open = (game, keys, left = keys) => {
  const ended = left.undo ? readLink(`#${left.undo.replaceAll(":", "=").replaceAll("/", "&")}`).keys : left;
  const state = stateOf(game, keys);
  const before = stateOf(game, ended);
  const { values, start, turns, side } = before;
  const replaced = lastOwnTurn(state) < 0 && lastOwnTurn(before) >= 0 ? { values, start, turns, side } : undefined;
  return new Store(/** @type {State} */ ({ ...state, replaced, isHinted: left.hint === "1" }));
};

/** @type {(state: State) => boolean} */
export const refusesLink = ({ texts, startProblem, linkProblem }) =>
  !readCase(texts) || startProblem !== undefined || linkProblem !== undefined;

/** @type {(state: State) => Keys} */
export const keysOf = (state) => {
  const { game, replaced, isHinted } = state;
  const ended = replaced && lastOwnTurn(state) < 0 ? Object.entries(keysOfGame(game, replaced)) : [];
  const undo = ended.flatMap(([key, value]) => (value ? `${key}:${value}` : [])).join("/");
  return { undo, ...keysOfGame(game, state), hint: isHinted ? "1" : undefined };
};
