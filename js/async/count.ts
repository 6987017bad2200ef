// One full count, spread over threads. Calls that need it, or a count near it, share it.
import { internals } from "prime-games";
import { cores, memoryForThreads } from "#platform";
import type { Pool } from "./pool.js";
import type { Thread } from "./thread.js";

const { call, isNear } = internals;

/** Gets each further share of the count that is done. */
type Listener = (share: number) => void;

export interface Membership {
  /** The number that is being counted to. */
  x: bigint;
  result: Promise<bigint>;
  /** When the last member leaves, the count stops. */
  leave(): void;
}

export class Count {
  /** How many threads may exist while it runs. */
  readonly most: number;
  private readonly listeners = new Set<Listener>();
  private readonly threads = new Set<Thread>();
  private readonly shares: Float64Array;
  private readonly result: Promise<bigint>;
  /** Chunks combine in order, so those that are done early wait here. */
  private readonly early = new Map<number, BigUint64Array>();
  private terms: BigUint64Array | undefined;
  private begun = 0;
  private appended = 0;
  private done = 0;

  /** `threads` work on this count, while at most `inAll` are at work, or as many as there are cores. */
  static join(pool: Pool, x: bigint, threads: number, inAll: number, listener: Listener): Membership {
    const near = [...pool.counts].find((count) => isNear(count.x, x));
    const count = near ?? new Count(pool, x, threads, inAll);
    count.listeners.add(listener);
    if (count.done > 0) listener(count.done);
    const leave = (): void => {
      count.listeners.delete(listener);
      if (count.listeners.size === 0) count.stop();
    };
    return { x: count.x, result: count.result, leave };
  }

  private constructor(
    private readonly pool: Pool,
    private readonly x: bigint,
    threads: number,
    inAll: number,
  ) {
    this.shares = call((wasm) => wasm.chunkShares(x));
    const bytes = call((wasm) => wasm.countMemory(x));
    this.most = Math.max(1, Math.min(Math.floor(memoryForThreads() / bytes), Math.max(inAll, cores())));
    // A thread that comes back to a count builds its tables again, which must stay a small part of its turn.
    const turnMs = 200 + bytes / 40_000;
    this.pool.counts.add(this);
    const lanes = Array.from({ length: Math.min(threads, this.most, this.shares.length) }, async () => {
      while (this.hasChunks) await pool.withThread((start) => this.takeTurn(start, turnMs));
    });
    this.result = this.finish(lanes);
  }

  private get hasChunks(): boolean {
    return this.pool.counts.has(this) && this.begun < this.shares.length;
  }

  private async takeTurn(start: () => Thread, turnMs: number): Promise<void> {
    if (!this.hasChunks) return;
    const [thread, end] = [start(), performance.now() + turnMs];
    this.threads.add(thread);
    try {
      do {
        const index = this.begun++;
        this.add(index, await thread.evaluate(this.x, index));
      } while (this.hasChunks && (performance.now() < end || !this.pool.isThreadWanted));
    } finally {
      this.threads.delete(thread);
    }
  }

  private add(index: number, terms: BigUint64Array): void {
    this.early.set(index, terms);
    for (let next = this.early.get(this.appended); next; next = this.early.get(this.appended)) {
      const [earlier, later] = [this.terms, next];
      this.terms = earlier ? call((wasm) => wasm.appendTerms(earlier, later)) : later;
      this.early.delete(this.appended++);
    }
    this.done += this.shares[index];
    for (const listener of this.listeners) listener(this.shares[index]);
  }

  private async finish(lanes: Promise<void>[]): Promise<bigint> {
    try {
      await Promise.all(lanes);
      if (this.appended < this.shares.length) throw new Error("The count was stopped.");
      return call((wasm) => wasm.finishCount(this.x, this.terms as BigUint64Array));
    } finally {
      this.stop();
    }
  }

  private stop(): void {
    this.pool.counts.delete(this);
    for (const thread of this.threads) thread.end();
  }
}
