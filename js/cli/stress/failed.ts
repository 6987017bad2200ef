// What is told of a failure.
import { explain, type GameId, type Mismatch, type Report, solve } from "prime-games";
import { NO_LIMIT } from "../counting.js";
import { adviceOn } from "./advice.js";
import { IS_POSIX } from "./family.js";
import { type Limits, stallSeconds } from "./program.js";
import { keep } from "./scratch.js";
import type { FailedRun, Failure } from "./summary.js";
import type { Contestant, Trial } from "./trial.js";
import { inMegabytes, inSeconds } from "./units.js";

const PRINTED_LINES = 20;
const END_COLUMNS = 120;

/** A failure, as the search left it. */
export interface Found {
  /** On the smallest input that was found. */
  smallest: Trial;
  /** Has a pattern, which the first case that is described fits. */
  survey?: Report | undefined;
  /** The failure before it was shrunk, if the input was the user's. */
  onOwnFile?: Trial;
}

export const NO_FAILURE: Failure = {
  failure: null,
  shrunk: null,
  advice: [],
  pattern: null,
  survey: null,
  expected: null,
  output: null,
  stderr: null,
  reason: null,
  mismatch: null,
  input: null,
  path: null,
};

export const shownMismatch = (report: Report | null): Mismatch | null =>
  report?.smallest ?? report?.mismatches[0] ?? null;

/** A long text or line keeps both its ends, since an exception's name is at one or the other. */
export function abridged(text: string): string {
  const all = text.trimEnd().split(/\r?\n/);
  const half = PRINTED_LINES / 2;
  const lines = all.length > PRINTED_LINES + 1 ? [...all.slice(0, half), "…", ...all.slice(-half)] : all;
  const shortened = lines.map((line) =>
    line.length > 2 * END_COLUMNS ? `${line.slice(0, END_COLUMNS)}…${line.slice(-END_COLUMNS)}` : line,
  );
  return shortened.join("\n") + (text.endsWith("\n") ? "\n" : "");
}

function headline({ verdict, run }: Trial, { seconds, megabytes }: Limits): string {
  switch (verdict) {
    case "crash": {
      const how = run.signal ? `signal ${run.signal}` : `exit status ${run.status}`;
      return `Crash (${how}${run.maybeSignal ? `, or signal ${run.maybeSignal}` : ""})`;
    }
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

function failedRunOf(trial: Trial, limits: Limits): FailedRun {
  const { verdict, test, run, findings } = trial;
  return {
    message: `${headline(trial, limits)} on ${test.name}.`,
    cases: test.cases,
    ending: run.ending,
    status: run.status,
    signal: run.signal ?? null,
    report: verdict === "wrong" ? findings : null,
  };
}

/** A short input is shown, with both outputs. A long one is saved, unless it is in a file already. */
function exhibitsOf({ test, run }: Trial, game: GameId): Pick<Failure, "input" | "expected" | "output" | "path"> {
  if (test.cases >= PRINTED_LINES)
    return { input: null, expected: null, output: null, path: test.path ?? keep(`${game}.in`, test.text) };
  return {
    input: `${test.text}`,
    expected: `${Buffer.from(solve(game, test.text, { countLimit: NO_LIMIT }).output)}`,
    output: abridged(`${run.output}`),
    path: test.path ?? null,
  };
}

/** `rightCases` were answered in the runs that passed. */
export function failureOf({ smallest, survey, onOwnFile }: Found, contestant: Contestant, rightCases: number): Failure {
  const { game, limits } = contestant;
  const first = onOwnFile ?? smallest;
  const last = failedRunOf(smallest, limits);
  const mismatch = shownMismatch(last.report);
  const isAnswered = mismatch !== null && mismatch.got !== null;
  return {
    ...NO_FAILURE,
    failure: failedRunOf(first, limits),
    shrunk: first === smallest ? null : last,
    advice: adviceOn(first, contestant, rightCases, onOwnFile !== undefined),
    pattern: survey?.pattern ?? null,
    survey: survey ?? null,
    stderr: smallest.run.errors ? abridged(smallest.run.errors) : null,
    reason: isAnswered ? explain(game.id, ...mismatch.values, { countLimit: NO_LIMIT }).reason : null,
    mismatch,
    ...exhibitsOf(smallest, game.id),
  };
}
