// Judge text, answered a part at a time, with the counts of its close calls made in between.
import { internals } from "prime-games";
import type { GameId, Int, ReadOptions, Solution } from "../types.js";
import { reachEach } from "./reach.js";
import type { Watch } from "./watch.js";

const { call, callInSame } = internals;

/** The slowest cases, even ones of `dota` near 2^64, take about 20 ms in this many bytes. */
const SLICE_BYTES = 1 << 15;

/** As many close calls are sorted in a few milliseconds. */
const SLICE_CALLS = 1 << 14;

export interface Parts {
  /** Says that the one part will be this whole text, and gives a copy of it. */
  of(input: Uint8Array): Uint8Array;
  answer(part: Uint8Array, isEnd: boolean, watch: Watch): Promise<Solution<Uint8Array>>;
  free(): void;
}

export function startParts(game: GameId, options: ReadOptions & { countLimit: Int }): Parts {
  const [owner, parts] = call((wasm) => [wasm, new wasm.Parts(game, options)] as const);
  const use = <T>(work: () => T): T => callInSame(owner, work);
  return {
    of: (input) => use(() => parts.of(input)),
    async answer(part, isEnd, watch) {
      for (let from = 0; from === 0 || from < part.length; from += SLICE_BYTES) {
        const to = from + SLICE_BYTES;
        await watch.inTurn(() => use(() => parts.read(part.subarray(from, to), isEnd && to >= part.length)));
      }
      while (!(await watch.inTurn(() => use(() => parts.sort(SLICE_CALLS)))));
      const xs = use(() => parts.closeCalls());
      await reachEach(xs, watch, (index) => use(() => parts.answer(index)));
      return use(() => parts.take());
    },
    free() {
      // After a crash its instance is gone, and with it all that there was to free.
      if (owner === call((wasm) => wasm)) parts.free();
    },
  };
}
