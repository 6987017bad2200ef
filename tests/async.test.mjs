import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { getEventListeners } from "node:events";
import { syncBuiltinESMExports } from "node:module";
import os from "node:os";
import { test } from "node:test";
import threads from "node:worker_threads";
import * as main from "prime-games";
import * as promises from "prime-games/async";
import * as elsewhere from "prime-games/winners";
import { MAX, random, root } from "./support.mjs";

const [sync, api] = [{ ...main }, { ...promises }];

/** That entry has its own instance, so asking it leaves nothing for the one under test to remember. */
const countOf = (x) => elsewhere.primeCount(x);

let last = 2e13;
/** A number that is far from any counted so far, and whose count is worth workers. */
const fresh = () => (last += 1e12);

function mockBuiltin(t, owner, name, replacement) {
  t.mock.method(owner, name, replacement);
  syncBuiltinESMExports();
  t.after(() => {
    t.mock.restoreAll();
    syncBuiltinESMExports();
  });
}

/** Every worker that is started. `alive` has those that have not been told to end. */
function watchWorkers(t) {
  const seen = { all: [], alive: new Set(), mostAlive: 0 };
  const { Worker } = threads;
  mockBuiltin(t, threads, "Worker", function start(...given) {
    const worker = new Worker(...given);
    seen.all.push(worker);
    seen.mostAlive = Math.max(seen.mostAlive, seen.alive.add(worker).size);
    worker.terminate = () => seen.alive.delete(worker) && Worker.prototype.terminate.call(worker);
    return worker;
  });
  return seen;
}

const thrownBy = (call) => {
  try {
    call();
  } catch (error) {
    return error;
  }
};

test("a count is the same on any number of threads, with progress that rises to 1, and leaves no worker", async (t) => {
  const workers = watchWorkers(t);
  for (const count of [1, 3]) {
    const [x, shares, { signal }] = [fresh(), [], new AbortController()];
    const onProgress = (share) => shares.push(share);
    assert.equal(await api.primeCount(x, { threads: count, onProgress, signal }), countOf(x));
    assert.deepEqual(
      shares,
      shares.toSorted((a, b) => a - b),
    );
    assert.ok(shares.length > 10 && shares[0] === 0 && shares.at(-2) > 0.99 && shares.indexOf(1) === shares.length - 1);
    assert.deepEqual([workers.all.splice(0).length, workers.alive.size], [count, 0]);
    assert.deepEqual(getEventListeners(signal, "abort"), []);
  }
});

test("an easy case, a short count and a neighbour of a known count start no worker", async (t) => {
  const x = fresh();
  sync.primeCount(x);
  const workers = watchWorkers(t);
  assert.equal(await api.chefDivyamWinner(MAX, 5), "Divyam");
  assert.deepEqual(await api.explain("dota", 27, 4), sync.explain("dota", 27, 4));
  assert.deepEqual(await api.explain("chef-divyam", 2e8, 4), sync.explain("chef-divyam", 2e8, 4));
  const xs = [0, 100, 2 ** 28, 1e11, x + 3e7, x - 3e7];
  assert.deepEqual(await Promise.all(xs.map(api.primeCount)), xs.map(countOf));
  assert.equal(workers.all.length, 0);
});

test("solve equals the main entry's, close calls of every size included, on a copy of its bytes", async () => {
  const next = random(1);
  const xs = Array.from({ length: 40 }, (_, i) => (1 + next(99)) * 10 ** (7 + (i % 5)) + next(1e7));
  const closeCalls = [...xs, fresh(), last + 5e6].map((x, i) => `${x} ${countOf(x) - BigInt(i % 2)}\n`);
  const bytes = Buffer.from(`X Y\n${closeCalls.join("")}${"3 1\n".repeat(20_000)}`);
  const text = bytes.toString();
  const solving = api.solve("chef-divyam", bytes, { threads: 2 });
  bytes.fill(0);
  const solution = await solving;
  assert.equal(Buffer.from(solution.output).toString(), "Chef\nDivyam\n".repeat(21) + "Divyam\n".repeat(20_000));
  assert.deepEqual(await api.solve("chef-divyam", text), sync.solve("chef-divyam", text));
  const titled = Buffer.from(`\ufeffInput\n${sync.generate("dota", { cases: 9000 })}`, "utf16le");
  assert.deepEqual(await api.solve("dota", titled), sync.solve("dota", titled));
});

test("errors are the main entry's, and come as rejections", async () => {
  const [x, y] = [10n ** 16n, 279238341033925n];
  for (const [name, ...given] of [
    ["solve", "dota", `${"2 4\n".repeat(9000)}2 x\n`],
    ["solve", "dota", "left,right\n2,4\n"],
    ["solve", "dota", 5],
    ["solve", "chef-divyam", `1 1\n${x} ${y}\n`, { countLimit: 1e15 }],
    ["explain", "chef-divyam", x, y, { countLimit: 0 }],
    ["explain", "chef-divyam", 27, { countLimit: 0 }],
    ["explain", "chef-divyam", x, y, 5],
    ["explain", "chess", 1],
    ["chefDivyamWinner", 0, 1],
    ["chefDivyamWinner", 1, 1, { countLimit: -1 }],
    ["primeCount", x, { countLimit: x - 1n }],
    ["primeCount", 5, { thread: 2 }],
  ]) {
    const expected = thrownBy(() => sync[name](...given));
    await assert.rejects(api[name](...given), expected);
    await assert.rejects(api[name](...given), (error) => error instanceof expected.constructor);
  }
  for (const options of [{ threads: 0 }, { threads: 1.5 }, { signal: {} }, { signal: null }, { onProgress: 1 }, []])
    await assert.rejects(api.primeCount(5, options), api.isPrimeGamesError);
});

test("a cancelled call rejects with its reason, ends its workers, and leaves the others", async (t) => {
  const [workers, controller, x] = [watchWorkers(t), new AbortController(), fresh()];
  const [{ signal }, isReason] = [controller, (error) => error === "enough"];
  const onProgress = (share) => share > 0 && controller.abort("enough");
  await Promise.all([
    assert.rejects(api.primeCount("1e18", { signal, onProgress }), isReason),
    assert.rejects(api.primeCount(x, { signal }), isReason),
    api.primeCount(x + 1000).then((count) => assert.equal(count, countOf(x + 1000))),
  ]);
  assert.equal(workers.alive.size, 0);
  await assert.rejects(api.primeCount(5, { signal }), isReason);
  await assert.rejects(api.primeCount(fresh(), { onProgress: () => assert.fail("mine") }), /mine/);
});

test("a short count is not kept waiting by a long one, and memory limits the workers of both", async (t) => {
  const [workers, controller, x] = [watchWorkers(t), new AbortController(), fresh()];
  mockBuiltin(t, os, "totalmem", () => 1);
  const long = api.primeCount("1e17", { signal: controller.signal, threads: 8 });
  assert.equal(await api.primeCount(x, { threads: 8 }), countOf(x));
  controller.abort();
  await assert.rejects(long, { name: "AbortError" });
  assert.deepEqual([workers.mostAlive, workers.alive.size], [1, 0]);
});

test("short calls, at once or one after another, let other tasks run", async (t) => {
  // By this clock all work is slow, and nothing else takes time.
  let [now, turns] = [0, 0];
  const { call } = sync.internals;
  const step = call((wasm) => wasm.step);
  t.mock.method(performance, "now", () => now);
  t.mock.method(
    call((wasm) => wasm),
    "step",
    (...given) => {
      now += 5;
      return step(...given);
    },
  );
  let ticker = setImmediate(function tick() {
    turns++;
    ticker = setImmediate(tick);
  });
  t.after(() => clearImmediate(ticker));
  const xs = Array.from({ length: 60 }, (_, i) => i);
  for (const x of xs) await api.primeCount(x);
  const inOrder = turns;
  await Promise.all(xs.map(api.primeCount));
  assert.ok(inOrder >= 15 && turns - inOrder >= 15, `${inOrder} and ${turns - inOrder} turns`);
});

test("progress stays from 0 to 1 when another call counts a neighbour first", async () => {
  const shares = [];
  for (let delay = 0; delay < 24; delay++) {
    const x = 6e11 + delay * 1e10;
    const first = api.primeCount(x);
    for (let turn = 0; turn < delay; turn++) await null;
    const second = await api.primeCount(x + 9e6, { onProgress: (share) => shares.push(share) });
    assert.ok(second > (await first));
  }
  assert.deepEqual(
    shares.filter((share) => !(share >= 0 && share <= 1)),
    [],
  );
});

test("any number of calls share a signal's one listener, and it stops those that are left", async () => {
  const controller = new AbortController();
  const { signal } = controller;
  const calls = Array.from({ length: 20 }, () => api.primeCount("1e17", { signal }).catch((reason) => reason));
  await api.primeCount(5, { signal });
  assert.equal(getEventListeners(signal, "abort").length, 1);
  controller.abort("enough");
  assert.deepEqual(await Promise.all(calls), Array(20).fill("enough"));
  assert.deepEqual(getEventListeners(signal, "abort"), []);
  await assert.rejects(api.primeCount(5, signal), { code: "invalid-type" });
});

test("more close calls than are sorted at once each get their own answer", async () => {
  const xs = Array.from({ length: 40_000 }, (_, i) => 1e10 + ((i * 7919) % 40_000));
  const text = `X Y\n${xs.map((x) => `${x} ${455052511 + 800}\n`).join("")}`;
  const limit = BigInt(455052511 + 800);
  const expected = xs.map((x) => (countOf(x) <= limit ? "Chef\n" : "Divyam\n")).join("");
  assert.ok((await api.solve("chef-divyam", text)).output === expected);
});

test("idle workers count against the memory of a large count", async (t) => {
  const [workers, controller] = [watchWorkers(t), new AbortController()];
  // Room for four workers of a small count, and for one of the large one.
  mockBuiltin(t, os, "totalmem", () => 4 * 2 ** 25);
  let small;
  await new Promise((resolve) => {
    small = api.primeCount(fresh(), { threads: 4, onProgress: (share) => share > 0 && resolve() });
  });
  const alive = [];
  const onProgress = (share) => share > 0 && alive.push(workers.alive.size) && controller.abort();
  await assert.rejects(api.primeCount("1e18", { signal: controller.signal, onProgress }), { name: "AbortError" });
  await small;
  assert.deepEqual([workers.mostAlive, alive], [4, [1]]);
});

test("a worker that dies fails the call, and the next one works", async (t) => {
  const [workers, x] = [watchWorkers(t), fresh()];
  const onProgress = (share) => share > 0.05 && workers.all[0].terminate();
  await assert.rejects(api.primeCount(x * 100, { threads: 1, onProgress }), { code: "crashed", message: /worker/ });
  assert.equal(await api.primeCount(x), countOf(x));
});

test("where no worker can start, it counts in slices between which other tasks run", async (t) => {
  const { Worker } = threads;
  const starts = [() => assert.fail("forbidden"), () => new Worker("throw new Error()", { eval: true })];
  mockBuiltin(t, threads, "Worker", function start() {
    return starts[0]();
  });
  for (; starts.length > 0; starts.shift()) {
    const [x, turns] = [fresh(), new Set()];
    let turn = 0;
    const onProgress = () => turns.add(turn) && setImmediate(() => turn++);
    assert.equal(await api.primeCount(x, { onProgress }), countOf(x));
    assert.ok(turns.size > 10);
  }
});

test("a process ends by itself, from any folder and with flags of its own", () => {
  const script = `import { primeCount } from ${JSON.stringify(import.meta.resolve("prime-games/async"))};
    primeCount("1e18", { signal: AbortSignal.timeout(50) }).catch(() => {});
    console.log(await primeCount(1e14));`;
  const options = { cwd: os.tmpdir(), encoding: "utf8", timeout: 60_000 };
  const { status, stdout, stderr } = spawnSync(process.execPath, ["--input-type=module", "-e", script], options);
  assert.deepEqual([status, stdout, stderr], [0, "3204941750802n\n", ""]);
});

test("a worker with no room for its tables says so", () => {
  const script = `require("prime-games/async").primeCount("1e18").catch(({ code, message }) => console.log(code, message));`;
  const flags = ["--wasm-max-mem-pages=200", "-e", script];
  assert.match(spawnSync(process.execPath, flags, { cwd: root, encoding: "utf8" }).stdout, /^crashed .*enough memory/);
});
