// The threads that counts share, in turn, so that overlapping calls take no more memory than one does.
import type { Count } from "./count.js";
import { Thread } from "./thread.js";
import { Turns } from "./turns.js";

export class Pool {
  readonly counts = new Set<Count>();
  readonly turns = new Turns();
  private readonly idle: Thread[] = [];
  private readonly waiting: (() => void)[] = [];
  private busy = 0;
  private calls = 0;
  /** Where no worker starts, each thread is the calling one, and a second gains nothing. */
  private hasWorkers = true;

  /** Any thread may come to hold the largest count, so that one sets the limit for all. */
  private get most(): number {
    return this.hasWorkers ? [...this.counts].reduce((least, count) => Math.min(least, count.most), Infinity) : 1;
  }

  get isThreadWanted(): boolean {
    return this.waiting.length > 0 || this.busy > this.most;
  }

  /** Runs `work` once fewer than `most` threads are busy. It may then `start` one. */
  async withThread(work: (start: () => Thread) => Promise<void>): Promise<void> {
    await new Promise<void>((resolve) => {
      this.waiting.push(resolve);
      this.admit();
    });
    let thread: Thread | undefined;
    try {
      await work(() => {
        do thread = this.idle.pop() ?? new Thread(this.turns, () => (this.hasWorkers = false));
        while (thread.hasEnded);
        // A thread keeps the memory of its largest count, so idle ones count against `most` too.
        for (const spare of this.idle.splice(Math.max(this.most - this.busy, 0))) spare.end();
        return thread;
      });
    } finally {
      if (thread) this.idle.push(thread);
      this.busy--;
      this.admit();
      this.endIdleThreads();
    }
  }

  /** Idle threads are kept while any such `work` goes on, and no longer, so that none keeps a process alive. */
  async keepingThreads(work: () => Promise<void>): Promise<void> {
    this.calls++;
    try {
      await work();
    } finally {
      this.calls--;
      this.endIdleThreads();
    }
  }

  private admit(): void {
    while (this.waiting.length > 0 && this.busy < this.most) {
      this.busy++;
      this.waiting.shift()?.();
    }
  }

  private endIdleThreads(): void {
    if (this.calls > 0) return;
    for (const thread of this.idle.splice(0)) thread.end();
    this.hasWorkers = true;
  }
}
