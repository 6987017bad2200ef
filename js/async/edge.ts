// "#platform" for edge runtimes, which have no workers.

export function startWorker(): never {
  throw new Error("There are no workers here.");
}

export const cores = (): number => 1;

export const memoryForThreads = (): number => 0;

export const pause = (): Promise<void> => new Promise((resolve) => setTimeout(resolve));
