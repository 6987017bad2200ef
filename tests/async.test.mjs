import assert from "node:assert/strict";
import { getEventListeners } from "node:events";
import { test } from "node:test";
import * as sync from "prime-games";
import * as api from "prime-games/async";
import { SLOW } from "./slow.mjs";
import { detached, MAX, random } from "./support.mjs";
import { countOf, fresh, watchWorkers } from "./workers.mjs";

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
    const x = fresh();
    const shares = [];
    const { signal } = new AbortController();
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
  const far = fresh();
  const closeCalls = [...xs, far, far + 5e6].map((x, i) => `${x} ${countOf(x) - BigInt(i % 2)}\n`);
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
  const x = 10n ** 16n;
  const y = 279238341033925n;
  const atOnce = { ...sync };
  const promised = { ...api };
  for (const [name, ...given] of [
    ["solve", "dota", `${"2 4\n".repeat(9000)}2 x\n`],
    ["solve", "dota", "left,right\n2,4\n"],
    ["solve", "dota", 5],
    ["solve", "chef-divyam", `1 1\n${x} ${y}\n`, { countLimit: 1e15 }],
    ["solve", "dota", detached(Buffer.from("2 4\n"))],
    ["check", "chef-divyam", "1\n18446744073709551615 425656284035217743\n", 5],
    ["check", "chef-divyam", "1\n18446744073709551615 425656284035217743\n", "Chef\n", { limit: -1 }],
    ["check", "dota", "1\n2 x\n", "God Li\n"],
    ["check", "dota", "1\n2 4\n", detached(Buffer.from("God Li\n"))],
    ["check", "chef-divyam", `1\n${x} ${y}\n`, "Chef\n", { countLimit: 1e15 }],
    ["explain", "chef-divyam", x, y, { countLimit: 0 }],
    ["explain", "chef-divyam", 27, { countLimit: 0 }],
    ["explain", "chef-divyam", x, y, 5],
    ["explain", "chess", 1],
    ["chefDivyamWinner", 0, 1],
    ["chefDivyamWinner", 1, 1, { countLimit: -1 }],
    ["primeCount", x, { countLimit: x - 1n }],
    ["primeCount", 5, { thread: 2 }],
  ]) {
    const expected = thrownBy(() => atOnce[name](...given));
    await assert.rejects(promised[name](...given), expected);
    await assert.rejects(promised[name](...given), (error) => error instanceof expected.constructor);
  }
  assert.equal(await api.primeCount(5, { threads: 1024 }), 3n);
  await assert.rejects(api.primeCount(5, { threads: 1025 }), { code: "invalid-value" });
  for (const options of [{ threads: 0 }, { threads: 1.5 }, { signal: {} }, { signal: null }, { onProgress: 1 }, []])
    await assert.rejects(api.primeCount(5, options), api.isPrimeGamesError);
});

test("a cancelled call rejects with its reason, ends its workers, and leaves the others", async (t) => {
  const workers = watchWorkers(t);
  const controller = new AbortController();
  const { signal } = controller;
  const x = fresh();
  const isReason = (error) => error === "enough";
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

test("short calls, at once or one after another, let other tasks run", async (t) => {
  // By this clock all work is slow, and nothing else takes time.
  let now = 0;
  let turns = 0;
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

test("progress stays from 0 to 1 when another call counts a neighbour first", SLOW, async () => {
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

test("more close calls than are sorted at once each get their own answer", SLOW, async () => {
  const xs = Array.from({ length: 40_000 }, (_, i) => 1e10 + ((i * 7919) % 40_000));
  const text = `X Y\n${xs.map((x) => `${x} ${455052511 + 800}\n`).join("")}`;
  const limit = BigInt(455052511 + 800);
  const expected = xs.map((x) => (countOf(x) <= limit ? "Chef\n" : "Divyam\n")).join("");
  assert.ok((await api.solve("chef-divyam", text)).output === expected);
});

test("solve appends winners as the main entry does, after its counts, and keeps a byte order mark", async () => {
  const x = fresh();
  const table = `\ufeffname,X,Y\r\nfar,${x},${countOf(x)}\r\n,,\r\nnear,3,1\r\n`;
  const { output } = await api.solve("chef-divyam", table, { append: true });
  assert.equal(output, `\ufeffname,X,Y,Winner\r\nfar,${x},${countOf(x)},Chef\r\n,,\r\nnear,3,1,Divyam\r\n`);
});

test("check counts in workers, and equals the main entry's", async (t) => {
  const workers = watchWorkers(t);
  const x = fresh();
  const input = `Input\n3\n${x} ${countOf(x)}\n3 1\n2021 42\n`;
  const answers = "Divyam\nChef\nDivyam\n";
  const bytes = Buffer.from(answers);
  const checking = api.check("chef-divyam", input, bytes, { threads: 2, limit: 1 });
  bytes.fill(0);
  const report = await checking;
  assert.deepEqual([report.mistaken, report.mismatches.length, workers.all.length], [2, 1, 2]);
  assert.deepEqual(report, sync.check("chef-divyam", input, answers, { limit: 1 }));
});

test("the time left is null at first, then follows the pace, and is 0 at the end", async (t) => {
  // By this clock the whole count takes 100 s, at an even pace.
  let now = 0;
  t.mock.method(performance, "now", () => now);
  const reports = [];
  const onProgress = (share, secondsLeft) => {
    reports.push({ share, secondsLeft });
    now = 100_000 * share;
  };
  await api.primeCount(fresh() + 3e13, { threads: 1, onProgress });
  assert.deepEqual(reports[0], { share: 0, secondsLeft: null });
  assert.deepEqual(reports.at(-1), { share: 1, secondsLeft: 0 });
  const { share, secondsLeft } = reports.find(({ share }) => share > 0.6);
  const ratio = secondsLeft / (100 * (1 - share));
  assert.ok(ratio > 0.5 && ratio < 2, `${secondsLeft} s at ${share}`);
});
