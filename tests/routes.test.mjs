// What `internals` tells the page of the way to a count.
import assert from "node:assert/strict";
import { test } from "node:test";
import { freshPackage } from "./support.mjs";

const X = 10n ** 12n;

test("a route is a count, and after that count is known or a walk", async (t) => {
  const { internals, primeCount } = (await freshPackage(t)).api;
  const kinds = () => [X, X + 1000n, 2n * X].map((x) => internals.routeTo(x).kind);
  assert.deepEqual(kinds(), ["count", "count", "count"]);
  primeCount(X);
  assert.deepEqual(kinds(), ["known", "walk", "count"]);
  assert.ok(internals.routeTo(X + 1000n).cost < internals.routeTo(2n * X).cost);
});

test("routes together are a count if any is one, but for those that a count under way will serve", async (t) => {
  const { routeTo, routeToAll } = (await freshPackage(t)).api.internals;
  const xs = BigUint64Array.of(X, 2n * X);
  assert.deepEqual(routeToAll(xs), { kind: "count", cost: routeTo(X).cost + routeTo(2n * X).cost });
  assert.equal(routeToAll(xs, BigUint64Array.of(X + 1000n)).kind, "count");
  assert.equal(routeToAll(xs, BigUint64Array.of(X + 1000n, 2n * X)).kind, "walk");
  assert.deepEqual(routeToAll(xs, xs), { kind: "known" });
});

test("an input's close calls are listed in rising order, and none is counted", async (t) => {
  const { internals } = (await freshPackage(t)).api;
  const input = Buffer.from("4\n1e18 24739954287740860\n1e19 5\n1e12 37607912018\n100 25\n");
  assert.deepEqual(internals.closeCalls("chef-divyam", input), BigUint64Array.of(X, 10n ** 18n));
  assert.equal(internals.knownCounts().length, 0);
  assert.throws(() => internals.closeCalls("chef-divyam", Buffer.from("1\n2 x\n")), { name: "InputError", line: 2 });
});

test("a count that cannot be right is not learnt", async (t) => {
  const { internals } = (await freshPackage(t)).api;
  assert.throws(() => internals.learnCounts([{ x: X, count: 5n }]), { code: "invalid-value" });
});

test("a duration is no finer than an estimate can be true", async (t) => {
  const { duration } = (await freshPackage(t)).api.internals;
  assert.deepEqual([0, 3.2, 47, 100, 7000].map(duration), ["1 s", "4 s", "45 s", "2 min", "2 h"]);
});
