// Judge text, read in short slices, with the counts of its close calls made afterwards.
import { internals } from "prime-games";
import type { Parts } from "../parts.js";
import { reachEach } from "./reach.js";
import type { Watch } from "./watch.js";

const { slicesOf } = internals;

/** The slowest cases, even ones of `dota` near 2^64, take about 20 ms in this many bytes. */
const SLICE_BYTES = 1 << 15;

/** As many close calls are sorted in a few milliseconds. */
const SLICE_CALLS = 1 << 14;

/** Answers every case that `bytes` complete. The answers stay in `parts`, for the caller to take. */
export async function answerInSlices(parts: Parts, bytes: Uint8Array, isEnd: boolean, watch: Watch): Promise<void> {
  const slices = [...slicesOf(bytes, SLICE_BYTES)];
  for (const [index, slice] of slices.entries()) {
    const isLast = isEnd && index === slices.length - 1;
    await watch.inTurn(() => parts.use((text) => text.read(slice, isLast)));
  }
  let isSorted = false;
  while (!isSorted) isSorted = await watch.inTurn(() => parts.use((text) => text.sort(SLICE_CALLS)));
  const xs = parts.use((text) => text.closeCalls());
  await reachEach(xs, watch, (index) => parts.use((text) => text.answer(index)));
}
