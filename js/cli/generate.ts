import { mkdirSync, readdirSync, rmdirSync } from "node:fs";
import { dirname, join, resolve } from "node:path";
import { generate, solve } from "prime-games";
import { atEnd } from "./cleanup.js";
import { type Command, gameOf, type Invocation, valueFlag, wholeFlag } from "./command.js";
import { causeOf, UsageError } from "./failure.js";
import { judgeMaxValue, type Scope, setInputs } from "./inputs.js";
import { addFiles, UNFINISHED } from "./new-files.js";
import { print, write } from "./output.js";
import { nameOf, plural, quoted } from "./text.js";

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

/** Makes the folder if need be, and returns what removes it again if it stays empty. */
function emptyFolder(folder: string): () => void {
  const first = mkdirSync(resolve(folder), { recursive: true });
  // A command that was killed outright leaves its unfinished files, which are no reason to refuse.
  if (readdirSync(folder).some((name) => !name.startsWith(UNFINISHED)))
    throw new Error("it is not empty. Give a new or empty folder");
  return atEnd(() => {
    for (let made = resolve(folder); first && made.startsWith(first); made = dirname(made))
      if (readdirSync(made).length === 0) rmdirSync(made);
  });
}

async function writeSet(folder: string, scope: Scope): Promise<void> {
  const tests = setInputs(scope).map(({ name, text }, i) => ({
    stem: `${String(i + 1).padStart(2, "0")}-${name}`,
    text,
    ...solve(scope.game.id, text, { strict: true }),
  }));
  const files = tests.flatMap(({ stem, text, output }): [string, string][] => [
    [`${stem}.in`, text],
    [`${stem}.ans`, output],
  ]);
  try {
    const removeIfEmpty = emptyFolder(folder);
    await addFiles(folder, files).finally(removeIfEmpty);
  } catch (error) {
    throw new UsageError(`Cannot write a set to ${quoted(folder)}: ${causeOf(error)}.`);
  }
  const cases = tests.reduce((sum, { cases }) => sum + cases, 0);
  print(
    `Wrote ${plural(tests.length, "input")} of ${plural(cases, "case")} in all, with answers, to ${nameOf(join(folder, "/"))}\n`,
  );
}

export const command: Command = {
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
  async run(invocation) {
    const { kind: asked = KINDS[0], set } = invocation.flags;
    if (set !== undefined) return writeSet(set, scopeOfSet(invocation));
    const kind = KINDS.find((kind) => kind === asked);
    if (!kind) throw new UsageError(`--kind must be one of ${KINDS.join(", ")}, but is ${quoted(asked)}.`);
    const [cases, seed] = [wholeFlag(invocation, "cases"), wholeFlag(invocation, "seed")];
    await write(generate(gameOf(invocation).id, { kind, cases, seed, maxValue: valueFlag(invocation, "max-value") }));
  },
};
