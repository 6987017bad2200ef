// What every command shares: files, the standard streams, and errors that are the user's to fix.
import { fstatSync, openSync, readSync, writeSync } from "node:fs";
import type { Note } from "prime-games";

export const EXIT = { success: 0, wrongAnswers: 1, badInput: 2 } as const;

/** Printed without a stack trace. */
export class UsageError extends Error {}

const CAUSES: Record<string, string> = {
  ENOENT: "it does not exist",
  EACCES: "permission is denied",
  EADDRINUSE: "it is in use",
  ENOSPC: "the disk is full",
};

export const causeOf = (error: unknown): string =>
  CAUSES[(error as NodeJS.ErrnoException).code ?? ""] ?? (error as Error).message;

/** Whether a file descriptor is a terminal. Most are ruled out before `node:tty`, which is slow to load. */
export function isTerminal(descriptor: number): boolean {
  return fstatSync(descriptor).isCharacterDevice() && require("node:tty").isatty(descriptor);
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

/** A descriptor that is not ready says so, and does not block. */
function waitIfBusy(error: unknown, doing: string): void {
  if ((error as NodeJS.ErrnoException).code !== "EAGAIN") throw new UsageError(`Cannot ${doing}: ${causeOf(error)}.`);
  Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, 1);
}

/** More than 20 million cases of the longest values take. */
const LARGEST_WHOLE = 2 ** 30;

export function readWhole(descriptor: number): Uint8Array {
  const { size } = fstatSync(descriptor);
  let [bytes, length] = [Buffer.allocUnsafe(Math.min(size, LARGEST_WHOLE) + 65536), 0];
  while (Math.max(size, length) <= LARGEST_WHOLE) {
    if (length === bytes.length) bytes = Buffer.concat([bytes], Math.min(4 * length, LARGEST_WHOLE + 1));
    try {
      const read = readSync(descriptor, bytes, length, bytes.length - length, null);
      if (read === 0) return bytes.subarray(0, length);
      length += read;
    } catch (error) {
      waitIfBusy(error, "read the input");
    }
  }
  throw new UsageError("A file to check may be at most 1 GiB. Split it.");
}

/** Blocks until all is written, which is the backpressure. Returns false if the reader has gone. */
function writeAll(descriptor: number, data: string | Uint8Array): boolean {
  const bytes = typeof data === "string" ? Buffer.from(data) : data;
  for (let at = 0; at < bytes.length; ) {
    try {
      at += writeSync(descriptor, bytes, at);
    } catch (error) {
      const { code } = error as NodeJS.ErrnoException;
      if (code === "EPIPE" || code === "ECONNRESET") return false;
      waitIfBusy(error, "write the output");
    }
  }
  return true;
}

/** Writes results. A closed pipe ends the command quietly, with the status set so far. */
export function print(data: string | Uint8Array): void {
  clearProgress();
  if (!writeAll(1, data)) process.exit();
}

/** Writes a line for a person to standard error. */
export function say(message: string): void {
  clearProgress();
  writeAll(2, `${message}\n`);
}

/** The library's messages name its options. Here they are flags. */
export const inCommandTerms = (message: string): string =>
  message
    .replace("countLine: false", "--no-count-line")
    .replace("countLine: true", "--count-line")
    .replace("solveStream", "prime-games solve")
    .replace(/^maxValue /, "--max-value ")
    .replace(/^(kind|cases|seed) /, "--$1 ");

export const sayNote = ({ line, message }: Note): void => say(`note: line ${line}: ${message}`);

const CLEAR_LINE = "\r\x1b[K";
let isProgressShown = false;

/** Replaces the progress line. Shown on a terminal only. */
export function showProgress(message: string): void {
  isProgressShown = isTerminal(2) && writeAll(2, CLEAR_LINE + message);
}

export function clearProgress(): void {
  if (isProgressShown) writeAll(2, CLEAR_LINE);
  isProgressShown = false;
}

/** Someone else's text, with nothing in it that is invisible or could steer a terminal. */
export const printable = (text: string): string =>
  text.replace(/(?![\n\t ])[\p{Cc}\p{Cf}\p{Z}]/gu, (hidden) => `\\u{${hidden.codePointAt(0)?.toString(16)}}`);
