// `stress` on generated input: finds a failure, makes it small, and looks for its pattern.
import { EXIT, raiseStatus } from "../failure.js";
import { describePattern } from "../findings.js";
import { type Input, linesOf, roundInputs, type Scope, smallInputs, surveyInputs, textOf } from "../inputs.js";
import { showProgress } from "../terminal.js";
import { Passes } from "./passes.js";
import { type Failure, reportFailure } from "./report.js";
import { shrink } from "./shrink.js";
import { type Contestant, type Trial, tryTest } from "./trial.js";

/** The time that the program may use in all, while its input is shrunk. */
const SHRINK_SECONDS = 30;

/** What one run is taken to cost at least, for starting it and checking its output. */
const LEAST_RUN_SECONDS = 0.02;

const tryInput = (contestant: Contestant, { name, text }: Input, countLimit?: number): Promise<Trial> =>
  tryTest(contestant, { name, text, cases: Number.parseInt(text, 10) }, countLimit);

const casesOf = ({ test }: Trial): string[] => linesOf(`${test.text}`);
const smallestOf = ({ findings }: Trial): string | undefined => findings.smallest?.values.join(" ");
const shrunkFrom = ({ test }: Trial): string => `${test.name}, shrunk here`;

/** Shrinking keeps to one kind of fault, or it could end at another bug than the one that was found. */
function faultOf({ verdict, run, findings }: Trial): string {
  if (verdict !== "wrong" || run.ending !== "finished") return verdict;
  if (findings.strayLines.length > 0) return "stray";
  return findings.missing > 0 ? "missing" : findings.smallest ? "wrong" : "extra";
}

async function shrunk(first: Trial, contestant: Contestant): Promise<Trial> {
  if (first.verdict !== "wrong" && first.verdict !== "crash") return first;
  let [smallest, runs, spent] = [first, 0, 0];
  const suspect = first.findings.smallest?.case;
  await shrink(casesOf(first), suspect && suspect - 1, async (lines) => {
    const text = textOf(lines);
    if (text === smallest.test.text) return true;
    if (spent > SHRINK_SECONDS) return false;
    showProgress(`Shrinking: run ${++runs}`);
    const trial = await tryInput(contestant, { name: shrunkFrom(first), text }, 0).catch((error) => {
      // Smaller values can make a close call, which is not worth a long count.
      if (error.code !== "undecided") throw error;
    });
    spent += trial ? Math.max(trial.run.seconds, trial.run.idleSeconds, LEAST_RUN_SECONDS) : contestant.limits.seconds;
    if (trial && faultOf(trial) === faultOf(first)) smallest = trial;
    return trial === smallest;
  });
  return smallest;
}

/**
 * Looks for a pattern in inputs that are large enough to show one. The shrunk case leads each of them, so
 * that it is their smallest wrong case if it fits. If another is, that one is shown with the pattern.
 */
async function withPattern(
  first: Trial,
  small: Trial,
  contestant: Contestant,
  scope: Scope,
): Promise<Omit<Failure, "isOwnFile">> {
  const lead = faultOf(small) === "wrong" && small.run.ending === "finished" && smallestOf(small);
  if (!lead) return { trial: small, pattern: "" };
  showProgress("Looking for a pattern");
  // A fault that is rare in a survey may still stand out in the input that failed.
  for (const lines of [...surveyInputs(scope), casesOf(first)]) {
    const text = textOf([lead, ...lines.slice(0, -1)]);
    const survey = await tryInput(contestant, { name: "a survey", text });
    const [pattern, fitting] = [describePattern(survey.findings), smallestOf(survey)];
    if (survey.run.ending !== "finished" || !pattern || !fitting) continue;
    if (fitting === lead) return { trial: small, pattern };
    const alone = await tryInput(contestant, { name: "a lone case", text: textOf([fitting]) });
    if (faultOf(alone) === "wrong") return { trial: alone, pattern };
  }
  return { trial: small, pattern: "" };
}

export async function hunt(contestant: Contestant, scope: Scope, rounds: number): Promise<void> {
  const passes = new Passes();
  for (const inputs of [smallInputs(scope), roundInputs(scope, rounds)]) {
    for (const input of inputs) {
      showProgress(`Trying ${input.name}`);
      const trial = await tryInput(contestant, input);
      if (trial.verdict !== "right") {
        raiseStatus(EXIT.wrongAnswers);
        const found = await withPattern(trial, await shrunk(trial, contestant), contestant, scope);
        return reportFailure({ ...found, isOwnFile: false }, contestant, passes);
      }
      passes.add(trial);
    }
  }
  passes.report(contestant);
}
