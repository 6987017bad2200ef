// One call's options and state: its limits, its progress, and whether it is to stop.
import { internals } from "prime-games";
import { callsShare, cores } from "#platform";
import type { AsyncOptions } from "../types.js";
import type { Crew } from "./count.js";
import { Pool } from "./pool.js";
import { Progress } from "./progress.js";
import { listen } from "./signals.js";

const { branded, call, copyOf, isObject, limits } = internals;

const MOST_THREADS = 1024n;

export const wholeNumber = (name: string, value: unknown, least: bigint, most = limits.largestValue): bigint =>
  call((wasm) => wasm.wholeNumber(name, value, least, most));

function ensure(holds: boolean, name: string, kind: string): void {
  if (!holds) throw branded(new TypeError(`${name} must be ${kind}.`), "invalid-type");
}

const sharedPool = new Pool();

export class Watch {
  readonly pool = callsShare ? sharedPool : new Pool();
  readonly countLimit: bigint;
  readonly crew: Crew;
  readonly progress = new Progress((share, secondsLeft) => this.report(share, secondsLeft));
  private readonly signal: AbortSignal | undefined;
  private readonly onProgress: AsyncOptions["onProgress"];
  private stopped: { reason: unknown } | undefined;
  private interrupt: ((reason: unknown) => void) | undefined;

  constructor(options: AsyncOptions = {}) {
    ensure(isObject(options), "options", "an object");
    ensure(!("aborted" in options), "options", "an object such as { signal }, not the signal itself");
    const given = copyOf(options, "countLimit", "threads", "signal", "onProgress");
    const { countLimit = limits.largestValue, threads, signal, onProgress } = given;
    ensure(signal === undefined || typeof signal?.addEventListener === "function", "signal", "an AbortSignal");
    ensure(onProgress === undefined || typeof onProgress === "function", "onProgress", "a function");
    this.countLimit = wholeNumber("countLimit", countLimit, 0n);
    const most = threads === undefined ? cores() : Number(wholeNumber("threads", threads, 1n, MOST_THREADS));
    this.crew = { most, busy: 0 };
    this.signal = signal;
    this.onProgress = onProgress;
  }

  /** From now on the caller's signal stops the call, and `onAbort` hears of it. Returns the function that ends this. */
  listen(onAbort?: (reason: unknown) => void): () => void {
    if (!this.signal) return () => {};
    return listen(this.signal, (reason) => {
      this.stop(reason);
      onAbort?.(reason);
    });
  }

  stop(reason: unknown): void {
    this.stopped ??= { reason };
    this.interrupt?.(this.stopped.reason);
  }

  throwIfStopped(): void {
    if (this.stopped) throw this.stopped.reason;
  }

  /** Reports the end. The call fails even now if it has been stopped. */
  finish(): void {
    this.progress.finish();
    this.throwIfStopped();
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
    const unlessStopped = (): T => {
      this.throwIfStopped();
      return work();
    };
    return this.until(this.pool.turns.take(unlessStopped));
  }

  /** What the caller's function throws ends this call, and no other that shares its count. */
  private report(share: number, secondsLeft: number | null): void {
    try {
      if (!this.stopped) this.onProgress?.call(undefined, share, secondsLeft);
    } catch (error) {
      this.stop(error);
    }
  }
}

export async function watching<T>(options: AsyncOptions | undefined, work: (watch: Watch) => Promise<T>): Promise<T> {
  const watch = new Watch(options);
  const stopListening = watch.listen();
  try {
    watch.throwIfStopped();
    const result = await work(watch);
    watch.finish();
    return result;
  } finally {
    stopListening();
  }
}
