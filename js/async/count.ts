// One full count: its chunks go out to threads, and their terms come back in any order.
import { internals } from "prime-games";
import type { KnownCount } from "../instance.js";
import type { Thread } from "./thread.js";

const { call } = internals;

/** A count that costs less goes to one thread whole, since a message for each chunk would be much of its time. */
const WORTH_SPLITTING = 1e7;

/** Gets each further share of the count that is done. */
export type Listener = (share: number) => void;

/** The threads of one call, over all of its counts. */
export interface Crew {
  readonly most: number;
  busy: number;
}

/** Why a thread left a count: it is `"free"` for other work, or `"unfit"` since it did not start or had no room. */
export type Leaving = "free" | "unfit";

export class Count {
  /** What its tables take in each thread. */
  readonly bytes: number;
  readonly result: Promise<KnownCount>;
  hasEnded = false;
  private settle!: { resolve(known: KnownCount): void; reject(error: unknown): void };
  private readonly listeners = new Set<Listener>();
  private readonly threads = new Set<Thread>();
  private readonly shares: Float64Array;
  private shareDone = 0;
  /** The chunks that no thread has. The next is last. */
  private readonly waiting: number[];
  private readonly chunksAtOnce: number;
  /** Chunks combine in order, so those that are done early wait here. */
  private readonly early = new Map<number, BigUint64Array>();
  private terms: BigUint64Array | undefined;
  private appended = 0;

  constructor(
    readonly x: bigint,
    cost: number,
    private readonly crew: Crew,
  ) {
    this.shares = call((wasm) => wasm.chunkShares(x));
    this.bytes = call((wasm) => wasm.countMemory(x));
    this.waiting = [...this.shares.keys()].reverse();
    this.chunksAtOnce = cost < WORTH_SPLITTING ? this.shares.length : 1;
    this.result = new Promise((resolve, reject) => {
      this.settle = { resolve, reject };
    });
    // It may fail before its caller has come to wait for it.
    this.result.catch(() => {});
  }

  get wantsThread(): boolean {
    return this.hasChunks && this.crew.busy < this.crew.most;
  }

  private get hasChunks(): boolean {
    return !this.hasEnded && this.waiting.length > 0;
  }

  addListener(listener: Listener): void {
    this.listeners.add(listener);
    if (this.shareDone > 0) listener(this.shareDone);
  }

  /** With its last listener, the count stops. */
  removeListener(listener: Listener): void {
    this.listeners.delete(listener);
    if (this.listeners.size === 0) this.fail(new Error("The count was stopped."));
  }

  /** Evaluates chunks on `thread` until there are none, or it has had its turn and `isWantedElsewhere`. */
  async takeTurn(thread: Thread, isWantedElsewhere: () => boolean): Promise<Leaving> {
    // A thread that comes back to a count builds its tables again, which must stay a small part of its turn.
    const endOfTurn = performance.now() + 200 + this.bytes / 40_000;
    this.threads.add(thread);
    this.crew.busy++;
    try {
      while (this.hasChunks) {
        const indices = this.waiting.splice(-this.chunksAtOnce);
        const terms = await thread.evaluate(this.x, indices);
        if (!terms) {
          this.waiting.push(...indices);
          return "unfit";
        }
        for (const [at, index] of indices.entries()) this.add(index, terms[at]);
        if (performance.now() > endOfTurn && isWantedElsewhere()) break;
      }
    } catch (error) {
      this.fail(error);
    } finally {
      this.threads.delete(thread);
      this.crew.busy--;
    }
    return "free";
  }

  private add(index: number, terms: BigUint64Array): void {
    this.early.set(index, terms);
    while (this.early.has(this.appended)) {
      const earlier = this.terms;
      const next = this.early.get(this.appended) as BigUint64Array;
      this.terms = earlier ? call((wasm) => wasm.appendTerms(earlier, next)) : next;
      this.early.delete(this.appended++);
    }
    this.shareDone += this.shares[index];
    for (const listener of this.listeners) listener(this.shares[index]);
    if (this.appended < this.shares.length) return;
    const count = call((wasm) => wasm.finishCount(this.x, this.terms as BigUint64Array));
    this.hasEnded = true;
    this.settle.resolve({ x: this.x, count });
  }

  private fail(error: unknown): void {
    if (this.hasEnded) return;
    this.hasEnded = true;
    this.settle.reject(error);
    for (const thread of this.threads) thread.end();
  }
}
