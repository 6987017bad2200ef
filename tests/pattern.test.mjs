import assert from "node:assert/strict";
import { test } from "node:test";
import { check, games, generate } from "../pkg/index.js";
import { IS_QUICK } from "./slow.mjs";
import { casesOf, firstWins, hits, isPrime, outputOf, pi, random } from "./support.mjs";

function mixedInput(game, seed = 1, cases = 1000) {
  const lines = ["edge", "random"].map((kind) => generate(game, { kind, seed, cases }).replace(/.*\n/, ""));
  return `${2 * cases}\n${lines.join("")}`;
}

/** Each solution is wrong exactly where the description says. */
for (const [game, description, fits] of [
  ["shakti", "N is 65,536 or more", (n) => n >= 65536],
  ["shakti", "N is prime", isPrime],
  ["dota", "A and B take equally many hits", (a, b) => hits(a) === hits(b)],
  ["dota", "B is odd, composite and two above a prime", (_, b) => b % 2 === 1 && hits(b) === 2],
  ["dota", "A is prime, and B takes three hits", (a, b) => isPrime(a) && hits(b) === 3],
  ["chef-divyam", "π(X) equals Y", (x, y) => pi[x] === y],
  ["chef-divyam", "X is prime, or Y is 1", (x, y) => isPrime(x) || y === 1],
]) {
  test(`the pattern "${description}" is found, with true counts`, () => {
    const input = mixedInput(game);
    const answers = outputOf(game, input, (...values) => firstWins[game](...values) !== fits(...values));
    const cases = casesOf(input).filter((values) => fits(...values)).length;
    assert.deepEqual(check(game, input, answers, { limit: 0 }).pattern, { description, cases, wrong: cases });
  });
}

test("trial division that stops early is traced to the composites that it misses", () => {
  const seemsPrime = (n) => (n < 1e6 ? isPrime(n) : Array.from({ length: 998 }, (_, i) => i + 2).every((d) => n % d));
  const weakHits = (n) => (n === 1 || seemsPrime(n) ? 1 : n % 2 === 0 || seemsPrime(n - 2) ? 2 : 3);
  const input = mixedInput("dota");
  const { pattern, wrong } = check(
    "dota",
    input,
    outputOf("dota", input, (a, b) => weakHits(b) <= weakHits(a)),
  );
  assert.match(pattern.description, /^A or B is, or is two above, a composite with no factor below 100/);
  assert.equal(pattern.wrong, wrong);
});

test("there is none in right answers, in an output that stops, or in answers spoilt at random", () => {
  const next = random(1);
  for (const { id } of games) {
    for (let seed = 0; seed < (IS_QUICK ? 5 : 30); seed++) {
      const input = mixedInput(id, seed, seed % 2 ? 200 : 20);
      const rate = [1e9, 200, 30, 8, 2][seed % 5];
      const answers = outputOf(id, input, (...values) => firstWins[id](...values) !== (next(rate) === 0));
      assert.equal(check(id, input, answers).pattern, null, `${id}, seed ${seed}`);
      assert.equal(check(id, input, answers.slice(0, answers.length / 2)).pattern, null);
    }
  }
});
