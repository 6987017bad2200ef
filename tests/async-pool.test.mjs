// The workers of `prime-games/async`: how many there are, and what happens when they cannot be had.
import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { writeFileSync } from "node:fs";
import os from "node:os";
import { join } from "node:path";
import { test } from "node:test";
import { internals } from "prime-games";
import { primeCount, solve } from "prime-games/async";
import { IS_QUICK, SLOW } from "./slow.mjs";
import { MIB, root, temporaryFolder } from "./support.mjs";
import { countOf, fresh, mockBuiltin, watchWorkers } from "./workers.mjs";

const tablesOf = (x) => internals.call((wasm) => wasm.countMemory(BigInt(x)));

test("a batch of middling counts starts one worker a thread", async (t) => {
  const workers = watchWorkers(t);
  for (const threads of IS_QUICK ? [2] : [1, 2, 5]) {
    const xs = Array.from({ length: 30 }, (_, i) => 1e11 + i * 1e9 + threads * 1e8);
    const text = xs.map((x, i) => `${x} ${countOf(x) - BigInt(i % 2)}\n`).join("");
    assert.equal((await solve("chef-divyam", text, { threads })).output, "Chef\nDivyam\n".repeat(15));
    assert.deepEqual([workers.all.splice(0).length, workers.alive.size], [threads, 0]);
  }
});

test("workers keep within a quarter of the memory, with 14 MiB each beyond their tables", async (t) => {
  const workers = watchWorkers(t);
  t.mock.method(process, "constrainedMemory", () => 256 * MIB);
  const x = fresh();
  assert.equal(await primeCount(x, { threads: 64 }), countOf(x));
  assert.ok(workers.all.length > 1);
  assert.ok(workers.all.length * (tablesOf(x) + 14 * MIB) <= 64 * MIB, `${workers.all.length} workers`);
});

test("a short count is not kept waiting by a long one, and memory limits the workers of both", async (t) => {
  const workers = watchWorkers(t);
  const controller = new AbortController();
  const x = fresh();
  mockBuiltin(t, os, "totalmem", () => 1);
  const long = primeCount("1e17", { signal: controller.signal, threads: 8 });
  assert.equal(await primeCount(x, { threads: 8 }), countOf(x));
  controller.abort();
  await assert.rejects(long, { name: "AbortError" });
  assert.deepEqual([workers.mostAlive, workers.alive.size], [1, 0]);
});

test("idle workers count against the memory of a large count", SLOW, async (t) => {
  const workers = watchWorkers(t);
  const controller = new AbortController();
  // Room for four workers of a small count, and for one of the large one.
  mockBuiltin(t, os, "totalmem", () => 4 * 100 * MIB);
  let small;
  await new Promise((resolve) => {
    small = primeCount(fresh(), { threads: 4, onProgress: (share) => share > 0 && resolve() });
  });
  const alive = [];
  const onProgress = (share) => share > 0 && alive.push(workers.alive.size) && controller.abort();
  await assert.rejects(primeCount("1e18", { signal: controller.signal, onProgress }), { name: "AbortError" });
  await small;
  assert.deepEqual([workers.mostAlive, alive], [4, [1]]);
});

test("a worker that dies fails the call, and the next one works", SLOW, async (t) => {
  const workers = watchWorkers(t);
  const x = fresh();
  const onProgress = (share) => share > 0.05 && workers.all[0].terminate();
  await assert.rejects(primeCount(x * 100, { threads: 1, onProgress }), { code: "crashed" });
  assert.equal(await primeCount(x), countOf(x));
});

const UNFIT = {
  "cannot be made": () => assert.fail("forbidden"),
  "cannot load": () => "throw new Error()",
  "get no instance": () => "WebAssembly.Instance = function () { throw new RangeError(); }",
  "have no room for tables": () => "WebAssembly.Instance = function () { this.exports = { evaluate_chunk: () => 0 }; }",
};

for (const [fault, prelude] of Object.entries(UNFIT)) {
  test(`where some workers ${fault}, the others count`, async (t) => {
    const workers = watchWorkers(t, (index) => (index < 2 ? "" : prelude()));
    const instances = t.mock.method(WebAssembly, "Instance").mock;
    const x = fresh();
    const count = await primeCount(x, { threads: 4 });
    assert.deepEqual([instances.callCount(), workers.all.length <= 4, workers.alive.size], [0, true, 0]);
    assert.equal(count, countOf(x));
  });

  test(`where all workers ${fault}, it counts in slices between which other tasks run`, async (t) => {
    const workers = watchWorkers(t, prelude);
    const x = fresh();
    const turns = new Set();
    let turn = 0;
    const onProgress = () => turns.add(turn) && setImmediate(() => turn++);
    assert.equal(await primeCount(x, { threads: 2, onProgress }), countOf(x));
    assert.ok(turns.size > 10 && workers.all.length <= 2);
  });
}

test("with no worker and no second instance, it counts in the main entry's", async (t) => {
  const x = fresh();
  const expected = countOf(x);
  watchWorkers(t, UNFIT["cannot be made"]);
  t.mock.method(WebAssembly, "Instance", function refuse() {
    throw new RangeError("There is no room.");
  });
  assert.equal(await primeCount(x), expected);
});

const node = (args, options) =>
  spawnSync(process.execPath, args, { cwd: root, encoding: "utf8", timeout: 120_000, ...options });

/** Prints π(10^13), and how many workers it took. */
const counting = (threads) => `let workers = 0;
  process.on("worker", () => workers++);
  require("prime-games/async").primeCount(1e13, { threads: ${threads} }).then((count) => console.log(count, workers));`;

const ON_LINUX = { skip: process.platform !== "linux" && "only Linux tells of the limit" };

test("under a limit on address space, it starts only the workers that fit", ON_LINUX, () => {
  for (const [gibibytes, workers] of [
    [12, 0],
    [16, 0],
    [40, 2],
  ]) {
    const line = `ulimit -v ${gibibytes * 2 ** 20} && exec "$@"`;
    const args = ["-c", line, "sh", process.execPath, "-e", counting(32)];
    const { stdout, stderr } = spawnSync("sh", args, { cwd: root, encoding: "utf8" });
    assert.equal(stdout, `346065536839n ${workers}\n`, stderr);
  }
});

test("a preload runs once, however it is named", () => {
  const preload = join(temporaryFolder(), "agent.cjs");
  writeFileSync(preload, 'require("fs").writeSync(1, "loaded\\n");');
  const env = { ...process.env, NODE_OPTIONS: `--require ${JSON.stringify(preload)}` };
  assert.equal(node(["-e", counting(2)], { env }).stdout, "loaded\n346065536839n 2\n");
  assert.equal(node(["--require", preload, "-e", counting(2)]).stdout, "loaded\n346065536839n 2\n");
});

test("fake timers hold no call up, whether they come before the package or after", () => {
  const fake = 'require("node:test").mock.timers.enable();';
  const load = 'const { solve } = require("prime-games/async");';
  // By this clock every piece of work is long enough to need a pause.
  const work = `let now = 0; performance.now = () => (now += 100);
    solve("dota", "2 4\\n".repeat(1e5)).then(({ cases }) => console.log(cases));`;
  for (const script of [fake + load + work, load + fake + work]) assert.equal(node(["-e", script]).stdout, "100000\n");
});

test("a process ends by itself, from any folder and with flags of its own", () => {
  const script = `import { primeCount } from ${JSON.stringify(import.meta.resolve("prime-games/async"))};
    const controller = new AbortController();
    const onProgress = (share) => share > 0 && controller.abort();
    await primeCount("1e16", { signal: controller.signal, onProgress }).catch(() => {});
    console.log(await primeCount(1e13));`;
  const { status, stdout, stderr } = node(["--input-type=module", "-e", script], { cwd: os.tmpdir() });
  assert.deepEqual([status, stdout, stderr], [0, "346065536839n\n", ""]);
});

test("with no room for the tables on any thread, it says so", () => {
  const script = `require("prime-games/async").primeCount("1e18").catch(({ code, message }) => console.log(code, message));`;
  assert.match(node(["--wasm-max-mem-pages=200", "-e", script]).stdout, /^crashed .*enough memory/);
});

test("the memory that workers really take is within their share", SLOW, () => {
  const script = `process.constrainedMemory = () => ${512 * MIB};
    const { primeCount } = require("prime-games/async");
    primeCount(1e9).then(async () => {
      const before = process.memoryUsage.rss();
      await primeCount(1e15, { threads: 64 });
      console.log(1024 * process.resourceUsage().maxRSS - before);
    });`;
  const bytes = Number.parseInt(node(["-e", script]).stdout, 10);
  assert.ok(bytes <= 128 * MIB, `${bytes / MIB} MiB`);
});
