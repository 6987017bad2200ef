import assert from "node:assert/strict";
import { test } from "node:test";
import { setImmediate } from "node:timers/promises";
import { games, generate, solveStream } from "../pkg/index.js";
import { SLOW } from "./slow.mjs";
import { freshPackage, MIB, outputOf, streamed } from "./support.mjs";

test("several streams run at once", async () => {
  const inputs = games.map(({ id }) => generate(id, { cases: 2000 }));
  const outputs = await Promise.all(games.map(({ id }, i) => streamed(id, Buffer.from(inputs[i]), {}, () => 100)));
  assert.deepEqual(
    outputs,
    games.map(({ id }, i) => outputOf(id, inputs[i])),
  );
});

test("a stream that nobody reads stops pulling", async () => {
  let pulls = 0;
  const endless = new ReadableStream({ pull: (to) => to.enqueue(Buffer.from(`${++pulls}\n`.repeat(100))) });
  const reader = endless.pipeThrough(solveStream("shakti", { countLine: false })).getReader();
  await reader.read();
  for (let turn = 0; turn < 20; turn++) await setImmediate();
  assert.ok(pulls < 6, `${pulls} chunks were pulled`);
  await reader.cancel();
});

test("input within the judges' limits streams in under 16 MiB, in chunks of any size", SLOW, async (t) => {
  const [small, large] = [1e6, 1e8].map((maxValue) =>
    Buffer.from(generate("dota", { cases: 1e6, maxValue }).replace(/.*/, "")),
  );
  const { api, memory } = await freshPackage(t);
  for (const [game, chunks] of [
    ["chef-divyam", [small]],
    ["dota", [small, large, large]],
  ]) {
    let lines = 0;
    for await (const output of ReadableStream.from(chunks).pipeThrough(api.solveStream(game))) {
      lines += output.filter((byte) => byte === 10).length;
    }
    assert.equal(lines, chunks.length * 1e6);
  }
  assert.ok(memory() < 16 * MIB, `${memory()} bytes`);
});

test("bad options fail at once, and a bad chunk fails the stream", async () => {
  assert.throws(() => solveStream("chess"), RangeError);
  assert.throws(() => solveStream("dota", { onNote: 1 }), TypeError);
  const piped = ReadableStream.from(["1\n2 4\n"]).pipeThrough(solveStream("dota"));
  await assert.rejects(piped.getReader().read(), { name: "TypeError", code: "invalid-type" });
});

test("a quoted cell may be long, and one past a row's limit is refused in flat memory", async (t) => {
  const { api, memory } = await freshPackage(t);
  const answer = (size) => {
    const chunks = [Buffer.from('A,note,B\n2,"'), Buffer.alloc(size, "7,7,so\n"), Buffer.from('",4\n')];
    return new Response(ReadableStream.from(chunks).pipeThrough(api.solveStream("dota"))).text();
  };
  assert.equal(await answer(MIB / 4), "Master Qiu\n");
  await assert.rejects(answer(20 * MIB), { code: "too-long", line: 2 });
  assert.ok(memory() < 16 * MIB, `${memory()} bytes`);
});

test("a case is answered as soon as its line has ended", async () => {
  for (const start of ["9\n2 4\n", "2 4\n", "Input\nA,B\n2,4\n"]) {
    const { readable, writable } = solveStream("dota");
    const [{ value }] = await Promise.all([
      readable.getReader().read(),
      writable.getWriter().write(Buffer.from(start)),
    ]);
    assert.equal(`${Buffer.from(value)}`, "Master Qiu\n");
  }
});

test("where there is no TransformStream, the error has a code", (t) => {
  const usual = Object.getOwnPropertyDescriptor(globalThis, "TransformStream");
  t.after(() => Object.defineProperty(globalThis, "TransformStream", usual));
  delete globalThis.TransformStream;
  assert.throws(() => solveStream("dota"), { code: "unsupported-runtime" });
});
