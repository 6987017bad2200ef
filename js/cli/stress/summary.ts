// All that `stress` found. `--json` prints it, and `report.ts` words it, so the two cannot differ.
import type { Mismatch, Report } from "prime-games";
import type { Unreadable } from "../reading.js";
import type { Limits, Run } from "./program.js";
import type { Verdict } from "./trial.js";

/** A sentence for a person, with a code for a script. */
export interface Remark {
  code: string;
  message: string;
}

export interface Build {
  compile: string[];
  run: string[];
}

export interface Row {
  /** A file's path, or the name of a generated input. */
  input: string;
  verdict: Verdict | null;
  cases: number | null;
  seconds: number | null;
  megabytes: number | null;
  /** Whether it passed, but near a limit. */
  nearLimit: boolean;
  error?: Unreadable;
}

/** One run that failed. */
export interface FailedRun {
  /** How it failed, and on what. */
  message: string;
  cases: number;
  ending: Run["ending"];
  status: number | null;
  signal: string | null;
  /** On its output, if that is what was wrong. */
  report: Report | null;
}

export interface Failure {
  failure: FailedRun | null;
  /** On a smaller input, if the failure was on a file. */
  shrunk: FailedRun | null;
  advice: Remark[];
  pattern: Report["pattern"];
  /** On the output in which the pattern was found. */
  survey: Report | null;
  /** This and the rest are about the smallest input that fails. */
  expected: string | null;
  output: string | null;
  stderr: string | null;
  reason: string | null;
  mismatch: Mismatch | null;
  input: string | null;
  path: string | null;
}

export interface Summary extends Failure {
  verdict: Verdict | "build-error" | null;
  limits: Limits;
  build: Build | null;
  runs: Row[];
  warnings: Remark[];
  notes: Remark[];
}
