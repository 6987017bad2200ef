import { mkdirSync, readdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { generate, solve } from "prime-games";
import { type Command, gameOf, type Invocation, valueFlag, wholeFlag } from "./command.js";
import { causeOf, UsageError } from "./failure.js";
import { nameOf } from "./files.js";
import { judgeMaxValue, type Scope, setInputs } from "./inputs.js";
import { plural, print } from "./terminal.js";

const KINDS = ["random", "edge", "max"] as const;

/** A set is for the judge, so the flags can lower its limits and cannot raise them. */
function scopeOfSet(invocation: Invocation): Scope {
  if ("kind" in invocation.flags)
    throw new UsageError("A set has inputs of every kind. Give --kind or --set, not both.");
  const game = gameOf(invocation);
  return {
    game,
    seed: wholeFlag(invocation, "seed") ?? 1,
    mostCases: wholeFlag(invocation, "cases", 1, game.judgeCases) ?? game.judgeCases,
    maxValue: valueFlag(invocation, "max-value", 1n, judgeMaxValue(game)) ?? judgeMaxValue(game),
  };
}

function writeSet(folder: string, scope: Scope): void {
  const inputs = setInputs(scope);
  const tests = inputs.map(({ name, text }, i) => ({
    stem: `${String(i + 1).padStart(2, "0")}-${name}`,
    text,
    ...solve(scope.game.id, text, { strict: true }),
  }));
  try {
    mkdirSync(folder, { recursive: true });
    if (readdirSync(folder).length > 0) throw new Error("it is not empty");
    for (const { stem, text, output } of tests) {
      writeFileSync(join(folder, `${stem}.in`), text, { flag: "wx" });
      writeFileSync(join(folder, `${stem}.ans`), output, { flag: "wx" });
    }
  } catch (error) {
    throw new UsageError(
      `Cannot write a set to ${JSON.stringify(folder)}: ${causeOf(error)}. Give a new or empty folder.`,
    );
  }
  const cases = tests.reduce((sum, { cases }) => sum + cases, 0);
  print(
    `Wrote ${plural(tests.length, "input")} of ${plural(cases, "case")} in all, with answers, to ${nameOf(join(folder, "/"))}\n`,
  );
}

export const generateCommand: Command = {
  usage: "generate <game> [--kind K | --set DIR] [--cases N] [--seed S] [--max-value V]",
  summary: "Write valid judge input, or a whole test set.",
  positionals: [1, 1],
  flags: {
    "kind K": "random (the default), edge or max",
    "set DIR": "write a test set with its answers, into a new or empty folder",
    "cases N": "how many cases to write, or with --set the most in one input",
    "seed S": "the same seed gives the same input (default 1)",
    "max-value V": "the largest value (default: the judge's limit)",
  },
  run(invocation) {
    const { kind: asked = KINDS[0], set } = invocation.flags;
    if (set !== undefined) return writeSet(set, scopeOfSet(invocation));
    const kind = KINDS.find((kind) => kind === asked);
    if (!kind) throw new UsageError(`--kind must be one of ${KINDS.join(", ")}, but is ${JSON.stringify(asked)}.`);
    const [cases, seed] = [wholeFlag(invocation, "cases"), wholeFlag(invocation, "seed")];
    print(generate(gameOf(invocation).id, { kind, cases, seed, maxValue: valueFlag(invocation, "max-value") }));
  },
};
