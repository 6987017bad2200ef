// The threads that all counts share, in turn, so that overlapping calls take no more memory than one does.
import { Thread } from "./thread.js";

const idle: Thread[] = [];
const waiting: { most: number; admit: () => void }[] = [];
let busy = 0;
let calls = 0;

/** Where no worker starts, each thread is the calling one, and a second gains nothing. */
let hasWorkers = true;

function admit(): void {
  while (waiting.length > 0 && busy < (hasWorkers ? waiting[0].most : 1)) {
    busy++;
    waiting.shift()?.admit();
  }
}

function endIdleThreads(): void {
  if (calls > 0) return;
  for (const thread of idle.splice(0)) thread.end();
  hasWorkers = true;
}

export const isThreadWanted = (): boolean => waiting.length > 0 || (!hasWorkers && busy > 1);

/** Runs `work` once fewer than `most` threads are busy. It may then `start` one. */
export async function withThread(most: number, work: (start: () => Thread) => Promise<void>): Promise<void> {
  await new Promise<void>((resolve) => {
    waiting.push({ most, admit: resolve });
    admit();
  });
  let thread: Thread | undefined;
  try {
    await work(() => {
      do thread = idle.pop() ?? new Thread(() => (hasWorkers = false));
      while (thread.hasEnded);
      return thread;
    });
  } finally {
    if (thread) idle.push(thread);
    busy--;
    admit();
    endIdleThreads();
  }
}

/** Idle threads are kept while any such `work` goes on, and no longer, so that none keeps a process alive. */
export async function keepingThreads(work: () => Promise<void>): Promise<void> {
  calls++;
  try {
    await work();
  } finally {
    calls--;
    endIdleThreads();
  }
}
