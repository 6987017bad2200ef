// `check` on a folder: goes through every file of a test set, and names each one that is at fault.
import { check, type GameInfo, type ReadOptions, solve } from "prime-games";
import { EXIT, raiseStatus } from "./failure.js";
import { nameOf, readWhole } from "./files.js";
import { describeCause, describeCount, describeMismatch, describePattern } from "./findings.js";
import { describeUnreadable, naming } from "./reading.js";
import { plural, print, printSoFar, sayNotes, showProgress } from "./terminal.js";
import { filesOfSet, isAnswersName, isInputName, stemOf } from "./test-set.js";

interface Fault {
  status: number;
  text: string;
}

const unusable = (text: string): Fault => ({ status: EXIT.badInput, text });

/** The files that share a name but for its ending. */
function testsIn(folder: string): string[][] {
  const tests = new Map<string, string[]>();
  for (const path of filesOfSet(folder).filter((path) => isInputName(path) || isAnswersName(path)))
    tests.set(stemOf(path), [...(tests.get(stemOf(path)) ?? []), path]);
  return [...tests.values()];
}

function auditAnswers(game: GameInfo, input: Buffer, path: string, options: ReadOptions): Fault[] {
  let answers: Buffer;
  try {
    answers = readWhole(path);
  } catch (error) {
    return [unusable(describeUnreadable(error))];
  }
  const findings = check(game.id, input, answers, { ...options, limit: 0 });
  sayNotes(
    findings.notes.filter(({ about }) => about === "answers"),
    nameOf(path),
  );
  if (findings.ok) return [];
  const smallest = findings.smallest ? describeMismatch(game, findings.smallest) : "";
  const text =
    describeCause(game, findings, "the file") + describeCount(findings) + smallest + describePattern(findings);
  return [{ status: EXIT.wrongAnswers, text: `${nameOf(path)}: ${text.replace(/\n(?=.)/g, "\n  ")}` }];
}

async function auditInput(game: GameInfo, path: string, partners: string[], options: ReadOptions): Promise<Fault[]> {
  const faults = partners.length > 0 ? [] : [unusable(`${nameOf(path)}: It has no .ans or .out beside it.\n`)];
  try {
    const input = readWhole(path);
    const { notes } = solve(game.id, input, options);
    sayNotes(notes, nameOf(path));
    return [...faults, ...partners.flatMap((partner) => auditAnswers(game, input, partner, options))];
  } catch (error) {
    return [unusable(describeUnreadable(naming(nameOf(path), error))), ...faults];
  }
}

export async function audit(game: GameInfo, folder: string, options: ReadOptions): Promise<void> {
  const tests = testsIn(folder);
  let faulty = 0;
  for (const [i, files] of tests.entries()) {
    showProgress(`Checking ${i + 1} of ${tests.length}: ${nameOf(stemOf(files[0]))}`);
    const [inputs, partners] = [files.filter(isInputName), files.filter(isAnswersName)];
    const faults =
      inputs.length > 0 ? [] : partners.map((path) => unusable(`${nameOf(path)}: It has no .in beside it.\n`));
    for (const path of inputs) faults.push(...(await auditInput(game, path, partners, options)));
    if (faults.length > 0) faulty++;
    for (const { status, text } of faults) {
      raiseStatus(status);
      printSoFar(text);
    }
  }
  const all = plural(tests.length, "test");
  print(faulty > 0 ? `Faults in ${faulty} of ${all}.\n` : `No fault in ${all}.\n`);
}
