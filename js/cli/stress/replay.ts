// `stress` on the user's own inputs: one file, or many with a row for each.
import { type GameId, InputError, solve } from "prime-games";
import { EXIT, raiseStatus } from "../failure.js";
import { isFolder, nameOf, readWhole } from "../files.js";
import { describePattern } from "../findings.js";
import { describeUnreadable, naming } from "../reading.js";
import { plural, print, printSoFar, say, showProgress } from "../terminal.js";
import { filesOfSet, isInputName } from "../test-set.js";
import { inMegabytes, inSeconds, isNearMemoryLimit, isNearTimeLimit, Passes } from "./passes.js";
import type { Limits } from "./program.js";
import { reportFailure } from "./report.js";
import { type Contestant, type Test, type Trial, tryTest } from "./trial.js";

const VERDICTS: Record<Trial["verdict"], string> = {
  right: "right",
  wrong: "wrong answer",
  crash: "crash",
  "time-out": "time-out",
  stall: "time-out",
  memory: "too much memory",
  flood: "too much output",
};

const VERDICT_COLUMNS = Math.max(...Object.values(VERDICTS).map((words) => words.length));

/** The program gets the file's own bytes, so it is only fair to say if a judge would send others. */
function readTest(game: GameId, path: string): Test {
  const [name, text] = [nameOf(path), readWhole(path)];
  const read = (strict: boolean): Test => {
    return { name, text, cases: solve(game, text, { strict }).cases };
  };
  try {
    return read(true);
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    try {
      const test = read(false);
      say(`note: ${name} is passed on as it is, though a judge would not send it. ${error.message}`);
      return test;
    } catch (error) {
      throw naming(name, error);
    }
  }
}

function explain(trial: Trial, contestant: Contestant, passes: Passes): void {
  const pattern = trial.verdict === "wrong" && trial.run.ending === "finished" ? describePattern(trial.findings) : "";
  reportFailure({ trial, pattern, isOwnFile: true }, contestant, passes);
}

async function replayOne(contestant: Contestant, test: Test): Promise<void> {
  showProgress(`Running ${test.name}`);
  const [trial, passes] = [await tryTest(contestant, test), new Passes()];
  if (trial.verdict === "right") {
    passes.add(trial);
    return passes.report(contestant);
  }
  raiseStatus(EXIT.wrongAnswers);
  explain(trial, contestant, passes);
}

function cellsOf({ verdict, run: { seconds, memory } }: Trial, limits: Limits): string {
  const isNear = verdict === "right" && (isNearTimeLimit(seconds, limits) || isNearMemoryLimit(memory, limits));
  const peak = memory && memory.peak >= 1 ? `≥ ${inMegabytes(memory.peak)}` : "-";
  const cells = [VERDICTS[verdict].padEnd(VERDICT_COLUMNS), inSeconds(seconds).padStart(7), peak.padStart(9)];
  return [...cells, ...(isNear ? ["near the limit"] : [])].join("  ");
}

async function replayAll(contestant: Contestant, paths: string[]): Promise<void> {
  const width = paths.reduce((most, path) => Math.max(most, nameOf(path).length), 0);
  const passes = new Passes();
  let unreadable = "";
  let first: Trial | undefined;
  for (const [i, path] of paths.entries()) {
    const row = (cells: string) => printSoFar(`${nameOf(path).padEnd(width)}  ${cells}\n`);
    let test: Test;
    try {
      test = readTest(contestant.game.id, path);
    } catch (error) {
      unreadable += describeUnreadable(error);
      raiseStatus(EXIT.badInput);
      row("unreadable");
      continue;
    }
    showProgress(`Running ${i + 1} of ${paths.length}: ${test.name}`);
    const trial = await tryTest(contestant, test);
    if (trial.verdict === "right") passes.add(trial);
    else first ??= trial;
    if (first) raiseStatus(EXIT.wrongAnswers);
    row(cellsOf(trial, contestant.limits));
  }
  print("\n");
  if (passes.inputs === paths.length) return passes.report(contestant);
  print(`${passes.inputs} of ${plural(paths.length, "input")} passed.\n${unreadable}`);
  if (first) explain(first, contestant, passes);
}

/** Finds the inputs at once, so that a wrong path is told before a build, and returns what runs them. */
export function replayOf(game: GameId, given: string[]): (contestant: Contestant) => Promise<void> {
  if (given.length === 1 && !isFolder(given[0])) {
    const test = readTest(game, given[0]);
    return (contestant) => replayOne(contestant, test);
  }
  const paths = given.flatMap((path) => (isFolder(path) ? filesOfSet(path).filter(isInputName) : [path]));
  return (contestant) => replayAll(contestant, paths);
}
