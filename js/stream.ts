// Judge text of any length, as a stream of bytes in and a stream of answers out.
import { unsupported } from "./errors.js";
import { Held } from "./held.js";
import type { Full } from "./instance.js";
import { SOLVE_KEYS } from "./judge.js";
import { copyOf, ensureAttached } from "./options.js";
import type { AnswerStream, CountOptions, GameId, ReadOptions, Solution, StreamOptions } from "./types.js";

/** The most of a chunk that is answered at once, which bounds the module's memory and the answers that wait. */
const STEP_BYTES = 1 << 18;

export type StreamedText = Held<InstanceType<Full["StreamedText"]>>;

/** What differs between the main entry's stream and that of `prime-games/async`. */
export interface Answerer {
  /** Gets the function that fails the stream at any moment. */
  start?(fail: (reason: unknown) => void): void;
  answer(text: StreamedText, bytes: Uint8Array, isEnd: boolean): Solution<Uint8Array> | Promise<Solution<Uint8Array>>;
  /** The stream has ended, failed or been cancelled. It may be told more than once. */
  end?(): void;
}

/** Answers judge input of any length in flat memory. If the stream fails, what it gave before is void. */
export function solveStream(game: GameId, options?: StreamOptions & CountOptions): AnswerStream {
  // `append` is passed on, for the module to refuse.
  const given = copyOf(options as typeof options & ReadOptions, ...SOLVE_KEYS, "onNote");
  return answerStream(game, given, {
    answer: (text, bytes, isEnd) =>
      text.use((stream) => {
        stream.read(bytes, isEnd);
        return stream.take();
      }),
  });
}

/** `options` are a plain copy of the caller's. */
export function answerStream(
  game: GameId,
  options: (StreamOptions & CountOptions) | undefined,
  answerer: Answerer,
): AnswerStream {
  if (typeof TransformStream !== "function") throw unsupported("TransformStream, as in Firefox 102, for a stream");
  const text = new Held((wasm) => new wasm.StreamedText(game, options));
  const onNote = options?.onNote;
  let resume: (() => void) | undefined;

  async function feed(bytes: Uint8Array, isEnd: boolean, to: TransformStreamDefaultController): Promise<void> {
    const { notes, cases, output } = await answerer.answer(text, bytes, isEnd);
    for (const note of notes) onNote?.(note);
    if (cases > 0) to.enqueue(output);
  }

  function end(): void {
    answerer.end?.();
    text.free();
    resume?.();
  }

  const stream = new TransformStream<Uint8Array, Uint8Array>({
    start: (to) => answerer.start?.((reason) => to.error(reason)),
    async transform(chunk, to) {
      ensureAttached("A chunk", chunk);
      for (const bytes of slicesOf(chunk, STEP_BYTES)) {
        // A stream holds its writer back only between chunks, and one chunk may be of any size.
        while ((to.desiredSize ?? 0) < 0) await new Promise<void>((resolve) => (resume = resolve));
        await feed(bytes, false, to);
      }
    },
    flush: (to) => feed(new Uint8Array(), true, to).then(end),
  });
  // A browser tells a transformer of no cancel or abort, so those are seen from the side that is read.
  const readable = watched(stream.readable, () => resume?.(), end);
  return Object.defineProperty(stream, "readable", { value: readable }) as AnswerStream;
}

/** At least one slice. What is not bytes is given whole, for the module to refuse. */
export function* slicesOf(bytes: Uint8Array, size: number): Generator<Uint8Array> {
  let rest = bytes;
  while (ArrayBuffer.isView(rest) && rest.length > size) {
    yield rest.subarray(0, size);
    rest = rest.subarray(size);
  }
  yield rest;
}

/** The same chunks. `onRead` follows each, and `onEnd` the end of `source`, whatever its cause. */
function watched<T>(source: ReadableStream<T>, onRead: () => void, onEnd: () => void): ReadableStream<T> {
  const reader = source.getReader();
  const forwarding: UnderlyingDefaultSource<T> = {
    start(to) {
      reader.closed.catch((reason) => to.error(reason)).then(onEnd);
    },
    async pull(to) {
      const { done, value } = await reader.read();
      if (done) to.close();
      else to.enqueue(value);
      onRead();
    },
    cancel: (reason) => reader.cancel(reason),
  };
  return new ReadableStream(forwarding, { highWaterMark: 0 });
}
