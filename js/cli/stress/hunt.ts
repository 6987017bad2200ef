// `stress` on generated input: finds a failure, makes it small, and looks for its pattern.
import { check, type GameId, isPrimeGamesError, type Report } from "prime-games";
import { NO_LIMIT } from "../counting.js";
import { type Input, linesOf, roundInputs, type Scope, smallInputs, surveyInputs, textOf } from "../inputs.js";
import { showProgress } from "../progress.js";
import type { Found } from "./failed.js";
import type { Outcome } from "./outcome.js";
import { secondsTaken } from "./program.js";
import { shrink } from "./shrink.js";
import { type Contestant, type Trial, tryTest } from "./trial.js";

/** The time that the program may use in all, while its input is shrunk. */
const SHRINK_SECONDS = 30;

/** What one run is taken to cost at least, for starting it and checking its output. */
const LEAST_RUN_SECONDS = 0.02;

const tryInput = (contestant: Contestant, { name, text }: Input, countLimit?: bigint): Promise<Trial> =>
  tryTest(contestant, { name, text, cases: Number.parseInt(text, 10) }, countLimit);

const casesOf = ({ test }: Trial): string[] => linesOf(`${test.text}`);
const smallestOf = ({ findings }: Trial): string | undefined => findings.smallest?.values.join(" ");
const shrunkFrom = ({ test }: Trial): string => `${test.name}, shrunk here`;

/**
 * Shrinking keeps to one kind of fault, or it could end at another bug than the one that was found. A report's `finding`
 * would not do, since it changes with the input's size: one skipped answer is at last no answer at all.
 */
function faultOf({ verdict, run, findings }: Trial): string {
  if (verdict === "crash") return `crash ${run.signal ?? run.status}`;
  if (verdict !== "wrong" || run.ending !== "finished") return verdict;
  if (findings.strayLines.length > 0) return "stray";
  return findings.missing > 0 ? "missing" : findings.smallest ? "wrong" : "extra";
}

/** `cases` has a line for each case of the input that failed. */
export async function shrunk(first: Trial, cases: () => string[], contestant: Contestant): Promise<Trial> {
  if (first.verdict !== "wrong" && first.verdict !== "crash") return first;
  let smallest = first;
  let runs = 0;
  let spent = 0;
  const suspect = first.findings.smallest?.case;
  await shrink(cases(), suspect && suspect - 1, async (lines) => {
    const text = textOf(lines);
    if (text === `${smallest.test.text}`) return true;
    if (spent > SHRINK_SECONDS) return false;
    showProgress(`Shrinking: run ${++runs}`);
    const trial = await tryInput(contestant, { name: shrunkFrom(first), text }, 0n).catch((error) => {
      // Smaller values can make a close call, which is not worth a long count.
      if (!isPrimeGamesError(error, "undecided")) throw error;
    });
    spent += trial ? Math.max(secondsTaken(trial.run), LEAST_RUN_SECONDS) : contestant.limits.seconds;
    if (trial && faultOf(trial) === faultOf(first)) smallest = trial;
    return trial === smallest;
  });
  return smallest;
}

/**
 * One wrong case is too little for a pattern to stand out, unless the survey came upon it by itself. Then it is
 * weighed twice in the search, and counted once in the figures.
 */
function withLoneCase({ test, run, findings }: Trial, game: GameId): Report {
  const { smallest, mistaken } = findings;
  if (findings.pattern || mistaken !== 1 || !smallest) return findings;
  const twice = textOf([smallest.values.join(" "), ...linesOf(`${test.text}`)]);
  const { pattern } = check(game, twice, `${smallest.got}\n${run.output}`, { limit: 0, countLimit: NO_LIMIT });
  return { ...findings, pattern: pattern && { ...pattern, cases: pattern.cases - 1, wrong: 1 } };
}

/**
 * Looks for a pattern in inputs that are large enough to show one. The shrunk case leads each of them, so
 * that it is their smallest wrong case if it fits. If another is, that one is shown with the pattern.
 */
async function withPattern(first: Trial, small: Trial, contestant: Contestant, scope: Scope): Promise<Found> {
  const lead = faultOf(small) === "wrong" && small.run.ending === "finished" && smallestOf(small);
  if (!lead) return { smallest: small };
  showProgress("Looking for a pattern");
  // A fault that is rare in a survey may still stand out in the input that failed.
  for (const lines of [...surveyInputs(scope), casesOf(first)]) {
    // Each case is there once, so that the pattern counts it once.
    const text = textOf([...new Set([lead, ...lines])].slice(0, lines.length));
    const survey = await tryInput(contestant, { name: "a survey", text });
    const findings: Report = lines.includes(lead) ? withLoneCase(survey, scope.game.id) : survey.findings;
    const fitting = smallestOf(survey);
    if (survey.run.ending !== "finished" || !findings.pattern || !fitting) continue;
    if (fitting === lead) return { smallest: small, survey: findings };
    const alone = await tryInput(contestant, { name: "a lone case", text: textOf([fitting]) });
    if (faultOf(alone) === "wrong") return { smallest: alone, survey: findings };
  }
  return { smallest: small };
}

export async function hunt(contestant: Contestant, outcome: Outcome, scope: Scope, rounds: number): Promise<void> {
  for (const inputs of [smallInputs(scope), roundInputs(scope, rounds)]) {
    for (const input of inputs) {
      showProgress(`Trying ${input.name}`);
      const found = await tryInput(contestant, input);
      outcome.add(input.name, found);
      if (found.verdict === "right") continue;
      const small = await shrunk(found, () => casesOf(found), contestant);
      outcome.fail(await withPattern(found, small, contestant, scope));
      return;
    }
  }
}
