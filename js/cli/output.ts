// Writing to the standard streams.
import { writeSync } from "node:fs";
import type { Note } from "prime-games";
import { causeOf, EXIT, UsageError } from "./failure.js";
import { clearProgress, isTerminal } from "./progress.js";
import { asJson, oneLine, printable } from "./text.js";

/** Errors are dealt with where each write ends. */
const quiet = (stream: NodeJS.WriteStream) => (stream.listenerCount("error") ? stream : stream.on("error", () => {}));

/** False if the reader has gone. Any other fault is thrown. */
function afterFault(error: NodeJS.ErrnoException): false {
  if (["EPIPE", "ECONNRESET", "ERR_STREAM_DESTROYED"].includes(error.code ?? "")) return false;
  throw new UsageError(`Cannot write the output: ${causeOf(error)}.`);
}

/** The last write that went to the stream. Those after it go there too, to keep their order. */
let queued: Promise<boolean> | undefined;

/**
 * Writes results as they are, and gives false if the reader has gone. Node's stream is only for a terminal, and for a
 * pipe that is not ready: it is slow to load, and drops the rest of a write that fills the disk.
 */
export function write(data: string | Uint8Array): boolean | Promise<boolean> {
  clearProgress();
  let rest = typeof data === "string" ? Buffer.from(data) : data;
  try {
    if (!queued && !isTerminal(1)) {
      while (rest.length > 0) rest = rest.subarray(writeSync(1, rest));
      return true;
    }
  } catch (error) {
    if ((error as NodeJS.ErrnoException).code !== "EAGAIN") return afterFault(error as Error);
  }
  const taken = new Promise<Error | null | undefined>((resolve) => quiet(process.stdout).write(rest, resolve));
  queued = taken.then((error) => !error || afterFault(error));
  return queued;
}

/** Writes results for a person. The work goes on if the reader has gone, since the exit status still counts. */
export function print(text: string): void {
  write(printable(text));
}

export function printJson(value: unknown): void {
  write(`${asJson(value)}\n`);
}

/** Writes a line to standard error. If that fails it is dropped, and changes neither the results nor the status. */
export function say(message: string, then?: () => void): void {
  clearProgress();
  quiet(process.stderr).write(`${printable(message)}\n`, then);
}

/** `file` names what the notes are about, where a command reads more than one text. */
export function sayNotes(notes: Note[], file?: string): void {
  for (const { line, message } of notes) say(`note: ${file ? `${file}, ` : ""}line ${line}: ${oneLine(message)}`);
}

/** Ends the command, once all that it wrote has been taken. */
export function exitWith(message: string): void {
  const exit = () => process.exit(EXIT.badInput);
  say(message, () => Promise.resolve(queued).then(exit, exit));
}
