// What `stress` says about a failure.
import { join } from "node:path";
import { type GameId, solve } from "prime-games";
import { describeCause, describeMismatch } from "../findings.js";
import { print, printable, sayNotes } from "../terminal.js";
import { adviceOn } from "./advice.js";
import { IS_POSIX } from "./family.js";
import { inMegabytes, inSeconds, type Passes } from "./passes.js";
import { type Limits, stallSeconds } from "./program.js";
import { writeTemporary } from "./scratch.js";
import { type Contestant, OUTPUT_NAME, type Trial } from "./trial.js";

const PRINTED_LINES = 20;
const END_COLUMNS = 120;

export interface Failure {
  trial: Trial;
  /** A pattern in words, which the trial's smallest wrong case fits. */
  pattern: string;
  isOwnFile: boolean;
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

function headline({ verdict, run }: Trial, { seconds, megabytes }: Limits): string {
  switch (verdict) {
    case "crash":
      return `Crash (${run.signal ? `signal ${run.signal}` : `exit status ${run.status}`})`;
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

function describeAnswers({ verdict, run, findings }: Trial, { game }: Contestant): string {
  if (verdict !== "wrong") return "";
  const [first] = findings.mismatches;
  // Where a time-out cut the output is no fault of its own.
  if (run.ending !== "finished") return describeMismatch(game, first);
  const shown = findings.smallest ?? first;
  return describeCause(game, findings, OUTPUT_NAME) + (shown ? describeMismatch(game, shown) : "");
}

function describeInput({ test: { text, cases }, run }: Trial, game: GameId, isOwnFile: boolean): string {
  if (cases < PRINTED_LINES) {
    const expected = `${Buffer.from(solve(game, text).output)}`;
    return section("Input", `${text}`) + section("Expected", expected) + section("Actual", `${run.output}`);
  }
  if (isOwnFile) return "";
  const file = join(writeTemporary({ [`${game}.in`]: text }), `${game}.in`);
  return `The input has ${cases} cases. For --input to replay, it is saved to ${file}\n`;
}

export function reportFailure({ trial, pattern, isOwnFile }: Failure, contestant: Contestant, passes: Passes): void {
  const { test, run, findings } = trial;
  print(`${headline(trial, contestant.limits)} on ${test.name}.\n${describeAnswers(trial, contestant)}${pattern}`);
  if (run.ending === "finished") sayNotes(findings.notes, OUTPUT_NAME);
  const parts = [
    adviceOn(trial, contestant, passes, isOwnFile),
    describeInput(trial, contestant.game.id, isOwnFile),
    run.errors && section("Its standard error", run.errors),
  ];
  print(parts.join(""));
}
