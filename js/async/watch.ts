// One call's options and state: its limits, its progress, and whether it is to stop.
import { internals } from "prime-games";
import { pause } from "#platform";
import type { AsyncOptions } from "../types.js";

const { branded, call, copyOf, isObject } = internals;

const MOST = 0xffff_ffff_ffff_ffffn;
const MOST_THREADS = 1024n;

/** The calling thread is given back after this long. */
const SLICE_MS = 12;

/** Costs are estimates, so only the end itself is reported as 1. */
const NEARLY_DONE = 0.999;

export const wholeNumber = (name: string, value: unknown, least: bigint, most = MOST): bigint =>
  call((wasm) => wasm.wholeNumber(name, value, least, most));

function ensure(holds: boolean, name: string, kind: string): void {
  if (!holds) throw branded(new TypeError(`${name} must be ${kind}.`), "invalid-type");
}

export class Watch {
  readonly countLimit: bigint;
  readonly threads: number | undefined;
  readonly signal: AbortSignal | undefined;
  /** The cost of all the work. */
  total = 0;
  private spent = 0;
  private sliceStart = performance.now();
  private readonly onProgress: AsyncOptions["onProgress"];
  private stopped: { reason: unknown } | undefined;
  private interrupt: ((reason: unknown) => void) | undefined;

  constructor(options: AsyncOptions = {}) {
    ensure(isObject(options), "options", "an object");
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

  /** Whether the calling thread has been held for long enough. */
  get isDue(): boolean {
    return performance.now() - this.sliceStart > SLICE_MS;
  }

  async pause(): Promise<void> {
    await this.until(pause());
    this.sliceStart = performance.now();
  }

  advance(cost: number): void {
    this.spent += cost;
    if (this.total > 0) this.report(Math.min(this.spent / this.total, NEARLY_DONE));
  }

  /** What the caller's function throws ends this call, and no other that shares its count. */
  report(share: number): void {
    try {
      if (!this.stopped) this.onProgress?.call(undefined, share);
    } catch (error) {
      this.stop(error);
    }
  }
}

export async function watching<T>(options: AsyncOptions | undefined, work: (watch: Watch) => Promise<T>): Promise<T> {
  const watch = new Watch(options);
  const { signal } = watch;
  if (signal?.aborted) throw signal.reason;
  const stop = (): void => watch.stop(signal?.reason);
  signal?.addEventListener("abort", stop);
  try {
    const result = await work(watch);
    watch.report(1);
    watch.throwIfStopped();
    return result;
  } finally {
    signal?.removeEventListener("abort", stop);
  }
}
