// `check` on a folder: goes through every file of a test set, and names each one that is at fault.
import type { GameInfo, Report } from "prime-games";
import { checkCounting, type Options, solveCounting } from "./counting.js";
import { EXIT, raiseStatus } from "./failure.js";
import { describeCause, describeCount, describeMismatch, describePattern } from "./findings.js";
import { print, printJson, sayNotes } from "./output.js";
import { showProgress } from "./progress.js";
import { type Unreadable, unreadable } from "./reading.js";
import { readFromSet, type TestFiles, testsIn } from "./test-set.js";
import { nameOf, plural } from "./text.js";

/** An input with one file of answers. */
type Result = { input: string; answers: string | null } & ({ report: Report } | { error: Unreadable });

const lacking = (path: string, partner: string): Unreadable => ({
  message: `${nameOf(path)}: It has no ${partner} beside it.`,
});

async function auditInput(game: GameInfo, input: string, partners: string[], options: Options): Promise<Result[]> {
  const results: Result[] = [];
  try {
    const text = await readFromSet(input);
    for (const answers of partners) {
      const given = await readFromSet(answers).catch((error) => unreadable(answers, error));
      if ("message" in given) results.push({ input, answers, error: given });
      else results.push({ input, answers, report: await checkCounting(game.id, text, given, options) });
    }
    // An input that nothing was compared with is still validated.
    if (!results.some((result) => "report" in result))
      sayNotes((await solveCounting(game.id, text, options)).notes, nameOf(input));
  } catch (error) {
    results.push({ input, answers: partners[0] ?? null, error: unreadable(input, error) });
  }
  return partners.length > 0 ? results : [...results, { input, answers: null, error: lacking(input, ".ans or .out") }];
}

async function auditTest(game: GameInfo, { stem, inputs, answers }: TestFiles, options: Options): Promise<Result[]> {
  if (inputs.length === 0)
    return answers.map((answers) => ({ input: `${stem}.in`, answers, error: lacking(answers, ".in") }));
  const results: Result[] = [];
  for (const input of inputs) results.push(...(await auditInput(game, input, answers, options)));
  return results;
}

function statusOf(result: Result): number {
  if ("error" in result) return EXIT.badInput;
  return result.report.ok ? EXIT.success : EXIT.wrongAnswers;
}

function describe(game: GameInfo, result: Result): string {
  if ("error" in result) return `${result.error.message}\n`;
  const { report, answers } = result;
  if (report.ok) return "";
  const smallest = report.smallest ? describeMismatch(game, report.smallest) : "";
  const text = describeCause(game, report, "the file") + describeCount(report) + smallest + describePattern(report);
  return `${nameOf(answers ?? "")}: ${text.replace(/\n(?=.)/g, "\n  ")}`;
}

function tell(game: GameInfo, results: Result[]): void {
  for (const [i, result] of results.entries()) {
    const isInputTold = results.slice(0, i).some((other) => "report" in other && other.input === result.input);
    for (const note of "report" in result ? result.report.notes : [])
      if (note.about === "answers" || !isInputTold) sayNotes([note], nameOf(result[note.about] ?? ""));
    print(describe(game, result));
  }
}

export async function audit(game: GameInfo, folder: string, options: Options, isJson: boolean): Promise<void> {
  const tests = testsIn(folder);
  const all: Result[] = [];
  let faulty = 0;
  for (const [i, test] of tests.entries()) {
    showProgress(`Checking ${i + 1} of ${tests.length}: ${nameOf(test.stem)}`);
    const results = await auditTest(game, test, options);
    const status = Math.max(...results.map(statusOf));
    raiseStatus(status);
    if (status !== EXIT.success) faulty++;
    if (isJson) all.push(...results);
    else tell(game, results);
  }
  if (isJson) return printJson({ ok: faulty === 0, tests: all });
  const count = plural(tests.length, "test");
  print(faulty > 0 ? `Faults in ${faulty} of ${count}.\n` : `No fault in ${count}.\n`);
}
