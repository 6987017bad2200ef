// How a command ends badly.

export const EXIT = { success: 0, wrongAnswers: 1, badInput: 2 } as const;

/** A command that goes on after a fault ends with the worst status that it met. */
export function raiseStatus(status: number): void {
  process.exitCode = Math.max(Number(process.exitCode ?? EXIT.success), status);
}

/** The user's to fix, so it is printed without a stack trace. */
export class UsageError extends Error {}

const CAUSES: Record<string, string> = {
  ENOENT: "it does not exist",
  ENOTDIR: "part of its path is not a folder",
  EEXIST: "a file has that name",
  EACCES: "permission is denied",
  EROFS: "the disk is read-only",
  EADDRINUSE: "it is in use",
  ENOSPC: "the disk is full",
};

export const causeOf = (error: unknown): string =>
  CAUSES[(error as NodeJS.ErrnoException).code ?? ""] ?? (error as Error).message;
