// Writing to the standard streams.
import { fstatSync, writeSync } from "node:fs";
import type { Note } from "prime-games";
import { causeOf, UsageError } from "./failure.js";

/** Whether a file descriptor is a terminal. Most are ruled out before `node:tty`, which is slow to load. */
export function isTerminal(descriptor: number): boolean {
  return fstatSync(descriptor).isCharacterDevice() && require("node:tty").isatty(descriptor);
}

/** A descriptor that is not ready says so, and does not block. */
export function waitIfBusy(error: unknown, doing: string): void {
  if ((error as NodeJS.ErrnoException).code !== "EAGAIN") throw new UsageError(`Cannot ${doing}: ${causeOf(error)}.`);
  Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, 1);
}

/** Blocks until all is written, which is the backpressure. Returns false if the reader has gone. */
function writeAll(descriptor: number, data: string | Uint8Array): boolean {
  if (isTerminal(descriptor)) {
    // Only these streams give a Windows console its own encoding.
    (descriptor === 1 ? process.stdout : process.stderr).write(data);
    return true;
  }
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

/** Writes results while the exit status is still open, so the work goes on even if the reader has gone. */
export function printSoFar(data: string | Uint8Array): boolean {
  clearProgress();
  return writeAll(1, data);
}

/** Writes results. A closed pipe ends the command quietly, with the status set so far. */
export function print(data: string | Uint8Array): void {
  if (!printSoFar(data)) process.exit();
}

/** Words that cannot be written are dropped: they change neither the results nor the exit status. */
function writeAside(text: string): void {
  try {
    writeAll(2, text);
  } catch {
    // There is nowhere left to report it.
  }
}

/** Writes a line for a person to standard error. */
export function say(message: string): void {
  clearProgress();
  writeAside(`${message}\n`);
}

/** Exits once a terminal, which may be written to later, has had all that was said. */
export function exit(status: number): void {
  if (isTerminal(2)) process.stderr.write("", () => process.exit(status));
  else process.exit(status);
}

/** `file` names what the notes are about, where a command reads more than one text. */
export function sayNotes(notes: Note[], file?: string): void {
  for (const { line, message } of notes) say(`note: ${file ? `${file}, ` : ""}line ${line}: ${message}`);
}

const CLEAR_LINE = "\r\x1b[K";
let isProgressShown = false;

/** Replaces the progress line. Shown on a terminal only, and cut to its width, since one row is all that is cleared. */
export function showProgress(message: string): void {
  isProgressShown = isTerminal(2);
  if (isProgressShown) writeAside(CLEAR_LINE + message.slice(0, (process.stderr.columns || 80) - 1));
}

export function clearProgress(): void {
  if (isProgressShown) writeAside(CLEAR_LINE);
  isProgressShown = false;
}

/** Someone else's text, with nothing in it that is invisible or could steer a terminal. */
export const printable = (text: string): string =>
  text.replace(/(?![\n\t ])[\p{Cc}\p{Cf}\p{Z}]/gu, (hidden) => `\\u{${hidden.codePointAt(0)?.toString(16)}}`);

function quoted(word: string): string {
  if (/^[\w./:=+@,-]+$/.test(word)) return word;
  return process.platform === "win32" ? `"${word}"` : `'${word.replaceAll("'", "'\\''")}'`;
}

/** A command as a person would type it. This is for reading: nothing here runs it. */
export const asTyped = (words: string[]): string => printable(words.map(quoted).join(" "));

export const plural = (count: number, noun: string): string => `${count} ${noun}${count === 1 ? "" : "s"}`;
