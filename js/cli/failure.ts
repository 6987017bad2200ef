// How a command ends badly.
import { getSystemErrorMap } from "node:util";
import { oneLine } from "./text.js";

export const EXIT = { success: 0, wrongAnswers: 1, badInput: 2 } as const;

/** A command that goes on after a fault ends with the worst status that it met. */
export function raiseStatus(status: number): void {
  process.exitCode = Math.max(Number(process.exitCode ?? EXIT.success), status);
}

/** The user's to fix, so it is printed without a stack trace. */
export class UsageError extends Error {}

export function causeOf(error: unknown): string {
  const { errno = 0, message } = error as NodeJS.ErrnoException;
  return getSystemErrorMap().get(errno)?.[1] ?? oneLine(message);
}
