// "#platform" for browsers.
import { internals } from "prime-games";
import type { Listeners, Port } from "./thread.js";

/** `web-worker.ts`, bundled. */
declare const WORKER_SOURCE: string;

/** Throws where there are no workers. */
export function startWorker({ onResponse, onDeath }: Listeners): Port {
  internals.workerAddress ??= URL.createObjectURL(new Blob([WORKER_SOURCE], { type: "text/javascript" }));
  const worker = new Worker(internals.workerAddress);
  worker.onmessage = ({ data }) => onResponse(data);
  worker.onerror = (event) => {
    event.preventDefault();
    onDeath(event.message);
  };
  return { send: (request) => worker.postMessage(request), end: () => worker.terminate() };
}

export const callsShare = true;

export const cores = (): number => globalThis.navigator?.hardwareConcurrency ?? 1;

/** An eighth of the device's. Where that is not told, it may be a phone that allows a page little more than 256 MB. */
export const memoryForThreads = (): number =>
  ((globalThis.navigator as { deviceMemory?: number } | undefined)?.deviceMemory ?? 2) * 2 ** 27;

/** Taken now, so that a test's fake timers hold no call up. */
const { setTimeout } = globalThis;

/** In a hidden tab a timer may wait a second, but a message never does. Jest's jsdom has only timers. */
export const pause = (): Promise<void> =>
  new Promise((resolve) => {
    if (typeof MessageChannel !== "function") return void setTimeout(resolve);
    const { port1, port2 } = new MessageChannel();
    port1.onmessage = () => resolve(port1.close());
    port2.postMessage(null);
  });
