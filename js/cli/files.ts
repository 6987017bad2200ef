// Reading the user's files.
import { closeSync, fstatSync, openSync, readSync, statSync } from "node:fs";
import { causeOf, UsageError } from "./failure.js";
import { isTerminal, printable, say, waitIfBusy } from "./terminal.js";

export const nameOf = (path: string): string => (path === "-" ? "standard input" : printable(path));

/** False for a path that cannot be looked at, whose fault is told when it is read. */
export function isFolder(path: string): boolean {
  try {
    return path !== "-" && statSync(path).isDirectory();
  } catch {
    return false;
  }
}

/** A file descriptor for a path, where "-" is standard input. */
export function openInput(path: string): number {
  try {
    const descriptor = path === "-" ? 0 : openSync(path, "r");
    if (fstatSync(descriptor).isDirectory()) throw new Error("it is a folder");
    if (isTerminal(descriptor))
      say(`Paste the text, then press ${process.platform === "win32" ? "Ctrl-Z" : "Ctrl-D"} on a new line.`);
    return descriptor;
  } catch (error) {
    throw new UsageError(`Cannot read ${JSON.stringify(path)}: ${causeOf(error)}.`);
  }
}

/** Reads to the end, or stops as soon as it has more than `most` bytes. */
export function readUpTo(descriptor: number, most: number): Buffer {
  let [bytes, length] = [Buffer.allocUnsafe(Math.min(fstatSync(descriptor).size, most) + 65536), 0];
  while (length <= most) {
    if (length === bytes.length) bytes = Buffer.concat([bytes], Math.min(4 * length, most + 1));
    try {
      const read = readSync(descriptor, bytes, length, bytes.length - length, null);
      if (read === 0) break;
      length += read;
    } catch (error) {
      // That is how a pipe ends on Windows.
      if ((error as NodeJS.ErrnoException).code === "EOF") break;
      waitIfBusy(error, "read the input");
    }
  }
  return bytes.subarray(0, length);
}

/** More than the most cases that one call takes, with the longest values. */
const LARGEST_WHOLE = 2 ** 30;

export function readWhole(path: string): Buffer {
  const descriptor = openInput(path);
  const bytes = fstatSync(descriptor).size <= LARGEST_WHOLE && readUpTo(descriptor, LARGEST_WHOLE);
  if (path !== "-") closeSync(descriptor);
  if (bytes && bytes.length <= LARGEST_WHOLE) return bytes;
  throw new UsageError(`Cannot read ${JSON.stringify(path)}: a file to check may be at most 1 GiB. Split it.`);
}
