// "#platform" for Node, Deno and Bun.
import { readFileSync } from "node:fs";
import { availableParallelism, totalmem } from "node:os";
import { scheduler } from "node:timers/promises";
import { Worker } from "node:worker_threads";
import type { Listeners, Port } from "./port.js";

/** `node-worker.ts`, bundled. */
declare const WORKER_SOURCE: string;

export function startWorker({ onResponse, onDeath }: Listeners): Port {
  // The program's own flags, such as its loaders and preloads, are not for this worker. NODE_OPTIONS may hold some.
  const worker = new Worker(WORKER_SOURCE, { eval: true, execArgv: [], env: {} });
  worker.on("message", onResponse).on("messageerror", onDeath).on("error", onDeath).on("exit", onDeath);
  return { send: (request) => worker.postMessage(request), end: () => void worker.terminate() };
}

export const callsShare = true;

export const cores = (): number => availableParallelism();

/** The addresses that a worker reserves: 10 GiB for its WebAssembly memory, and the rest for its engine. */
const WORKER_ADDRESSES = 11 * 2 ** 30;

/** As many as `ulimit -v` leaves room for. It must be known beforehand, since a worker with no room ends the process. */
export function mostWorkers(): number {
  // Deno would ask its user for the permission.
  if (process.versions.deno) return Number.POSITIVE_INFINITY;
  const limit = ownFigure("limits", /^Max address space +(\d+)/m);
  if (limit === undefined) return Number.POSITIVE_INFINITY;
  const used = 1024 * (ownFigure("status", /^VmSize:\s+(\d+) kB/m) ?? 0);
  return Math.max(Math.floor((limit - used) / WORKER_ADDRESSES), 0);
}

/** A number from what Linux tells of this process, if it does. */
function ownFigure(file: string, pattern: RegExp): number | undefined {
  try {
    const digits = pattern.exec(readFileSync(`/proc/self/${file}`, "utf8"))?.[1];
    return digits === undefined ? undefined : Number(digits);
  } catch {
    return undefined;
  }
}

/** A quarter of the machine's, or of its container's. */
export function memoryForWorkers(): number {
  try {
    return Math.min(totalmem(), process.constrainedMemory() || Number.POSITIVE_INFINITY) / 4;
  } catch {
    // Deno tells only with a permission.
    return 2 ** 30;
  }
}

/** As `setImmediate`, but a test that fakes timers leaves this alone. */
export const pause = (): Promise<void> => scheduler.yield();
