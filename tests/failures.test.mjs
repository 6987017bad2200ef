import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { createRequire } from "node:module";
import { test } from "node:test";
import { setImmediate } from "node:timers/promises";
import { setFlagsFromString } from "node:v8";
import { runInNewContext } from "node:vm";
import * as esm from "../pkg/index.js";
import { SLOW } from "./slow.mjs";
import { freshPackage, MIB, root } from "./support.mjs";

const node = (flags, script) => spawnSync(process.execPath, [...flags, "-e", script], { cwd: root, encoding: "utf8" });

test("after a real failed allocation, calls and matches go on with a fresh instance, and a stream fails", () => {
  const script = `
    const assert = require("node:assert/strict");
    const api = require("./pkg/index.cjs");
    const match = api.startMatch("shakti", 6);
    const stream = api.solveStream("dota");
    const [writer, reader] = [stream.writable.getWriter(), stream.readable.getReader()];
    const answer = reader.read();
    writer.write(Buffer.from("1\\n2 ")).then(async () => {
      // The answers to this many cases do not fit, and their allocation cannot be refused.
      const many = Buffer.alloc(2e7, "2\\n");
      const list = { countLine: false };
      for (const crash of [() => api.solve("shakti", many, list), () => api.check("shakti", many, "", list)]) {
        assert.throws(crash, (error) => error.code === "crashed" && error.cause instanceof WebAssembly.RuntimeError);
        assert.equal(api.dotaWinner(4, 4), "God Li");
      }
      writer.write(Buffer.from("4\\n")).catch(() => {});
      console.log(match.play(3).position, await answer.catch((error) => error.code));
    });`;
  const { stdout, stderr } = node(["--wasm-max-mem-pages=100"], script);
  assert.deepEqual([stdout, stderr], ["[ 3n ] crashed\n", ""]);
});

test("a count that has no room says so, and keeps the instance with its streams", () => {
  const script = `
    const assert = require("node:assert/strict");
    const api = require("./pkg/index.cjs");
    const [x, y, countLimit] = [10n ** 18n, 24739954287740860n, "2^64-1"];
    const stream = api.solveStream("dota");
    for (const call of [
      () => api.primeCount(x, { countLimit }),
      () => api.solve("chef-divyam", x + " " + y, { countLimit }),
      () => api.outcomeTable("chef-divyam", { x, y, width: 1, height: 1, countLimit }),
    ]) {
      assert.throws(call, { name: "Error", code: "crashed", message: /not enough memory/ });
    }
    new Response(new Blob(["2 4"]).stream().pipeThrough(stream)).text().then((text) => console.log(api.primeCount(1e9), text));`;
  const { stdout, stderr } = node(["--wasm-max-mem-pages=200"], script);
  assert.deepEqual([stdout, stderr], ["50847534n Master Qiu\n\n", ""]);
});

test("one instance serves all calls: the small module's, until a call needs the full one", async (t) => {
  const { api, instances } = await freshPackage(t);
  const isFull = () => instances.calls.map(({ result }) => "solve" in result.exports);
  assert.throws(() => api.shaktiWinner(0), RangeError);
  assert.deepEqual([api.primeCount("1e3"), isFull()], [168n, [false]]);
  assert.throws(() => api.solve("dota", "x"), api.InputError);
  assert.deepEqual([api.dotaWinner(2, 4), isFull()], ["Master Qiu", [false, true]]);
});

test("what a caller's getter throws comes back unchanged, and keeps the instance", async (t) => {
  const { api, instances } = await freshPackage(t);
  const mine = new RangeError("mine");
  const options = new Proxy({}, { get: () => assert.fail(mine) });
  for (let i = 0; i < 500; i++) {
    for (const call of [
      () => api.solve("dota", "0", options),
      () => api.solve("dota", "0", { columns: new Proxy(["a", "b"], { get: () => assert.fail(mine) }) }),
      () => api.solveStream("dota", options),
      () => api.readCases("dota", "0", options),
      () => api.check("dota", "0", "", options),
      () => api.generate("dota", options),
      () => api.explain("dota", 1, 1, options),
      () => api.outcomeTable("dota", options),
      () => api.winShares("dota", options),
      () => api.chefDivyamWinner(1, 1, options),
    ]) {
      assert.throws(call, (error) => error === mine);
    }
    assert.equal(api.solve("dota", "1\n4 4").output, "God Li\n");
  }
  assert.equal(instances.callCount(), 1);
});

test("a panic in the package is logged with its place, and the next call works", async (t) => {
  const { api, instances } = await freshPackage(t);
  const logged = t.mock.method(console, "error", () => {}).mock;
  // The tables are locked while the input is read, so calling back in from there panics.
  const input = Object.assign(new Uint8Array(4), { subarray: () => api.primeCount(10) });
  assert.throws(() => api.solve("dota", input), { code: "crashed" });
  assert.match(logged.calls[0].arguments[0], /panicked at src\/wasm\/tables\.rs.*the tables are in use/s);
  assert.deepEqual([api.primeCount(10), instances.callCount()], [4n, 2]);
});

test("a runtime without SIMD, or without WebAssembly, is told what to do", async (t) => {
  const { api } = await freshPackage(t);
  t.mock.method(WebAssembly, "validate", () => false);
  let refusal = new WebAssembly.CompileError("invalid opcode 0xfd");
  t.mock.method(WebAssembly, "Module", function refuse() {
    throw refusal;
  });
  assert.throws(() => api.shaktiWinner(2), { code: "unsupported-runtime", message: /SIMD.*Use Node 20/ });
  refusal = new RangeError("WebAssembly.Compile is disallowed on the main thread");
  assert.throws(() => api.shaktiWinner(2), { code: "unsupported-runtime", message: /this thread.*Chrome 115/ });
  const { stderr } = node(["--no-expose-wasm"], 'require("./pkg/index.cjs").shaktiWinner(2)');
  assert.match(stderr, /needs WebAssembly/);
});

test("an uncaught error does not print the inlined module", () => {
  const { stderr } = node([], 'require("./pkg/index.cjs").shaktiWinner(0)');
  assert.ok(stderr.includes("N must be") && stderr.length < 3000, `${stderr.length} characters`);
});

test("the ESM and CommonJS copies know each other's errors", () => {
  const cjs = createRequire(import.meta.url)("../pkg/index.cjs");
  assert.throws(
    () => cjs.solve("dota", ""),
    (error) => error instanceof esm.InputError && error instanceof Error,
  );
  assert.throws(
    () => esm.solve("dota", ""),
    (error) => error instanceof cjs.InputError && error.name === "InputError",
  );
  assert.ok(!(new Error() instanceof esm.InputError) && !(null instanceof esm.InputError));
});

test("a million calls, with failures and abandoned streams, leave memory flat", SLOW, async (t) => {
  const { api, memory } = await freshPackage(t);
  setFlagsFromString("--expose-gc");
  const heap = () => {
    runInNewContext("gc")();
    return process.memoryUsage().heapUsed;
  };
  const calls = async (rounds) => {
    for (let round = 0; round < rounds; round++) {
      // An abandoned stream is freed in a later task, once it has been collected.
      if (round % 500 === 0) await setImmediate(heap()).then(setImmediate);
      for (let i = 1; i <= 90; i++) api.chefDivyamWinner(i % 2 ? i : `${i}`, 10);
      api.check("dota", "Input\n1\n2 4\n", "God Li");
      api.explain("dota", 27, 4);
      api.startMatch("shakti", 60).play(1).moves();
      for (const refused of [
        () => api.dotaWinner(null, 1),
        () => api.solve("dota", "2\n2 4\nx"),
        () => api.explain("dota", 1, "x"),
      ]) {
        assert.throws(refused);
      }
      const { readable, writable } = api.solveStream("dota");
      await Promise.all([readable.getReader().read(), writable.getWriter().write(Buffer.from("5\n2 4\n4"))]);
    }
  };
  await calls(2000);
  const [memoryBefore, heapBefore] = [memory(), heap()];
  await calls(9000);
  assert.ok(memory() - memoryBefore < MIB, `memory grew from ${memoryBefore} to ${memory()} bytes`);
  const growth = heap() - heapBefore;
  assert.ok(growth < 3 * MIB, `the JavaScript heap grew by ${growth} bytes`);
});
