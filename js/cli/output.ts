// Writing to the standard streams.
import { fstatSync, writeFileSync } from "node:fs";
import type { Note } from "prime-games";
import { causeOf, EXIT, UsageError } from "./failure.js";
import { clearProgress } from "./progress.js";
import { asJson, oneLine, printable } from "./text.js";

/** Errors are dealt with where each write ends. */
const quiet = (stream: NodeJS.WriteStream) => (stream.listenerCount("error") ? stream : stream.on("error", () => {}));

const cannotWrite = (error: unknown) => new UsageError(`Cannot write the output: ${causeOf(error)}.`);

let lastWrite: Promise<boolean> = Promise.resolve(true);

/** Writes results as they are. Resolves once they are taken, with false if the reader has gone. */
export function write(data: string | Uint8Array): Promise<boolean> {
  clearProgress();
  if (fstatSync(1).isFile()) {
    // Node's own stream for a file drops the rest of a write that fills the disk.
    try {
      writeFileSync(1, data);
    } catch (error) {
      throw cannotWrite(error);
    }
    return lastWrite;
  }
  lastWrite = new Promise((resolve, reject) =>
    quiet(process.stdout).write(data, (error?: NodeJS.ErrnoException | null) => {
      if (!error || ["EPIPE", "ECONNRESET", "ERR_STREAM_DESTROYED"].includes(error.code ?? "")) resolve(!error);
      else reject(cannotWrite(error));
    }),
  );
  return lastWrite;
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
  say(message, () => lastWrite.then(exit, exit));
}
