// Work that takes time, as something to draw: it is working, done, failed or cancelled.
import { redraw } from "../store.js";

/** @typedef {import("./watch.js").Watch} Watch */
/** @typedef {Error & Partial<Omit<import("../../pkg/index.js").InputError, "code"> & { code: string }>} Failure */

/** Work that ends sooner than this shows no progress, which would only flicker. */
const SLOW_MS = 200;

/** @template Value */
export class Task {
  /** @type {"working" | "done" | "failed" | "cancelled"} */
  status = "working";
  isSlow = false;
  /** @type {number | undefined} */
  progress;
  /**
   * While it waits for the page's count.
   * @type {import("./watch.js").Need | undefined}
   */
  need;
  /** @type {Value | undefined} */
  value;
  /** @type {Failure | undefined} */
  error;
  #attempt = new AbortController();
  #work;

  /** @param {(watch: Watch) => Promise<Value>} work */
  constructor(work) {
    this.#work = work;
    this.#start();
  }

  async #start() {
    this.#attempt = new AbortController();
    const { signal } = this.#attempt;
    /** @type {(change: Partial<Task<Value>>) => void} */
    const report = (change) => {
      if (signal.aborted) return;
      Object.assign(this, change);
      redraw();
    };
    const timer = setTimeout(() => report({ isSlow: true }), SLOW_MS);
    try {
      const value = await this.#work({
        signal,
        onProgress: (progress) => report({ progress }),
        onNeed: (need) => report({ need }),
      });
      report({ status: "done", value });
    } catch (error) {
      report({ status: "failed", error: /** @type {Failure} */ (error) });
    }
    clearTimeout(timer);
  }

  get isImminent() {
    return this.status === "working" && !this.isSlow;
  }

  /** Whether it will end with no help from the user. */
  get isBusy() {
    return this.status === "working" && !this.need?.offer;
  }

  /** Whether it was cancelled, or failed for a cause that may pass. */
  get canRetry() {
    const mayPass = (this.error?.code ?? "crashed") === "crashed";
    return this.status === "cancelled" || (this.status === "failed" && mayPass);
  }

  cancel() {
    if (this.status !== "working") return;
    this.status = "cancelled";
    this.need = undefined;
    this.#attempt.abort();
  }

  retry() {
    Object.assign(this, { status: "working", progress: undefined, error: undefined });
    this.#start();
  }
}

/**
 * A result that depends on the state. A view asks for it at every draw, and it is worked out again only when the
 * question has changed, so it can be neither stale nor forgotten.
 * @template Value
 */
export class Query {
  /**
   * For the present question.
   * @type {Task<Value> | undefined}
   */
  task;
  /** @type {Task<Value> | undefined} */
  #previous;
  /** @type {unknown[]} */
  #question = [];

  /**
   * @param {unknown[]} subject What the result is about. One for another subject is never shown.
   * @param {unknown[]} details Everything else on which it depends.
   * @param {(watch: Watch) => Promise<Value>} work
   * @returns {Task<Value>}
   */
  ask(subject, details, work) {
    const question = [...subject, ...details];
    const firstChange = question.findIndex((part, i) => part !== this.#question[i]);
    if (this.task && firstChange < 0) return this.task;
    this.#previous = firstChange < subject.length ? undefined : this.shown;
    this.task?.cancel();
    this.#question = question;
    this.task = new Task(work);
    return this.task;
  }

  /**
   * The task to draw. For a moment it is the one before, so that quick work does not flash an empty space.
   * @returns {Task<Value> | undefined}
   */
  get shown() {
    const previous = this.#previous;
    return this.task?.isImminent && (previous?.value || previous?.error) ? previous : this.task;
  }

  forget() {
    this.task?.cancel();
    this.task = this.#previous = undefined;
  }
}
