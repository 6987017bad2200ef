// Judge text. Strings become bytes here, and all else happens in the module.
import { call } from "./instance.js";
import type { Case, GameId, GenerateOptions, Note, ReadOptions, Report, Solution, Text } from "./types.js";
import { TextDecoder, TextEncoder } from "./utf8.js";

/** The most of a chunk that one call takes, which bounds the module's memory. */
const STREAM_STEP = 1 << 18;

const bytesOf = (text: Text): Uint8Array => (typeof text === "string" ? new TextEncoder().encode(text) : text);

/**
 * Answers a whole judge input of up to 20 million cases. Text gives text, and bytes give bytes.
 * @throws {InputError} If the text has no single sensible reading.
 */
export function solve(game: GameId, input: string, options?: ReadOptions): Solution<string>;
export function solve(game: GameId, input: Uint8Array, options?: ReadOptions): Solution<Uint8Array<ArrayBuffer>>;
export function solve(game: GameId, input: Text, options?: ReadOptions): Solution<Text>;
export function solve(game: GameId, input: Text, options?: ReadOptions): Solution<Text> {
  return call((wasm) => {
    const solution = wasm.solve(game, bytesOf(input), options);
    if (typeof input === "string") solution.output = new TextDecoder().decode(solution.output);
    return solution;
  });
}

/**
 * Answers judge input of any length in flat memory. If the stream fails, what it gave before is void.
 */
export function solveStream(
  game: GameId,
  options?: ReadOptions & { onNote?: ((note: Note) => void) | undefined },
): TransformStream<Uint8Array, Uint8Array> {
  let state: Uint8Array = call((wasm) => wasm.startStream(game, options));
  const onNote = options?.onNote;
  const feed = (bytes: Uint8Array, isEnd: boolean, to: TransformStreamDefaultController<Uint8Array>): void => {
    const step = call((wasm) => wasm.continueStream(game, state, bytes, isEnd));
    state = step.state;
    for (const note of step.notes) onNote?.(note);
    if (step.cases > 0) to.enqueue(step.output);
  };
  return new TransformStream({
    transform(chunk, to) {
      let rest = chunk;
      for (; ArrayBuffer.isView(rest) && rest.length > STREAM_STEP; rest = rest.subarray(STREAM_STEP)) {
        feed(rest.subarray(0, STREAM_STEP), false, to);
      }
      feed(rest, false, to);
    },
    flush: (to) => feed(new Uint8Array(), true, to),
  });
}

/**
 * Lists `count` cases (by default all, up to a million) from case number `from` (by default 1).
 * @throws {InputError} As `solve` does, even for a fault outside the window.
 */
export function readCases(
  game: GameId,
  input: Text,
  options?: ReadOptions & { from?: number | undefined; count?: number | undefined },
): Case[] {
  return call((wasm) => wasm.readCases(game, bytesOf(input), options));
}

/**
 * Finds the cases that someone's answers get wrong, and lists the first `limit` (by default 100).
 * It forgives line ends, spacing and layout, and nothing else.
 * @throws {InputError} For a fault in the input, never for one in the answers.
 */
export function check(
  game: GameId,
  input: Text,
  answers: Text,
  options?: ReadOptions & { limit?: number | undefined },
): Report {
  return call((wasm) => wasm.check(game, bytesOf(input), bytesOf(answers), options));
}

/** Writes valid judge input. Within one version, the same options give the same text. */
export function generate(game: GameId, options?: GenerateOptions): string {
  return call((wasm) => wasm.generate(game, options));
}
