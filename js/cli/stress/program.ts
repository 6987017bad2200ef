// Runs the user's program once, as a judge does, and makes sure that it ends.
import type { ChildProcess } from "node:child_process";
import { closeSync, fstatSync, openSync, readFileSync, readSync, rmSync } from "node:fs";
import { join } from "node:path";
import { causeOf, UsageError } from "../failure.js";
import { writeTemporary } from "./scratch.js";
import { whyUnrunnable } from "./unrunnable.js";
import { usageOf } from "./usage.js";

export interface Run {
  /** "stall" is a program that only waited. */
  ending: "finished" | "crash" | "time-out" | "stall" | "flood";
  /** How a crash ended, such as "exit status 3" or "signal SIGSEGV". */
  how: string;
  /** Processor time, or on Windows the time that passed. */
  seconds: number;
  output: Buffer;
  /** Its standard error, without the middle if that is long. */
  errors: string;
}

export interface Limits {
  seconds: number;
  outputBytes: number;
}

export const stallSeconds = (seconds: number): number => 3 * seconds + 1;

const IS_POSIX = process.platform !== "win32";
const SIGNALS = ["SIGINT", "SIGQUIT", "SIGTERM", "SIGHUP"] as const;
const STREAMS = ["input", "output", "errors", "times"] as const;
const WATCH_MS = 100;
const KEPT_ERROR_BYTES = 4000;

/** Judges ignore standard error, so only an amount that endangers the disk is a flood. */
const MOST_ERROR_BYTES = 2 ** 28;

/**
 * Fixed text, whose arguments are a limit in whole seconds and then the command. It raises the stack's
 * limit, keeps the shell's own remarks out of standard error, and writes the time used to descriptor 3.
 */
const WRAPPER = `exec 4>&2 2>/dev/null
ulimit -S -s "$(ulimit -H -s)"
ulimit -t "$1"
shift
(exec "$@" 2>&4 3>&- 4>&-)
status=$?
times >&3
exit $status`;

/** The shell gives these when it could not start a command. */
const NOT_STARTED = [126, 127];

function start(program: string[], stdio: number[], seconds: number): ChildProcess {
  const { spawn } = require("node:child_process") as typeof import("node:child_process");
  if (!IS_POSIX) return spawn(program[0], program.slice(1), { stdio: stdio.slice(0, 3) });
  // In a process group of its own, so that what it starts is ended with it.
  return spawn("/bin/sh", ["-c", WRAPPER, "sh", `${Math.ceil(seconds) + 1}`, ...program], { stdio, detached: true });
}

function kill(child: ChildProcess): void {
  try {
    if (IS_POSIX && child.pid) process.kill(-child.pid, "SIGKILL");
    else child.kill();
  } catch {
    // It has already ended.
  }
}

/** Ends the program when it passes a limit. Time spent waiting for a processor counts towards none. */
function watch(child: ChildProcess, stdio: number[], limits: Limits, onEnd: (why: Run["ending"]) => void): () => void {
  let [idleMs, last] = [0, performance.now()];
  const timer = setInterval(() => {
    const [{ seconds, isBusy }, now] = [usageOf(child.pid ?? -1), performance.now()];
    [idleMs, last] = [idleMs + (isBusy ? 0 : now - last), now];
    if (fstatSync(stdio[1]).size > limits.outputBytes || fstatSync(stdio[2]).size > MOST_ERROR_BYTES) onEnd("flood");
    else if (seconds > limits.seconds) onEnd("time-out");
    else if (idleMs > 1000 * stallSeconds(limits.seconds)) onEnd(IS_POSIX ? "stall" : "time-out");
    else return;
    kill(child);
  }, WATCH_MS);
  return () => clearInterval(timer);
}

function readPart(descriptor: number, from: number, most: number): Buffer {
  const bytes = Buffer.alloc(Math.min(most, fstatSync(descriptor).size - from));
  return bytes.subarray(0, readSync(descriptor, bytes, 0, bytes.length, from));
}

function readEnds(descriptor: number): string {
  const tail = fstatSync(descriptor).size - KEPT_ERROR_BYTES;
  if (tail <= KEPT_ERROR_BYTES) return `${readPart(descriptor, 0, 2 * KEPT_ERROR_BYTES)}`;
  return `${readPart(descriptor, 0, KEPT_ERROR_BYTES)}\n…\n${readPart(descriptor, tail, KEPT_ERROR_BYTES)}`;
}

/** The last two times that the shell printed, as in "0m1.25s", are its children's. */
function reportedSeconds(times: string): number | undefined {
  const found = [...times.matchAll(/(\d+)m *(\d+)[.,](\d+)s/g)].slice(2);
  const seconds = found.map(([, minutes, whole, fraction]) => 60 * Number(minutes) + Number(`${whole}.${fraction}`));
  return seconds.length === 2 ? seconds[0] + seconds[1] : undefined;
}

function describeEnd(status: number | null, signal: string | null): string {
  const { signals } = (require("node:os") as typeof import("node:os")).constants;
  // The shell reports a signal as 128 more than its number.
  const name = signal ?? Object.entries(signals).find(([, number]) => IS_POSIX && number + 128 === status)?.[0];
  return name ? `signal ${name}` : `exit status ${status}`;
}

export async function runProgram(program: string[], input: string | Uint8Array, limits: Limits): Promise<Run> {
  const folder = writeTemporary({ input });
  const stdio = STREAMS.map((name) => openSync(join(folder, name), name === "input" ? "r" : "w+"));
  const cannotRun = (cause: string) => new UsageError(`Cannot run ${JSON.stringify(program[0])}: ${cause}`);
  const [child, startedAt] = [start(program, stdio, limits.seconds), performance.now()];
  let stoppedFor: Run["ending"] | undefined;
  const unwatch = watch(child, stdio, limits, (why) => (stoppedFor ??= why));

  const cleanUp = (): void => {
    unwatch();
    kill(child);
    for (const signal of SIGNALS) process.off(signal, passOn);
    stdio.forEach(closeSync);
    rmSync(folder, { recursive: true, force: true, maxRetries: 3 });
  };
  const passOn = (signal: NodeJS.Signals): void => {
    cleanUp();
    process.kill(process.pid, signal);
  };
  for (const signal of SIGNALS) process.on(signal, passOn);

  try {
    const [status, signal] = await new Promise<[number | null, string | null]>((resolve, reject) => {
      child.on("error", (error) => reject(cannotRun(whyUnrunnable(program[0]) ?? `${causeOf(error)}.`)));
      child.on("exit", (...end) => resolve(end));
    });
    const cause = IS_POSIX && NOT_STARTED.includes(status ?? 0) && whyUnrunnable(program[0]);
    if (cause) throw cannotRun(cause);
    const reported = reportedSeconds(readFileSync(join(folder, "times"), "latin1"));
    const seconds = reported ?? (IS_POSIX ? 0 : (performance.now() - startedAt) / 1000);
    const output = readPart(stdio[1], 0, limits.outputBytes + 1);
    if (output.length > limits.outputBytes) stoppedFor = "flood";
    const ending = stoppedFor ?? (seconds > limits.seconds ? "time-out" : status === 0 ? "finished" : "crash");
    return { ending, how: describeEnd(status, signal), seconds, output, errors: readEnds(stdio[2]) };
  } finally {
    cleanUp();
  }
}
