// Runs jobs in the worker, one at a time, with a progress bar and Cancel for any that is slow.
import { button, el, fill } from "./dom.js";

/** @typedef {typeof import("./worker.js").jobs} Jobs */
/** @typedef {{ name: string, args: unknown[], resolve: (result: never) => void, reject: (error: Error) => void }} Task */

/** A job that ends sooner than this shows no progress, which would only flicker. */
const SLOW_MS = 200;

/** @type {(code: string, message: string) => Error} */
const failure = (code, message) => Object.assign(new Error(message), { code });

/**
 * Whether a job was dropped because a newer one took its place, or its view closed.
 * @type {(error: unknown) => boolean}
 */
export const isSuperseded = (error) => Object(error).code === "superseded";

/**
 * Outlives the views, and with it the sieve and the counts that it has made.
 * @type {Worker | undefined}
 */
let worker;

export class Tasks {
  /** @type {Task[]} */
  #waiting = [];
  /** @type {Task | undefined} */
  #running;
  #isUnwanted = false;
  #slowTimer = 0;
  #bar = el("progress", { "aria-label": "Progress" });
  #label;
  #signal;
  element = el("div", { class: "working", "aria-live": "polite" });

  /**
   * @param {string} label What slow work is called.
   * @param {AbortSignal} signal
   */
  constructor(label, signal) {
    this.#label = label;
    this.#signal = signal;
    signal.addEventListener("abort", () => this.#stop(failure("superseded", "")));
  }

  /**
   * Takes the place of a waiting job of the same name.
   * @template {keyof Jobs} Name
   * @param {Name} name
   * @param {Parameters<Jobs[Name]>} args
   * @returns {Promise<Awaited<ReturnType<Jobs[Name]>>>}
   */
  run(name, ...args) {
    return new Promise((resolve, reject) => {
      if (this.#signal.aborted) throw failure("superseded", "");
      const older = this.#waiting.findIndex((task) => task.name === name);
      if (older >= 0) this.#waiting.splice(older, 1)[0].reject(failure("superseded", ""));
      this.#waiting.push({ name, args, resolve, reject });
      this.#next();
    });
  }

  /** Drops every job, because what they are for has changed. A quick one is left to end, which keeps the worker. */
  supersede() {
    const error = failure("superseded", "");
    for (const task of [this.#running, ...this.#waiting.splice(0)]) task?.reject(error);
    this.#isUnwanted = true;
    if (this.element.hasChildNodes()) this.#abandon();
  }

  /** @param {Error} error */
  #stop(error) {
    for (const task of [this.#running, ...this.#waiting.splice(0)]) task?.reject(error);
    if (this.#running) this.#abandon();
  }

  #abandon() {
    worker?.terminate();
    worker = undefined;
    this.#finish();
  }

  #finish() {
    this.#running = undefined;
    clearTimeout(this.#slowTimer);
    fill(this.element);
    this.#next();
  }

  #next() {
    const task = this.#running ? undefined : this.#waiting.shift();
    if (!task) return;
    this.#running = task;
    this.#isUnwanted = false;
    this.#bar.removeAttribute("value");
    const cancel = button("Cancel", () => {
      // The button is about to go, so the focus moves to what holds it.
      if (this.element.parentElement) Object.assign(this.element.parentElement, { tabIndex: -1 }).focus();
      this.#stop(failure("cancelled", "Cancelled."));
    });
    this.#slowTimer = setTimeout(() => {
      if (this.#isUnwanted) this.#abandon();
      else fill(this.element, el("span", {}, this.#label), this.#bar, cancel);
    }, SLOW_MS);

    worker ??= new Worker(new URL("worker.js", import.meta.url), { type: "module" });
    worker.onerror = () =>
      this.#stop(failure("no-worker", "The page's worker did not start. Reload, or use a newer browser."));
    worker.onmessage = ({ data }) => {
      if ("progress" in data) {
        if (data.progress > 0) this.#bar.value = data.progress;
        return;
      }
      if (data.error) task.reject(Object.assign(new Error(), data.error));
      else task.resolve(/** @type {never} */ (data.result));
      this.#finish();
    };
    worker.postMessage({ name: task.name, args: task.args });
  }
}
