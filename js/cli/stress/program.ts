// Runs the user's program once, as a judge does, and says how it ended.
import { closeSync, fstatSync, readSync } from "node:fs";
import { causeOf, UsageError } from "../failure.js";
import { oneLine } from "../text.js";
import { Family, IS_POSIX } from "./family.js";
import { LOOK_MS, Meter } from "./meter.js";
import { endedForMemory, type Memory } from "./processes.js";
import { faultOfDisk, openInScratch, temporaryFolderFault, writeScratch } from "./scratch.js";
import { cannotRun, mayRun, whyUnrunnable } from "./unrunnable.js";
import { DEEP_STACK_MB, mostSeconds, NOT_STARTED, readReport, SHELL_NAME, wrap } from "./wrapper.js";

export interface Program {
  command: string[];
  env: NodeJS.ProcessEnv;
  /** Where it was built from source, and runs. Any other program runs in the user's folder. */
  folder?: string;
  /** If it is known. */
  language: string | undefined;
}

export interface Limits {
  seconds: number;
  megabytes: number;
}

export interface Run {
  /** "stall" is a program that only waited. */
  ending: "finished" | "crash" | "time-out" | "stall" | "memory" | "flood";
  status: number | null;
  signal: string | undefined;
  /** A signal that cannot be told from an exit with this status. */
  maybeSignal: string | undefined;
  /** Processor time, or on Windows the time that passed. */
  seconds: number;
  idleSeconds: number;
  /** Lower bounds, if the run could be measured. */
  memory: Memory | undefined;
  output: Buffer;
  /** Its standard error, without the middle if that is long. */
  errors: string;
  /** A fault of the machine during the run, which leaves a failure without meaning. */
  trouble: UsageError | undefined;
}

export const stallSeconds = (seconds: number): number => 3 * seconds + 1;

/** How long it worked or waited, however busy the machine was. */
export const secondsTaken = ({ seconds, idleSeconds }: Run): number => Math.max(seconds, idleSeconds);

export const isBadAccess = (signal: string | undefined): boolean => signal === "SIGSEGV" || signal === "SIGBUS";

/** Filling the stack takes time, so a deep one gets this much more, in which endless recursion can crash. */
const DEEP_STACK_SECONDS = 1;

const STREAMS = ["input", "output", "errors", "report"] as const;
const KEPT_ERROR_BYTES = 4000;

/** Judges ignore standard error, so only an amount that endangers the disk is a flood. */
const MOST_ERROR_BYTES = 2 ** 28;

const sizeOf = (descriptor: number): number => fstatSync(descriptor).size;

function readPart(descriptor: number, from: number, most: number): Buffer {
  const bytes = Buffer.alloc(Math.min(most, sizeOf(descriptor) - from));
  return bytes.subarray(0, readSync(descriptor, bytes, 0, bytes.length, from));
}

function readEnds(descriptor: number): string {
  const tail = sizeOf(descriptor) - KEPT_ERROR_BYTES;
  if (tail <= KEPT_ERROR_BYTES) return `${readPart(descriptor, 0, 2 * KEPT_ERROR_BYTES)}`;
  return `${readPart(descriptor, 0, KEPT_ERROR_BYTES)}\n…\n${readPart(descriptor, tail, KEPT_ERROR_BYTES)}`;
}

function start({ command, env, folder: cwd }: Program, stdio: number[], { seconds }: Limits): Family {
  if (!IS_POSIX) return new Family(command, { cwd, env, stdio: stdio.slice(0, 3) });
  const [wrapped, carrying] = wrap(command, env, seconds);
  return new Family(wrapped, { cwd, env: carrying, stdio });
}

/** Throws the cause, if the shell's status means that it could not start the program. */
function refuseUnstarted({ command: [name], folder }: Program, errors: string): void {
  if (folder && !mayRun(name)) throw temporaryFolderFault("its disk lets no program run");
  const complaint = errors.startsWith(`${SHELL_NAME}: `) && `${oneLine(errors.trim().split(": ").at(-1) ?? "")}.`;
  const cause = whyUnrunnable(name) ?? complaint;
  if (cause) throw cannotRun(name, cause);
}

function troubleWith(signal: string | undefined, seconds: number, endedBefore: number): UsageError | undefined {
  if (signal !== "SIGKILL" && signal !== "SIGXCPU") return undefined;
  if (endedForMemory() > endedBefore)
    return new UsageError(
      "This machine ran out of memory, and ended the program below its limit. Free some, or lower --memory-limit.",
    );
  if (mostSeconds() <= seconds)
    return new UsageError(
      `The program was ended after the ${mostSeconds()} s that ulimit -t allows here. Raise that, or lower --time-limit.`,
    );
}

async function supervise(program: Program, stdio: number[], limits: Limits, outputBytes: number): Promise<Run> {
  const [name] = program.command;
  const [, output, errors, report] = stdio;
  const endedBefore = endedForMemory();
  const family = start(program, stdio, limits);
  const meter = new Meter(family);
  const limitPassed = (mayOverflow: boolean): Run["ending"] | undefined => {
    if (sizeOf(output) > outputBytes || sizeOf(errors) > MOST_ERROR_BYTES) return "flood";
    if (meter.memory.peak > limits.megabytes) return "memory";
    const isSpared = mayOverflow && meter.memory.stack > DEEP_STACK_MB;
    if (meter.seconds > limits.seconds + (isSpared ? DEEP_STACK_SECONDS : 0)) return "time-out";
    if (meter.idleSeconds > stallSeconds(limits.seconds)) return "stall";
  };
  const timer = setInterval(() => {
    meter.look();
    if (limitPassed(true)) stop();
  }, LOOK_MS);
  const stop = (): void => {
    clearInterval(timer);
    family.end();
  };
  const [status, ownSignal] = await family.exit
    .catch((error) => Promise.reject(cannotRun(name, whyUnrunnable(name) ?? `${causeOf(error)}.`)))
    .finally(stop);

  const printed = readPart(output, 0, outputBytes);
  const said = readEnds(errors);
  if (IS_POSIX && NOT_STARTED.includes(status ?? 0)) refuseUnstarted(program, said);
  const reported = readReport(readEnds(report), IS_POSIX ? status : null);
  meter.seconds = Math.max(meter.seconds, reported.seconds);
  const signal = ownSignal ?? reported.signal;
  const ending = limitPassed(isBadAccess(signal)) ?? (status === 0 ? "finished" : "crash");
  const wasEnded = ending === "crash" ? troubleWith(signal, limits.seconds, endedBefore) : undefined;
  return {
    ending,
    status,
    signal,
    maybeSignal: reported.maybeSignal,
    seconds: meter.seconds,
    idleSeconds: meter.idleSeconds,
    memory: ending === "memory" ? meter.memory : meter.measuredMemory,
    output: printed,
    errors: said,
    trouble: faultOfDisk([output, errors]) ?? wasEnded,
  };
}

export async function runProgram(
  program: Program,
  input: string | Uint8Array,
  limits: Limits,
  outputBytes: number,
): Promise<Run> {
  const [folder, remove] = writeScratch({ input });
  const stdio = STREAMS.map((name) => openInScratch(folder, name, name === "input" ? "r" : "w+"));
  try {
    return await supervise(program, stdio, limits, outputBytes);
  } finally {
    stdio.forEach(closeSync);
    remove();
  }
}
