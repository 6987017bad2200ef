// Signs of life for a log or a pipe, which has no progress line.
import { say } from "../output.js";
import { isTerminal } from "../progress.js";
import { inSeconds } from "./units.js";

/** About a second. The start and the end of a wait are not seen. */
const LONG_RUN_SECONDS = 0.8;

/** Runs that are each too short for a line get one when they add up to this. */
const LONGEST_SILENCE_SECONDS = 10;

let silentSeconds = 0;

export function logRun(name: string, seconds: number): void {
  silentSeconds += seconds;
  if (isTerminal(2) || (seconds < LONG_RUN_SECONDS && silentSeconds < LONGEST_SILENCE_SECONDS)) return;
  silentSeconds = 0;
  say(`Ran for ${inSeconds(seconds)} on ${name}.`);
}
