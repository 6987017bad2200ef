// Generated inputs: those that a program is tried on, and those of a test set.
import { type GameId, type GameInfo, type GenerateOptions, generate, readCases, solve, type Text } from "prime-games";

export interface Scope {
  game: GameInfo;
  seed: number;
  /** The most cases in one input. */
  mostCases: number;
  maxValue: bigint;
}

export interface Input {
  /** As in "a wrong answer on …", or as part of a file's name. */
  name: string;
  text: string;
}

/** The largest values of the inputs with one case, which also come at the limit. */
const LONE_TOPS = [1n, 2n, 3n];

/** Primes and their squares, since a table that is cut at an input's largest value goes wrong on those. */
const GROWING_TOPS = [4n, 7n, 13n, 25n, 49n, 97n, 997n];
const FEW_CASES = 200;
const SAMPLE = "the sample";

/** Enough cases for a pattern to stand out. */
const SURVEY_CASES = 2000;

const RANDOM_INPUTS_IN_A_SET = 3;

export const judgeMaxValue = (game: GameInfo): bigint =>
  BigInt(Math.min(...game.fields.map((field) => field.judgeLimit)));

export const linesOf = (text: string): string[] => text.split("\n").slice(1, -1);
export const textOf = (lines: string[]): string => `${lines.length}\n${lines.join("\n")}\n`;

const least = (a: bigint, b: bigint): bigint => (a < b ? a : b);

const distinct = (inputs: Input[]): Input[] =>
  inputs.filter(({ text }, i) => inputs.findIndex((other) => other.text === text) === i);

export function largestValue(game: GameId, input: Text): bigint {
  let largest = 0n;
  for (const { values } of readCases(game, input, { count: 1e6 }))
    for (const value of values) if (value > largest) largest = value;
  return largest;
}

function generated({ game, seed, mostCases, maxValue }: Scope, kind: GenerateOptions["kind"]): string {
  const usual = generate(game.id, { kind, seed, maxValue });
  return Number.parseInt(usual, 10) <= mostCases
    ? usual
    : generate(game.id, { kind, seed, maxValue, cases: mostCases });
}

/** The largest edge case that the second player wins, which is as near the boundary as any. */
function boundaryCase(game: GameInfo, edges: string): string {
  const verdicts = solve(game.id, edges).output.split("\n");
  const lost = linesOf(edges).filter((_, i) => verdicts[i] === game.verdicts.second);
  return (
    (lost.length > 0 ? lost : linesOf(edges)).sort(new Intl.Collator("en", { numeric: true }).compare).at(-1) ?? ""
  );
}

/** About a dozen tiny inputs, in order of their largest values. */
export function smallInputs(scope: Scope): Input[] {
  const { game, mostCases, maxValue } = scope;
  const edges = (top: bigint) =>
    generated({ ...scope, maxValue: least(top, maxValue), mostCases: Math.min(mostCases, FEW_CASES) }, "edge");
  const inputs = [
    { name: SAMPLE, lines: linesOf(game.sample).slice(0, mostCases) },
    ...[...LONE_TOPS, maxValue].map((top) => ({ name: "a lone case", lines: [boundaryCase(game, edges(top))] })),
    ...GROWING_TOPS.map((top) => ({ name: "a small input", lines: linesOf(edges(top)) })),
  ];
  const texts = inputs
    .map(({ name, lines }) => ({ name, text: textOf(lines), largest: largestValue(game.id, textOf(lines)) }))
    .filter(({ largest }) => largest <= maxValue)
    .sort((a, b) => Number(a.largest - b.largest));
  return distinct(texts);
}

/** The largest input comes last, so that a slow program still hears of its wrong answers first. */
export function* roundInputs(scope: Scope, rounds: number): Generator<Input> {
  for (let round = 1; round <= rounds; round++) {
    const kind = round === rounds && rounds >= 3 ? "max" : round % 10 === 1 ? "edge" : "random";
    const seed = scope.seed + round - 1;
    yield { name: `round ${round} (${kind} input, seed ${seed})`, text: generated({ ...scope, seed }, kind) };
  }
}

/** A setter's inputs, in the order in which a judge would run them. */
export function setInputs(scope: Scope): Input[] {
  const small = smallInputs(scope);
  return distinct([
    ...small.filter(({ name }) => name === SAMPLE).map(({ text }) => ({ name: "sample", text })),
    ...small.map(({ text }) => ({ name: "small", text })),
    { name: "edge", text: generated(scope, "edge") },
    ...Array.from({ length: RANDOM_INPUTS_IN_A_SET }, (_, i) => ({
      name: "random",
      text: generated({ ...scope, seed: scope.seed + i }, "random"),
    })),
    { name: "largest", text: generated(scope, "max") },
  ]);
}

/** Edge and random cases together, first in the whole range and then, for a slow program, in a small one. */
export function* surveyInputs({ game, seed, mostCases, maxValue }: Scope): Generator<string[]> {
  const cases = Math.min(SURVEY_CASES, mostCases, game.judgeCases);
  for (const top of new Set([maxValue, least(maxValue, 1000n)])) {
    const edges = linesOf(generate(game.id, { kind: "edge", seed, maxValue: top, cases: Math.ceil(cases / 2) }));
    yield [...edges, ...linesOf(generate(game.id, { seed, maxValue: top, cases: cases - edges.length }))];
  }
}
