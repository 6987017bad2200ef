import assert from "node:assert/strict";
import { test } from "node:test";
import { check, games, generate, readCases, solve } from "../pkg/index.js";
import { SLOW } from "./slow.mjs";
import { random, streamed } from "./support.mjs";

const strict = { strict: true };

/** The first line that a validator would refuse, or 0. */
function firstFault({ fields, judgeCases }, text) {
  const lines = text.split(/(?<=\n)/);
  const fits = (line, limits) =>
    /^[1-9]\d*( [1-9]\d*)*\n$/.test(line) &&
    line.split(" ").length === limits.length &&
    line.split(" ").every((value, i) => Number(value) <= limits[i]);
  const limits = fields.map((field) => field.judgeLimit);
  return 1 + lines.findIndex((line, i) => !fits(line, i ? limits : [judgeCases]) || i > Number(lines[0]));
}

test("strict reading agrees with a plain validator on text that can be read", SLOW, async () => {
  const next = random(1);
  const dirt = [" ", "\n", "\r", "\t", "0", "9", "+", "\ufeff", "\u00a0", ",", "Input\n", "000000", ""];
  const seen = new Set();
  for (let round = 0; round < 3000; round++) {
    const game = games[next(games.length)];
    const clean = generate(game.id, { cases: 1 + next(3), seed: round });
    const at = next(clean.length + 1);
    const text = clean.slice(0, at) + dirt[next(dirt.length)] + clean.slice(at + next(2));
    const outcome = (call) =>
      Promise.resolve()
        .then(call)
        .then(
          () => "read",
          ({ code, line }) => `${code} ${line}`,
        );
    const [tolerant, line] = [await outcome(() => solve(game.id, text)), firstFault(game, text)];
    const expected = tolerant === "read" && line > 0 ? `not-strict ${line}` : tolerant;
    assert.equal(await outcome(() => solve(game.id, text, strict)), expected, JSON.stringify(text));
    if (!/too-many/.test(expected))
      assert.equal(await outcome(() => streamed(game.id, Buffer.from(text), strict, () => 2)), expected);
    seen.add(expected.split(" ")[0]);
  }
  assert.ok(seen.has("read") && seen.has("not-strict"));
});

test("every reader of whole text takes the option, and says what it expected", () => {
  const error = { code: "not-strict", line: 2, column: 3, message: /limit for B is 100000000, but it is 100000001/ };
  assert.throws(() => readCases("dota", "1\n2 100000001\n", strict), error);
  assert.throws(() => check("dota", "1\n2 100000001\n", "", strict), error);
  for (const [input, options] of [["0\n"], [Buffer.from("\ufeff1\n2\n", "utf16le")], ["1\n2\n", { countLine: false }]])
    assert.throws(() => solve("shakti", input, { ...strict, ...options }), { code: "not-strict", line: 1 });
});
