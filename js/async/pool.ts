// The threads that counts share, in turn, so that overlapping calls take no more memory than one does.
import { internals } from "prime-games";
import { cores, memoryForWorkers, mostWorkers } from "#platform";
import type { KnownCount } from "../instance.js";
import { Count, type Crew, type Listener } from "./count.js";
import { CallingThread, type Thread, WorkerThread } from "./thread.js";
import { Turns } from "./turns.js";

const { isNear } = internals;

/** What a worker takes beyond a count's tables: its own heap, stack and instance. */
const WORKER_BYTES = 16 << 20;

/** One call's part in a count. */
export interface Membership {
  /** It may be of a number near the one that was asked for. */
  result: Promise<KnownCount>;
  leave(): void;
}

/** What the machine allows. */
interface Room {
  cores: number;
  bytes: number;
  /** It falls whenever a worker proves unfit. At 0, the calling thread counts. */
  workers: number;
}

export class Pool {
  readonly turns = new Turns();
  /** Those that have waited longest for a thread are first. */
  private readonly counts = new Set<Count>();
  /** Each with the bytes of its largest count, since a thread's memory never shrinks. */
  private readonly threads = new Map<Thread, number>();
  private readonly idle = new Set<Thread>();
  private readonly holds = new Set<{ crew: Crew }>();
  private measuredRoom: Room | undefined;

  get hasThreads(): boolean {
    return this.threads.size > 0;
  }

  /** Keeps idle threads until the function that it returns is called. With no hold, none keeps a process alive. */
  hold(crew: Crew): () => void {
    const hold = { crew };
    this.holds.add(hold);
    return () => {
      this.holds.delete(hold);
      if (this.holds.size === 0) this.rest();
    };
  }

  /** Counts to x, or shares a count that is under way near it. The caller has a hold. */
  join(x: bigint, cost: number, crew: Crew, listener: Listener): Membership {
    const count = this.countNear(x) ?? new Count(x, cost, crew);
    this.counts.add(count);
    count.addListener(listener);
    this.assignThreads();
    const leave = (): void => {
      count.removeListener(listener);
      if (count.hasEnded) this.counts.delete(count);
    };
    return { result: count.result, leave };
  }

  private countNear(x: bigint): Count | undefined {
    const distance = (count: Count): bigint => (count.x < x ? x - count.x : count.x - x);
    let nearest: Count | undefined;
    for (const count of this.counts) {
      if (!count.hasEnded && (!nearest || distance(count) < distance(nearest))) nearest = count;
    }
    return nearest && isNear(nearest.x, x) ? nearest : undefined;
  }

  private get room(): Room {
    this.measuredRoom ??= { cores: cores(), bytes: memoryForWorkers(), workers: mostWorkers() };
    return this.measuredRoom;
  }

  /** How many threads there may be, if each has tables of `bytes`. */
  private mostFor(bytes: number): number {
    let wanted = this.room.cores;
    for (const { crew } of this.holds) wanted = Math.max(wanted, crew.most);
    const fitting = Math.floor(this.room.bytes / (bytes + WORKER_BYTES));
    return Math.max(Math.min(wanted, fitting, this.room.workers), 1);
  }

  private get bytesOfLargestCount(): number {
    let bytes = 0;
    for (const count of this.counts) if (!count.hasEnded) bytes = Math.max(bytes, count.bytes);
    return bytes;
  }

  /** Any thread may come to hold the largest count, so that one sets the limit for all. */
  private get most(): number {
    return this.mostFor(Math.max(this.bytesOfLargestCount, ...this.threads.values()));
  }

  private assignThreads(): void {
    for (let count = this.nextInLine(); count; count = this.nextInLine()) {
      this.endThreadsInTheWay();
      if (this.idle.size === 0 && this.threads.size >= this.most) return;
      const [thread = this.startThread()] = this.idle;
      void this.lend(thread, count);
    }
  }

  private nextInLine(except?: Count): Count | undefined {
    for (const count of this.counts) if (count !== except && count.wantsThread) return count;
    return undefined;
  }

  /** Ends the idle threads that are too many, and those whose memory from a larger count keeps others out. */
  private endThreadsInTheWay(): void {
    const mostAfresh = this.mostFor(this.bytesOfLargestCount);
    for (const thread of this.idle) {
      const isTooLarge = this.mostFor(this.threads.get(thread) ?? 0) < mostAfresh;
      if (thread.hasEnded || isTooLarge) this.end(thread);
    }
    for (const thread of this.idle) if (this.threads.size > this.most) this.end(thread);
  }

  private startThread(): Thread {
    return this.room.workers > 0 ? new WorkerThread() : new CallingThread(this.turns);
  }

  private async lend(thread: Thread, count: Count): Promise<void> {
    this.idle.delete(thread);
    this.threads.set(thread, Math.max(this.threads.get(thread) ?? 0, count.bytes));
    this.sendToBack(count);
    const isWantedElsewhere = (): boolean => this.nextInLine(count) !== undefined || this.threads.size > this.most;
    const leaving = await count.takeTurn(thread, isWantedElsewhere);
    this.sendToBack(count);
    if (leaving === "unfit" || thread.hasEnded) this.end(thread);
    else this.idle.add(thread);
    if (leaving === "unfit") this.room.workers = Math.min(this.room.workers, this.threads.size);
    if (this.holds.size === 0) this.rest();
    else this.assignThreads();
  }

  private sendToBack(count: Count): void {
    if (this.counts.delete(count)) this.counts.add(count);
  }

  private end(thread: Thread): void {
    thread.end();
    this.threads.delete(thread);
    this.idle.delete(thread);
  }

  /** The next count starts afresh, and tries for workers again. */
  private rest(): void {
    for (const thread of this.idle) this.end(thread);
    this.measuredRoom = undefined;
  }
}
