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

test("every fix that a whole text offers leads on, and no message names an option", () => {
  let offered = 0;
  for (const { name, game, input, options } of readings.filter(({ error }) => error)) {
    const { fixes, message, line } = errorOf(() => solve(game, input, options));
    assert.doesNotMatch(message, /countLine|solveStream|append|--\w/, name);
    for (const { game: other = game, ...change } of fixes) {
      try {
        solve(other, input, { ...options, ...change });
      } catch (error) {
        // Columns only promise that the header is understood.
        assert.ok(change.columns && error.line > line && error.names.length === 0, `${name}: ${error.message}`);
      }
    }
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
  const list = "212\n7\n424\n";
  const fixes = [{ countLine: false }];
  assert.throws(() => solve("shakti", list), { fixes });
  await assert.rejects(
    streamed("shakti", Buffer.from(list), {}, () => 3),
    { fixes },
  );
});

test("a slip offers nothing, and no fix turns a damaged row into a count", () => {
  for (const input of ["1\n2 x\n", "A\tB\n\t2\n3\t1\n2021\t42\n", "A,B\n2\n4,4\n5,6\n", "\t2\n3\t1\n2021\t42\n"])
    for (const countLine of [undefined, false])
      assert.deepEqual(
        errorOf(() => solve("dota", input, { countLine })).fixes.filter((fix) => fix.countLine),
        [],
        input,
      );
  assert.deepEqual(errorOf(() => solve("shakti", "[3, 5, 7, 11]")).fixes, [{ countLine: false }]);
});

test("other names offer each order of the columns of numbers, in a stream too", async () => {
  const orders = (game, input) =>
    errorOf(() => solve(game, input)).fixes.flatMap(({ columns }) => columns?.join() ?? []);
  assert.deepEqual(orders("dota", "who,left,right\nme,2,4\n"), ["left,right", "right,left"]);
  assert.deepEqual(orders("dota", "p q r\n1 2 4\n"), ["p,q", "p,r", "q,p", "q,r", "r,p", "r,q"]);
  assert.deepEqual(orders("shakti", "id;my value\n1;212\n"), ["id", "my value"]);
  assert.deepEqual(orders("shakti", "Value of N\n212\n"), ["Value of N"]);
  assert.deepEqual(orders("dota", "one,2,4\ntwo,4,4\n"), [], "a row's values are no names");
  await assert.rejects(
    streamed("dota", Buffer.from("p,q\n2,4\n"), {}, () => 3),
    { code: "ambiguous", fixes: [{ columns: ["p", "q"] }, { columns: ["q", "p"] }] },
  );
});
