// `stress` on the user's own inputs: one file, or many with a row for each.
import { type GameId, InputError, readCases } from "prime-games";
import { NO_LIMIT, solveCounting } from "../counting.js";
import { UsageError } from "../failure.js";
import { isFolder, readWhole } from "../files.js";
import { describePattern } from "../findings.js";
import { textOf } from "../inputs.js";
import { print, say } from "../output.js";
import { showProgress } from "../progress.js";
import { naming, unreadable } from "../reading.js";
import { readFromSet, testsIn } from "../test-set.js";
import { nameOf, oneLine, plural } from "../text.js";
import { shrunk } from "./hunt.js";
import type { Outcome } from "./outcome.js";
import { inMegabytes, inSeconds, isNearMemoryLimit, isNearTimeLimit } from "./passes.js";
import type { Limits } from "./program.js";
import { type Contestant, type Test, type Trial, tryTest, VERDICTS } from "./trial.js";

/** Runs a program on its inputs, and prints a row for each of several if `showsRows`. */
export type Work = (contestant: Contestant, outcome: Outcome, showsRows: boolean) => Promise<void>;

type Source = [path: string, read: (path: string) => Promise<Buffer>];

interface OwnTest extends Test {
  text: Buffer;
  /** Why a judge would not send it. */
  flaw?: string;
}

const inWords = (verdict: string): string => verdict.replace(/(?<!time)-/g, " ");
const VERDICT_COLUMNS = Math.max(...Object.values(VERDICTS).map((verdict) => verdict.length));

/** The most that `readCases` lists in one call. */
const WINDOW = 1e6;

const BYTE_ORDER_MARK = /^(\xef\xbb\xbf|\xff\xfe|\xfe\xff)/;

/** The program gets the file's own bytes, so it is only fair to say if a judge would send others. */
async function testOf(game: GameId, path: string, text: Buffer): Promise<OwnTest> {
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
    say(`note: ${test.name} is passed on as it is, though a judge would not send it. ${test.flaw}`);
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

function cellsOf({ verdict, run: { seconds, memory } }: Trial, limits: Limits): string {
  const isNear = verdict === "right" && (isNearTimeLimit(seconds, limits) || isNearMemoryLimit(memory, limits));
  const peak = memory && memory.peak >= 1 ? `≥ ${inMegabytes(memory.peak)}` : "-";
  const cells = [inWords(VERDICTS[verdict]).padEnd(VERDICT_COLUMNS), inSeconds(seconds).padStart(7), peak.padStart(9)];
  return [...cells, ...(isNear ? ["near the limit"] : [])].join("  ");
}

async function blame(found: Trial, contestant: Contestant, outcome: Outcome): Promise<void> {
  const shown = await shrunk(found, () => cleanLines(contestant.game.id, found.test), contestant);
  const pattern = found.verdict === "wrong" && found.run.ending === "finished" ? describePattern(found.findings) : "";
  outcome.failure = { shown, pattern, onOwnFile: found };
}

const replayOne =
  (path: string, test: OwnTest): Work =>
  async (contestant, outcome, isForPerson) => {
    showProgress(`Running ${test.name}`);
    const trial = await tryOwn(contestant, test);
    if (trial instanceof UsageError) {
      if (isForPerson) throw trial;
      return outcome.addUnusable(path, { message: trial.message });
    }
    outcome.add(path, trial);
    if (trial.verdict !== "right") await blame(trial, contestant, outcome);
  };

const replayAll =
  (files: Source[]): Work =>
  async (contestant, outcome, showsRows) => {
    const width = files.reduce((most, [path]) => Math.max(most, nameOf(path).length), 0);
    const row = (path: string, cells: string) => showsRows && print(`${nameOf(path).padEnd(width)}  ${cells}\n`);
    let [first, faults]: [Trial | undefined, string] = [undefined, ""];
    for (const [i, [path, read]] of files.entries()) {
      showProgress(`Running ${i + 1} of ${files.length}: ${nameOf(path)}`);
      const test = await read(path)
        .then((text) => testOf(contestant.game.id, path, text))
        .catch((error) => unreadable(path, error));
      const trial = "message" in test ? test : await tryOwn(contestant, test);
      if ("message" in trial) {
        outcome.addUnusable(path, { ...trial, message: trial.message });
        faults += `${trial.message}\n`;
        row(path, "message" in test ? "unreadable" : "faulty file");
      } else {
        outcome.add(path, trial);
        if (trial.verdict !== "right") first ??= trial;
        row(path, cellsOf(trial, contestant.limits));
      }
    }
    const { inputs } = outcome.passes;
    if (showsRows)
      print(inputs < files.length ? `\n${inputs} of ${plural(files.length, "input")} passed.\n${faults}` : "\n");
    if (first) await blame(first, contestant, outcome);
  };

/** Finds the inputs at once, so that a wrong path is told before a build. */
export async function replayOf(game: GameId, given: string[]): Promise<Work> {
  const [path] = given;
  if (given.length === 1 && !isFolder(path)) {
    try {
      return replayOne(path, await testOf(game, path, await readWhole(path)));
    } catch (error) {
      throw naming(nameOf(path), error);
    }
  }
  const inSet = (folder: string) =>
    testsIn(folder).flatMap(({ inputs }) => inputs.map((path): Source => [path, readFromSet]));
  return replayAll(given.flatMap((path): Source[] => (isFolder(path) ? inSet(path) : [[path, readWhole]])));
}
