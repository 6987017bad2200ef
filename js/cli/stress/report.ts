// What `stress` says about a failure and about a pass.
import { join } from "node:path";
import { type GameId, solve } from "prime-games";
import { describeMismatch } from "../findings.js";
import { plural, printable } from "../terminal.js";
import { largestValue } from "./inputs.js";
import { stallSeconds } from "./program.js";
import { writeTemporary } from "./scratch.js";
import type { Contestant, Trial } from "./trial.js";

const PRINTED_LINES = 20;
const END_COLUMNS = 120;

/** The time limits that are known. */
const JUDGE_LIMITS: Partial<Record<GameId, { judge: string; seconds: number }>> = {
  shakti: { judge: "SPOJ", seconds: 1 },
};

/** The inputs that a program has got right. */
export interface Progress {
  inputs: number;
  cases: number;
  slowest: { seconds: number; cases: number };
}

/** A long text or line keeps both its ends, since an exception's name is at one or the other. */
function section(title: string, text: string): string {
  const all = text.trimEnd().split(/\r?\n/);
  const half = PRINTED_LINES / 2;
  const lines = all.length > PRINTED_LINES + 1 ? [...all.slice(0, half), "…", ...all.slice(-half)] : all;
  const shortened = lines.map((line) =>
    line.length > 2 * END_COLUMNS ? `${line.slice(0, END_COLUMNS)}…${line.slice(-END_COLUMNS)}` : line,
  );
  return `\n${title}:\n${printable(shortened.join("\n")) || "(nothing)"}\n`;
}

function headline({ verdict, run }: Trial, seconds: number): string {
  if (verdict === "crash") return `Crash (${run.how})`;
  if (verdict === "flood") return "Too much output";
  if (verdict === "time-out") return `Time-out (over ${seconds} s of processor time)`;
  if (verdict === "stall") return `Time-out (still waiting after ${+stallSeconds(seconds).toFixed(2)} s)`;
  return run.ending === "finished" ? "Wrong answer" : "Wrong answer, and then a time-out,";
}

function describeSlowness({ input, report }: Trial, game: GameId, progress: Progress): string {
  const largest = largestValue(game, input);
  const right = progress.cases + report.cases - report.wrong;
  return `${right > 0 ? `It was right so far, on ${plural(right, "case")}. ` : ""}It ran out of time on ${plural(report.cases, "case")} with values up to ${largest}.
To test only its answers, lower --cases or --max-value, or raise --time-limit.\n`;
}

function hints({ run }: Trial, progress: Progress): string {
  if (run.output.includes("\0") && !run.output.includes("\0\0"))
    return "Its output looks like UTF-16. A judge compares bytes, so print ASCII.\n";
  if (run.output.length > 0 || progress.inputs > 0) return "";
  return `It printed nothing. Does it use files, as with freopen? If that depends on ONLINE_JUDGE, define it, as with
g++ -DONLINE_JUDGE.\n`;
}

function describeInput({ input, report, run }: Trial, game: GameId, isOwnFile: boolean): string {
  if (report.cases < PRINTED_LINES) {
    const expected = `${Buffer.from(solve(game, input).output)}`;
    return section("Input", `${input}`) + section("Expected", expected) + section("Actual", `${run.output}`);
  }
  if (isOwnFile) return "";
  const file = join(writeTemporary({ [`${game}.in`]: input }), `${game}.in`);
  return `The input has ${report.cases} cases. For --input to replay, it is saved to ${file}\n`;
}

export interface Failure {
  trial: Trial;
  /** The name of the input that failed first. */
  where: string;
  /** The pattern, in words. */
  pattern: string;
  isOwnFile: boolean;
}

export function describeFailure(
  { trial, where, pattern, isOwnFile }: Failure,
  { game, seconds }: Contestant,
  progress: Progress,
): string {
  const { verdict, report, run } = trial;
  return [
    `${headline(trial, seconds)} on ${where}.\n`,
    verdict === "wrong" && report.mismatches[0] ? describeMismatch(game, report.mismatches[0]) : "",
    pattern,
    verdict === "time-out" || verdict === "stall" ? describeSlowness(trial, game.id, progress) : "",
    hints(trial, progress),
    describeInput(trial, game.id, isOwnFile),
    run.errors && section("Its standard error", run.errors),
  ].join("");
}

export function describePass({ inputs, cases, slowest }: Progress, game: GameId): string {
  const limit = JUDGE_LIMITS[game];
  const warning = limit && slowest.seconds > limit.seconds && `Warning: ${limit.judge} allows ${limit.seconds} s.\n`;
  return `No failure in ${plural(inputs, "input")} and ${plural(cases, "case")}.
The slowest run took ${slowest.seconds.toFixed(2)} s, on ${plural(slowest.cases, "case")}.\n${warning || ""}`;
}
