// One call's options and state: its limits, its progress, and whether it is to stop.
import { internals } from "prime-games";
import { callsShare } from "#platform";
import type { AsyncOptions } from "../types.js";
import { Pace } from "./pace.js";
import { Pool } from "./pool.js";

const { branded, call, copyOf, isObject } = internals;

const MOST = 0xffff_ffff_ffff_ffffn;
const MOST_THREADS = 1024n;

/** Costs are estimates, so only the end itself is reported as 1. */
const NEARLY_DONE = 0.999;

export const wholeNumber = (name: string, value: unknown, least: bigint, most = MOST): bigint =>
  call((wasm) => wasm.wholeNumber(name, value, least, most));

function ensure(holds: boolean, name: string, kind: string): void {
  if (!holds) throw branded(new TypeError(`${name} must be ${kind}.`), "invalid-type");
}

const sharedPool = new Pool();

export class Watch {
  readonly pool = callsShare ? sharedPool : new Pool();
  readonly countLimit: bigint;
  readonly threads: number | undefined;
  readonly signal: AbortSignal | undefined;
  /** The cost of all the work. */
  total = 0;
  private spent = 0;
  private readonly pace = new Pace();
  private readonly onProgress: AsyncOptions["onProgress"];
  private stopped: { reason: unknown } | undefined;
  private interrupt: ((reason: unknown) => void) | undefined;

  constructor(options: AsyncOptions = {}) {
    ensure(isObject(options), "options", "an object");
    ensure(!("aborted" in options), "options", "an object such as { signal }, not the signal itself");
    const {
      countLimit = MOST,
      threads,
      signal,
      onProgress,
    } = copyOf(options, "countLimit", "threads", "signal", "onProgress");
    ensure(signal === undefined || typeof signal?.addEventListener === "function", "signal", "an AbortSignal");
    ensure(onProgress === undefined || typeof onProgress === "function", "onProgress", "a function");
    this.countLimit = wholeNumber("countLimit", countLimit, 0n);
    this.threads = threads === undefined ? undefined : Number(wholeNumber("threads", threads, 1n, MOST_THREADS));
    this.signal = signal;
    this.onProgress = onProgress;
  }

  stop(reason: unknown): void {
    this.stopped ??= { reason };
    this.interrupt?.(reason);
  }

  throwIfStopped(): void {
    if (this.stopped) throw this.stopped.reason;
  }

  /** Waits for `promise`, unless the call is stopped first. */
  async until<T>(promise: Promise<T>): Promise<T> {
    const value = await new Promise<T>((resolve, reject) => {
      promise.then(resolve, reject);
      this.interrupt = reject;
      this.throwIfStopped();
    });
    this.throwIfStopped();
    return value;
  }

  /** Does a short piece of work on the calling thread, unless the call is stopped before its turn. */
  inTurn<T>(work: () => T): Promise<T> {
    return this.until(this.pool.turns.take(() => (this.stopped ? (undefined as never) : work())));
  }

  advance(cost: number): void {
    this.spent += cost;
    this.pace.mark(this.spent);
    if (this.total === 0) return;
    this.report(Math.min(this.spent / this.total, NEARLY_DONE), this.pace.secondsFor(this.total - this.spent));
  }

  /** What the caller's function throws ends this call, and no other that shares its count. */
  report(share: number, secondsLeft: number | null): void {
    try {
      if (!this.stopped) this.onProgress?.call(undefined, share, secondsLeft);
    } catch (error) {
      this.stop(error);
    }
  }
}

/** The calls that each signal stops. They share one listener, since Node warns of a leak at the eleventh. */
const watchesOf = new WeakMap<AbortSignal, { watches: Set<Watch>; stopAll(): void }>();

/** Returns the function that ends the listening. */
function listen(signal: AbortSignal, watch: Watch): () => void {
  const { watches, stopAll } = watchesOf.get(signal) ?? {
    watches: new Set<Watch>(),
    stopAll(): void {
      for (const each of watches) each.stop(signal.reason);
    },
  };
  watchesOf.set(signal, { watches, stopAll });
  if (watches.add(watch).size === 1) signal.addEventListener("abort", stopAll);
  return () => {
    watches.delete(watch);
    if (watches.size === 0) signal.removeEventListener("abort", stopAll);
  };
}

export async function watching<T>(options: AsyncOptions | undefined, work: (watch: Watch) => Promise<T>): Promise<T> {
  const watch = new Watch(options);
  const { signal } = watch;
  if (signal?.aborted) throw signal.reason;
  const stopListening = signal && listen(signal, watch);
  try {
    const result = await work(watch);
    watch.report(1, 0);
    watch.throwIfStopped();
    return result;
  } finally {
    stopListening?.();
  }
}
