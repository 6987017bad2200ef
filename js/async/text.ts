// Judge text, read in short slices, with the counts of its close calls made afterwards.
import { internals } from "prime-games";
import type { Held } from "../held.js";
import type { Full } from "../instance.js";
import type { StreamedText } from "../stream.js";
import { reachEach } from "./reach.js";
import type { Watch } from "./watch.js";

const { slicesOf } = internals;

export type WholeText = Held<InstanceType<Full["WholeText"]>>;

/** What either kind of text does with its close calls. */
type CloseCalls = Pick<InstanceType<Full["WholeText"]>, "sort" | "closeCalls" | "answerNext" | "free">;

/** The slowest cases, even ones of `dota` near 2^64, take about 20 ms in this many bytes. */
const SLICE_BYTES = 1 << 15;

/** As many close calls are sorted in a few milliseconds. */
const SLICE_CALLS = 1 << 14;

/** Answers every case. The answers stay in the text, for the caller to take. */
export async function answerWhole(text: WholeText, watch: Watch): Promise<void> {
  let isRead = false;
  while (!isRead) isRead = await watch.inTurn(() => text.use((whole) => whole.read(SLICE_BYTES)));
  await answerCloseCalls(text, watch);
}

/** As `answerWhole`, for the cases that `bytes` complete. */
export async function answerPart(text: StreamedText, bytes: Uint8Array, isEnd: boolean, watch: Watch): Promise<void> {
  for (const slice of slicesOf(bytes, SLICE_BYTES)) {
    await watch.inTurn(() => text.use((stream) => stream.read(slice, false)));
  }
  if (isEnd) await watch.inTurn(() => text.use((stream) => stream.read(new Uint8Array(), true)));
  await answerCloseCalls(text, watch);
}

async function answerCloseCalls(text: Held<CloseCalls>, watch: Watch): Promise<void> {
  let isSorted = false;
  while (!isSorted) isSorted = await watch.inTurn(() => text.use((calls) => calls.sort(SLICE_CALLS)));
  const xs = text.use((calls) => calls.closeCalls());
  await reachEach(xs, watch, () => text.use((calls) => calls.answerNext()));
}
