// Reading the user's files. The path "-" is standard input.
import { closeSync, createReadStream, fstatSync, openSync, readFileSync, type Stats, statSync } from "node:fs";
import { causeOf, UsageError } from "./failure.js";
import { say } from "./output.js";
import { isTerminal } from "./progress.js";
import { quoted } from "./text.js";

export const cannotRead = (path: string, cause: string): UsageError =>
  new UsageError(`Cannot read ${quoted(path)}: ${cause}.`);

/** `undefined` for a path that cannot be looked at, whose fault is told when it is read. */
export function statsOf(path: string): Stats | undefined {
  try {
    return statSync(path);
  } catch {
    return undefined;
  }
}

export const isFolder = (path: string): boolean => path !== "-" && statsOf(path)?.isDirectory() === true;

/** A plain file of up to `atOnce` bytes is one chunk, which saves loading Node's streams. */
export async function* chunksOf(path: string, atOnce: number): AsyncGenerator<Buffer, void> {
  let fd = 0;
  try {
    if (path !== "-") fd = openSync(path, "r");
    const stats = fstatSync(fd);
    if (stats.isDirectory()) throw new Error("it is a folder");
    if (isTerminal(fd))
      say(`Paste the text, then press ${process.platform === "win32" ? "Ctrl-Z" : "Ctrl-D"} on a new line.`);
    if (stats.isFile() && stats.size <= atOnce) yield readFileSync(fd);
    else if (fd === 0 && !stats.isFile()) yield* process.stdin;
    else yield* createReadStream("", { fd, autoClose: false, highWaterMark: 1 << 20 });
  } catch (error) {
    throw cannotRead(path, causeOf(error));
  }
  if (fd !== 0) closeSync(fd);
}

/** Reads to the end, or stops as soon as it has more than `most` bytes. */
export async function readUpTo(chunks: AsyncIterator<Buffer, void>, most: number): Promise<Buffer> {
  const taken: Buffer[] = [];
  for (let length = 0; length <= most; ) {
    const { value } = await chunks.next();
    if (!value) break;
    taken.push(value);
    length += value.length;
  }
  return taken.length === 1 ? taken[0] : Buffer.concat(taken);
}

/** More than the most cases that one call takes, with the longest values. */
const LARGEST_WHOLE = 2 ** 30;

export async function readWhole(path: string): Promise<Buffer> {
  const size = path === "-" ? 0 : (statsOf(path)?.size ?? 0);
  const bytes = size <= LARGEST_WHOLE && (await readUpTo(chunksOf(path, LARGEST_WHOLE), LARGEST_WHOLE));
  if (bytes && bytes.length <= LARGEST_WHOLE) return bytes;
  throw cannotRead(path, "a file that is read whole may be at most 1 GiB. Split it");
}
