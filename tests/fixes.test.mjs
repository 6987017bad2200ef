import assert from "node:assert/strict";
import { test } from "node:test";
import { check, games, readCases, solve } from "../pkg/index.js";
import { readings } from "./readings.mjs";
import { streamed } from "./support.mjs";

function errorOf(call) {
  try {
    call();
  } catch (error) {
    return error;
  }
  assert.fail("it was read");
}

test("every fix that a whole text offers works, and no message names an option", () => {
  let offered = 0;
  for (const { name, game, input, options } of readings.filter(({ error }) => error)) {
    const { fixes, message } = errorOf(() => solve(game, input, options));
    assert.doesNotMatch(message, /countLine|solveStream/, name);
    for (const { game: other = game, ...change } of fixes) solve(other, input, { ...options, ...change });
    offered += fixes.length;
  }
  assert.ok(offered > 10);
});

test("another game's sample offers that game first, and a list offers countLine", async () => {
  for (const { id, sample } of games) {
    const game = id === "shakti" ? "dota" : "shakti";
    for (const call of [() => solve(game, sample), () => readCases(game, sample), () => check(game, sample, "")])
      assert.deepEqual(errorOf(call).fixes[0], { game: id });
  }
  const [list, fixes] = ["212\n7\n424\n", [{ countLine: false }]];
  assert.throws(() => solve("shakti", list), { fixes });
  await assert.rejects(
    streamed("shakti", Buffer.from(list), {}, () => 3),
    { fixes },
  );
});

test("a slip offers nothing, and neither does a game that could not decide the text", () => {
  assert.throws(() => solve("dota", "1\n2 x\n"), { fixes: [] });
  assert.throws(() => solve("shakti", "1\n1e10 455052511\n", { countLimit: 0 }), { fixes: [{ game: "dota" }] });
});

test("a header in reverse offers no game that would only skip it", () => {
  assert.throws(() => solve("chef-divyam", "maxY,startX\n2,10\n"), { code: "ambiguous", fixes: [] });
});
