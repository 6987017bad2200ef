import assert from "node:assert/strict";
import { test } from "node:test";
import { explain, games, meanHits, outcomeTable, primeCount, winShares } from "../pkg/index.js";
import { IS_QUICK } from "./slow.mjs";
import { hits, MAX, pi, random } from "./support.mjs";

const next = random(1);

function assertEqualsTables(game, area) {
  const { x, y, width, stepX, stepY } = area;
  for (const [i, share] of winShares(game, area).entries()) {
    const block =
      game === "shakti"
        ? { x: x + i * stepX, height: 1 }
        : { x: x + (i % width) * stepX, y: y + Math.floor(i / width) * stepY, height: stepY };
    const cells = outcomeTable(game, { ...block, width: stepX });
    assert.equal(share, cells.filter(Boolean).length / cells.length, `${JSON.stringify(area)}, block ${i}`);
  }
}

for (const { id } of games) {
  test(`${id}'s shares equal its outcome tables, for short blocks and long`, () => {
    for (let round = 0; round < (IS_QUICK ? 12 : 60); round++) {
      const x = 1 + next(10 ** next(9));
      const y = id === "chef-divyam" ? Math.max(1, Number(primeCount(x)) - next(40)) : 1 + next(10 ** next(9));
      const [long, short] = [2800 + next(500), 1 + next(40)];
      const [stepX, stepY] = [
        [short, 1 + next(9)],
        [long, short],
        [short, long],
      ][round % 3];
      assertEqualsTables(id, { x, y, width: 3, height: 3, stepX, stepY });
    }
  });
}

test("chef-divyam's whole range equals a sum over π", () => {
  const lost = pi.reduce((sum, count) => sum + Math.max(0, count - 1), 0);
  const [share] = winShares("chef-divyam", { x: 1, y: 1, width: 1, height: 1, stepX: 1e6, stepY: 1e6 });
  assert.equal(share, (1e12 - lost) / 1e12);
});

test("beyond the sieve, a block is exact or NaN", () => {
  const { low, high } = explain("chef-divyam", 1e12, 1).primeCount;
  const column = { x: 1e12, y: 2n * low - high, width: 1, height: 3, stepX: 1, stepY: high - low };
  assert.deepEqual([...winShares("chef-divyam", column)], [0, Number.NaN, 1]);
  assertEqualsTables("dota", { x: 1e15, y: 2 ** 28 - 9, width: 2, height: 2, stepX: 30, stepY: 7 });
  const halves = winShares("dota", { x: 1, y: 1, width: 2, height: 1, stepX: 2 ** 28, stepY: 1 });
  assert.deepEqual([...halves], [1, Number.NaN]);
  assert.deepEqual([...winShares("shakti", { x: MAX - 5n, width: 1, height: 2, stepX: 3 })], [2 / 3, 1 / 3]);
});

test("an area that is too large, passes 2^64 - 1 or lacks a step is refused", () => {
  const area = { x: 2, y: 1, width: 1, height: 1, stepX: 1, stepY: 1 };
  for (const change of [{ stepX: MAX }, { stepY: 0 }, { width: 2 ** 11, height: 2 ** 11 + 1 }])
    assert.throws(() => winShares("dota", { ...area, ...change }), { code: "invalid-value" });
  assert.throws(() => winShares("dota", { ...area, stepY: undefined }), { code: "invalid-type" });
});

test("a block's mean hits are those of its totals, and no block passes 2^64 - 1", () => {
  for (const step of [1, 7, 3000])
    for (const [i, mean] of meanHits(2, step, 4).entries()) {
      const each = Array.from({ length: step }, (_, k) => hits(2 + i * step + k));
      assert.equal(mean, each.reduce((sum, count) => sum + count) / step);
    }
  assert.deepEqual([...meanHits(1e12, 1e6, 1)], [Number.NaN]);
  assert.throws(() => meanHits(MAX, 1, 2), { code: "invalid-value" });
});
