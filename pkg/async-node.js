var __defProp = Object.defineProperty;
var __defNormalProp = (obj, key, value) => key in obj ? __defProp(obj, key, { enumerable: true, configurable: true, writable: true, value }) : obj[key] = value;
var __publicField = (obj, key, value) => __defNormalProp(obj, typeof key !== "symbol" ? key + "" : key, value);

// js/async/index.ts
import * as sync from "./index.js";

// js/async/reach.ts
import { internals, primeCount } from "./index.js";
var { call, planOf, routeTo } = internals;
var WORTH_A_WORKER = 2e7;
var WORTH_A_MESSAGE = 1e6;
var WORTH_SHARING = 5e7;
async function reachEach(xs, watch, onReached) {
  if (xs.length === 0) return;
  const journey = new Journey(xs, watch);
  const release = watch.pool.hold(watch.crew);
  try {
    for (const index of xs.keys()) await journey.reach(index, onReached);
  } finally {
    journey.leaveCounts();
    release();
  }
}
var Journey = class {
  constructor(xs, watch) {
    __publicField(this, "xs", xs);
    __publicField(this, "watch", watch);
    __publicField(this, "plan");
    __publicField(this, "totalCost");
    /** The part of each x's planned cost that progress has yet to show. */
    __publicField(this, "costsLeft");
    /** The counts that were joined, by the index of their x. */
    __publicField(this, "counts", /* @__PURE__ */ new Map());
    /** No count from this index on has been started early. */
    __publicField(this, "frontier", 0);
    this.plan = planOf(xs);
    this.costsLeft = this.plan.costs.slice();
    this.totalCost = this.plan.costs.reduce((sum, cost) => sum + cost, 0);
    watch.progress.expect(this.totalCost);
    if (this.totalCost > WORTH_A_WORKER) watch.progress.advance(0);
  }
  async reach(index, onReached) {
    let from;
    const takeStep = () => {
      const step = call((wasm) => wasm.step(this.xs[index], from?.x, from?.count));
      if (step.kind === "known") onReached();
      return step;
    };
    for (; ; ) {
      const step = await this.watch.inTurn(takeStep);
      if (step.kind === "known") break;
      if (step.kind === "sieved") this.spend(index, step.cost);
      from = step.kind === "sieved" ? step.reached : await this.count(index);
    }
    this.leaveCount(index);
    this.spend(index, this.costsLeft[index]);
  }
  leaveCounts() {
    for (const index of this.counts.keys()) this.leaveCount(index);
  }
  /** A count at or near the x of `index`. There is none if another call has made one meanwhile. */
  async count(index) {
    const x = this.xs[index];
    const route = routeTo(x);
    if (route.kind !== "count") return void 0;
    if (route.cost < WORTH_A_MESSAGE || Math.max(route.cost, this.totalCost) < WORTH_A_WORKER) {
      return { x, count: await this.watch.inTurn(() => primeCount(x, { countLimit: x })) };
    }
    await this.joinCount(index);
    if (route.cost < WORTH_SHARING) await this.startCountsAfter(index);
    const membership = this.counts.get(index);
    const known = membership && await this.watch.until(membership.result);
    this.leaveCount(index);
    return known;
  }
  /** Two for each thread, so that one is ready whenever a thread is. */
  async startCountsAfter(index) {
    const { costs, isCount } = this.plan;
    this.frontier = Math.max(this.frontier, index + 1);
    while (this.frontier < this.xs.length && this.counts.size < 2 * this.watch.crew.most) {
      if (isCount[this.frontier]) {
        if (costs[this.frontier] >= WORTH_SHARING) return;
        await this.joinCount(this.frontier);
      }
      this.frontier++;
    }
  }
  joinCount(index) {
    const { pool, crew } = this.watch;
    const x = this.xs[index];
    return this.watch.inTurn(() => {
      const route = routeTo(x);
      if (this.counts.has(index) || route.kind !== "count") return;
      const onShare = (share) => this.spend(index, share * this.plan.costs[index]);
      this.counts.set(index, pool.join(x, route.cost, crew, onShare));
    });
  }
  leaveCount(index) {
    this.counts.get(index)?.leave();
    this.counts.delete(index);
  }
  /** Other calls may make the work more or less than was planned, and progress keeps to the plan. */
  spend(index, cost) {
    const spent = Math.min(cost, this.costsLeft[index]);
    this.costsLeft[index] -= spent;
    if (spent > 0) this.watch.progress.advance(spent);
  }
};

// js/async/text.ts
import { internals as internals2 } from "./index.js";
var { slicesOf } = internals2;
var SLICE_BYTES = 1 << 15;
var SLICE_CALLS = 1 << 14;
async function answerWhole(text, watch) {
  let isRead = false;
  while (!isRead) isRead = await watch.inTurn(() => text.use((whole) => whole.read(SLICE_BYTES)));
  await answerCloseCalls(text, watch);
}
async function answerPart(text, bytes, isEnd, watch) {
  for (const slice of slicesOf(bytes, SLICE_BYTES)) {
    await watch.inTurn(() => text.use((stream) => stream.read(slice, false)));
  }
  if (isEnd) await watch.inTurn(() => text.use((stream) => stream.read(new Uint8Array(), true)));
  await answerCloseCalls(text, watch);
}
async function answerCloseCalls(text, watch) {
  let isSorted = false;
  while (!isSorted) isSorted = await watch.inTurn(() => text.use((calls) => calls.sort(SLICE_CALLS)));
  const xs = text.use((calls) => calls.closeCalls());
  await reachEach(xs, watch, () => text.use((calls) => calls.answerNext()));
}

// js/async/stream.ts
var LINGER_MS = 1e3;
var WatchedAnswerer = class {
  constructor(watch) {
    __publicField(this, "watch", watch);
    __publicField(this, "stopListening");
    __publicField(this, "release");
    __publicField(this, "timer");
  }
  start(fail) {
    this.stopListening = this.watch.listen(fail);
  }
  async answer(text, bytes, isEnd) {
    const { watch } = this;
    watch.throwIfStopped();
    clearTimeout(this.timer);
    this.release ?? (this.release = watch.pool.hold(watch.crew));
    await answerPart(text, bytes, isEnd, watch);
    watch.throwIfStopped();
    if (watch.pool.hasThreads) this.timer = setTimeout(() => this.letWorkersGo(), LINGER_MS);
    else this.letWorkersGo();
    const solution = text.use((stream) => stream.take());
    if (isEnd) watch.finish();
    return solution;
  }
  end() {
    this.watch.stop(new Error("The stream has ended."));
    this.stopListening?.();
    this.letWorkersGo();
  }
  letWorkersGo() {
    clearTimeout(this.timer);
    this.release?.();
    this.release = void 0;
  }
};

// js/async/watch.ts
import { internals as internals6 } from "./index.js";

// js/async/node.ts
import { readFileSync } from "node:fs";
import { availableParallelism, totalmem } from "node:os";
import { scheduler } from "node:timers/promises";
import { Worker } from "node:worker_threads";
function startWorker({ onResponse, onDeath }) {
  const worker = new Worker(`"use strict";
(() => {
  var __create = Object.create;
  var __defProp = Object.defineProperty;
  var __getOwnPropDesc = Object.getOwnPropertyDescriptor;
  var __getOwnPropNames = Object.getOwnPropertyNames;
  var __getProtoOf = Object.getPrototypeOf;
  var __hasOwnProp = Object.prototype.hasOwnProperty;
  var __require = /* @__PURE__ */ ((x) => typeof require !== "undefined" ? require : typeof Proxy !== "undefined" ? new Proxy(x, {
    get: (a, b) => (typeof require !== "undefined" ? require : a)[b]
  }) : x)(function(x) {
    if (typeof require !== "undefined") return require.apply(this, arguments);
    throw Error('Dynamic require of "' + x + '" is not supported');
  });
  var __copyProps = (to, from, except, desc) => {
    if (from && typeof from === "object" || typeof from === "function") {
      for (let key of __getOwnPropNames(from))
        if (!__hasOwnProp.call(to, key) && key !== except)
          __defProp(to, key, { get: () => from[key], enumerable: !(desc = __getOwnPropDesc(from, key)) || desc.enumerable });
    }
    return to;
  };
  var __toESM = (mod, isNodeMode, target) => (target = mod != null ? __create(__getProtoOf(mod)) : {}, __copyProps(
    // If the importer is in node compatibility mode or this is not an ESM
    // file that has been converted to a CommonJS file using a Babel-
    // compatible transform (i.e. "__esModule" has not been set), then set
    // "default" to the CommonJS "module.exports" for node compatibility.
    isNodeMode || !mod || !mod.__esModule ? __defProp(target, "default", { value: mod, enumerable: true }) : target,
    mod
  ));

  // js/async/responder.ts
  function instantiate(compiled) {
    const imports = {};
    for (const { module: from, name } of WebAssembly.Module.imports(compiled)) {
      imports[from] ?? (imports[from] = {});
      imports[from][name] = () => {
      };
    }
    return new WebAssembly.Instance(compiled, imports).exports;
  }
  function evaluateIn(wasm, x, indices) {
    const terms = [];
    for (const index of indices) {
      if (!wasm.evaluate_chunk(x, index)) return null;
      terms.push(new BigUint64Array(wasm.memory.buffer, wasm.terms_address() >>> 0, wasm.terms_length()).slice());
    }
    return terms;
  }
  function createResponder() {
    let wasm;
    return (request) => {
      if (Array.isArray(request)) return evaluateIn(wasm, request[0], request[1]);
      wasm = instantiate(request);
      return null;
    };
  }

  // js/async/node-worker.ts
  var respond = createResponder();
  import("node:worker_threads").then(
    ({ parentPort }) => parentPort?.on("message", (request) => parentPort.postMessage(respond(request)))
  );
})();
`, { eval: true, execArgv: [], env: {} });
  worker.on("message", onResponse).on("messageerror", onDeath).on("error", onDeath).on("exit", onDeath);
  return { send: (request) => worker.postMessage(request), end: () => void worker.terminate() };
}
var callsShare = true;
var cores = () => availableParallelism();
var WORKER_ADDRESSES = 11 * 2 ** 30;
function mostWorkers() {
  if (process.versions.deno) return Number.POSITIVE_INFINITY;
  const limit = ownFigure("limits", /^Max address space +(\d+)/m);
  if (limit === void 0) return Number.POSITIVE_INFINITY;
  const used = 1024 * (ownFigure("status", /^VmSize:\s+(\d+) kB/m) ?? 0);
  return Math.max(Math.floor((limit - used) / WORKER_ADDRESSES), 0);
}
function ownFigure(file, pattern) {
  try {
    const digits = pattern.exec(readFileSync(`/proc/self/${file}`, "utf8"))?.[1];
    return digits === void 0 ? void 0 : Number(digits);
  } catch {
    return void 0;
  }
}
function memoryForWorkers() {
  try {
    return Math.min(totalmem(), process.constrainedMemory() || Number.POSITIVE_INFINITY) / 4;
  } catch {
    return 2 ** 30;
  }
}
var pause = () => scheduler.yield();

// js/async/pool.ts
import { internals as internals5 } from "./index.js";

// js/async/count.ts
import { internals as internals3 } from "./index.js";
var { call: call2 } = internals3;
var WORTH_SPLITTING = 1e7;
var Count = class {
  constructor(x, cost, crew) {
    __publicField(this, "x", x);
    __publicField(this, "crew", crew);
    /** What its tables take in each thread. */
    __publicField(this, "bytes");
    __publicField(this, "result");
    __publicField(this, "hasEnded", false);
    __publicField(this, "settle");
    __publicField(this, "listeners", /* @__PURE__ */ new Set());
    __publicField(this, "threads", /* @__PURE__ */ new Set());
    __publicField(this, "shares");
    __publicField(this, "shareDone", 0);
    /** The chunks that no thread has. The next is last. */
    __publicField(this, "waiting");
    __publicField(this, "chunksAtOnce");
    /** Chunks combine in order, so those that are done early wait here. */
    __publicField(this, "early", /* @__PURE__ */ new Map());
    __publicField(this, "terms");
    __publicField(this, "appended", 0);
    this.shares = call2((wasm) => wasm.chunkShares(x));
    this.bytes = call2((wasm) => wasm.countMemory(x));
    this.waiting = [...this.shares.keys()].reverse();
    this.chunksAtOnce = cost < WORTH_SPLITTING ? this.shares.length : 1;
    this.result = new Promise((resolve, reject) => {
      this.settle = { resolve, reject };
    });
    this.result.catch(() => {
    });
  }
  get wantsThread() {
    return this.hasChunks && this.crew.busy < this.crew.most;
  }
  get hasChunks() {
    return !this.hasEnded && this.waiting.length > 0;
  }
  addListener(listener) {
    this.listeners.add(listener);
    if (this.shareDone > 0) listener(this.shareDone);
  }
  /** With its last listener, the count stops. */
  removeListener(listener) {
    this.listeners.delete(listener);
    if (this.listeners.size === 0) this.fail(new Error("The count was stopped."));
  }
  /** Evaluates chunks on `thread` until there are none, or it has had its turn and `isWantedElsewhere`. */
  async takeTurn(thread, isWantedElsewhere) {
    const endOfTurn = performance.now() + 200 + this.bytes / 4e4;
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
  add(index, terms) {
    this.early.set(index, terms);
    while (this.early.has(this.appended)) {
      const earlier = this.terms;
      const next = this.early.get(this.appended);
      this.terms = earlier ? call2((wasm) => wasm.appendTerms(earlier, next)) : next;
      this.early.delete(this.appended++);
    }
    this.shareDone += this.shares[index];
    for (const listener of this.listeners) listener(this.shares[index]);
    if (this.appended < this.shares.length) return;
    const count = call2((wasm) => wasm.finishCount(this.x, this.terms));
    this.hasEnded = true;
    this.settle.resolve({ x: this.x, count });
  }
  fail(error) {
    if (this.hasEnded) return;
    this.hasEnded = true;
    this.settle.reject(error);
    for (const thread of this.threads) thread.end();
  }
};

// js/async/thread.ts
import { internals as internals4 } from "./index.js";

// js/async/responder.ts
function instantiate(compiled) {
  const imports = {};
  for (const { module: from, name } of WebAssembly.Module.imports(compiled)) {
    imports[from] ?? (imports[from] = {});
    imports[from][name] = () => {
    };
  }
  return new WebAssembly.Instance(compiled, imports).exports;
}
function evaluateIn(wasm, x, indices) {
  const terms = [];
  for (const index of indices) {
    if (!wasm.evaluate_chunk(x, index)) return null;
    terms.push(new BigUint64Array(wasm.memory.buffer, wasm.terms_address() >>> 0, wasm.terms_length()).slice());
  }
  return terms;
}

// js/async/thread.ts
var { branded, call: call3, callExports, compiledModule } = internals4;
var crash = (what, cause) => branded(new Error(`${what} Try again, with fewer threads or more free memory.`), "crashed", { cause });
var WorkerThread = class {
  constructor() {
    __publicField(this, "port");
    __publicField(this, "pending");
    /** Why it takes no more requests. */
    __publicField(this, "ending");
    __publicField(this, "wasEndedFromOutside", false);
    __publicField(this, "hasStarted", this.start().then(
      () => true,
      () => false
    ));
  }
  get hasEnded() {
    return this.ending !== void 0;
  }
  async evaluate(x, indices) {
    const isUnavailable = !await this.hasStarted && !this.wasEndedFromOutside;
    return isUnavailable ? null : this.ask([x, indices]);
  }
  end() {
    this.wasEndedFromOutside = true;
    this.close(new Error("The thread was ended."));
  }
  async start() {
    this.port = startWorker({
      onResponse: (response) => this.pending?.resolve(response),
      onDeath: (cause) => this.close(crash("A worker that was counting primes died.", cause))
    });
    await this.ask(compiledModule());
  }
  ask(request) {
    return new Promise((resolve, reject) => {
      this.pending = { resolve, reject };
      if (this.ending) reject(this.ending);
      else this.port?.send(request);
    });
  }
  close(reason) {
    if (this.ending) return;
    this.ending = reason;
    this.port?.end();
    this.pending?.reject(reason);
  }
};
var CallingThread = class {
  constructor(turns) {
    __publicField(this, "turns", turns);
    __publicField(this, "hasEnded", false);
    __publicField(this, "own");
    try {
      this.own = instantiate(compiledModule());
    } catch {
    }
  }
  evaluate(x, indices) {
    return this.turns.takeLong(() => {
      if (this.hasEnded) throw new Error("The thread was ended.");
      const terms = this.evaluateNow(x, indices);
      if (!terms) throw crash(`There is not enough memory to count the primes up to ${x}.`);
      return terms;
    });
  }
  end() {
    if (!this.hasEnded && !this.own) call3((wasm) => wasm.dropTables());
    this.hasEnded = true;
    this.own = void 0;
  }
  evaluateNow(x, indices) {
    if (!this.own) return callExports((wasm) => evaluateIn(wasm, x, indices));
    try {
      return evaluateIn(this.own, x, indices);
    } catch (cause) {
      throw crash("A count of primes stopped unexpectedly.", cause);
    }
  }
};

// js/async/turns.ts
var SLICE_MS = 12;
var Turns = class {
  constructor() {
    __publicField(this, "last", Promise.resolve());
    __publicField(this, "heldMs", 0);
  }
  take(work) {
    return this.queue(work, () => this.heldMs > SLICE_MS);
  }
  /** Long work always follows a pause, since an edge runtime's clock stands still while code runs. */
  takeLong(work) {
    return this.queue(work, () => true);
  }
  queue(work, needsPause) {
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
    this.last = result.then(ignore, ignore);
    return result;
  }
};
var ignore = () => {
};

// js/async/pool.ts
var { isNear } = internals5;
var WORKER_BYTES = 16 << 20;
var Pool = class {
  constructor() {
    __publicField(this, "turns", new Turns());
    /** Those that have waited longest for a thread are first. */
    __publicField(this, "counts", /* @__PURE__ */ new Set());
    /** Each with the bytes of its largest count, since a thread's memory never shrinks. */
    __publicField(this, "threads", /* @__PURE__ */ new Map());
    __publicField(this, "idle", /* @__PURE__ */ new Set());
    __publicField(this, "holds", /* @__PURE__ */ new Set());
    __publicField(this, "measuredRoom");
  }
  get hasThreads() {
    return this.threads.size > 0;
  }
  /** Keeps idle threads until the function that it returns is called. With no hold, none keeps a process alive. */
  hold(crew) {
    const hold = { crew };
    this.holds.add(hold);
    return () => {
      this.holds.delete(hold);
      if (this.holds.size === 0) this.rest();
    };
  }
  /** Counts to x, or shares a count that is under way near it. The caller has a hold. */
  join(x, cost, crew, listener) {
    const count = this.countNear(x) ?? new Count(x, cost, crew);
    this.counts.add(count);
    count.addListener(listener);
    this.assignThreads();
    const leave = () => {
      count.removeListener(listener);
      if (count.hasEnded) this.counts.delete(count);
    };
    return { result: count.result, leave };
  }
  countNear(x) {
    const distance = (count) => count.x < x ? x - count.x : count.x - x;
    let nearest;
    for (const count of this.counts) {
      if (!count.hasEnded && (!nearest || distance(count) < distance(nearest))) nearest = count;
    }
    return nearest && isNear(nearest.x, x) ? nearest : void 0;
  }
  get room() {
    this.measuredRoom ?? (this.measuredRoom = { cores: cores(), bytes: memoryForWorkers(), workers: mostWorkers() });
    return this.measuredRoom;
  }
  /** How many threads there may be, if each has tables of `bytes`. */
  mostFor(bytes) {
    let wanted = this.room.cores;
    for (const { crew } of this.holds) wanted = Math.max(wanted, crew.most);
    const fitting = Math.floor(this.room.bytes / (bytes + WORKER_BYTES));
    return Math.max(Math.min(wanted, fitting, this.room.workers), 1);
  }
  get bytesOfLargestCount() {
    let bytes = 0;
    for (const count of this.counts) if (!count.hasEnded) bytes = Math.max(bytes, count.bytes);
    return bytes;
  }
  /** Any thread may come to hold the largest count, so that one sets the limit for all. */
  get most() {
    return this.mostFor(Math.max(this.bytesOfLargestCount, ...this.threads.values()));
  }
  assignThreads() {
    for (let count = this.nextInLine(); count; count = this.nextInLine()) {
      this.endThreadsInTheWay();
      if (this.idle.size === 0 && this.threads.size >= this.most) return;
      const [thread = this.startThread()] = this.idle;
      void this.lend(thread, count);
    }
  }
  nextInLine(except) {
    for (const count of this.counts) if (count !== except && count.wantsThread) return count;
    return void 0;
  }
  /** Ends the idle threads that are too many, and those whose memory from a larger count keeps others out. */
  endThreadsInTheWay() {
    const mostAfresh = this.mostFor(this.bytesOfLargestCount);
    for (const thread of this.idle) {
      const isTooLarge = this.mostFor(this.threads.get(thread) ?? 0) < mostAfresh;
      if (thread.hasEnded || isTooLarge) this.end(thread);
    }
    for (const thread of this.idle) if (this.threads.size > this.most) this.end(thread);
  }
  startThread() {
    return this.room.workers > 0 ? new WorkerThread() : new CallingThread(this.turns);
  }
  async lend(thread, count) {
    this.idle.delete(thread);
    this.threads.set(thread, Math.max(this.threads.get(thread) ?? 0, count.bytes));
    this.sendToBack(count);
    const isWantedElsewhere = () => this.nextInLine(count) !== void 0 || this.threads.size > this.most;
    const leaving = await count.takeTurn(thread, isWantedElsewhere);
    this.sendToBack(count);
    if (leaving === "unfit" || thread.hasEnded) this.end(thread);
    else this.idle.add(thread);
    if (leaving === "unfit") this.room.workers = Math.min(this.room.workers, this.threads.size);
    if (this.holds.size === 0) this.rest();
    else this.assignThreads();
  }
  sendToBack(count) {
    if (this.counts.delete(count)) this.counts.add(count);
  }
  end(thread) {
    thread.end();
    this.threads.delete(thread);
    this.idle.delete(thread);
  }
  /** The next count starts afresh, and tries for workers again. */
  rest() {
    for (const thread of this.idle) this.end(thread);
    this.measuredRoom = void 0;
  }
};

// js/async/progress.ts
var NEARLY_DONE = 0.999;
var MARK_MS = 100;
var Progress = class {
  constructor(report) {
    __publicField(this, "report", report);
    __publicField(this, "total", 0);
    __publicField(this, "spent", 0);
    __publicField(this, "share", 0);
    __publicField(this, "startMs", 0);
    /** Those of the later half of the time, since at first the workers start and build their tables. */
    __publicField(this, "marks", []);
    __publicField(this, "costPerSecond");
  }
  /** Adds work that starts now. A stream does so for each part, and its waits for input are no part of the pace. */
  expect(cost) {
    this.total += cost;
    this.startMs = performance.now();
    this.marks = [];
  }
  advance(cost) {
    this.spent += cost;
    if (cost > 0) this.measurePace();
    this.share = Math.max(this.share, Math.min(this.spent / this.total, NEARLY_DONE));
    const costLeft = Math.max(this.total - this.spent, 0);
    this.report(this.share, this.costPerSecond === void 0 ? null : costLeft / this.costPerSecond);
  }
  finish() {
    this.report(1, 0);
  }
  measurePace() {
    const { marks, spent } = this;
    const ms = performance.now() - this.startMs;
    if (marks.length > 0 && ms - marks[marks.length - 1].ms < MARK_MS) return;
    while (marks.length > 1 && marks[1].ms <= ms / 2) marks.shift();
    const [half] = marks;
    if (half && spent > half.spent) this.costPerSecond = 1e3 * (spent - half.spent) / (ms - half.ms);
    marks.push({ ms, spent });
  }
};

// js/async/signals.ts
var audiences = /* @__PURE__ */ new WeakMap();
function audienceOf(signal) {
  const members = /* @__PURE__ */ new Set();
  const tellAll = () => {
    for (const onAbort of members) onAbort(signal.reason);
  };
  if (!audiences.has(signal)) audiences.set(signal, { members, tellAll });
  return audiences.get(signal);
}
function listen(signal, onAbort) {
  const { members, tellAll } = audienceOf(signal);
  if (members.size === 0) signal.addEventListener("abort", tellAll);
  members.add(onAbort);
  if (signal.aborted) onAbort(signal.reason);
  return () => {
    members.delete(onAbort);
    if (members.size === 0) signal.removeEventListener("abort", tellAll);
  };
}

// js/async/watch.ts
var { branded: branded2, call: call4, copyOf, isObject, limits } = internals6;
var MOST_THREADS = 1024n;
var wholeNumber = (name, value, least, most = limits.largestValue) => call4((wasm) => wasm.wholeNumber(name, value, least, most));
function ensure(holds, name, kind) {
  if (!holds) throw branded2(new TypeError(`${name} must be ${kind}.`), "invalid-type");
}
var sharedPool = new Pool();
var Watch = class {
  constructor(options = {}) {
    __publicField(this, "pool", callsShare ? sharedPool : new Pool());
    __publicField(this, "countLimit");
    __publicField(this, "crew");
    __publicField(this, "progress", new Progress((share, secondsLeft) => this.report(share, secondsLeft)));
    __publicField(this, "signal");
    __publicField(this, "onProgress");
    __publicField(this, "stopped");
    __publicField(this, "interrupt");
    ensure(isObject(options), "options", "an object");
    ensure(!("aborted" in options), "options", "an object such as { signal }, not the signal itself");
    const given = copyOf(options, "countLimit", "threads", "signal", "onProgress");
    const { countLimit = limits.largestValue, threads, signal, onProgress } = given;
    ensure(signal === void 0 || typeof signal?.addEventListener === "function", "signal", "an AbortSignal");
    ensure(onProgress === void 0 || typeof onProgress === "function", "onProgress", "a function");
    this.countLimit = wholeNumber("countLimit", countLimit, 0n);
    const most = threads === void 0 ? cores() : Number(wholeNumber("threads", threads, 1n, MOST_THREADS));
    this.crew = { most, busy: 0 };
    this.signal = signal;
    this.onProgress = onProgress;
  }
  /** From now on the caller's signal stops the call, and `onAbort` hears of it. Returns the function that ends this. */
  listen(onAbort) {
    if (!this.signal) return () => {
    };
    return listen(this.signal, (reason) => {
      this.stop(reason);
      onAbort?.(reason);
    });
  }
  stop(reason) {
    this.stopped ?? (this.stopped = { reason });
    this.interrupt?.(this.stopped.reason);
  }
  throwIfStopped() {
    if (this.stopped) throw this.stopped.reason;
  }
  /** Reports the end. The call fails even now if it has been stopped. */
  finish() {
    this.progress.finish();
    this.throwIfStopped();
  }
  /** Waits for `promise`, unless the call is stopped first. */
  async until(promise) {
    const value = await new Promise((resolve, reject) => {
      promise.then(resolve, reject);
      this.interrupt = reject;
      this.throwIfStopped();
    });
    this.throwIfStopped();
    return value;
  }
  /** Does a short piece of work on the calling thread, unless the call is stopped before its turn. */
  inTurn(work) {
    const unlessStopped = () => {
      this.throwIfStopped();
      return work();
    };
    return this.until(this.pool.turns.take(unlessStopped));
  }
  /** What the caller's function throws ends this call, and no other that shares its count. */
  report(share, secondsLeft) {
    try {
      if (!this.stopped) this.onProgress?.call(void 0, share, secondsLeft);
    } catch (error) {
      this.stop(error);
    }
  }
};
async function watching(options, work) {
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

// js/async/index.ts
import { InputError, isPrimeGamesError } from "./index.js";
var { answerStream, bytesOf, call: call5, copyOf: copyOf2, Held, limits: limits2, splitOptions, textOf } = sync.internals;
var READ_KEYS = ["countLine", "columns", "strict", "append", "signal"];
async function after(x, watch, answer) {
  const { countLimit } = watch;
  if (x === void 0 || x > countLimit && x > limits2.sieveCap) return answer({ countLimit });
  let result;
  await reachEach(BigUint64Array.of(x), watch, () => {
    result = answer({ countLimit });
  });
  return result;
}
function toCount(givenX, givenY, always = 0n) {
  const x = wholeNumber("X", givenX, 1n);
  const y = wholeNumber("Y", givenY, 1n);
  return x <= always || call5((wasm) => wasm.isCloseCall(x, y)) ? x : void 0;
}
function chefDivyamWinner2(x, y, options) {
  return watching(options, (watch) => after(toCount(x, y), watch, (limit) => sync.chefDivyamWinner(x, y, limit)));
}
function primeCount3(x, options) {
  const given = typeof options === "object" ? options ?? void 0 : void 0;
  return watching(given, (watch) => after(wholeNumber("x", x, 0n), watch, (limit) => sync.primeCount(x, limit)));
}
async function explain2(game, ...rest) {
  const arity = sync.games.find(({ id }) => id === game)?.fields.length;
  const [values, options] = splitOptions(rest, arity);
  return watching(options, (watch) => {
    const x = game === "chef-divyam" && values.length === 2 ? toCount(values[0], values[1], limits2.sieveCap) : void 0;
    return after(x, watch, (limit) => sync.explain(game, ...values, limit));
  });
}
function solve(game, input, options) {
  return withText(game, input, options, async (text, watch) => {
    await answerWhole(text, watch);
    const solution = text.useUp((whole) => whole.finish());
    return typeof input === "string" ? { ...solution, output: textOf(solution.output) } : solution;
  });
}
function check(game, input, answers, options) {
  return withText(game, input, options, async (text, watch) => {
    const listing = { limit: options?.limit };
    const copy = call5((wasm) => wasm.answersForReport(bytesOf(answers), listing));
    await answerWhole(text, watch);
    return text.useUp((whole) => whole.report(copy, listing));
  });
}
function solveStream(game, options) {
  const watch = new Watch(options);
  const given = copyOf2(options, ...READ_KEYS, "onNote");
  return answerStream(game, { ...given, countLimit: watch.countLimit }, new WatchedAnswerer(watch));
}
function withText(game, input, options, work) {
  return watching(options, (watch) => {
    const given = { ...copyOf2(options, ...READ_KEYS), countLimit: watch.countLimit };
    const text = new Held((wasm) => new wasm.WholeText(game, bytesOf(input), given));
    return work(text, watch).finally(() => text.free());
  });
}
export {
  InputError,
  check,
  chefDivyamWinner2 as chefDivyamWinner,
  explain2 as explain,
  isPrimeGamesError,
  primeCount3 as primeCount,
  solve,
  solveStream
};
