// What `stress` says about a failure.
import { type GameId, type Mismatch, solve } from "prime-games";
import { NO_LIMIT } from "../counting.js";
import { describeCause, describeMismatch } from "../findings.js";
import { print, sayNotes } from "../output.js";
import { oneLine, plural } from "../text.js";
import { adviceOn } from "./advice.js";
import { IS_POSIX } from "./family.js";
import { inMegabytes, inSeconds, type Passes } from "./passes.js";
import { type Limits, stallSeconds } from "./program.js";
import { keep } from "./scratch.js";
import { type Contestant, OUTPUT_NAME, type Test, type Trial } from "./trial.js";

const PRINTED_LINES = 20;
const END_COLUMNS = 120;

export interface Failure {
  /** On the smallest input that was found. */
  shown: Trial;
  /** A pattern in words, which the first case that is described fits. */
  pattern: string;
  /** The failure before it was shrunk, if the input was the user's. */
  onOwnFile?: Trial;
}

export const isShort = ({ cases }: Test): boolean => cases < PRINTED_LINES;

/** The user's file that holds an input, or else a new one if the input is too long to print. */
export const pathOf = (test: Test, game: GameId): string | undefined =>
  test.path ?? (isShort(test) ? undefined : keep(`${game}.in`, test.text));

export function shownMismatch({ verdict, findings }: Trial): Mismatch | undefined {
  if (verdict !== "wrong") return undefined;
  return findings.smallest ?? findings.mismatches[0];
}

/** A long text or line keeps both its ends, since an exception's name is at one or the other. */
function section(title: string, text: string): string {
  const all = text.trimEnd().split(/\r?\n/);
  const half = PRINTED_LINES / 2;
  const lines = all.length > PRINTED_LINES + 1 ? [...all.slice(0, half), "…", ...all.slice(-half)] : all;
  const shortened = lines.map((line) =>
    line.length > 2 * END_COLUMNS ? `${line.slice(0, END_COLUMNS)}…${line.slice(-END_COLUMNS)}` : line,
  );
  return `\n${title}:\n${shortened.join("\n") || "(nothing)"}\n`;
}

function headline({ verdict, run }: Trial, { seconds, megabytes }: Limits): string {
  switch (verdict) {
    case "crash":
      return `Crash (${run.signal ? `signal ${run.signal}` : `exit status ${run.status}`}${run.maybeSignal ? `, or signal ${run.maybeSignal}` : ""})`;
    case "flood":
      return "Too much output";
    case "memory":
      return `Too much memory (it reached ${inMegabytes(Math.ceil(run.memory?.peak ?? 0))}; the limit is ${megabytes} MB)`;
    case "time-out":
      return `Time-out (ended after ${inSeconds(run.seconds)}${IS_POSIX ? " of processor time" : ""}; the limit is ${seconds} s)`;
    case "stall":
      return `Time-out (still waiting after ${+stallSeconds(seconds).toFixed(2)} s)`;
    default:
      return run.ending === "finished" ? "Wrong answer" : "Wrong answer, and then a time-out,";
  }
}

function describeAnswers(trial: Trial, { game }: Contestant): string {
  const mismatch = shownMismatch(trial);
  // Where a time-out cut the output is no fault of its own.
  const cause =
    trial.verdict === "wrong" && trial.run.ending === "finished"
      ? describeCause(game, trial.findings, OUTPUT_NAME)
      : "";
  return cause + (mismatch ? describeMismatch(game, mismatch) : "");
}

function describeInput({ test, run }: Trial, game: GameId): string {
  if (isShort(test)) {
    const expected = `${Buffer.from(solve(game, test.text, { countLimit: NO_LIMIT }).output)}`;
    return section("Input", `${test.text}`) + section("Expected", expected) + section("Actual", `${run.output}`);
  }
  if (test.path) return "";
  return `The input has ${test.cases} cases. For --input to replay, it is saved to ${oneLine(pathOf(test, game) ?? "")}\n`;
}

export function reportFailure({ shown, pattern, onOwnFile }: Failure, contestant: Contestant, passes: Passes): void {
  const first = onOwnFile ?? shown;
  print(
    `${headline(first, contestant.limits)} on ${first.test.name}.\n${describeAnswers(first, contestant)}${pattern}`,
  );
  if (first.run.ending === "finished") sayNotes(first.findings.notes, OUTPUT_NAME);
  const parts = [
    adviceOn(first, contestant, passes, onOwnFile !== undefined),
    first === shown
      ? ""
      : `\nShrunk to ${plural(shown.test.cases, "case")}, it still fails.\n${describeAnswers(shown, contestant)}`,
    describeInput(shown, contestant.game.id),
    shown.run.errors && section("Its standard error", shown.run.errors),
  ];
  print(parts.join(""));
}
