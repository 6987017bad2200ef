// Runs the program on one input, and judges what it did.
import { check, type GameInfo, type Report } from "prime-games";
import { NO_LIMIT } from "../counting.js";
import { printable } from "../text.js";
import { logRun } from "./log.js";
import { type Limits, type Program, type Run, runProgram, secondsTaken } from "./program.js";

/** A program floods when it writes more than this for each case, and a megabyte besides. */
const OUTPUT_BYTES_A_CASE = 64;

export interface Contestant {
  game: GameInfo;
  program: Program;
  limits: Limits;
}

/** An input that is known to be readable. */
export interface Test {
  /** As in "a wrong answer on …". */
  name: string;
  text: string | Buffer;
  cases: number;
  /** The user's file that holds it. */
  path?: string;
}

export interface Trial {
  verdict: "right" | "wrong" | Exclude<Run["ending"], "finished">;
  test: Test;
  run: Run;
  /** With the notes on the output alone. */
  findings: Report;
}

/** As a script reads them. */
export const VERDICTS = {
  right: "right",
  wrong: "wrong-answer",
  crash: "crash",
  "time-out": "time-out",
  stall: "time-out",
  memory: "too-much-memory",
  flood: "too-much-output",
} as const satisfies Record<Trial["verdict"], string>;

export type Verdict = (typeof VERDICTS)[Trial["verdict"]];

export const OUTPUT_NAME = "the output";

/** A judge compares bytes, so what `check` would forgive in a saved file is spelt out, and fails. */
const asJudged = (output: Buffer): string => `${output}`.replace(/[^\t-\r -~]+/g, printable);

export async function tryTest(
  { game, program, limits }: Contestant,
  test: Test,
  countLimit = NO_LIMIT,
): Promise<Trial> {
  const run = await runProgram(program, test.text, limits, 2 ** 20 + OUTPUT_BYTES_A_CASE * test.cases);
  logRun(test.name, secondsTaken(run));
  const report = check(game.id, test.text, asJudged(run.output), { limit: 1, countLimit });
  const findings = { ...report, notes: report.notes.filter(({ about }) => about === "answers") };
  const isCutOff = run.ending === "time-out" || run.ending === "stall";
  const unfinished = isCutOff && findings.mistaken > 0 ? "wrong" : run.ending;
  const verdict = unfinished === "finished" ? (findings.ok ? "right" : "wrong") : unfinished;
  if (run.trouble && verdict !== "right" && verdict !== "flood") throw run.trouble;
  return { verdict, test, run, findings };
}
