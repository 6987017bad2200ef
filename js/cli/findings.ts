// What is wrong with someone's answers, and its words, for `check` and `stress`.
import { check, explain, type GameInfo, type Mismatch, type Report, type Text } from "prime-games";
import { plural, printable } from "./terminal.js";

type CheckOptions = Parameters<typeof check>[3];

/**
 * A report that leaves out what merely follows from its cause. `wrong` counts the answers that are given
 * and wrong once stray lines are set aside, and `mismatches` has only the first that is missing.
 */
export interface Findings extends Report {
  /** A line on stray lines or an output that stops early, or "". */
  cause: string;
}

const LISTED_LINES = 5;
const QUOTED_CHARACTERS = 60;

/** Well within the longest string. */
const LARGEST_DECODED = 2 ** 28;

const areRight = (count: number): string => (count === 1 ? "the answer is right" : `all ${count} answers are right`);

function describeStrays(lines: number[], file: string): string {
  if (lines.length === 1) return `Line ${lines[0]} of ${file} is not an answer`;
  const listed = lines.length > LISTED_LINES ? [...lines.slice(0, LISTED_LINES), "more"] : lines;
  return `Lines ${listed.slice(0, -1).join(", ")} and ${listed.at(-1)} of ${file} are not answers`;
}

/** One stray line shifts every answer below it, so the answers are marked again without any. */
function withoutStrays(
  game: GameInfo,
  report: Report,
  answers: Text,
  file: string,
  mark: (answers: Text) => Report,
): Findings {
  const { strayLines, cases } = report;
  const text = answers.length > LARGEST_DECODED ? "" : `${Buffer.from(answers)}`;
  const verdict = new RegExp(Object.values(game.verdicts).join("|"), "i");
  const rest = mark(text.replace(/.+/g, (line) => (verdict.test(line) ? line : "")));
  const [strays, them] = [describeStrays(strayLines, file), strayLines.length === 1 ? "it" : "them"];
  // The text was not UTF-8, or its verdicts are spaced in some other way.
  if (rest.missing > 0 || rest.strayLines.length > 0) {
    const cause = `${strays}. Remove ${them}, and try again.\n`;
    return { ...report, wrong: 0, mismatches: [], smallest: null, pattern: null, cause };
  }
  const first = text.split(/\r\n?|\n/, strayLines[0])[strayLines[0] - 1] ?? "";
  const quote = printable(first.length > QUOTED_CHARACTERS ? `${first.slice(0, QUOTED_CHARACTERS)}…` : first);
  const outcome = rest.ok ? `Without ${them}, ${areRight(cases)}.` : `The rest is checked without ${them}.`;
  const cause = `${strays}${strayLines.length === 1 ? ":" : ". The first is"} "${quote}". ${outcome}\n`;
  return { ...rest, ok: false, strayLines, cause };
}

function withoutMissing(report: Report, file: string): Findings {
  const [given, wrong] = [report.cases - report.missing, report.wrong - report.missing];
  const stop = `Answers are missing: ${file} stops after ${given} of ${report.cases}.`;
  const cause = given === 0 ? `There is no answer in ${file}.` : `${stop}${wrong === 0 ? " It is right so far." : ""}`;
  // The last note says the same as the cause.
  const notes = report.notes.slice(0, -1);
  return { ...report, wrong, notes, mismatches: report.mismatches.slice(0, wrong + 1), cause: `${cause}\n` };
}

/** `file` is what to call the answers. */
export function examine(game: GameInfo, input: Text, answers: Text, file: string, options: CheckOptions): Findings {
  const mark = (answers: Text) => check(game.id, input, answers, options);
  const report = mark(answers);
  if (report.strayLines.length > 0) return withoutStrays(game, report, answers, file, mark);
  return report.missing > 0 ? withoutMissing(report, file) : { ...report, cause: "" };
}

export function describeMismatch(game: GameInfo, { case: number, line, values, expected, got }: Mismatch): string {
  const named = values.map((value, i) => `${game.fields[i].name} = ${value}`).join(", ");
  const given = got === null ? "nothing" : `"${printable(got)}"`;
  const reason = got === null ? "" : `  ${explain(game.id, ...values).reason}\n`;
  return `Case ${number} (line ${line}), ${named}: expected "${expected}", got ${given}\n${reason}`;
}

export function describePattern({ pattern, cases, wrong }: Findings): string {
  if (!pattern) return "";
  const others = `${wrong - pattern.wrong} of the other ${cases - pattern.cases}`;
  return `Pattern: ${pattern.description}: ${pattern.wrong} of ${pattern.cases} such cases are wrong, and ${others}.\n`;
}

/** The count of wrong answers, with `remark` if there are any. Empty if the cause has said it all. */
export function describeCount({ ok, cases, wrong, missing, cause }: Findings, remark = ""): string {
  if (wrong > 0)
    return `${wrong} of ${cases} wrong${missing > 0 ? `, and ${plural(missing, "answer")} missing` : ""}${remark}.\n`;
  return cause ? "" : `${cases} of ${cases} right${ok ? "" : ", but there are extra answers"}.\n`;
}
