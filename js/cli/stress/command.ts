import type { GameInfo } from "prime-games";
import { type Command, gameOf, type Invocation, valueFlag, wholeFlag } from "../command.js";
import { UsageError } from "../failure.js";
import { judgeMaxValue } from "../inputs.js";
import { print, printJson } from "../output.js";
import { quoted } from "../text.js";
import { languageNameOf, programFor } from "./build.js";
import { hunt } from "./hunt.js";
import { defaultSeconds, LEAST_DEFAULT_SECONDS } from "./judges.js";
import { Outcome } from "./outcome.js";
import { replayOf, type Work } from "./replay.js";
import { describeSummary } from "./report.js";
import type { Summary } from "./summary.js";
import { BuildError } from "./tools.js";

const DEFAULT_ROUNDS = 20;
const MOST_SECONDS = 86_400;

/** SPOJ's limit. */
const DEFAULT_MEGABYTES = 1536;
const MOST_MEGABYTES = 2 ** 20;

const GENERATING_FLAGS = ["seed", "rounds", "cases", "max-value"];

function secondsOf({ flags }: Invocation): number | undefined {
  if (flags["time-limit"] === undefined) return undefined;
  const seconds = Number(flags["time-limit"]);
  if (seconds > 0 && seconds <= MOST_SECONDS) return seconds;
  const found = quoted(flags["time-limit"]);
  throw new UsageError(`--time-limit must be a number of seconds above 0 and up to ${MOST_SECONDS}, but is ${found}.`);
}

/** The work that the flags ask for. They are all checked here, before anything is built. */
async function workOf(invocation: Invocation, game: GameInfo, outcome: Outcome): Promise<Work> {
  const rounds = wholeFlag(invocation, "rounds", 1) ?? DEFAULT_ROUNDS;
  const scope = {
    game,
    seed: wholeFlag(invocation, "seed", 0, Number.MAX_SAFE_INTEGER - rounds) ?? 1,
    mostCases: wholeFlag(invocation, "cases", 1) ?? game.judgeCases,
    maxValue: valueFlag(invocation, "max-value") ?? judgeMaxValue(game),
  };
  if (invocation.repeated.length === 0) return (contestant) => hunt(contestant, outcome, scope, rounds);
  for (const flag of GENERATING_FLAGS.filter((flag) => flag in invocation.flags))
    outcome.note("unused-flag", `--${flag} is for generated input, so it does nothing with --input.`);
  return replayOf(game.id, invocation.repeated, outcome);
}

function printAsJson({ verdict, ...rest }: Summary, message: string): void {
  printJson({ verdict, message, ...rest });
}

export const command: Command = {
  usage: "stress <game> [options] (<source file> | [--] <command> [args…])",
  summary: "Judge your program on generated input or a test set, and shrink the first input that it fails.",
  positionals: [1, 1],
  takesProgram: true,
  repeatable: "input",
  flags: {
    "seed S": "the first round's seed (default 1)",
    "rounds N": `how many inputs to try after the small ones (default ${DEFAULT_ROUNDS})`,
    "cases N": "the most cases in one input (default: the judge's limit)",
    "max-value V": "the largest value (default: the judge's limit)",
    "time-limit SECONDS": `processor time for each run (default: the judge's for the language, and at least ${LEAST_DEFAULT_SECONDS})`,
    "memory-limit MB": `resident memory for each run (default ${DEFAULT_MEGABYTES})`,
    "input PATH": "run this file, or every .in file in this folder, and generate nothing; may be repeated",
    json: "print all that was found as one line of JSON",
  },
  async run(invocation) {
    const game = gameOf(invocation);
    const megabytes = wholeFlag(invocation, "memory-limit", 1, MOST_MEGABYTES) ?? DEFAULT_MEGABYTES;
    const seconds = secondsOf(invocation) ?? defaultSeconds(game.id, languageNameOf(invocation.program));
    const limits = { seconds, megabytes };
    const isJson = "json" in invocation.flags;
    const outcome = new Outcome(limits);
    if ("memory-limit" in invocation.flags && process.platform !== "linux")
      outcome.note("unused-flag", "This system does not tell a program's memory, so --memory-limit is not enforced.");
    const work = await workOf(invocation, game, outcome);
    const program = await programFor(invocation.program, megabytes, outcome).catch((error) => {
      if (isJson && error instanceof BuildError) printAsJson(outcome.unbuilt(), error.message);
      throw error;
    });
    const contestant = { game, limits, program };
    await work(contestant, !isJson);
    const summary = outcome.conclude(contestant);
    const words = describeSummary(summary, game);
    if (isJson) printAsJson(summary, words.trimEnd());
    else print(words);
  },
};
