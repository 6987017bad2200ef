// Runs jobs in a worker, one at a time. A call into WebAssembly cannot be interrupted, so stopping a job means
// replacing its worker.
import { known } from "./known.js";
import { startWorker } from "./start-worker.js";

/** @typedef {typeof import("../worker.js").jobs} Jobs */

/**
 * @typedef {object} Job
 * @property {{ id: number, name: string, args: unknown[] }} request
 * @property {(result: any) => void} resolve
 * @property {(error: unknown) => void} reject
 * @property {Watch} watch
 */

/** @typedef {import("./watch.js").Watch} Watch */

/** An unwanted job has this long to end by itself, which keeps the worker with its sieve and its counts. */
const GRACE_MS = 400;

const NOT_LOADED =
  "Part of the page did not load. Check the connection, and try again. If the site has just been updated, save any text, and reload.";

/** @returns {Promise<Worker | undefined>} */
const launch = () =>
  new Promise((resolve) => {
    const worker = startWorker();
    worker.onmessage = () => resolve(worker);
    worker.onerror = () => resolve(undefined);
  });

/**
 * Started ahead of need, because by then the network may be gone.
 * @type {Promise<Worker | undefined> | undefined}
 */
let spare;
let lastId = 0;

/** @returns {Promise<Worker | undefined>} */
async function takeSpare() {
  const taken = spare;
  spare = undefined;
  return (await taken) ?? launch();
}

export class Runner {
  /** @type {Job[]} */
  #waiting = [];
  /** @type {Job | undefined} */
  #running;
  /** @type {Promise<Worker | undefined> | undefined} */
  #worker;

  /**
   * Once `watch.signal` aborts, this may reject. It still resolves if the job was about to end.
   * A buffer among the arguments is handed over, not copied.
   * @template {keyof Jobs} Name
   * @param {Watch} watch
   * @param {Name} name
   * @param {Parameters<Jobs[Name]>} args
   * @returns {Promise<Awaited<ReturnType<Jobs[Name]>>>}
   */
  run(watch, name, ...args) {
    return new Promise((resolve, reject) => {
      const job = { request: { id: ++lastId, name, args }, resolve, reject, watch };
      watch.signal.addEventListener("abort", () => setTimeout(() => this.#stop(job), GRACE_MS));
      this.#waiting.push(job);
      this.#next();
    });
  }

  async #next() {
    const job = this.#running ? undefined : this.#waiting.shift();
    if (!job) return;
    this.#running = job;
    if (!(await this.#worker)) this.#worker = takeSpare();
    const worker = await this.#worker;
    if (this.#running !== job) return;
    if (job.watch.signal.aborted) return this.#end(job, { error: job.watch.signal.reason });
    if (!worker) return this.#end(job, { error: new Error(NOT_LOADED) });
    worker.onmessage = ({ data }) => {
      if (data.id !== job.request.id) return;
      if ("progress" in data) job.watch.onProgress(data.progress);
      else this.#end(job, data);
    };
    const buffers = job.request.args.filter((argument) => argument instanceof ArrayBuffer);
    worker.postMessage({ ...job.request, known }, buffers);
  }

  /**
   * @param {Job} job
   * @param {{ result?: unknown, error?: unknown }} outcome
   */
  #end(job, { result, error }) {
    if (this.#running !== job) return;
    this.#running = undefined;
    if (error) job.reject(error);
    else job.resolve(result);
    // Not sooner, since it would hold up the first answer.
    if (this.#waiting.length === 0) spare ??= launch();
    this.#next();
  }

  /** @param {Job} job */
  async #stop(job) {
    if (this.#running !== job) return;
    const replacement = takeSpare();
    spare = launch();
    const old = await this.#worker;
    const fresh = await replacement;
    // With no worker to take over, the old one is left to finish.
    if (!fresh || this.#running !== job) return fresh?.terminate();
    old?.terminate();
    this.#worker = replacement;
    this.#end(job, { error: job.watch.signal.reason });
  }
}
