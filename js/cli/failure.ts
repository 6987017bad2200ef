// How a command ends badly.

export const EXIT = { success: 0, wrongAnswers: 1, badInput: 2 } as const;

/** The user's to fix, so it is printed without a stack trace. */
export class UsageError extends Error {}

const CAUSES: Record<string, string> = {
  ENOENT: "it does not exist",
  ENOTDIR: "part of its path is not a folder",
  EACCES: "permission is denied",
  EROFS: "the disk is read-only",
  EADDRINUSE: "it is in use",
  ENOSPC: "the disk is full",
};

export const causeOf = (error: unknown): string =>
  CAUSES[(error as NodeJS.ErrnoException).code ?? ""] ?? (error as Error).message;
