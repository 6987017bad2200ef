import { generate } from "prime-games";
import { type Command, gameOf, valueFlag, wholeFlag } from "./command.js";
import { UsageError } from "./failure.js";
import { print } from "./terminal.js";

const KINDS = ["random", "edge", "max"] as const;
const MOST_CASES = 20_000_000;

export const generateCommand: Command = {
  usage: "generate <game> [--kind K] [--cases N] [--seed S] [--max-value V]",
  summary: "Write valid judge input.",
  positionals: [1, 1],
  flags: {
    "kind K": "random (the default), edge or max",
    "cases N": "how many cases to write",
    "seed S": "the same seed gives the same input (default 1)",
    "max-value V": "the largest value (default: the judge's limit)",
  },
  run(invocation) {
    const { kind: asked = KINDS[0] } = invocation.flags;
    const kind = KINDS.find((kind) => kind === asked);
    if (!kind) throw new UsageError(`--kind must be one of ${KINDS.join(", ")}, but is ${JSON.stringify(asked)}.`);
    const [cases, seed] = [wholeFlag(invocation, "cases", 0, MOST_CASES), wholeFlag(invocation, "seed")];
    print(generate(gameOf(invocation).id, { kind, cases, seed, maxValue: valueFlag(invocation, "max-value") }));
  },
};
