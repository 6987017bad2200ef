// `stress` on the user's own inputs: one file, or many with a row for each.
import { type GameId, InputError, readCases } from "prime-games";
import { NO_LIMIT, solveCounting } from "../counting.js";
import { UsageError } from "../failure.js";
import { isFolder, readWhole } from "../files.js";
import { textOf } from "../inputs.js";
import { print } from "../output.js";
import { showProgress } from "../progress.js";
import { naming, unreadable } from "../reading.js";
import { readFromSet, testsIn } from "../test-set.js";
import { nameOf, oneLine, plural } from "../text.js";
import { shrunk } from "./hunt.js";
import type { Outcome } from "./outcome.js";
import { passesIn } from "./passes.js";
import { describeRow } from "./report.js";
import type { Row } from "./summary.js";
import { type Contestant, type Test, type Trial, tryTest } from "./trial.js";

/** Runs a program on its inputs, and prints a row for each of several if it `isForPerson`. */
export type Work = (contestant: Contestant, isForPerson: boolean) => Promise<void>;

type Source = [path: string, read: (path: string) => Promise<Buffer>];

interface OwnTest extends Test {
  text: Buffer;
  /** Why a judge would not send it. */
  flaw?: string;
}

/** The most that `readCases` lists in one call. */
const WINDOW = 1e6;

const BYTE_ORDER_MARK = /^(\xef\xbb\xbf|\xff\xfe|\xfe\xff)/;

/** The program gets the file's own bytes, so it is only fair to say if a judge would send others. */
async function testOf(game: GameId, path: string, text: Buffer, outcome: Outcome): Promise<OwnTest> {
  const read = async (strict: boolean): Promise<OwnTest> => {
    const { cases } = await solveCounting(game, text, { strict, countLimit: NO_LIMIT });
    return { name: nameOf(path), path, text, cases };
  };
  try {
    return await read(true);
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    const isMarked = BYTE_ORDER_MARK.test(text.toString("latin1", 0, 3));
    const test = {
      ...(await read(false)),
      flaw: isMarked ? "It starts with a byte order mark." : oneLine(error.message),
    };
    outcome.note("unusual-input", `${test.name} is passed on as it is, though a judge would not send it. ${test.flaw}`);
    return test;
  }
}

/** The same cases, as a judge writes them. */
function cleanLines(game: GameId, { text, cases }: Test): string[] {
  const windows = Array.from({ length: Math.ceil(cases / WINDOW) }, (_, i) =>
    readCases(game, text, { from: 1 + i * WINDOW, count: WINDOW }).map(({ values }) => values.join(" ")),
  );
  return windows.flat();
}

/** A program is blamed only for failing on text that a judge could send. Otherwise this gives the file's fault. */
async function tryOwn(contestant: Contestant, test: OwnTest): Promise<Trial | UsageError> {
  const trial = await tryTest(contestant, test);
  if (trial.verdict === "right" || !test.flaw) return trial;
  const text = textOf(cleanLines(contestant.game.id, test));
  if (test.text.equals(Buffer.from(text))) return trial;
  const clean = await tryTest(contestant, { name: `a clean copy of ${test.name}`, text, cases: test.cases });
  if (clean.verdict !== "right") return clean;
  const fault = "The file is at fault: the program fails on it, but passes the same cases in the judge's format.";
  return new UsageError(`${test.name}: ${fault} ${test.flaw}`);
}

async function blame(found: Trial, contestant: Contestant, outcome: Outcome): Promise<void> {
  const { verdict, run, findings, test } = found;
  const smallest = await shrunk(found, () => cleanLines(contestant.game.id, test), contestant);
  const hasPattern = verdict === "wrong" && run.ending === "finished" && findings.pattern !== null;
  outcome.fail({ smallest, survey: hasPattern ? findings : undefined, onOwnFile: found });
}

const replayOne =
  (path: string, test: OwnTest, outcome: Outcome): Work =>
  async (contestant, isForPerson) => {
    showProgress(`Running ${test.name}`);
    const trial = await tryOwn(contestant, test);
    if (trial instanceof UsageError) {
      if (isForPerson) throw trial;
      outcome.addUnusable(path, { message: trial.message }, test.cases);
      return;
    }
    outcome.add(path, trial);
    if (trial.verdict !== "right") await blame(trial, contestant, outcome);
  };

/** Adds the file's row. There is no trial if the file is at fault. */
async function tryFile([path, read]: Source, contestant: Contestant, outcome: Outcome): Promise<[Row, Trial?]> {
  const test = await read(path)
    .then((text) => testOf(contestant.game.id, path, text, outcome))
    .catch((error) => unreadable(path, error));
  if ("message" in test) return [outcome.addUnusable(path, test, null)];
  const trial = await tryOwn(contestant, test);
  if (trial instanceof UsageError) return [outcome.addUnusable(path, { message: trial.message }, test.cases)];
  return [outcome.add(path, trial), trial];
}

const replayAll =
  (files: Source[], outcome: Outcome): Work =>
  async (contestant, isForPerson) => {
    const width = files.reduce((most, [path]) => Math.max(most, nameOf(path).length), 0);
    let firstFailed: Trial | undefined;
    for (const [i, file] of files.entries()) {
      const name = nameOf(file[0]);
      showProgress(`Running ${i + 1} of ${files.length}: ${name}`);
      const [row, trial] = await tryFile(file, contestant, outcome);
      if (isForPerson) print(`${name.padEnd(width)}  ${describeRow(row)}\n`);
      if (trial?.verdict !== "right") firstFailed ??= trial;
    }
    const { inputs } = passesIn(outcome.runs);
    if (isForPerson) print(inputs < files.length ? `\n${inputs} of ${plural(files.length, "input")} passed.\n` : "\n");
    if (firstFailed) await blame(firstFailed, contestant, outcome);
  };

/** Finds the inputs at once, so that a wrong path is told before a build. */
export async function replayOf(game: GameId, given: string[], outcome: Outcome): Promise<Work> {
  const [path] = given;
  if (given.length === 1 && !isFolder(path)) {
    try {
      return replayOne(path, await testOf(game, path, await readWhole(path), outcome), outcome);
    } catch (error) {
      throw naming(nameOf(path), error);
    }
  }
  const inSet = (folder: string) =>
    testsIn(folder).flatMap(({ inputs }) => inputs.map((path): Source => [path, readFromSet]));
  const files = given.flatMap((path): Source[] => (isFolder(path) ? inSet(path) : [[path, readWhole]]));
  return replayAll(files, outcome);
}
