// "#platform" for browsers.
import { internals } from "prime-games";
import type { Listeners, Port } from "./port.js";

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

/** A page may have about 100 WebAssembly memories, and most are left for its other uses. */
export const mostWorkers = (): number => 32;

/** An eighth of the device's. Where that is not told, it may be a phone that allows a page little more than 256 MB. */
export const memoryForWorkers = (): number =>
  ((globalThis.navigator as { deviceMemory?: number } | undefined)?.deviceMemory ?? 2) * 2 ** 27;

/** It uses no timer, which may wait a second in a hidden tab, and for ever in a test that fakes timers. */
export const pause = (): Promise<void> => (typeof MessageChannel === "function" ? afterMessage() : afterEmptyRead());

const afterMessage = (): Promise<void> =>
  new Promise((resolve) => {
    const { port1, port2 } = new MessageChannel();
    port1.onmessage = () => resolve(port1.close());
    port2.postMessage(null);
  });

/** For jsdom, which has no channels. */
const afterEmptyRead = (): Promise<void> =>
  new Promise((resolve) => {
    const reader = new FileReader();
    reader.onloadend = () => resolve();
    reader.readAsArrayBuffer(new Blob());
  });
