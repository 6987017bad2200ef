// The games themselves: who wins, why, and how.
import { descriptions } from "#generated/games";
import { call } from "./instance.js";
import type { Area, Explanation, GameId, GameInfo, Int, Match, Values } from "./types.js";

function deepFreeze<T>(value: T): T {
  if (typeof value === "object" && value !== null) Object.values(value).forEach(deepFreeze);
  return Object.freeze(value);
}

/** Every game, with its rules, fields, limits and verdicts. */
export const games: readonly GameInfo[] = deepFreeze(descriptions);

/**
 * Who wins a case, and why.
 * @throws {RangeError} With the code `"undecided"`, where `chefDivyamWinner` would.
 */
export function explain<G extends GameId>(game: G, ...values: Values<G>): Explanation<G> {
  return call((wasm) => wasm.explain(game, values));
}

/**
 * The outcome of each case in an area of up to 2^24 cells, row by row: 1 where the first player
 * wins, 0 where the second does, and 255 where that cannot be decided.
 */
export function outcomeTable(game: GameId, area: Area): Uint8Array {
  return call((wasm) => wasm.outcomeTable(game, area));
}

function matchAt(game: GameId, state: Pick<Match, "position" | "turn" | "favourite" | "winner">): Match {
  const position = BigUint64Array.from(state.position);
  const isFirst = state.turn === "first";
  return deepFreeze({
    ...state,
    moves: (limit?: number) => call((wasm) => wasm.listMoves(game, position, isFirst, limit)),
    bestMove: () => call((wasm) => wasm.bestMove(game, position, isFirst)),
    play: (move: Int) =>
      matchAt(
        game,
        call((wasm) => wasm.playMove(game, position, isFirst, move)),
      ),
  });
}

/** Starts a game from a case. For `chef-divyam`, X is at most 20, so that X! fits in 64 bits. */
export function startMatch<G extends GameId>(game: G, ...values: Values<G>): Match {
  return matchAt(
    game,
    call((wasm) => wasm.startMatch(game, values)),
  );
}
