import { explain } from "prime-games";
import { type Command, gameOf } from "./command.js";
import { print, printJson } from "./output.js";

export const command: Command = {
  usage: "explain <game> <values…> [--json]",
  summary: "Say who wins one case, and why.",
  positionals: [1, Number.POSITIVE_INFINITY],
  flags: { json: "print every detail as JSON, with 64-bit values as strings" },
  run(invocation) {
    const explanation = explain(gameOf(invocation).id, ...invocation.positionals.slice(1));
    if ("json" in invocation.flags) printJson(explanation);
    else print(`${explanation.verdict}\n${explanation.reason}\n`);
  },
};
