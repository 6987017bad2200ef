var __defProp = Object.defineProperty;
var __defNormalProp = (obj, key, value) => key in obj ? __defProp(obj, key, { enumerable: true, configurable: true, writable: true, value }) : obj[key] = value;
var __publicField = (obj, key, value) => __defNormalProp(obj, typeof key !== "symbol" ? key + "" : key, value);

// js/async/index.ts
import * as sync from "./index.js";

// js/async/parts.ts
import { internals as internals3 } from "./index.js";

// js/async/reach.ts
import { internals as internals2, primeCount } from "./index.js";

// js/async/node.ts
import { availableParallelism, totalmem } from "node:os";
import { setImmediate } from "node:timers";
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
  function createResponder() {
    let wasm;
    return (request) => {
      if (!Array.isArray(request)) {
        wasm = instantiate(request);
        return null;
      }
      const address = wasm.lane_chunk(request[0], request[1]) >>> 0;
      if (address === 0) return null;
      const words = new BigUint64Array(wasm.memory.buffer, address);
      return words.slice(1, 1 + Number(words[0]));
    };
  }

  // js/async/node-worker.ts
  var respond = createResponder();
  import("node:worker_threads").then(
    ({ parentPort }) => parentPort?.on("message", (request) => parentPort.postMessage(respond(request)))
  );
})();
`, { eval: true, execArgv: [] });
  worker.on("message", onResponse).on("messageerror", onDeath).on("error", onDeath).on("exit", onDeath);
  return { send: (request) => worker.postMessage(request), end: () => void worker.terminate() };
}
var callsShare = true;
var cores = () => availableParallelism();
function memoryForThreads() {
  try {
    return Math.min(totalmem(), process.constrainedMemory() || Number.POSITIVE_INFINITY) / 4;
  } catch {
    return 2 ** 30;
  }
}
var pause = () => new Promise((resolve) => setImmediate(resolve));

// js/async/count.ts
import { internals } from "./index.js";
var { call } = internals;
var Count = class _Count {
  constructor(pool, x, threads, inAll) {
    __publicField(this, "pool", pool);
    __publicField(this, "x", x);
    /** How many threads may exist while it runs. */
    __publicField(this, "most");
    __publicField(this, "listeners", /* @__PURE__ */ new Set());
    __publicField(this, "threads", /* @__PURE__ */ new Set());
    __publicField(this, "shares");
    __publicField(this, "result");
    /** Chunks combine in order, so those that are done early wait here. */
    __publicField(this, "early", /* @__PURE__ */ new Map());
    __publicField(this, "terms");
    __publicField(this, "begun", 0);
    __publicField(this, "appended", 0);
    __publicField(this, "done", 0);
    this.shares = call((wasm) => wasm.chunkShares(x));
    const bytes = call((wasm) => wasm.countMemory(x));
    this.most = Math.max(1, Math.min(Math.floor(memoryForThreads() / bytes), Math.max(inAll, cores())));
    const turnMs = 200 + bytes / 4e4;
    this.pool.counts.add(this);
    const lanes = Array.from({ length: Math.min(threads, this.most, this.shares.length) }, async () => {
      while (this.hasChunks) await pool.withThread((start) => this.takeTurn(start, turnMs));
    });
    this.result = this.finish(lanes);
  }
  /** `threads` work on this count, while at most `inAll` are at work, or as many as there are cores. */
  static join(pool, x, threads, inAll, listener) {
    const near = [...pool.counts].find((count2) => call((wasm) => wasm.isNear(count2.x, x)));
    const count = near ?? new _Count(pool, x, threads, inAll);
    count.listeners.add(listener);
    if (count.done > 0) listener(count.done);
    const leave = () => {
      count.listeners.delete(listener);
      if (count.listeners.size === 0) count.stop();
    };
    return { x: count.x, result: count.result, leave };
  }
  get hasChunks() {
    return this.pool.counts.has(this) && this.begun < this.shares.length;
  }
  async takeTurn(start, turnMs) {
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
  add(index, terms) {
    this.early.set(index, terms);
    for (let next = this.early.get(this.appended); next; next = this.early.get(this.appended)) {
      const [earlier, later] = [this.terms, next];
      this.terms = earlier ? call((wasm) => wasm.appendTerms(earlier, later)) : later;
      this.early.delete(this.appended++);
    }
    this.done += this.shares[index];
    for (const listener of this.listeners) listener(this.shares[index]);
  }
  async finish(lanes) {
    try {
      await Promise.all(lanes);
      if (this.appended < this.shares.length) throw new Error("The count was stopped.");
      return call((wasm) => wasm.finishCount(this.x, this.terms));
    } finally {
      this.stop();
    }
  }
  stop() {
    this.pool.counts.delete(this);
    for (const thread of this.threads) thread.end();
  }
};

// js/async/reach.ts
var { call: call2 } = internals2;
var SIEVE_CAP = 0x10000000n;
var WORTH_A_WORKER = 2e7;
var WORTH_A_MESSAGE = 1e6;
var WORTH_SHARING = 5e7;
function reachEach(xs, watch, onReached) {
  const threads = watch.threads ?? cores();
  const costs = xs[0] > SIEVE_CAP ? call2((wasm) => wasm.plan(xs)) : new Float64Array(xs.length);
  const found = /* @__PURE__ */ new Map();
  watch.total = costs.reduce((sum, cost) => sum + Math.abs(cost), 0);
  if (watch.total > WORTH_A_WORKER) watch.advance(0);
  const costOfCount = (x) => -call2((wasm) => wasm.plan(BigUint64Array.of(x)))[0];
  async function count(first) {
    const x = xs[first];
    const cost = costOfCount(x);
    if (cost <= 0) return;
    if (cost < WORTH_A_MESSAGE || cost < WORTH_A_WORKER && watch.total < WORTH_A_WORKER) {
      found.set(x, await watch.inTurn(() => primeCount(x, { countLimit: x })));
      watch.advance(cost);
      return x;
    }
    const group = [{ x, cost }];
    for (let at = first + 1; cost < WORTH_SHARING && at < xs.length && group.length < threads; at++) {
      if (-costs[at] >= WORTH_SHARING) break;
      if (costs[at] < 0) group.push({ x: xs[at], cost: -costs[at] });
    }
    const each = group.length > 1 ? 1 : threads;
    const shares = [];
    try {
      await watch.inTurn(() => {
        if (costOfCount(x) <= 0) return;
        for (const { x: x2, cost: cost2 } of group)
          shares.push(Count.join(watch.pool, x2, each, threads, (share) => watch.advance(share * cost2)));
      });
      const results = await watch.until(Promise.all(shares.map(({ result }) => result)));
      for (const [at, { x: x2 }] of shares.entries()) found.set(x2, results[at]);
      return shares[0]?.x;
    } finally {
      for (const { leave } of shares) leave();
    }
  }
  let index = 0;
  let planned = Math.max(costs[0], 0);
  const reached = new BigUint64Array(2);
  function needsCount() {
    const cost = call2((wasm) => wasm.step(xs[index], reached));
    if (cost < 0) return true;
    const spent = cost > 0 ? Math.min(cost, planned) : planned;
    planned -= spent;
    if (spent > 0) watch.advance(spent);
    if (cost === 0) {
      onReached(index);
      found.delete(xs[index]);
      reached.fill(0n);
      planned = Math.max(costs[++index], 0);
    }
    return false;
  }
  return watch.pool.keepingThreads(async () => {
    while (index < xs.length) {
      if (!await watch.inTurn(needsCount)) continue;
      const known = found.has(xs[index]) ? xs[index] : await count(index);
      if (known) reached.set([known, found.get(known)]);
    }
  });
}

// js/async/parts.ts
var { call: call3, callInSame } = internals3;
var SLICE_BYTES = 1 << 15;
var SLICE_CALLS = 1 << 14;
function startParts(game, options) {
  const [owner, parts] = call3((wasm) => [wasm, new wasm.Parts(game, options)]);
  const use = (work) => callInSame(owner, work);
  return {
    of: (input) => use(() => parts.of(input)),
    async answer(part, isEnd, watch) {
      for (let from = 0; from === 0 || from < part.length; from += SLICE_BYTES) {
        const to = from + SLICE_BYTES;
        await watch.inTurn(() => use(() => parts.read(part.subarray(from, to), isEnd && to >= part.length)));
      }
      while (!await watch.inTurn(() => use(() => parts.sort(SLICE_CALLS)))) ;
      const xs = use(() => parts.closeCalls());
      await reachEach(xs, watch, (index) => use(() => parts.answer(index)));
      return use(() => parts.take());
    },
    free() {
      if (owner === call3((wasm) => wasm)) parts.free();
    }
  };
}

// js/async/watch.ts
import { internals as internals5 } from "./index.js";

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
function createResponder() {
  let wasm;
  return (request) => {
    if (!Array.isArray(request)) {
      wasm = instantiate(request);
      return null;
    }
    const address = wasm.lane_chunk(request[0], request[1]) >>> 0;
    if (address === 0) return null;
    const words = new BigUint64Array(wasm.memory.buffer, address);
    return words.slice(1, 1 + Number(words[0]));
  };
}

// js/async/thread.ts
var { branded, compiledModule } = internals4;
function onThisThread(turns, { onResponse, onDeath }) {
  let respond = createResponder();
  return {
    send(request) {
      turns.take(() => respond && onResponse(respond(request)), true).catch(onDeath);
    },
    end() {
      respond = void 0;
    }
  };
}
var crash = (what, cause) => branded(new Error(`${what} Try again, with fewer threads or more free memory.`), "crashed", { cause });
var Thread = class {
  constructor(turns, onNoWorker) {
    __publicField(this, "hasEnded", false);
    __publicField(this, "port");
    __publicField(this, "pending");
    __publicField(this, "ready");
    this.ready = this.open(startWorker).catch((error) => {
      if (this.hasEnded) throw error;
      onNoWorker();
      return this.open((listeners) => onThisThread(turns, listeners));
    });
  }
  async open(start) {
    let isReady = false;
    this.port?.end();
    const port = start({
      onResponse: (response) => port === this.port && this.pending?.resolve(response),
      onDeath: (cause) => {
        if (port !== this.port) return;
        this.pending?.reject(crash("A worker that was counting primes died.", cause));
        if (isReady) this.end();
      }
    });
    this.port = port;
    await this.ask(compiledModule());
    isReady = true;
  }
  ask(request) {
    return new Promise((resolve, reject) => {
      this.pending = { resolve, reject };
      if (this.hasEnded) reject(crash("A worker that was counting primes died."));
      else this.port?.send(request);
    });
  }
  async evaluate(x, index) {
    await this.ready;
    const terms = await this.ask([x, index]);
    if (!terms) throw crash(`There is not enough memory to count the primes up to ${x}.`);
    return terms;
  }
  end() {
    this.hasEnded = true;
    this.port?.end();
    this.pending?.reject(new Error("The thread was ended."));
  }
};

// js/async/turns.ts
var SLICE_MS = 12;
var Turns = class {
  constructor() {
    __publicField(this, "last", Promise.resolve());
    __publicField(this, "heldMs", 0);
  }
  /** `isLong` work always follows a pause, since an edge runtime's clock stands still while code runs. */
  take(work, isLong = false) {
    const result = this.last.then(async () => {
      if (isLong || this.heldMs > SLICE_MS) {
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
var Pool = class {
  constructor() {
    __publicField(this, "counts", /* @__PURE__ */ new Set());
    __publicField(this, "turns", new Turns());
    __publicField(this, "idle", []);
    __publicField(this, "waiting", []);
    __publicField(this, "busy", 0);
    __publicField(this, "calls", 0);
    /** Where no worker starts, each thread is the calling one, and a second gains nothing. */
    __publicField(this, "hasWorkers", true);
  }
  /** Any thread may come to hold the largest count, so that one sets the limit for all. */
  get most() {
    return this.hasWorkers ? [...this.counts].reduce((least, count) => Math.min(least, count.most), Infinity) : 1;
  }
  get isThreadWanted() {
    return this.waiting.length > 0 || this.busy > this.most;
  }
  /** Runs `work` once fewer than `most` threads are busy. It may then `start` one. */
  async withThread(work) {
    await new Promise((resolve) => {
      this.waiting.push(resolve);
      this.admit();
    });
    let thread;
    try {
      await work(() => {
        do
          thread = this.idle.pop() ?? new Thread(this.turns, () => this.hasWorkers = false);
        while (thread.hasEnded);
        for (const spare of this.idle.splice(Math.max(this.most - this.busy, 0))) spare.end();
        return thread;
      });
    } finally {
      if (thread) this.idle.push(thread);
      this.busy--;
      this.admit();
      this.endIdleThreads();
    }
  }
  /** Idle threads are kept while any such `work` goes on, and no longer, so that none keeps a process alive. */
  async keepingThreads(work) {
    this.calls++;
    try {
      await work();
    } finally {
      this.calls--;
      this.endIdleThreads();
    }
  }
  admit() {
    while (this.waiting.length > 0 && this.busy < this.most) {
      this.busy++;
      this.waiting.shift()?.();
    }
  }
  endIdleThreads() {
    if (this.calls > 0) return;
    for (const thread of this.idle.splice(0)) thread.end();
    this.hasWorkers = true;
  }
};

// js/async/watch.ts
var { branded: branded2, call: call4, copyOf, isObject } = internals5;
var MOST = 0xffffffffffffffffn;
var MOST_THREADS = 1024n;
var NEARLY_DONE = 0.999;
var wholeNumber = (name, value, least, most = MOST) => call4((wasm) => wasm.wholeNumber(name, value, least, most));
function ensure(holds, name, kind) {
  if (!holds) throw branded2(new TypeError(`${name} must be ${kind}.`), "invalid-type");
}
var sharedPool = new Pool();
var Watch = class {
  constructor(options = {}) {
    __publicField(this, "pool", callsShare ? sharedPool : new Pool());
    __publicField(this, "countLimit");
    __publicField(this, "threads");
    __publicField(this, "signal");
    /** The cost of all the work. */
    __publicField(this, "total", 0);
    __publicField(this, "spent", 0);
    __publicField(this, "onProgress");
    __publicField(this, "stopped");
    __publicField(this, "interrupt");
    ensure(isObject(options), "options", "an object");
    ensure(!("aborted" in options), "options", "an object such as { signal }, not the signal itself");
    const {
      countLimit = MOST,
      threads,
      signal,
      onProgress
    } = copyOf(options, "countLimit", "threads", "signal", "onProgress");
    ensure(signal === void 0 || typeof signal?.addEventListener === "function", "signal", "an AbortSignal");
    ensure(onProgress === void 0 || typeof onProgress === "function", "onProgress", "a function");
    this.countLimit = wholeNumber("countLimit", countLimit, 0n);
    this.threads = threads === void 0 ? void 0 : Number(wholeNumber("threads", threads, 1n, MOST_THREADS));
    this.signal = signal;
    this.onProgress = onProgress;
  }
  stop(reason) {
    this.stopped ?? (this.stopped = { reason });
    this.interrupt?.(reason);
  }
  throwIfStopped() {
    if (this.stopped) throw this.stopped.reason;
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
    return this.until(this.pool.turns.take(() => this.stopped ? void 0 : work()));
  }
  advance(cost) {
    this.spent += cost;
    if (this.total > 0) this.report(Math.min(this.spent / this.total, NEARLY_DONE));
  }
  /** What the caller's function throws ends this call, and no other that shares its count. */
  report(share) {
    try {
      if (!this.stopped) this.onProgress?.call(void 0, share);
    } catch (error) {
      this.stop(error);
    }
  }
};
var watchesOf = /* @__PURE__ */ new WeakMap();
function listen(signal, watch) {
  const { watches, stopAll } = watchesOf.get(signal) ?? {
    watches: /* @__PURE__ */ new Set(),
    stopAll() {
      for (const each of watches) each.stop(signal.reason);
    }
  };
  watchesOf.set(signal, { watches, stopAll });
  if (watches.add(watch).size === 1) signal.addEventListener("abort", stopAll);
  return () => {
    watches.delete(watch);
    if (watches.size === 0) signal.removeEventListener("abort", stopAll);
  };
}
async function watching(options, work) {
  const watch = new Watch(options);
  const { signal } = watch;
  if (signal?.aborted) throw signal.reason;
  const stopListening = signal && listen(signal, watch);
  try {
    const result = await work(watch);
    watch.report(1);
    watch.throwIfStopped();
    return result;
  } finally {
    stopListening?.();
  }
}

// js/async/index.ts
import { InputError, isPrimeGamesError } from "./index.js";
var { bytesOf, call: call5, copyOf: copyOf2, splitOptions, textOf } = sync.internals;
async function after(x, watch, answer) {
  const { countLimit } = watch;
  if (x === void 0 || x > countLimit && x > SIEVE_CAP) return answer({ countLimit });
  let result;
  await reachEach(BigUint64Array.of(x), watch, () => {
    result = answer({ countLimit });
  });
  return result;
}
function toCount(givenX, givenY, always = 0n) {
  const [x, y] = [wholeNumber("X", givenX, 1n), wholeNumber("Y", givenY, 1n)];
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
    const x = game === "chef-divyam" && values.length === 2 ? toCount(values[0], values[1], SIEVE_CAP) : void 0;
    return after(x, watch, (limit) => sync.explain(game, ...values, limit));
  });
}
function solve(game, input, options) {
  return watching(options, async (watch) => {
    const reading = copyOf2(options, "countLine", "columns", "strict", "signal");
    const parts = startParts(game, { ...reading, countLimit: watch.countLimit });
    try {
      const solution = await parts.answer(parts.of(bytesOf(input)), true, watch);
      return typeof input === "string" ? { ...solution, output: textOf(solution.output) } : solution;
    } finally {
      parts.free();
    }
  });
}
export {
  InputError,
  chefDivyamWinner2 as chefDivyamWinner,
  explain2 as explain,
  isPrimeGamesError,
  primeCount3 as primeCount,
  solve
};
