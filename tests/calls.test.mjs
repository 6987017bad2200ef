import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { createRequire } from "node:module";
import { test } from "node:test";
import { runInNewContext } from "node:vm";
import * as api from "prime-games";
import { detached, firstWins, MAX, random, root } from "./support.mjs";

const [X, COUNT] = [10n ** 16n, 279238341033925n];

test("outcomes equals plain arithmetic, for every kind of column", () => {
  const next = random(1);
  const kinds = [
    ...[Array, Uint32Array, Int32Array, Float64Array, runInNewContext("Uint32Array")].map((kind) =>
      kind.from.bind(kind),
    ),
    ...[Array, BigUint64Array, BigInt64Array].map((kind) => (values) => kind.from(values, BigInt)),
    (values) => values.map(String),
    (values) => Uint32Array.of(0, ...values).subarray(1),
  ];
  for (const { id, fields } of api.games) {
    const columns = fields.map((_, field) => Array.from({ length: 5000 }, () => 1 + next(field ? 8e4 : 1e6)));
    const expected = Uint8Array.from(columns[0], (x, i) => firstWins[id](x, columns[1]?.[i]));
    for (const [at] of kinds.entries()) {
      const given = columns.map((column, field) => kinds[(at + field) % kinds.length](column));
      assert.deepEqual(api.outcomes(id, ...given), expected);
    }
    assert.deepEqual(api.outcomes(id, ...fields.map(() => [])), new Uint8Array());
  }
  assert.deepEqual([...api.outcomes("dota", [3, MAX - 1n], [2 ** 32 + 3, MAX - 58n])], [0, 1]);
});

test("outcomes counts for close calls, marks those above countLimit, and has the default budget", () => {
  const columns = [
    [X, 1e10, 1e9, 1e10],
    [COUNT, 455052511, 50847533, 455052510],
  ];
  assert.deepEqual([...api.outcomes("chef-divyam", ...columns, undefined)], [255, 1, 0, 0]);
  assert.deepEqual([...api.outcomes("chef-divyam", ...columns, { countLimit: 1e9 })], [255, 255, 0, 255]);
  const xs = Array.from({ length: 20 }, (_, i) => 1e15 - i * 1e12);
  const ys = xs.map((x) => api.explain("chef-divyam", x, 1).primeCount.low);
  assert.throws(() => api.outcomes("chef-divyam", xs, ys), { name: "RangeError", code: "undecided" });
});

test("outcomes refuses a bad value with its field and index, and a bad column", () => {
  const bad = [0, -1, 1.5, 2 ** 53, Number.NaN, 0n, MAX + 1n, "x"].map((value) => [1, value]);
  for (const column of [
    ...bad,
    Uint32Array.of(1, 0),
    Int8Array.of(1, -1),
    BigUint64Array.of(1n, 0n),
    BigInt64Array.of(1n, -1n),
  ])
    assert.throws(() => api.outcomes("dota", [1, 1], column), { code: "invalid-value", field: "B", index: 1 });
  assert.throws(() => api.outcomes("shakti", Array(3)), { code: "invalid-type", field: "N", index: 0 });
  for (const columns of [
    [[1]],
    [[1], {}],
    [[1], "1"],
    [[1], [1], [1]],
    [[1], [1], Uint8Array.of(1)],
    [new Set([1]), [1]],
  ])
    assert.throws(() => api.outcomes("dota", ...columns), { code: "invalid-type" });
  for (const given of [
    ["dota", [1], [1, 2]],
    ["chess", [1]],
    ["shakti", Array(3e7)],
  ])
    assert.throws(() => api.outcomes(...given), { code: "invalid-value" });
});

test("outcomes refuses a column of any kind whose buffer is gone, and takes an empty one", () => {
  for (const kind of [Uint8Array, Int32Array, Uint32Array, Float64Array, BigInt64Array, BigUint64Array]) {
    const buffer = new ArrayBuffer(16, { maxByteLength: 16 });
    const cutOff = new kind(buffer, 0, 2);
    buffer.resize(0);
    for (const column of [detached(new kind(2)), cutOff])
      assert.throws(() => api.outcomes("shakti", column), { name: "RangeError", code: "invalid-value" });
    assert.deepEqual(api.outcomes("shakti", new kind(0)), new Uint8Array());
  }
});

test("outcomes refuses a column that a getter shrinks, and answers the values that it checked", () => {
  const withGetter = (effect) =>
    Object.defineProperty([4, 4], 0, {
      get() {
        effect();
        return 4;
      },
    });
  const resizable = (kind, one) =>
    new kind(new ArrayBuffer(2 * kind.BYTES_PER_ELEMENT, { maxByteLength: 16 })).fill(one);
  for (const [make, shrink] of [
    [() => [2, 2], (column) => column.pop()],
    [() => resizable(Uint32Array, 2), (column) => column.buffer.resize(4)],
    [() => resizable(BigUint64Array, 2n), (column) => column.buffer.resize(0)],
    [() => Uint32Array.of(2, 2), ({ buffer }) => structuredClone(buffer, { transfer: [buffer] })],
  ]) {
    for (const order of [(columns) => columns, (columns) => columns.toReversed()]) {
      const column = make();
      const columns = order([column, withGetter(() => shrink(column))]);
      assert.throws(() => api.outcomes("dota", ...columns), { code: "invalid-value" });
    }
  }
  const first = Uint32Array.of(2, 4);
  assert.deepEqual(
    [
      ...api.outcomes(
        "dota",
        first,
        withGetter(() => first.fill(0)),
      ),
    ],
    [0, 1],
  );
});

const WITH_OPTIONS = [
  (options) => api.chefDivyamWinner(3, 1, options),
  (options) => api.primeCount(3, options),
  (options) => api.explain("dota", 3, 1, options),
  (options) => api.outcomes("shakti", [1], options),
  (options) => api.outcomeTable("shakti", { x: 1, width: 1, height: 1, ...options }),
  (options) => api.winShares("shakti", { x: 1, width: 1, height: 1, stepX: 1, ...options }),
  (options) => api.solve("shakti", "1\n1\n", options),
  (options) => api.solveStream("shakti", options),
  (options) => api.readCases("shakti", "1\n1\n", options),
  (options) => api.check("shakti", "1\n1\n", "", options),
  (options) => api.generate("shakti", options),
];

test("every function refuses an option that none knows, and a signal, but takes another function's", () => {
  const code = "invalid-value";
  for (const call of WITH_OPTIONS) {
    call({ strict: true, countLimit: 0, seed: 1, threads: 2, signal: undefined });
    assert.throws(() => call({ countlimit: 0 }), { code, message: /countlimit.*countLimit/ });
    assert.throws(() => call({ "\u001b[2Jcolumn": 0 }), { code, message: /^[^\p{Cc}]*columns\.$/u });
    assert.throws(() => call({ signal: AbortSignal.abort() }), { code, message: /prime-games\/async/ });
  }
});

test("options in a value's place leave that value missing", () => {
  assert.throws(() => api.explain("dota", 27, { countLimit: 0 }), { code: "invalid-type", message: /^B .* missing/ });
  assert.throws(() => api.explain("dota", 27, new Date()), { code: "invalid-type", message: /^B .* object/ });
});

test("isPrimeGamesError knows the errors of every entry and copy, and no others", () => {
  const require = createRequire(import.meta.url);
  const copies = [api, ...["", "/winners", "/async"].map((entry) => require(`prime-games${entry}`))];
  const calls = [
    () => api.chefDivyamWinner(X, COUNT),
    () => copies[1].solve("chef-divyam", `${X} ${COUNT}`),
    () => copies[2].primeCount(X),
    () => api.shaktiWinner(),
    () => api.primeCount(1, { other: 1 }),
  ];
  const errors = [];
  for (const call of calls) assert.throws(call, (error) => errors.push(error) > 0);
  const others = [Object.assign(new RangeError(), { code: "undecided" }), null, undefined, "undecided"];
  for (const { isPrimeGamesError } of copies) {
    assert.deepEqual([...errors, ...others].filter(isPrimeGamesError), errors);
    assert.deepEqual(
      [...errors, ...others].filter((error) => isPrimeGamesError(error, "undecided")),
      errors.slice(0, 3),
    );
  }
});

test("counts are still remembered once a call needs the full module", () => {
  const script = `import { explain, internals, primeCount } from "prime-games";
    primeCount(1e12), primeCount(1e11), explain("shakti", 2);
    console.log(internals.knownCounts().flatMap(({ x, count }) => [x, count]).join());`;
  const known = execFileSync(process.execPath, ["--input-type=module", "-e", script], { cwd: root, encoding: "utf8" });
  assert.equal(known, "100000000000,4118054813,1000000000000,37607912018\n");
});
