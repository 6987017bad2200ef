import { explain } from "prime-games";
import { type Command, gameOf } from "./command.js";
import { COUNTING_FLAGS, counted, countingOf } from "./counting.js";
import { print, printJson } from "./output.js";

export const command: Command = {
  usage: "explain <game> <values…> [options]",
  summary: "Say who wins one case, and why.",
  positionals: [1, Number.POSITIVE_INFINITY],
  flags: { json: "print every detail as JSON, with 64-bit values as strings", ...COUNTING_FLAGS },
  async run(invocation) {
    const [game, values] = [gameOf(invocation).id, invocation.positionals.slice(1)];
    const explanation = await counted(
      countingOf(invocation),
      (options) => explain(game, ...values, options),
      (api, options) => api.explain(game, ...values, options),
    );
    if ("json" in invocation.flags) printJson(explanation);
    else print(`${explanation.verdict}\n${explanation.reason}\n`);
  },
};
