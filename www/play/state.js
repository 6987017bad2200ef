// Play's state, its link, and the changes that it goes through.
import { parseValue, startMatch } from "../../pkg/index.js";
import { keysOfCase, textsOfCase } from "../address.js";
import { lookOf } from "../games/index.js";
import { readCase } from "../parts/fields.js";
import { Store } from "../store.js";
import { isWonInOneMove, opponentMove } from "./opponent.js";

/** @typedef {import("../../pkg/index.js").GameInfo} GameInfo */
/** @typedef {import("../../pkg/index.js").Match} Match */
/** @typedef {import("../../pkg/index.js").Player} Player */
/** @typedef {{ before: Match, move: bigint, after: Match }} Turn */

/**
 * @typedef {object} State
 * @property {GameInfo} game
 * @property {string[]} texts What the start's fields hold.
 * @property {string} [startProblem]
 * @property {bigint[]} values The last start that could be played.
 * @property {Match} start
 * @property {Turn[]} turns
 * @property {Player | "both"} side
 * @property {boolean} isHinted
 * @property {string} moveText
 * @property {string} [moveProblem]
 * @property {string} [linkProblem]
 */

const DEALS_TRIED = 100;

/** @type {(state: Pick<State, "start" | "turns">) => Match} */
export const matchOf = ({ start, turns }) => turns.at(-1)?.after ?? start;

/** @type {(state: Pick<State, "side">, player: Player) => boolean} */
export const isHuman = ({ side }, player) => side === "both" || side === player;

/** @type {(before: Match, move: bigint) => Turn} */
const turnOf = (before, move) => ({ before, move, after: before.play(move) });

/** @type {(error: unknown) => string} */
const messageOf = (error) => /** @type {Error} */ (error).message;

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
  try {
    const after = before.play(move);
    return withTurns(state, [...state.turns, { before, move: parseValue(`${move}`), after }]);
  } catch (error) {
    return { moveProblem: messageOf(error) };
  }
};

/** @type {(state: Pick<State, "game" | "side">, texts: string[]) => Partial<State>} */
export const withStart = (state, texts) => {
  const values = readCase(texts);
  if (!values) return { texts, startProblem: undefined };
  try {
    const start = startMatch(state.game.id, ...values);
    return { texts, values, start, startProblem: undefined, ...withTurns({ ...state, start }, []) };
  } catch (error) {
    return { texts, startProblem: messageOf(error) };
  }
};

/**
 * Another start, which the user's side can win: if possible, not in one move.
 * @type {(state: State) => Partial<State>}
 */
export const withNewGame = (state) => {
  const { game, side } = state;
  const deals = Array.from({ length: DEALS_TRIED }, () => {
    const values = lookOf(game).deals.map(([low, high]) => low + Math.floor(Math.random() * (high - low + 1)));
    return { texts: values.map(String), start: startMatch(game.id, ...values) };
  }).filter(({ texts, start }) => isHuman(state, start.favourite) && `${texts}` !== `${state.values}`);
  const lasting = deals.find(({ start }) => !isWonInOneMove(matchOf({ start, ...withTurns({ start, side }, []) })));
  return withStart(state, (lasting ?? deals[0] ?? state).texts);
};

/** @type {(start: Match, moves: string[]) => { turns: Turn[], linkProblem?: string }} */
const replay = (start, moves) => {
  /** @type {Turn[]} */
  const turns = [];
  try {
    for (const move of moves) turns.push(turnOf(matchOf({ start, turns }), parseValue(move)));
    return { turns };
  } catch (error) {
    return {
      turns,
      linkProblem: `The link's move ${turns.length + 1} was left out, with those after it. ${messageOf(error)}`,
    };
  }
};

/** @type {(game: GameInfo, keys: import("../address.js").Keys) => Store<State>} */
export const open = (game, keys) => {
  const { playExample } = lookOf(game);
  const example = startMatch(game.id, ...playExample);
  // The example starts the user on the side that can win it.
  const isExample = game.fields.every(({ name }) => !keys[name.toLowerCase()]) && !keys.moves;
  const named = /** @type {const} */ (["first", "second", "both"]).find((side) => side === keys.side);
  const texts = textsOfCase(game, keys, playExample);
  const { values, start, startProblem } = withStart({ game, side: "both" }, texts);
  const setting = { side: named ?? (isExample ? example.favourite : "first"), start: start ?? example };
  const { turns, linkProblem } = replay(setting.start, (start && keys.moves?.split(",").filter(Boolean)) || []);
  /** @type {State} */
  const state = {
    game,
    texts,
    startProblem,
    values: values ?? playExample,
    isHinted: keys.hint === "1",
    ...setting,
    ...withTurns(setting, turns),
    linkProblem,
  };
  return new Store(state);
};

/** @type {(state: State) => import("../address.js").Keys} */
export const keysOf = ({ game, values, side, isHinted, turns }) => ({
  ...keysOfCase(game, values),
  side: side === "first" ? undefined : side,
  hint: isHinted ? "1" : undefined,
  moves: turns.map(({ move }) => move).join(),
});
