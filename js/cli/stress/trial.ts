// Runs the program on one input, and judges what it did.
import { check, type GameInfo, type Note, type Report, solve } from "prime-games";
import { printable } from "../terminal.js";
import { type Run, runProgram } from "./program.js";

/** A program floods when it writes more than this for each case, and a megabyte besides. */
const OUTPUT_BYTES_A_CASE = 64;

export interface Contestant {
  game: GameInfo;
  program: string[];
  seconds: number;
}

export interface Trial {
  verdict: "right" | "wrong" | Exclude<Run["ending"], "finished">;
  input: string | Buffer;
  run: Run;
  report: Report;
  /** The notes on the output alone. */
  notes: Note[];
}

/** A judge compares bytes, so what `check` would forgive in a saved file is spelt out, and fails. */
const asJudged = (output: Buffer): string => `${output}`.replace(/[^\t-\r -~]+/g, printable);

/** Whether an output that was cut off has a wrong answer. Its last may be only the start of a right one. */
function isWrongSoFar({ mismatches: [first, next] }: Report): boolean {
  if (!first || first.got === null) return false;
  return !first.expected.startsWith(first.got) || (next !== undefined && next.got !== null);
}

export async function tryInput(
  { game, program, seconds }: Contestant,
  input: string | Buffer,
  countLimit?: number,
): Promise<Trial> {
  const { cases, notes } = solve(game.id, input, { countLimit });
  const run = await runProgram(program, input, { seconds, outputBytes: 2 ** 20 + OUTPUT_BYTES_A_CASE * cases });
  const report = check(game.id, input, asJudged(run.output), { limit: 2 });
  const isCutOff = run.ending === "time-out" || run.ending === "stall";
  const unfinished = isCutOff && isWrongSoFar(report) ? "wrong" : run.ending;
  const verdict = unfinished === "finished" ? (report.ok ? "right" : "wrong") : unfinished;
  return { verdict, input, run, report, notes: report.notes.slice(notes.length) };
}
