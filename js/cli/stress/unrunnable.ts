// Works out why a program did not start.
import { accessSync, constants, existsSync, readFileSync, statSync } from "node:fs";
import { delimiter, join } from "node:path";

function faultOfFile(path: string): string | undefined {
  if (statSync(path).isDirectory()) return "it is a folder.";
  try {
    accessSync(path, constants.X_OK);
  } catch {
    return "it is not executable. Compile it, give its interpreter before it, or use chmod +x.";
  }
  const [line, interpreter] = /^#![ \t]*(\S*)[^\n]*/.exec(readFileSync(path).toString("utf8", 0, 256)) ?? [];
  if (line?.endsWith("\r")) return "its first line ends in a carriage return. Save it with LF line ends.";
  if (interpreter && !existsSync(interpreter)) return `its first line names ${interpreter}, which is not there.`;
}

/** `undefined` if nothing seems to be wrong with it. */
export function whyUnrunnable(command: string): string | undefined {
  const apart = /\s/.test(command) ? " No shell is used: give each argument apart." : "";
  if (/[\\/]/.test(command)) return existsSync(command) ? faultOfFile(command) : `it does not exist.${apart}`;
  const found = (process.env.PATH ?? "")
    .split(delimiter)
    .map((folder) => join(folder, command))
    .find((path) => command && existsSync(path));
  if (found) return faultOfFile(found);
  return `it is not on the PATH.${existsSync(command) ? ` For the file in this folder, give ./${command}.` : apart}`;
}
