// The games themselves: who wins, why, and how.
import { descriptions } from "#generated/games";
import { call } from "./instance.js";
import { copyOf, splitOptions } from "./options.js";
import type { Area, Blocks, CountOptions, Explanation, GameId, GameInfo, Int, Match, Values } from "./types.js";

function deepFreeze<T>(value: T): T {
  if (typeof value === "object" && value !== null) Object.values(value).forEach(deepFreeze);
  return Object.freeze(value);
}

/** Every game, with its rules, fields, limits and verdicts. */
export const games: readonly GameInfo[] = /* @__PURE__ */ deepFreeze(descriptions);

/**
 * Who wins a case, and why.
 * @throws {RangeError} With the code `"undecided"`, where `chefDivyamWinner` would.
 */
export function explain<G extends GameId>(
  game: G,
  ...values: [...values: Values<G>, options: CountOptions | undefined]
): Explanation<G>;
/** Who wins a case, and why, with exact counts up to X = 10^15. */
export function explain<G extends GameId>(game: G, ...values: Values<G>): Explanation<G>;
export function explain(game: GameId, ...values: (Int | CountOptions | undefined)[]): Explanation {
  const [own, options] = splitOptions<CountOptions>(values, games.find(({ id }) => id === game)?.fields.length);
  const given = copyOf(options, "countLimit");
  return call((wasm) => wasm.explain(game, own, given));
}

/**
 * The outcome of each case in an area of up to 2^24 cells, row by row: 1 where the first player
 * wins, 0 where the second does, and 255 where that cannot be decided.
 */
export function outcomeTable(game: GameId, area: Area): Uint8Array {
  const given = copyOf(area, "x", "y", "width", "height", "show", "countLimit");
  return call((wasm) => wasm.outcomeTable(game, given));
}

/**
 * The exact share of cases that the first player wins in each of up to 2^22 blocks, row by row. A block
 * with a value above 2^28 may be NaN, where it would take a long count or work for each case.
 */
export function winShares(game: GameId, area: Blocks): Float64Array {
  const given = copyOf(area, "x", "y", "width", "height", "stepX", "stepY");
  return call((wasm) => wasm.winShares(game, given));
}

/** For the page alone, so any release may change it: the mean hits of each block of `dota` totals, or NaN. */
export function meanHits(first: Int, step: Int, blocks: number): Float64Array {
  return call((wasm) => wasm.meanHits(first, step, blocks));
}

function matchAt(game: GameId, state: Omit<Match, "moves" | "bestMove" | "play">): Match {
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
