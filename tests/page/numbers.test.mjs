import assert from "node:assert/strict";
import { test } from "node:test";
import { percent } from "../../www/numbers.js";

test("a share has the decimals that its cases need, and is 0% or 100% only if it is", () => {
  for (const [wins, cases, written] of [
    [5, 11, "45%"],
    [342, 432, "79.2%"],
    [0, 432, "0%"],
    [432, 432, "100%"],
    [1, 999, "0.1%"],
    [998, 999, "99.9%"],
    [1, 1000, "0.1%"],
    [1, 999_999, "0.0001%"],
    [1, 1e9, "under 0.0001%"],
    [1e9 - 1, 1e9, "over 99.9999%"],
  ])
    assert.equal(percent(wins / cases, BigInt(cases)), written);
  assert.equal(percent(1 / 3), "33.3333%");
});
