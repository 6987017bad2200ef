import { type GenerateOptions, generate } from "prime-games";
import { type Command, gameOf, wholeFlag } from "./command.js";
import { print } from "./terminal.js";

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
    const { kind, "max-value": maxValue } = invocation.flags;
    const [cases, seed] = [wholeFlag(invocation, "cases"), wholeFlag(invocation, "seed")];
    print(generate(gameOf(invocation).id, { kind: kind as GenerateOptions["kind"], cases, seed, maxValue }));
  },
};
