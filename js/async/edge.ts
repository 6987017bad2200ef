// "#platform" for edge runtimes, which have no workers.

export function startWorker(): never {
  throw new Error("There are no workers here.");
}

/** A request's timers and promises end with it, so a call in another request must never wait for them. */
export const callsShare = false;

export const cores = (): number => 1;

export const mostWorkers = (): number => 0;

export const memoryForWorkers = (): number => 0;

export const pause = (): Promise<void> => new Promise((resolve) => setTimeout(resolve));
