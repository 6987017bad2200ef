import { explain } from "prime-games";
import { type Command, gameOf } from "./command.js";
import { print } from "./terminal.js";

export const explainCommand: Command = {
  usage: "explain <game> <values…> [--json]",
  summary: "Say who wins one case, and why.",
  positionals: [1, Number.POSITIVE_INFINITY],
  flags: { json: "print every detail as JSON, with 64-bit values as strings" },
  run(invocation) {
    const explanation = explain(gameOf(invocation).id, ...invocation.positionals.slice(1));
    const asJson = JSON.stringify(explanation, (_, value) => (typeof value === "bigint" ? String(value) : value));
    print("json" in invocation.flags ? `${asJson}\n` : `${explanation.verdict}\n${explanation.reason}\n`);
  },
};
