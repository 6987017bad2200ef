// What only the stream of `prime-games/async` does. stream.test.mjs has what both streams do.
import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { getEventListeners } from "node:events";
import { test } from "node:test";
import { setImmediate } from "node:timers/promises";
import { solveStream } from "prime-games/async";
import { SLOW } from "./slow.mjs";
import { root } from "./support.mjs";
import { countOf, fresh, watchWorkers } from "./workers.mjs";

const through = (texts, options) =>
  ReadableStream.from(texts.map((text) => Buffer.from(text))).pipeThrough(solveStream("chef-divyam", options));

const ENDLESS = "1e18 24739954287740860\n";

test("counts in any chunk share one set of workers, with progress that rises to 1", async (t) => {
  t.mock.timers.enable({ apis: ["setTimeout"] });
  const workers = watchWorkers(t);
  const { signal } = new AbortController();
  const shares = [];
  const texts = [fresh(), fresh(), fresh()].map((x, i) => `${x} ${countOf(x) - BigInt(i % 2)}\n3 1\n`);
  const answers = through(texts, { threads: 2, signal, onProgress: (share) => shares.push(share) });
  assert.equal(await new Response(answers).text(), "Chef\nDivyam\nDivyam\nDivyam\nChef\nDivyam\n");
  assert.deepEqual([workers.all.length, workers.alive.size, getEventListeners(signal, "abort")], [2, 0, []]);
  assert.ok(shares.every((share, i) => share >= (shares[i - 1] ?? 0)));
  assert.deepEqual([shares[0], shares.indexOf(1)], [0, shares.length - 1]);
});

test("a close call above countLimit fails the stream at its line", async () => {
  const answers = through(["2\n3 1\n", ENDLESS], { countLimit: 1e15 });
  await assert.rejects(new Response(answers).text(), { name: "InputError", code: "undecided", line: 3 });
});

test("a signal fails the stream before it starts, while it waits for input, and in a count", async (t) => {
  const workers = watchWorkers(t);
  const isReason = (error) => error === "enough";
  await assert.rejects(
    through(["3 1\n"], { signal: AbortSignal.abort("enough") })
      .getReader()
      .read(),
    isReason,
  );

  const idle = new AbortController();
  const { readable, writable } = solveStream("dota", { signal: idle.signal });
  idle.abort("enough");
  await assert.rejects(readable.getReader().closed, isReason);
  await assert.rejects(writable.getWriter().closed, isReason);

  const busy = new AbortController();
  const reading = through([ENDLESS], { signal: busy.signal }).getReader().read();
  while (workers.alive.size === 0) await setImmediate();
  busy.abort("enough");
  await assert.rejects(reading, isReason);
  while (workers.alive.size > 0) await setImmediate();
  assert.deepEqual(getEventListeners(busy.signal, "abort"), []);
});

test("a reader that cancels stops the count", async (t) => {
  const workers = watchWorkers(t);
  const shares = [];
  const reader = through([ENDLESS], { onProgress: (share) => shares.push(share) }).getReader();
  const reading = reader.read();
  while (workers.alive.size === 0) await setImmediate();
  await reader.cancel();
  assert.equal((await reading).done, true);
  while (workers.alive.size > 0) await setImmediate();
  assert.ok(shares.at(-1) < 0.5);
});

test("what onProgress throws fails the stream", async () => {
  const mine = new Error();
  const onProgress = () => {
    throw mine;
  };
  for (const text of [ENDLESS, "3 1\n"])
    await assert.rejects(new Response(through([text], { onProgress })).text(), (error) => error === mine);
});

test("a stream that is abandoned after a count keeps no process alive", SLOW, () => {
  const script = `const { readable, writable } = require("prime-games/async").solveStream("chef-divyam");
    writable.getWriter().write(Buffer.from("1e13 346065536839\\n"));
    readable.getReader().read().then(({ value }) => process.stdout.write(value));`;
  const { status, stdout } = spawnSync(process.execPath, ["-e", script], {
    cwd: root,
    encoding: "utf8",
    timeout: 120_000,
  });
  assert.deepEqual([status, stdout], [0, "Chef\n"]);
});
