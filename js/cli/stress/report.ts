// A summary in words. It has no other source, so `--json` has all that is said here.
import type { GameInfo } from "prime-games";
import { describeCause, describeMismatch, describePattern } from "../findings.js";
import { oneLine, plural } from "../text.js";
import { abridged, shownMismatch } from "./failed.js";
import { passesIn } from "./passes.js";
import type { FailedRun, Row, Summary } from "./summary.js";
import { OUTPUT_NAME, VERDICTS } from "./trial.js";
import { inMegabytes, inSeconds } from "./units.js";

const VERDICT_COLUMNS = Math.max(...Object.values(VERDICTS).map((verdict) => verdict.length));

const asLines = (lines: string[]): string => lines.map((line) => `${line}\n`).join("");
const section = (title: string, text: string): string => `\n${title}:\n${text.trimEnd() || "(nothing)"}\n`;

/** What follows a file's name in the table of a set. */
export function describeRow({ verdict, cases, seconds, megabytes, nearLimit }: Row): string {
  if (verdict === null || seconds === null) return cases === null ? "unreadable" : "faulty file";
  const words = verdict === "time-out" ? verdict : verdict.replaceAll("-", " ");
  const peak = megabytes !== null && megabytes >= 1 ? `≥ ${inMegabytes(megabytes)}` : "-";
  const cells = [words.padEnd(VERDICT_COLUMNS), inSeconds(seconds).padStart(7), peak.padStart(9)];
  if (nearLimit) cells.push("near the limit");
  return cells.join("  ");
}

function describePass(runs: Row[]): string {
  const { inputs, cases, slowest, megabytes } = passesIn(runs);
  const lines = [
    `No failure in ${plural(inputs, "input")} and ${plural(cases, "case")}.`,
    `The slowest run took ${inSeconds(slowest.seconds)}, on ${plural(slowest.cases, "case")}.`,
  ];
  if (megabytes >= 1) lines.push(`Its memory peaked at ${inMegabytes(megabytes)} or more.`);
  return asLines(lines);
}

function describeAnswers({ report, ending }: FailedRun, game: GameInfo): string {
  const mismatch = shownMismatch(report);
  // Where a time-out cut the output is no fault of its own.
  const cause = report && ending === "finished" ? describeCause(game, report, OUTPUT_NAME) : "";
  return cause + (mismatch ? describeMismatch(game, mismatch) : "");
}

function describeInput({ input, expected, output, path, runs }: Summary, { cases }: FailedRun): string {
  if (input !== null)
    return section("Input", abridged(input)) + section("Expected", expected ?? "") + section("Actual", output ?? "");
  if (path === null || runs.some((row) => row.input === path)) return "";
  return `The input has ${cases} cases. For --input to replay, it is saved to ${oneLine(path)}\n`;
}

export function describeSummary(summary: Summary, game: GameInfo): string {
  const { verdict, runs, failure, shrunk, survey, advice, stderr } = summary;
  const faults = asLines(runs.flatMap(({ error }) => (error ? [error.message] : [])));
  const warnings = asLines(summary.warnings.map(({ message }) => `Warning: ${message}`));
  if (!failure) return (verdict === "right" ? describePass(runs) : faults) + warnings;
  return [
    faults,
    `${failure.message}\n`,
    describeAnswers(failure, game),
    survey ? describePattern(survey) : "",
    asLines(advice.map(({ message }) => message)),
    warnings,
    shrunk ? `\nShrunk to ${plural(shrunk.cases, "case")}, it still fails.\n${describeAnswers(shrunk, game)}` : "",
    describeInput(summary, shrunk ?? failure),
    stderr === null ? "" : section("Its standard error", stderr),
  ].join("");
}
