// Finds a command's file, and works out why it does not start.
import { accessSync, closeSync, constants, existsSync, openSync, readSync } from "node:fs";
import { delimiter, join, normalize } from "node:path";
import { UsageError } from "../failure.js";
import { isFolder } from "../files.js";
import { isInputName } from "../test-set.js";
import { IS_POSIX } from "./family.js";

/** What Windows tries after a command's name. */
const ENDINGS = IS_POSIX ? [""] : [".com", ".exe", ".bat", ".cmd", ""];

const isPath = (command: string): boolean => /[\\/]/.test(command);

export const cannotRun = (command: string, cause: string): UsageError =>
  new UsageError(`Cannot run ${JSON.stringify(command)}: ${cause}`);

/** The file that the system would run for a command. */
export function locate(command: string): string | undefined {
  const folders = [...(IS_POSIX ? [] : ["."]), ...(process.env.PATH ?? "").split(delimiter)];
  const paths = isPath(command) ? [command] : command ? folders.map((folder) => join(folder, command)) : [];
  return paths.flatMap((path) => ENDINGS.map((ending) => path + ending)).find((path) => existsSync(path));
}

function isExecutable(path: string): boolean {
  try {
    accessSync(path, constants.X_OK);
    return true;
  } catch {
    return false;
  }
}

function startOf(path: string): string {
  const bytes = Buffer.alloc(256);
  try {
    const descriptor = openSync(path, "r");
    const length = readSync(descriptor, bytes);
    closeSync(descriptor);
    return bytes.toString("utf8", 0, length);
  } catch {
    return "";
  }
}

/** The executable bit alone does not tell, since on a Windows disk every file has it. */
export function runsByItself(command: string): boolean {
  const path = locate(command);
  return IS_POSIX && path !== undefined && isExecutable(path) && /^#!|\0\0/.test(startOf(path));
}

/** Windows runs these only through its shell, which would read the arguments as code. */
export function refuseBatchFile(command: string): void {
  if (IS_POSIX || !/\.(bat|cmd)$/i.test(locate(command) ?? command)) return;
  const ways = `Give your source file, or the program that it starts, or run it as: -- cmd /c ${normalize(command)}`;
  throw cannotRun(command, `it is a batch file, and no shell is used. ${ways}`);
}

function faultOfFile(path: string): string | undefined {
  if (isFolder(path)) return "it is a folder.";
  if (!isExecutable(path)) return "it is not executable. Compile it, give its interpreter before it, or use chmod +x.";
  const [line, interpreter] = /^#![ \t]*(\S*)[^\n]*/.exec(startOf(path)) ?? [];
  if (line?.endsWith("\r")) return "its first line ends in a carriage return. Save it with LF line ends.";
  if (interpreter && !existsSync(interpreter)) return `its first line names ${interpreter}, which is not there.`;
}

/** `undefined` if nothing seems to be wrong with it. */
export function whyUnrunnable(command: string): string | undefined {
  if (isInputName(command) && !runsByItself(command))
    return "it is named like an input. Give --input before each one, or give their folder.";
  const path = locate(command);
  if (path) return faultOfFile(path);
  const apart = /\s/.test(command) ? " No shell is used: give each argument apart." : "";
  if (isPath(command)) return `it does not exist.${apart}`;
  if (!existsSync(command)) return `it is not on the PATH.${apart}`;
  return isExecutable(command) && !isFolder(command)
    ? `it is not on the PATH. For the file in this folder, give ./${command}.`
    : faultOfFile(command);
}
