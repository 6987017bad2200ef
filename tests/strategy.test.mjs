// The crate's tests hold play against game-tree search. These hold what crosses into JavaScript.
import assert from "node:assert/strict";
import { test } from "node:test";
import { explain, games, isPrime, outcomeTable, solve, startMatch } from "../pkg/index.js";
import { firstWins, hits, MAX, outputOf, pi } from "./support.mjs";

test("the games are described, frozen, and their samples are answered", () => {
  for (const { id, sample, fields } of games) {
    assert.equal(solve(id, sample).output, outputOf(id, sample));
    assert.throws(() => fields.pop(), TypeError);
  }
});

test("explanations hold their facts and their numbers", () => {
  assert.deepEqual(
    { ...explain("shakti", 60), reason: "" },
    { game: "shakti", verdict: "Thankyou Shaktiman", winner: "first", reason: "", grundy: 2, move: 15n },
  );
  assert.equal(explain("shakti", MAX).move, null);
  assert.match(explain("dota", 27, 4).reason, /2 hits to take 4 = 2 \+ 2.*3 hits to take 27 = 19 \+ 5 \+ 3/);
  for (const total of [...Array.from({ length: 300 }, (_, i) => BigInt(i + 1)), MAX - 1n, MAX]) {
    const moves = explain("dota", total, 1).hits.a;
    assert.ok(moves.every((move) => move === 1n || isPrime(move)) && moves.reduce((a, b) => a + b) === total);
    if (total <= 300n) assert.equal(moves.length, hits(Number(total)));
  }
  assert.deepEqual(explain("chef-divyam", 2021, 42).primeCount, { low: BigInt(pi[2021]), high: BigInt(pi[2021]) });
  for (const values of [[1], [1, 2, 3]]) assert.throws(() => explain("dota", ...values), TypeError);
});

test("an explanation does not depend on earlier calls", () => {
  const before = explain("chef-divyam", 1e9, 5);
  assert.deepEqual(explain("chef-divyam", 1e9, 50847534).primeCount, { low: 50847534n, high: 50847534n });
  assert.deepEqual(explain("chef-divyam", 1e9, 5), before);
});

test("tables equal plain arithmetic, cell by cell", () => {
  const details = { shakti: (n) => Math.log2(n & -n), dota: (a, b) => hits(a) - hits(b) + 2 };
  for (const { id, fields } of games) {
    for (const [show, rule] of [
      ["winner", firstWins[id]],
      ["detail", details[id] ?? firstWins[id]],
    ]) {
      const [x, y, width, height] = [20_000, 2250, 5000, 17];
      const caseAt = (i) => (fields.length === 1 ? [x + i] : [x + (i % width), y + Math.floor(i / width)]);
      const expected = Uint8Array.from({ length: width * height }, (_, i) => rule(...caseAt(i)));
      assert.deepEqual(outcomeTable(id, { x, y, width, height, show }), expected);
    }
  }
  assert.deepEqual(
    [...outcomeTable("chef-divyam", { x: 10n ** 16n, y: 279238341033925n, width: 1, height: 1 })],
    [255],
  );
});

test("a table that cannot be made is refused", () => {
  const area = { x: 1, y: 1, width: 2, height: 2 };
  for (const change of [{ x: MAX }, { y: MAX }, { width: 0 }, { width: 5000, height: 5000 }, { show: "all" }]) {
    assert.throws(() => outcomeTable("dota", { ...area, ...change }), RangeError);
  }
  assert.throws(() => outcomeTable("shakti", { ...area, x: MAX - 2n }), RangeError);
  assert.throws(() => outcomeTable("dota", { ...area, y: undefined }), TypeError);
});

test("a match is immutable, and is played to its end", () => {
  const start = startMatch("dota", 4, 99999989);
  const end = start.play(start.bestMove());
  assert.deepEqual(
    [start.position, start.turn, start.favourite, start.winner],
    [[4n, 99999989n], "first", "first", null],
  );
  assert.deepEqual([end.position, end.winner, end.moves()], [[4n, 0n], "first", []]);
  assert.throws(() => start.position.pop(), TypeError);
  assert.throws(() => end.play(1), { name: "RangeError", code: "illegal-move" });
  assert.deepEqual(startMatch("shakti", 6).moves(), [
    { move: 1n, wins: true },
    { move: 2n, wins: false },
    { move: 3n, wins: true },
  ]);
  assert.equal(startMatch("shakti", 1).winner, "second");
});

test("an illegal move says why", () => {
  assert.throws(() => startMatch("shakti", 60).play(7), /7 does not divide 60.*2\^2 × 3 × 5/);
  assert.throws(
    () => startMatch("dota", 1, MAX).play(4294967279n * 4294967291n),
    /4294967279 × 4294967291 is not prime/,
  );
  assert.throws(() => startMatch("chef-divyam", 5, 2).play(30), /2 × 3 × 5 has 3 distinct prime factors/);
  assert.throws(() => startMatch("chef-divyam", 21, 2), { name: "RangeError", message: /from 1 to 20/ });
});

test("a match says why its favourite wins, and where the nearest lost position is", () => {
  const described = (match) => [match.favourite, match.nearestLost, match.reason];
  assert.deepEqual(described(startMatch("shakti", 60)), ["first", 59n, explain("shakti", 60).reason]);
  assert.match(startMatch("shakti", 60).play(2).reason, /^58 is even\. Kilwish subtracts/);
  assert.match(startMatch("dota", 27, 9).play(2).reason, /^Master Qiu needs 3 hits to take 27.*God Li needs fewer/);
  assert.deepEqual(described(startMatch("dota", 4, 2).play(2)), ["first", null, "Master Qiu has no hit points left."]);
  const board = startMatch("chef-divyam", 5, 1);
  assert.match(described(board).join(), /^second,120,120 is a multiple of 6, the product of the first 2 primes/);
  assert.match(described(board.play(7)).join(), /^second,108,113 is 5 more than a multiple of 6.* Divyam can take 5/);
});
