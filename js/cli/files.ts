// Reading the user's files. The path "-" is standard input.
import {
  closeSync,
  createReadStream,
  fstatSync,
  openSync,
  readFileSync,
  readSync,
  type Stats,
  statSync,
} from "node:fs";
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

const PIPE_BYTES = 1 << 16;

/** `undefined` where it takes a stream to tell "not yet" and "the end" from an error. */
function readNow(fd: number, bytes: Buffer): Buffer | undefined {
  try {
    return Buffer.from(bytes.subarray(0, readSync(fd, bytes)));
  } catch {
    return undefined;
  }
}

/** Loading Node's streams adds a fifth to the time for a small input, so about `direct` bytes are read without them. */
export async function* chunksOf(path: string, direct: number): AsyncGenerator<Buffer, void> {
  let fd = 0;
  try {
    if (path !== "-") fd = openSync(path, "r");
    const stats = fstatSync(fd);
    if (stats.isDirectory()) throw new Error("it is a folder");
    if (isTerminal(fd))
      say(`Paste the text, then press ${process.platform === "win32" ? "Ctrl-Z" : "Ctrl-D"} on a new line.`);
    if (stats.isFile() && stats.size <= direct) return yield readFileSync(fd);
    for (let [length, room] = [0, Buffer.allocUnsafe(PIPE_BYTES)]; length <= direct; ) {
      const chunk = readNow(fd, room);
      if (!chunk) break;
      if (chunk.length === 0) return;
      length += chunk.length;
      yield chunk;
    }
    const options = { fd, autoClose: false, highWaterMark: 1 << 20 };
    yield* fd === 0 && !stats.isFile() ? process.stdin : createReadStream("", options);
  } catch (error) {
    throw cannotRead(path, causeOf(error));
  } finally {
    if (fd !== 0) closeSync(fd);
  }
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
