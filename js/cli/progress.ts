// One line on a terminal that says what is going on.
import { fstatSync } from "node:fs";

/** Most file descriptors are ruled out before `node:tty`, which is slow to load. */
export const isTerminal = (descriptor: number): boolean =>
  fstatSync(descriptor).isCharacterDevice() && require("node:tty").isatty(descriptor);

const CLEAR_LINE = "\r\x1b[K";
let isShown = false;

/** Replaces the line. It is cut to the terminal's width, since one row is all that is cleared. */
export function showProgress(message: string): void {
  isShown = isTerminal(2);
  if (isShown) process.stderr.write(CLEAR_LINE + message.slice(0, (process.stderr.columns || 80) - 1));
}

export function clearProgress(): void {
  if (isShown) process.stderr.write(CLEAR_LINE);
  isShown = false;
}

const BAR_COLUMNS = 24;

export const barOf = (share: number): string =>
  `[${"#".repeat(share * BAR_COLUMNS).padEnd(BAR_COLUMNS, "-")}] ${Math.floor(100 * share)}%`;
