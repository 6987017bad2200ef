// Judge text. Strings become bytes here, and all else happens in the module.
import { unsupported } from "./errors.js";
import { call, callInSame } from "./instance.js";
import { copyOf } from "./options.js";
import type {
  AnswerStream,
  Case,
  CountOptions,
  GameId,
  GenerateOptions,
  Note,
  ReadOptions,
  ReadValues,
  Report,
  Solution,
  Text,
  Verdict,
} from "./types.js";

/** The most of a chunk that one call takes, which bounds the module's memory. */
const STREAM_STEP = 1 << 18;

const SOLVE_KEYS = ["countLine", "columns", "strict", "append", "countLimit"] as const;

/** @internal */
export const bytesOf = (text: Text): Uint8Array => (typeof text === "string" ? new TextEncoder().encode(text) : text);

/**
 * A table that had a byte order mark keeps it.
 * @internal
 */
export const textOf = (bytes: Uint8Array): string => new TextDecoder("utf-8", { ignoreBOM: true }).decode(bytes);

/**
 * Answers a whole judge input of up to 20 million cases. Text gives text, and bytes give bytes.
 * With `append`, the output is the input's table with a column of winners.
 * @throws {InputError} If the text has no single sensible reading.
 */
export function solve(game: GameId, input: string, options?: ReadOptions & CountOptions): Solution<string>;
// The bytes are a `Uint8Array<ArrayBuffer>`, which TypeScript before 5.7 cannot spell.
export function solve(
  game: GameId,
  input: Uint8Array,
  options?: ReadOptions & CountOptions,
): Solution<ReturnType<typeof Uint8Array.of>>;
export function solve(game: GameId, input: Text, options?: ReadOptions & CountOptions): Solution<Text>;
export function solve(game: GameId, input: Text, options?: ReadOptions & CountOptions): Solution<Text> {
  const given = copyOf(options, ...SOLVE_KEYS);
  return call((wasm) => {
    const solution = wasm.solve(game, bytesOf(input), given);
    if (typeof input === "string") solution.output = textOf(solution.output);
    return solution;
  });
}

/**
 * Answers judge input of any length in flat memory. If the stream fails, what it gave before is void.
 */
export function solveStream(
  game: GameId,
  options?: Omit<ReadOptions, "append"> & CountOptions & { onNote?: ((note: Note) => void) | undefined },
): AnswerStream {
  if (typeof TransformStream !== "function") throw unsupported("TransformStream, as in Firefox 102, for a stream");
  const given = copyOf(options as typeof options & ReadOptions, ...SOLVE_KEYS, "onNote");
  const [owner, stream] = call((wasm) => [wasm, new wasm.Parts(game, given)] as const);
  const onNote = given?.onNote;
  const feed = (bytes: Uint8Array, isEnd: boolean, to: TransformStreamDefaultController<Uint8Array>): void => {
    const { notes, cases, output } = callInSame(owner, () => {
      stream.read(bytes, isEnd);
      return stream.take();
    });
    for (const note of notes) onNote?.(note);
    if (cases > 0) to.enqueue(output);
  };
  // Options that no stream can have are refused now, and not at the first chunk.
  callInSame(owner, () => stream.read(new Uint8Array(), false));
  return new TransformStream<Uint8Array, Uint8Array>({
    transform(chunk, to) {
      let rest = chunk;
      for (; ArrayBuffer.isView(rest) && rest.length > STREAM_STEP; rest = rest.subarray(STREAM_STEP)) {
        feed(rest.subarray(0, STREAM_STEP), false, to);
      }
      feed(rest, false, to);
    },
    // A stream that fails or is abandoned is freed when it is collected.
    flush(to) {
      feed(new Uint8Array(), true, to);
      stream.free();
    },
  }) as AnswerStream;
}

/**
 * Lists `count` cases (by default all, up to a million) from case number `from` (by default 1).
 * @throws {InputError} As `solve` does, even for a fault outside the window.
 */
export function readCases<G extends GameId>(
  game: G,
  input: Text,
  options?: ReadOptions & { from?: number | undefined; count?: number | undefined },
): Case<ReadValues<G>>[] {
  const given = copyOf(options, "countLine", "columns", "strict", "append", "from", "count");
  return call((wasm) => wasm.readCases(game, bytesOf(input), given));
}

/**
 * Finds the cases that someone's answers get wrong, and lists the first `limit` (by default 100).
 * It forgives line ends, spacing and layout, and nothing else.
 * @throws {InputError} For a fault in the input, never for one in the answers.
 */
export function check<G extends GameId>(
  game: G,
  input: Text,
  answers: Text,
  options?: ReadOptions & CountOptions & { limit?: number | undefined },
): Report<ReadValues<G>, Verdict<G>> {
  const given = copyOf(options, ...SOLVE_KEYS, "limit");
  return call((wasm) => wasm.check(game, bytesOf(input), bytesOf(answers), given));
}

/** Writes valid judge input. Within one version, the same options give the same text. */
export function generate(game: GameId, options?: GenerateOptions): string {
  const given = copyOf(options, "kind", "cases", "seed", "maxValue");
  return call((wasm) => wasm.generate(game, given));
}
