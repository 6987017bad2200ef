import { type GameId, InputError, type Note, solve } from "prime-games";
import { type Command, gameOf, type Invocation, valueFlag, wholeFlag } from "../command.js";
import { EXIT, UsageError } from "../failure.js";
import { openInput, readWhole } from "../files.js";
import { describePattern } from "../findings.js";
import { print, say, sayNote, showProgress } from "../terminal.js";
import { type Input, linesOf, roundInputs, type Scope, smallInputs, surveyInputs, textOf } from "./inputs.js";
import { describeFailure, describePass, type Progress } from "./report.js";
import { shrink } from "./shrink.js";
import { type Contestant, type Trial, tryInput } from "./trial.js";

const DEFAULT_ROUNDS = 20;
const DEFAULT_SECONDS = 2;
const MOST_SECONDS = 86_400;
const SHRINK_MS = 30_000;

function secondsOf({ flags }: Invocation): number {
  const seconds = Number(flags["time-limit"] ?? DEFAULT_SECONDS);
  if (seconds > 0 && seconds <= MOST_SECONDS) return seconds;
  const found = JSON.stringify(flags["time-limit"]);
  throw new UsageError(`--time-limit must be a number of seconds above 0 and up to ${MOST_SECONDS}, but is ${found}.`);
}

/** The program gets the file's own bytes, so it is only fair to say if a judge would send others. */
function ownInput(game: GameId, path: string): Input {
  const text = readWhole(openInput(path));
  try {
    solve(game, text, { strict: true });
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    if (error.code === "not-strict") say(`note: the input is passed on as it is. ${error.message}`);
  }
  return { name: JSON.stringify(path), text };
}

function* generatedInputs(scope: Scope, rounds: number): Generator<Input> {
  yield* smallInputs(scope);
  yield* roundInputs(scope, rounds);
}

async function shrunk(first: Trial, contestant: Contestant): Promise<Trial> {
  if (first.verdict !== "wrong" && first.verdict !== "crash") return first;
  let [smallest, runs] = [first, 0];
  const deadline = Date.now() + SHRINK_MS;
  const wrongCase = first.report.mismatches[0]?.case;
  await shrink(linesOf(`${first.input}`), wrongCase && wrongCase - 1, async (lines) => {
    if (Date.now() > deadline) return false;
    showProgress(`Shrinking: run ${++runs}`);
    const trial = await tryInput(contestant, textOf(lines), 0).catch((error) => {
      // Smaller values can make a close call, which is not worth a long count.
      if (error.code !== "undecided") throw error;
    });
    if (trial?.verdict === first.verdict) smallest = trial;
    return trial === smallest;
  });
  return smallest;
}

/** From an input that is large enough to show one, if the program can answer that. */
async function patternOf(first: Trial, contestant: Contestant, scope: Scope): Promise<string> {
  if (first.verdict !== "wrong") return "";
  showProgress("Looking for a pattern");
  for (const input of surveyInputs(scope)) {
    const { run, report } = await tryInput(contestant, input);
    if (run.ending !== "finished") continue;
    // A fault that is rare here may still stand out in the input that failed.
    return describePattern(report.wrong >= first.report.wrong || report.pattern ? report : first.report);
  }
  return describePattern(first.report);
}

export const stressCommand: Command = {
  usage: "stress <game> [options] -- <command> [args…]",
  summary: "Run your program on generated input, and shrink the first input that it fails.",
  positionals: [1, 1],
  takesProgram: true,
  flags: {
    "seed S": "the first round's seed (default 1)",
    "rounds N": `how many inputs to try after the small ones (default ${DEFAULT_ROUNDS})`,
    "cases N": "the most cases in one input (default: the judge's limit)",
    "max-value V": "the largest value (default: the judge's limit)",
    "time-limit SECONDS": `processor time for each run (default ${DEFAULT_SECONDS})`,
    "input FILE": "run this input alone",
  },
  async run(invocation) {
    const game = gameOf(invocation);
    const contestant = { game, program: invocation.rest, seconds: secondsOf(invocation) };
    const rounds = wholeFlag(invocation, "rounds", 1) ?? DEFAULT_ROUNDS;
    const scope = {
      game,
      seed: wholeFlag(invocation, "seed", 0, Number.MAX_SAFE_INTEGER - rounds) ?? 1,
      mostCases: wholeFlag(invocation, "cases", 1) ?? game.judgeCases,
      maxValue: valueFlag(invocation, "max-value") ?? BigInt(Math.min(...game.fields.map((field) => field.judgeLimit))),
    };
    const { input: path } = invocation.flags;
    const isOwnFile = path !== undefined;
    const progress: Progress = { inputs: 0, cases: 0, slowest: { seconds: 0, cases: 0 } };
    let layoutNote: Note | undefined;

    for (const { name, text } of isOwnFile ? [ownInput(game.id, path)] : generatedInputs(scope, rounds)) {
      showProgress(`Trying ${name}`);
      const first = await tryInput(contestant, text);
      if (first.verdict !== "right") {
        process.exitCode = EXIT.wrongAnswers;
        const trial = isOwnFile ? first : await shrunk(first, contestant);
        const pattern = isOwnFile ? describePattern(first.report) : await patternOf(first, contestant, scope);
        if (trial.run.ending === "finished") trial.notes.forEach(sayNote);
        const where = trial.input === first.input ? name : `${name}, shrunk here`;
        return print(describeFailure({ trial, where, pattern, isOwnFile }, contestant, progress));
      }
      const [{ seconds }, { cases }] = [first.run, first.report];
      progress.inputs++;
      progress.cases += cases;
      if (seconds >= progress.slowest.seconds) progress.slowest = { seconds, cases };
      layoutNote ??= first.notes[0];
    }
    if (layoutNote) sayNote(layoutNote);
    print(describePass(progress, game.id));
  },
};
