import { mkdtempSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { check, type GameInfo, type GenerateOptions, generate, type Report, solve } from "prime-games";
import { describeMismatch } from "./check.js";
import { type Command, gameOf, type Invocation, wholeFlag } from "./command.js";
import { type Run, runProgram } from "./program.js";
import { shrink } from "./shrink.js";
import { EXIT, print, printable, sayNote, showProgress, UsageError } from "./terminal.js";

const DEFAULT_ROUNDS = 20;
const DEFAULT_SECONDS = 2;
const MOST_SECONDS = 86_400;
const SHRINK_MS = 30_000;
const PRINTED_LINES = 20;
const PRINTED_CHARACTERS = 2000;

/** A program floods when it writes more than this for each case, and a megabyte besides. */
const OUTPUT_BYTES_A_CASE = 64;

interface Trial {
  game: GameInfo;
  program: string[];
  seconds: number;
}

interface Failure {
  input: string;
  run: Run;
  /** Only for a program that finished. */
  report?: Report;
}

const casesOf = (input: string): string[] => input.split("\n").slice(1, -1);

async function failureOn(input: string, { game, program, seconds }: Trial): Promise<Failure | undefined> {
  const run = await runProgram(program, input, seconds, 2 ** 20 + OUTPUT_BYTES_A_CASE * Number.parseInt(input, 10));
  if (run.ending !== "finished") return { input, run };
  const report = check(game.id, input, run.output, { limit: 1 });
  return report.ok ? undefined : { input, run, report };
}

async function shrunk(first: Failure, trial: Trial): Promise<Failure> {
  let [smallest, runs] = [first, 0];
  const deadline = Date.now() + SHRINK_MS;
  const wrongCase = first.report?.mismatches[0]?.case;
  await shrink(casesOf(first.input), wrongCase && wrongCase - 1, async (cases) => {
    if (Date.now() > deadline) return false;
    showProgress(`Shrinking: run ${++runs}`);
    const failure = await failureOn(`${cases.length}\n${cases.join("\n")}\n`, trial).catch((error) => {
      // Smaller values can make a close call that has no known answer.
      if (error.code !== "undecided") throw error;
    });
    if (!failure || failure.run.ending !== first.run.ending) return false;
    smallest = failure;
    return true;
  });
  return smallest;
}

function section(title: string, text: string): string {
  const whole = text.replaceAll("\r\n", "\n").trimEnd();
  const start = whole.slice(0, PRINTED_CHARACTERS).split("\n").slice(0, PRINTED_LINES).join("\n");
  return `\n${title}:\n${printable(start) || "(nothing)"}${start.length < whole.length ? "\n…" : ""}\n`;
}

async function describeFailure(
  { input, run, report }: Failure,
  { game, seconds }: Trial,
  where: string,
): Promise<string> {
  const headline = {
    finished: "Wrong answer",
    crash: `Crash (${run.how})`,
    "time-out": `Time-out (over ${seconds} s)`,
    flood: "Too much output",
  }[run.ending];
  let text = `${headline} ${where}.\n`;
  if (report?.mismatches[0]) text += `${describeMismatch(game, report.mismatches[0])}\n`;
  const cases = Number.parseInt(input, 10);
  if (cases < PRINTED_LINES) {
    text +=
      section("Input", input) +
      section("Expected", solve(game.id, input).output) +
      section("Actual", run.output.toString());
  } else {
    const file = join(mkdtempSync(join((await import("node:os")).tmpdir(), "prime-games-")), `${game.id}.in`);
    writeFileSync(file, input);
    text += `The input has ${cases} cases, and is saved to ${file}\n`;
  }
  return run.errors ? text + section("Its standard error", run.errors) : text;
}

function secondsOf({ flags }: Invocation): number {
  const seconds = Number(flags["time-limit"] ?? DEFAULT_SECONDS);
  if (seconds > 0 && seconds <= MOST_SECONDS) return seconds;
  const found = JSON.stringify(flags["time-limit"]);
  throw new UsageError(`--time-limit must be a number of seconds above 0 and up to ${MOST_SECONDS}, but is ${found}.`);
}

/** The largest input comes last, so that a slow program still hears of its wrong answers first. */
function kindOf(round: number, rounds: number): GenerateOptions["kind"] {
  if (round === rounds && rounds >= 3) return "max";
  return round % 10 === 1 ? "edge" : "random";
}

export const stressCommand: Command = {
  usage: "stress <game> [--seed S] [--rounds N] [--max-value V] [--time-limit SECONDS] -- <command> [args…]",
  summary: "Run your program on generated input, and shrink the first input that it fails.",
  positionals: [1, 1],
  takesProgram: true,
  flags: {
    "seed S": "the first round's seed (default 1)",
    "rounds N": `how many inputs to try (default ${DEFAULT_ROUNDS})`,
    "max-value V": "the largest value (default: the judge's limit)",
    "time-limit SECONDS": `for each run (default ${DEFAULT_SECONDS})`,
  },
  async run(invocation) {
    const trial = { game: gameOf(invocation), program: invocation.rest, seconds: secondsOf(invocation) };
    const rounds = wholeFlag(invocation, "rounds", 1) ?? DEFAULT_ROUNDS;
    const firstSeed = wholeFlag(invocation, "seed", 0, Number.MAX_SAFE_INTEGER - rounds) ?? 1;
    let cases = 0;
    for (let round = 1; round <= rounds; round++) {
      const [kind, seed] = [kindOf(round, rounds), firstSeed + round - 1];
      showProgress(`Round ${round} of ${rounds}: ${kind} input`);
      const input = generate(trial.game.id, { kind, seed, maxValue: invocation.flags["max-value"] });
      cases += Number.parseInt(input, 10);
      const failure = await failureOn(input, trial);
      if (!failure) continue;
      process.exitCode = EXIT.wrongAnswers;
      const smallest = ["finished", "crash"].includes(failure.run.ending) ? await shrunk(failure, trial) : failure;
      smallest.report?.notes.forEach(sayNote);
      return print(await describeFailure(smallest, trial, `in round ${round} (${kind} input, seed ${seed})`));
    }
    print(`No failure in ${rounds} ${rounds === 1 ? "round" : "rounds"} and ${cases} cases.\n`);
  },
};
