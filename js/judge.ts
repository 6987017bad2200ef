// Judge text. Strings become bytes here, and all else happens in the module.
import { call } from "./instance.js";
import { copyOf, ensureAttached } from "./options.js";
import type {
  Case,
  CountOptions,
  GameId,
  GenerateOptions,
  ReadOptions,
  ReadValues,
  Report,
  Solution,
  Text,
  Verdict,
} from "./types.js";

/** @internal */
export const SOLVE_KEYS = ["countLine", "columns", "strict", "append", "countLimit"] as const;

/** @internal */
export function bytesOf(text: Text): Uint8Array {
  if (typeof text === "string") return new TextEncoder().encode(text);
  ensureAttached("A text", text);
  return text;
}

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
