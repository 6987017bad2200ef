import assert from "node:assert/strict";
import { test } from "node:test";
import { explain, games, generate, InputError, readCases, solve } from "../pkg/index.js";
import { readings } from "./readings.mjs";
import { IS_QUICK, SLOW } from "./slow.mjs";
import { freshPackage, MIB, outputOf, random, streamed } from "./support.mjs";

/** Text, bytes and a stream. A stream takes no `append`. */
const waysToSolve = (game, input, options) => [
  async () => Buffer.from(solve(game, input, options).output).toString(),
  async () => Buffer.from(solve(game, Buffer.from(input), options).output).toString(),
  ...(options.append ? [] : [() => streamed(game, Buffer.from(input), options, () => 1 + (input.length >> 9))]),
];

for (const { name, game, input, options, error, says, names, fixes } of readings.filter(({ error }) => error)) {
  test(`refuses ${name}`, async () => {
    for (const way of waysToSolve(game, input, options)) {
      const thrown = await way().then(assert.fail, (thrown) => thrown);
      const { code, line, column, message } = thrown;
      assert.ok(thrown instanceof InputError, message);
      assert.equal(`${code} ${line}:${column}`, error);
      assert.ok(message.startsWith(`Line ${line}, column ${column}: `), message);
      if (says) assert.ok(message.includes(says), message);
      if (names) assert.deepEqual(thrown.names, names);
    }
    if (fixes) assert.throws(() => solve(game, input, options), { fixes });
  });
}

for (const { name, game, input, options, cases, lines, notes } of readings.filter(({ error }) => !error)) {
  test(`reads ${name}`, async () => {
    const linesOf = (items) => items.map(({ line }) => line);
    const listed = readCases(game, input, options);
    assert.equal(listed.map(({ values }) => values.join(" ")).join(", "), cases);
    if (lines) assert.deepEqual(linesOf(listed), lines);
    if (notes) assert.deepEqual(linesOf(solve(game, input, options).notes), notes);
    if (options.append) return;
    const output = listed.map(({ values }) => `${explain(game, ...values).verdict}\n`).join("");
    for (const way of waysToSolve(game, input, options)) assert.equal(await way(), output);
  });
}

test("a header that is understood gets no note", () => {
  assert.deepEqual(solve("dota", "id,B,A\n1,4,2\n").notes, []);
  assert.deepEqual(solve("dota", "p,q\n4,2\n", { columns: ["q", "p"] }).notes, []);
});

/** What a reading gives, without the quoted text, which differs between spellings. */
function reading(game, text) {
  try {
    return { cases: readCases(game, text), notes: solve(game, text).notes };
  } catch ({ code, line }) {
    return { code, line };
  }
}

test("the SIMD path, the tolerant path and any chunks agree", async () => {
  const next = random(1);
  const pick = (...choices) => choices[next(choices.length)];
  for (let round = 0; round < (IS_QUICK ? 80 : 400); round++) {
    const { id } = games[next(2)];
    const lines = generate(id, {
      cases: 1 + next(900),
      seed: round,
      maxValue: pick(9, 1e6, 1e8, 1e12, "2^64-1"),
    }).split("\n");
    if (id === "dota" && next(2)) lines.shift();
    for (let odd = next(4); odd > 0; odd--) {
      const at = next(lines.length);
      lines[at] = pick(
        `${lines[at]} `,
        `\t${lines[at]}`,
        `\n${lines[at]}`,
        `0${lines[at]}`,
        `${lines[at]}.0`,
        `${lines[at]} 1`,
        "0",
        "",
      );
    }
    const text = lines.join(pick("\n", "\r\n", "\r")).replaceAll(" ", pick(" ", " ", "\t", "  "));
    const expected = reading(id, text);
    // An invisible mark before each digit keeps every line off the fast path.
    assert.deepEqual(reading(id, text.replace(/\d/g, "\u200b$&")), expected, `round ${round}`);

    const notes = [];
    const output = await streamed(
      id,
      Buffer.from(text),
      { onNote: (note) => notes.push(note) },
      () => 1 + next(pick(9, 5000)),
    ).catch(({ code, line }) => ({ code, line }));
    if (expected.code) assert.deepEqual(output, expected);
    else assert.deepEqual([output, notes], [solve(id, text).output, expected.notes]);
  }
});

test("long lines are read in pieces, whatever separates their values", () => {
  const input = generate("dota", { cases: 5000 });
  const expected = outputOf("dota", input);
  for (const separator of [" ", "\t", ",", ", ", ";", "\u3000", "&nbsp;"]) {
    const line = input.replace(/\s/g, separator);
    assert.equal(solve("dota", line, { countLine: true }).output, expected, JSON.stringify(separator));
    assert.equal(solve("dota", line.replace(separator, "\n")).output, expected, JSON.stringify(separator));
  }
  const line = `${input.replace(/\s/g, " ")}5`;
  assert.throws(() => solve("dota", line), { code: "count-mismatch", line: 1, column: line.length });
});

test("notes name skipped labels and the judge's limits, and are few", () => {
  const lines = (game, text) => solve(game, text).notes.map(({ line }) => line);
  assert.deepEqual(lines("shakti", "1\n2\n"), []);
  assert.deepEqual(lines("shakti", "Input\n2\n1000001\n1000002\nOutput\nSorry\n"), [1, 3, 5]);
  assert.deepEqual(lines("dota", `1001\n${"1 1\n".repeat(1001)}`), [1]);
  assert.equal(lines("shakti", `${"some title\n".repeat(500)}\n0`).length, 20);
});

test("readCases lists any window", () => {
  const input = generate("dota", { cases: 3000 }).replaceAll("\n", "\n\n");
  const all = readCases("dota", input);
  assert.ok(all.length === 3000 && all.every((one, i) => one.case === i + 1 && one.line === 2 * i + 3));
  for (const [from, count] of [
    [1, 0],
    [700, 900],
    [2999, 5],
    [4000, 1],
  ]) {
    assert.deepEqual(readCases("dota", input, { from, count }), all.slice(from - 1, from - 1 + count));
  }
});

test("too many cases are refused without allocating for them", SLOW, async (t) => {
  const { api, memory } = await freshPackage(t);
  assert.throws(() => api.solve("dota", "20000001\n2 4\n"), { code: "count-mismatch" });
  assert.throws(() => api.solve("dota", "20000000\n99999989 4\n"), { code: "count-mismatch" });
  assert.throws(() => api.generate("dota", { cases: 20_000_001 }), RangeError);
  assert.ok(memory() < 2 * MIB);
  const long = Buffer.alloc(2 * 20_000_010, "1\n").fill("20000001\n\n", 0, 10);
  assert.throws(() => api.solve("shakti", long), { code: "too-many-cases", line: 1, message: /as a stream/ });
  const list = Buffer.alloc(2 * 20_000_001, "1\n");
  assert.throws(() => api.check("shakti", list, "", { countLine: false }), {
    code: "too-many-cases",
    line: 20_000_001,
  });
});

test("arguments of the wrong kind are refused", () => {
  for (const input of [undefined, 5, [49], new Uint16Array(2), new ArrayBuffer(2)]) {
    assert.throws(() => solve("dota", input), { name: "TypeError", message: /string or a Uint8Array/ });
  }
  assert.throws(() => solve("chess", "0"), { name: "RangeError", message: /shakti, dota, chef-divyam/ });
  assert.throws(() => solve("dota", "0", { countLine: "no" }), { name: "TypeError", message: /^countLine/ });
  for (const columns of ["A,B", [1, 2]]) assert.throws(() => solve("dota", "0", { columns }), { code: "invalid-type" });
  for (const columns of [[], ["p"], ["p", "p"], ["p", " "], ["p", "q", "r"]])
    assert.throws(() => solve("dota", "0", { columns }), { name: "RangeError", code: "invalid-value" });
  assert.throws(() => readCases("dota", "0", { from: 0 }), { name: "RangeError", message: /^from/ });
});
