// Short pieces of work on the calling thread. They queue, so that many calls together hold it no longer than one.
import { pause } from "#platform";

/** The thread is given back after this much work. */
const SLICE_MS = 12;

export class Turns {
  private last: Promise<unknown> = Promise.resolve();
  private heldMs = 0;

  take<T>(work: () => T): Promise<T> {
    return this.queue(work, () => this.heldMs > SLICE_MS);
  }

  /** Long work always follows a pause, since an edge runtime's clock stands still while code runs. */
  takeLong<T>(work: () => T): Promise<T> {
    return this.queue(work, () => true);
  }

  private queue<T>(work: () => T, needsPause: () => boolean): Promise<T> {
    const result = this.last.then(async () => {
      if (needsPause()) {
        await pause();
        this.heldMs = 0;
      }
      const start = performance.now();
      try {
        return work();
      } finally {
        this.heldMs += performance.now() - start;
      }
    });
    // Holds on to neither a result nor an error.
    this.last = result.then(ignore, ignore);
    return result;
  }
}

const ignore = (): void => {};
