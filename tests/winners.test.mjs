import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import * as api from "../pkg/index.js";
import * as plain from "../pkg/rust/full.js";
import { SLOW } from "./slow.mjs";
import { firstWins, freshPackage, MAX, MIB, outputOf, random, streamed, verdict } from "./support.mjs";

plain.initSync({ module: readFileSync(new URL("../pkg/rust/full.wasm", import.meta.url)) });

for (const [name, { shaktiWinner, dotaWinner, chefDivyamWinner }] of [
  ["the package", api],
  ["wasm-bindgen's own output", plain],
]) {
  test(`${name} gives the same verdict for a number, a bigint and a string`, () => {
    const next = random(1);
    for (let i = 0; i < 2000; i++) {
      const [a, b] = [1 + next(10 ** (1 + next(6))), 1 + next(10 ** (1 + next(5)))];
      for (const as of [Number, BigInt, String]) {
        assert.equal(shaktiWinner(as(a)), verdict("shakti", firstWins.shakti(a)));
        assert.equal(dotaWinner(as(a), as(b)), verdict("dota", firstWins.dota(a, b)));
        assert.equal(chefDivyamWinner(as(a), as(b)), verdict("chef-divyam", firstWins["chef-divyam"](a, b)));
      }
    }
  });

  test(`${name} neither wraps nor rounds large values`, () => {
    assert.equal(shaktiWinner(MAX), "Sorry Shaktiman");
    assert.equal(dotaWinner(3, 2 ** 32 + 3), "Master Qiu");
    assert.equal(dotaWinner("2^64-59", MAX - 1n), "Master Qiu");
    assert.equal(dotaWinner(MAX - 1n, MAX - 58n), "God Li");
    assert.equal(chefDivyamWinner(100, 2 ** 32 + 1), "Chef");
  });

  test(`${name} refuses bad arguments by name, and then works as before`, () => {
    const outOfRange = [
      0,
      -0,
      -2,
      2.5,
      Number.NaN,
      Number.POSITIVE_INFINITY,
      2 ** 53,
      -2n,
      MAX + 1n,
      "",
      "0",
      "abc",
      "2.5",
    ];
    const wrongType = [undefined, null, true, {}, [2], Symbol("s"), () => 2, Object.create(null)];
    for (const [values, name, code] of [
      [outOfRange, "RangeError", "invalid-value"],
      [wrongType, "TypeError", "invalid-type"],
    ]) {
      for (const value of values) {
        assert.throws(() => shaktiWinner(value), { name, code, message: /^N / });
        assert.throws(() => dotaWinner(4, value), { name, code, message: /^B / });
        assert.throws(() => chefDivyamWinner(value, 4), { name, code, message: /^X / });
        assert.equal(dotaWinner(4, 4), "God Li");
      }
    }
    assert.throws(() => shaktiWinner(2.5), { message: "N must be a whole number from 1 to 2^64 - 1, but is 2.5." });
    assert.throws(() => shaktiWinner(2 ** 60), /pass a bigint or a string/);
    for (const sign of [1n, -1n]) assert.throws(() => shaktiWinner(sign << 8_000_000n), /more than 38 digits/);
    for (const long of ["9".repeat(1e6), 10n ** 5000n])
      assert.throws(
        () => shaktiWinner(long),
        ({ message }) => message.length < 200,
      );
  });
}

test("batches equal plain arithmetic, and results are copies", () => {
  for (const { id } of api.games) {
    const input = api.generate(id, { cases: 30_000 });
    const { output, cases } = api.solve(id, Buffer.from(input));
    api.solve(id, api.generate(id, { cases: 30_000, seed: 2 }));
    assert.equal(Buffer.from(output.buffer).toString(), outputOf(id, input));
    assert.equal(cases, 30_000);
  }
});

test("nothing is built before it is needed", async (t) => {
  const { api, instances, memory } = await freshPackage(t);
  assert.equal(api.games[0].id, "shakti");
  assert.equal(instances.callCount(), 0);
  api.solve("shakti", "0");
  const start = memory();
  api.dotaWinner(99_999_989, 2 ** 28);
  api.chefDivyamWinner(2 ** 28, 5);
  api.solve("dota", api.generate("dota", { kind: "max" }));
  assert.ok(memory() - start < MIB / 2);
  api.solve("dota", api.generate("dota", { kind: "max", cases: 100_000 }));
  assert.ok(memory() - start > 3 * MIB);
});

test("exact counts match OEIS A006880, in under 64 MiB beside a full sieve", async (t) => {
  const { api, memory } = await freshPackage(t);
  const counts = { 0: 0n, 2: 25n, 8: 5761455n, 9: 50847534n, 11: 4118054813n, 13: 346065536839n, 15: 29844570422669n };
  assert.equal(api.primeCount(2 ** 28), 14630843n);
  for (const [exponent, count] of Object.entries(counts)) assert.equal(api.primeCount(`1e${exponent}`), count);
  assert.deepEqual(
    [0n, 1n].map((less) => api.chefDivyamWinner(1e15, counts[15] - less)),
    ["Chef", "Divyam"],
  );
  assert.ok(memory() < 64 * MIB, `${memory()} bytes`);
  assert.throws(() => api.primeCount(1e15 + 1), { name: "RangeError", code: "undecided" });
  assert.equal(api.primeCount(1e15 + 37, { countLimit: MAX }), counts[15] + 1n);
  assert.deepEqual([10, 100].map(api.primeCount), [4n, 25n]);
});

// Vector division is at its limits only here, where x has more bits than a float.
test(
  "a count above 2^53 matches OEIS A006880 in 48 MiB, and the table around it costs no second one",
  SLOW,
  async (t) => {
    const { api, memory } = await freshPackage(t);
    const [x, count, countLimit] = [10n ** 16n, 279238341033925n, MAX];
    assert.equal(api.primeCount(x, { countLimit }), count);
    assert.ok(memory() < 48 * MIB, `${memory()} bytes`);
    const row = api.outcomeTable("chef-divyam", { x, y: count, width: 100, height: 1, countLimit });
    assert.deepEqual([row.lastIndexOf(1), row.indexOf(0), row.includes(255)], [60, 61, false]);
  },
);

test("with no countLimit, one call is refused past ten long counts, before it starts on them", async (t) => {
  const { api, memory } = await freshPackage(t);
  const closeCall = (x) => `${x} ${api.explain("chef-divyam", x, 1).primeCount.low}\n`;
  const input = Array.from({ length: 20 }, (_, i) => closeCall(1e15 - i * 1e12)).join("");
  const before = memory();
  assert.throws(
    () => api.solve("chef-divyam", input),
    ({ code, line, bounds, message }) =>
      code === "undecided" && line === 11 && bounds.low < bounds.high && message.includes("countLimit"),
  );
  assert.ok(memory() - before < MIB);
});

test("a close call above the counting limit is refused with its bounds", () => {
  const [x, count] = [10n ** 16n, 279238341033925n];
  const { low, high } = api.explain("chef-divyam", x, 1).primeCount;
  assert.ok(low < count && count < high);
  assert.deepEqual(
    [low - 1n, high].map((y) => api.chefDivyamWinner(x, y)),
    ["Divyam", "Chef"],
  );
  for (const y of [low, high - 1n]) {
    assert.throws(() => api.chefDivyamWinner(x, y), {
      name: "RangeError",
      code: "undecided",
      bounds: { low, high },
      message: new RegExp(`^(\\D|${x}|${y})*countLimit(\\D|${x})*$`),
    });
  }
  assert.throws(() => api.solve("chef-divyam", `3\n1 1\n\n${x} ${count}\n1 1\n`), {
    name: "InputError",
    code: "undecided",
    line: 4,
    bounds: { low, high },
  });
});

test("countLimit refuses a close call above it everywhere, even one whose count is remembered", async () => {
  const [x, y] = [1e10, 455052511];
  const input = `3\n3 1\n${x} ${y}\n${x + 1} ${y}\n`;
  assert.equal(api.solve("chef-divyam", input).output, "Divyam\nChef\nChef\n");
  for (const countLimit of [0, BigInt(x - 1), "1e9"]) {
    const [options, code] = [{ countLimit }, "undecided"];
    assert.throws(() => api.chefDivyamWinner(x, y, options), { name: "RangeError", code });
    assert.throws(() => api.explain("chef-divyam", x, y, options), { name: "RangeError", code });
    assert.throws(() => api.solve("chef-divyam", input, options), { code, line: 3, fixes: [] });
    assert.throws(() => api.check("chef-divyam", input, "", options), { code, line: 3 });
    await assert.rejects(
      streamed("chef-divyam", Buffer.from(input), options, () => 5),
      { code, line: 3 },
    );
    assert.deepEqual([...api.outcomeTable("chef-divyam", { x, y, width: 1, height: 1, countLimit })], [255]);
  }
  assert.throws(() => api.solve("chef-divyam", input, { countLimit: x }), { line: 4 });
  assert.throws(() => api.chefDivyamWinner(1, 1, { countLimit: MAX + 1n }), { code: "invalid-value" });
  assert.throws(() => api.chefDivyamWinner(x, y, "more"), { code: "invalid-type" });
});

test("with countLimit 0, the sieve's cap is the exact edge of what is counted", () => {
  assert.equal(api.chefDivyamWinner(2 ** 28, 14630843, { countLimit: 0 }), "Chef");
  assert.throws(() => api.chefDivyamWinner(2 ** 28 + 1, 14630843, { countLimit: 0 }), { code: "undecided" });
});

test("close calls in any order are answered in their places", () => {
  const next = random(2);
  const cases = Array.from({ length: 60 }, () => 3e8 + next(5e7)).map((x) => [x, Number(api.primeCount(x)) - (x % 2)]);
  const expected = cases.map(([x]) => `${verdict("chef-divyam", x % 2 === 0)}\n`).join("");
  assert.equal(api.solve("chef-divyam", cases.join("\n")).output, expected);
});

test("isPrime and parseValue start at 0", () => {
  assert.deepEqual(
    [0, 1, 2, "3,215,031,751", MAX - 58n].map((n) => api.isPrime(n)),
    [false, false, true, false, true],
  );
  assert.deepEqual(
    ["0", " 1e9+7\n", "１ ０００"].map((text) => api.parseValue(text)),
    [0n, 1000000007n, 1000n],
  );
  assert.throws(() => api.parseValue(7), TypeError);
});
