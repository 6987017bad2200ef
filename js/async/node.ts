// "#platform" for Node, Deno and Bun.
import { availableParallelism, totalmem } from "node:os";
import { setImmediate } from "node:timers";
import { Worker } from "node:worker_threads";
import type { Listeners, Port } from "./thread.js";

/** `node-worker.ts`, bundled. */
declare const WORKER_SOURCE: string;

export function startWorker({ onResponse, onDeath }: Listeners): Port {
  // The program's own flags, such as its loaders, are of no use to this worker.
  const worker = new Worker(WORKER_SOURCE, { eval: true, execArgv: [] });
  worker.on("message", onResponse).on("messageerror", onDeath).on("error", onDeath).on("exit", onDeath);
  return { send: (request) => worker.postMessage(request), end: () => void worker.terminate() };
}

export const callsShare = true;

export const cores = (): number => availableParallelism();

/** A quarter of the machine's, or of its container's. */
export function memoryForThreads(): number {
  try {
    return Math.min(totalmem(), process.constrainedMemory() || Number.POSITIVE_INFINITY) / 4;
  } catch {
    // Deno tells only with a permission.
    return 2 ** 30;
  }
}

export const pause = (): Promise<void> => new Promise((resolve) => setImmediate(resolve));
