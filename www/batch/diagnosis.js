// Why an output fails. Some causes make every answer look wrong, so they are ruled out before any case is blamed.
import { anyVerdict } from "./verdicts.js";

/** @typedef {import("../../pkg/index.js").Report} Report */
/** @typedef {"right" | "empty" | "code" | "input" | "earlier" | "stray" | "no-verdict" | "stops" | "extra" | "wrong"} Cause */

/**
 * The report on the same output under another input, and how that input is tied to it: it was in its box when the
 * output came, or the page offered it, as the sample or as a case to copy, or it was there not long before.
 * @typedef {{ report: Report, tie: "present" | "offered" | "recent" }} Rival
 */

/** A guess gets half of the answers wrong. An output with less than this share wrong was not written for another input. */
const LUCKLESS_SHARE = 0.25;

/** With fewer cases, an output could fit an input by chance. */
const TELLING_CASES = 20;

const HEAD_LENGTH = 4000;
const LINE = /\S.*/g;

/** It ends as a statement does, starts with a comment, a directive or a keyword, or has a call in it. */
const CODE_LINE = /[;:{}]$|^(#|\/[/*]|\*|(import|from|return|package|func|end)\b)|\w\(.*\)/;
const ERROR_MESSAGE = /^Traceback|^Exception in|panicked at|\berror: |^\s+at \S/im;

/** @type {(text: string) => string[]} */
const firstLinesOf = (text) =>
  text
    .trimStart()
    .slice(0, HEAD_LENGTH)
    .split(/[\r\n]+/)
    .flatMap((line) => line.trim() || []);

/** @type {(text: string, pattern: RegExp) => number} */
const countOf = (text, pattern) => {
  let count = 0;
  for (const _ of text.matchAll(pattern)) count++;
  return count;
};

/** @type {(text: string, pattern: RegExp) => string | undefined} */
const firstLineWithout = (text, pattern) => {
  for (const [line] of text.matchAll(LINE)) if (line.search(pattern) < 0) return line.slice(0, HEAD_LENGTH);
  return undefined;
};

/** @type {(lines: string[], verdicts: string[], text: string) => boolean} */
const isCode = (lines, verdicts, text) =>
  !lines.some((line) => verdicts.includes(line)) &&
  !ERROR_MESSAGE.test(text.slice(0, HEAD_LENGTH)) &&
  2 * lines.filter((line) => CODE_LINE.test(line)).length >= lines.length;

/** @type {(report: Report) => number} */
const shareWrong = ({ wrong, cases }) => wrong / cases;

/** @type {(report: Report) => string} */
const faultsOf = ({ wrong, cases, mismatches }) => [wrong, cases, ...mismatches.map(({ values }) => values)].join(" ");

/** @type {(rival: Rival, now: Report, verdictCount: number) => boolean} */
const fitsBetter = ({ report: then, tie }, now, verdictCount) => {
  if (faultsOf(then) === faultsOf(now)) return false;
  const [wasWhole, isWhole] = [then, now].map(({ missing, cases }) => missing === 0 && verdictCount <= cases);
  /** @type {(one: Report, other: Report) => boolean} */
  const beats = (one, other) => shareWrong(one) < Math.min(LUCKLESS_SHARE, shareWrong(other));
  if (tie === "present") return !isWhole || (wasWhole && !beats(now, then));
  if (tie === "offered") return wasWhole && (!isWhole || beats(then, now));
  if (!wasWhole || then.cases < TELLING_CASES) return false;
  return !isWhole || (beats(then, now) && now.wrong - then.wrong >= TELLING_CASES);
};

/**
 * `earlier` is the index of the rival to which the output belongs. `otherLine` is its first line with no verdict.
 * @param {import("../../pkg/index.js").GameInfo} game
 * @param {Report} report One that is not `ok`.
 * @param {{ input: string, output: string }} texts
 * @param {(Rival | undefined)[]} rivals
 * @returns {{ cause: Cause, earlier?: number, answered?: number, otherLine?: string }}
 */
export function diagnose(game, report, { input, output }, rivals) {
  const verdict = anyVerdict(game);
  const [lines, verdictCount] = [firstLinesOf(output), countOf(output, verdict)];
  if (lines.length === 0) return { cause: "empty" };
  if (verdictCount !== report.cases && isCode(lines, Object.values(game.verdicts), output)) return { cause: "code" };
  if (verdictCount === 0 && `${lines.slice(0, 20)}` === `${firstLinesOf(input).slice(0, 20)}`)
    return { cause: "input" };
  const earlier = rivals.findIndex((rival) => rival && fitsBetter(rival, report, verdictCount));
  if (earlier >= 0) return { cause: "earlier", earlier };
  if (report.strayLines.length > 0) return { cause: "stray" };
  // With a line for each case, a line that holds no verdict is a misspelt answer.
  if (report.missing > 0 || (verdictCount < report.cases && countOf(output, LINE) !== report.cases)) {
    const otherLine = firstLineWithout(output, verdict);
    return { cause: verdictCount === 0 ? "no-verdict" : "stops", answered: verdictCount, otherLine };
  }
  return { cause: verdictCount > report.cases || report.wrong === 0 ? "extra" : "wrong" };
}
