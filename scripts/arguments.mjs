import { parseArgs } from "node:util";
import { fail } from "./toolchain.mjs";

/**
 * A script's arguments. A mistake in them ends it with its usage.
 * @template {import("node:util").ParseArgsConfig["options"]} Options
 * @param {Options} options
 * @param {string} usage
 */
export function readArguments(options, usage) {
  try {
    return parseArgs({ allowPositionals: true, options });
  } catch {
    return fail(usage);
  }
}
