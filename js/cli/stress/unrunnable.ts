// Works out why a command does not start.
import { accessSync, closeSync, constants, existsSync, openSync, readSync } from "node:fs";
import { basename, normalize } from "node:path";
import which from "which";
import { UsageError } from "../failure.js";
import { isFolder } from "../files.js";
import { isInputName } from "../test-set.js";
import { oneLine, quoted } from "../text.js";
import { IS_POSIX } from "./family.js";

const isPath = (command: string): boolean => /[\\/]/.test(command);

export const cannotRun = (command: string, cause: string): UsageError =>
  new UsageError(`Cannot run ${quoted(command)}: ${cause}`);

/** The file that the system would run for a command. It misses Windows's aliases, so it never forbids a try. */
export const locate = (command: string): string | null => which.sync(command, { nothrow: true });

/** A file with the executable bit may still lie on a disk that forbids running it. */
export function mayRun(path: string): boolean {
  try {
    accessSync(path, constants.X_OK);
    return true;
  } catch {
    return false;
  }
}

function startOf(command: string): string {
  const bytes = Buffer.alloc(256);
  try {
    const descriptor = openSync(locate(command) ?? "", "r");
    const length = readSync(descriptor, bytes);
    closeSync(descriptor);
    return bytes.toString("utf8", 0, length);
  } catch {
    return "";
  }
}

/** The words of a script's `#!` line. */
export const interpreterOf = (command: string): string[] =>
  /^#!([^\n]*)/.exec(startOf(command))?.[1].match(/[^ \t]+/g) ?? [];

/** The executable bit alone does not tell, since on a Windows disk every file has it. */
export const runsByItself = (command: string): boolean => IS_POSIX && /^#!|\0\0/.test(startOf(command));

/** Windows runs these only through its shell, which would read the arguments as code. */
export function refuseBatchFile(command: string): void {
  if (IS_POSIX || !/\.(bat|cmd)$/i.test(locate(command) ?? command)) return;
  const ways = `Give your source file, or the program that it starts, or run it as: -- cmd /c ${oneLine(normalize(command))}`;
  throw cannotRun(command, `it is a batch file, and no shell is used. ${ways}`);
}

function faultOfFirstLine(words: string[]): string | undefined {
  if (words.at(-1)?.endsWith("\r")) return "its first line ends in a carriage return. Save it with LF line ends.";
  const [first = "", second] = words;
  const isLookedUp = basename(first) === "env" && words.length === 2;
  const missing = first && !existsSync(first) ? first : isLookedUp && !locate(second) && second;
  if (missing) return `its first line names ${oneLine(missing)}, which is not there.`;
}

/** `undefined` if nothing seems to be wrong with it. */
export function whyUnrunnable(command: string): string | undefined {
  if (isInputName(command) && !runsByItself(command))
    return "it is named like an input. Give --input before each one, or give their folder.";
  const path = locate(command);
  if (path) return mayRun(path) ? faultOfFirstLine(interpreterOf(command)) : "its disk lets no program run.";
  const apart = /\s/.test(command) ? " No shell is used: give each argument apart." : "";
  if (!existsSync(command)) return `${isPath(command) ? "it does not exist" : "it is not on the PATH"}.${apart}`;
  if (isFolder(command)) return "it is a folder.";
  if (locate(`./${command}`)) return `it is not on the PATH. For the file in this folder, give ./${oneLine(command)}.`;
  return "it is not executable. Compile it, give its interpreter before it, or use chmod +x.";
}
