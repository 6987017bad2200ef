// Finds compilers and runtimes by running them. A file's presence does not tell: a version manager's shim may stand
// for nothing, and Node cannot look at the aliases by which Windows installs Python.
import { spawnSync } from "node:child_process";
import { UsageError } from "../failure.js";
import { oneLine } from "../text.js";

/** The source is at fault, and not a tool or the machine. */
export class BuildError extends UsageError {}

export interface Tool {
  name: string;
  /** What it printed on standard output, and then on standard error. */
  said: [string, string];
}

/** The first of `names` that succeeds with `args`, in the user's folder. */
export type FindTool = (names: string[], ...args: string[]) => Tool;

/** `subject` starts the refusal, as in "a.rs is Rust". */
export const toolFinder =
  (subject: string, env: NodeJS.ProcessEnv): FindTool =>
  (names, ...args) => {
    let broken: string | undefined;
    for (const name of names) {
      const { status, stdout, stderr, error } = spawnSync(name, args, { env, encoding: "utf8" });
      if (status === 0) return { name, said: [stdout, stderr] };
      if (!error) broken ??= `${subject}, but ${oneLine(name)} does not work here:\n${`${stdout}${stderr}`.trimEnd()}`;
    }
    const missing = names.length > 1 ? `none of ${names.join(", ")} is` : `${oneLine(names[0])} is not`;
    const remedy = "Install it, or build the program yourself and give its command.";
    throw new UsageError(broken ?? `${subject}, but ${missing} on the PATH. ${remedy}`);
  };
