// A report in words, for `check` and `stress`.
import { explain, type GameInfo, type Mismatch, type Report } from "prime-games";
import { NO_LIMIT } from "./counting.js";
import { plural, quoted } from "./text.js";

const LISTED_LINES = 5;
const QUOTED_CHARACTERS = 60;

const startOf = (line: string): string =>
  quoted(line.length > QUOTED_CHARACTERS ? `${line.slice(0, QUOTED_CHARACTERS)}…` : line);

function describeStrays({ strayLines, strayCount, firstStray }: Report, file: string): string {
  if (firstStray === null) return "";
  if (strayCount === 1) return `Line ${strayLines[0]} of ${file} is not an answer: ${startOf(firstStray)}.`;
  const listed = strayLines.slice(0, LISTED_LINES);
  const last = strayCount > LISTED_LINES ? `${strayCount - LISTED_LINES} more` : listed.pop();
  return `Lines ${listed.join(", ")} and ${last} of ${file} are not answers. The first is ${startOf(firstStray)}.`;
}

function sentencesOn(game: GameInfo, report: Report, file: string): string[] {
  const { finding, cases, answers, mistaken, strayCount } = report;
  const strays = describeStrays(report, file);
  const them = strayCount === 1 ? "it" : "them";
  switch (finding) {
    case "right":
      return [];
    case "no-answers": {
      const rule = `An answer is "${game.verdicts.first}" or "${game.verdicts.second}", with no other word on its line.`;
      return [`There is no answer in ${file}.`, strays, strays && rule];
    }
    case "not-lined-up": {
      const found = `${plural(answers, "answer")}${strays && ` and ${plural(strayCount, "other line")}`}`;
      const counts = `For ${plural(cases, "case")}, ${file} has ${found}.`;
      return [counts, strays, "Which answer belongs to which case is not certain, so no case is blamed."];
    }
    case "stops-early": {
      const stop = `Answers are missing: ${file} stops after ${answers} of ${cases}.`;
      return [stop, mistaken === 0 ? "It is right so far." : "", strays];
    }
    case "extra-answers":
    case "wrong-answers":
      return [strays, strays && `The rest is checked without ${them}.`];
    case "stray-lines":
      return [strays, `Without ${them}, ${cases === 1 ? "the answer is right" : `all ${cases} answers are right`}.`];
  }
}

/** A line on stray lines and on answers that are missing or out of step, or "". `file` is what to call the answers. */
export function describeCause(game: GameInfo, report: Report, file: string): string {
  const text = sentencesOn(game, report, file).filter(Boolean).join(" ");
  return text && `${text}\n`;
}

/** The listed cases that were answered wrongly, and the first with no answer: the rest follow from that one. */
export const worthListing = ({ mismatches, mistaken }: Report): Mismatch[] => mismatches.slice(0, mistaken + 1);

export function describeMismatch(game: GameInfo, { case: number, line, values, expected, got }: Mismatch): string {
  const named = values.map((value, i) => `${game.fields[i].name} = ${value}`).join(", ");
  const given = got === null ? "nothing" : quoted(got);
  const reason = got === null ? "" : `  ${explain(game.id, ...values, { countLimit: NO_LIMIT }).reason}\n`;
  return `Case ${number} (line ${line}), ${named}: expected "${expected}", got ${given}\n${reason}`;
}

export function describePattern({ pattern, cases, mistaken }: Report): string {
  if (!pattern) return "";
  const others = `${mistaken - pattern.wrong} of the other ${cases - pattern.cases}`;
  return `Pattern: ${pattern.description}: ${pattern.wrong} of ${pattern.cases} such cases are wrong, and ${others}.\n`;
}

/** The count of wrong answers, with `remark` if there are any. Empty if `describeCause` has said it all. */
export function describeCount({ finding, cases, mistaken, missing }: Report, remark = ""): string {
  const absent = missing > 0 ? `, and ${plural(missing, "answer")} missing` : "";
  if (mistaken > 0) return `${mistaken} of ${cases} wrong${absent}${remark}.\n`;
  if (finding === "right") return `${cases} of ${cases} right.\n`;
  return finding === "extra-answers" ? `${cases} of ${cases} right, but there are extra answers.\n` : "";
}
