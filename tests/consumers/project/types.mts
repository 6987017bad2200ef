import {
  type Case,
  check,
  dotaWinner,
  type ErrorCode,
  type Explanation,
  explain,
  type GameId,
  games,
  InputError,
  isPrimeGamesError,
  outcomes,
  type Report,
  readCases,
  shaktiWinner,
  solve,
} from "prime-games";
import * as promises from "prime-games/async";
// @ts-expect-error That entry has only the functions on single values.
import type { solve as absent } from "prime-games/winners";
import { chefDivyamWinner, type Int, type Verdict } from "prime-games/winners";

const first: "Thankyou Shaktiman" | "Sorry Shaktiman" = shaktiWinner(2);
const text: string = solve("dota", "1\n4 4").output;
console.log([first, dotaWinner(2, 4n), chefDivyamWinner("2021", 42), text].join());

export function neverRun(game: GameId, error: unknown): [Uint8Array, bigint[], string, number | false] {
  // @ts-expect-error A case of dota has two values.
  explain("dota", 1);
  // @ts-expect-error Only shakti has a Grundy value.
  explain("dota", 1, 2).grundy;
  // @ts-expect-error There is no such game.
  solve("chess", "");
  dotaWinner(...readCases("dota", text)[0].values);
  explain("chef-divyam", 1, 2, { countLimit: 0 }).primeCount;
  [1, 2].map(chefDivyamWinner);
  [readCases("dota", text)[0], check("shakti", text, text)] satisfies [Case, Report];
  const bytes = solve(games[0].id, new Uint8Array()).output;
  new Blob([bytes]);
  return [
    bytes,
    explain("dota", 1, 2).hits.a,
    explain(game, ...[1, 2]).reason,
    error instanceof InputError && error.line,
  ];
}

export type Absent = typeof absent;
export const small = (x: Int): Verdict<"chef-divyam"> => chefDivyamWinner(x, 1, { countLimit: 0 });

export function narrowed(explanation: Explanation, error: InputError): [bigint[] | number | undefined, ErrorCode] {
  // @ts-expect-error There is no such code.
  error.code === "count-missmatch";
  // @ts-expect-error Only dota has hits.
  explanation.hits;
  if (explanation.game === "dota") return [explanation.hits.a, error.code];
  return [explanation.game === "shakti" ? explanation.grundy : undefined, "undecided"];
}

export async function promised(
  signal: AbortSignal,
  options: promises.AsyncOptions,
): Promise<[bigint, bigint[], string]> {
  // @ts-expect-error Only the async entry takes a signal.
  solve("dota", text, { signal });
  const { hits } = await promises.explain("dota", 1, 2, { signal });
  return [await promises.primeCount(1, options), hits.a, (await promises.solve("dota", text, { signal })).output];
}

export function caught(error: unknown): bigint | number | ErrorCode | undefined {
  if (isPrimeGamesError(error, "undecided")) return error.line ?? error.bounds.low;
  if (promises.isPrimeGamesError(error)) return error.code === "bad-row" ? error.line + 1 : error.code;
  // @ts-expect-error There is no such code.
  isPrimeGamesError(error, "undecidable");
}

export function inBulk(): [Uint8Array, "God Li" | "Master Qiu" | undefined] {
  // @ts-expect-error dota has two columns.
  outcomes("dota", [1]);
  const found = outcomes("chef-divyam", new Uint32Array(1), [1n, "2"], { countLimit: 0 });
  return [found, check("dota", text, text).smallest?.expected];
}
