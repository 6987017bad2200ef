import assert from "node:assert/strict";
import { test } from "node:test";
import { check, games, generate, readCases, solve } from "../pkg/index.js";
import { IS_QUICK } from "./slow.mjs";
import { casesOf, firstWins, hits, hitsWith, isPrime, MAX, outputOf, pi } from "./support.mjs";

const KINDS = ["random", "edge", "max"];

for (const { id, judgeCases, verdicts, fields } of games) {
  test(`${id} input is valid for the judge, repeats for a seed, and often gives each verdict`, () => {
    for (const kind of KINDS) {
      const input = generate(id, { kind, seed: 7 });
      const { output, cases, notes } = solve(id, input, { strict: true });
      assert.deepEqual(notes, []);
      assert.ok(kind !== "max" || cases === judgeCases);
      assert.ok(input === generate(id, { kind, seed: 7 }) && input !== generate(id, { kind, seed: 8 }));
      for (const word of Object.values(verdicts)) assert.ok(output.split(word).length > cases / 5, `${kind}: ${word}`);
    }
  });

  test(`${id} edge cases give each verdict a quarter, and repeat only when the range has too few`, () => {
    for (const maxValue of [5, 30, 1e6]) {
      const values = Array.from({ length: Math.min(maxValue, 1e4) }, (_, i) => i + 1);
      const range =
        fields.length === 1
          ? values.map((n) => [n])
          : values.slice(0, 300).flatMap((x) => values.slice(0, 300).map((y) => [x, y]));
      const supply = [true, false].map((wins) => range.filter((one) => firstWins[id](...one) === wins).length);
      for (const cases of [2, 3, 20, 333, 4000, undefined]) {
        const all = casesOf(generate(id, { kind: "edge", cases, maxValue }));
        const [where, wins] = [`${cases} cases to ${maxValue}`, all.filter((one) => firstWins[id](...one)).length];
        assert.ok(4 * Math.min(wins, all.length - wins) >= all.length, where);
        if (4 * Math.min(...supply) >= all.length && range.length >= all.length)
          assert.equal(new Set(all.map(String)).size, all.length, where);
      }
    }
  });

  test(`${id} obeys cases and maxValue, and can always be answered`, () => {
    for (const kind of KINDS) {
      for (const maxValue of [1n, 2n, 3n, 5n, 26n, 1000n, 10n ** 12n, MAX]) {
        for (const cases of [0, 1, 2000]) {
          const input = generate(id, { kind, cases, maxValue });
          assert.equal(solve(id, input).cases, cases);
          const values = readCases(id, input).flatMap((one) => one.values);
          assert.ok(
            values.every((value) => value <= maxValue),
            `${kind} passes ${maxValue}`,
          );
          assert.ok(
            cases < 2000 || values.some((value) => value > maxValue / 2n),
            `${kind} stays far below ${maxValue}`,
          );
        }
      }
    }
  });
}

function power(base, exponent, modulus) {
  if (exponent === 0n) return 1n;
  return (power(base, exponent / 2n, modulus) ** 2n * (exponent % 2n ? base : 1n)) % modulus;
}

function passesStrongTest(n, base) {
  let exponent = n - 1n;
  while (exponent % 2n === 0n && power(base, exponent, n) === 1n) exponent /= 2n;
  const last = power(base, exponent, n);
  return last === 1n || (last === n - 1n && exponent < n - 1n);
}

const probable = (passes, bases) => (n) =>
  n < 100 ? isPrime(n) : n % 2 === 1 && bases.every((base) => passes(BigInt(n), base));
const passesFermatTest = (n, base) => power(base, n - 1n, n) === 1n;
const race = (count) => (a, b) => count(b) <= count(a);
const trialDivision = (stop) => (n) => {
  for (let d = 2; d < n && !stop(d, n); d++) if (n % d === 0) return false;
  return n > 1;
};

const WRONG = [
  ["shakti", "only powers of two lose", (n) => (n & (n - 1)) !== 0],
  ["shakti", "primes lose", (n) => n > 1 && !isPrime(n)],
  ["shakti", "1 wins", (n) => n % 2 === 0 || n === 1],
  ["shakti", "a table one short", (n) => n < 1e6 && n % 2 === 0],
  ["dota", "a tie goes to the second player", (a, b) => hits(b) < hits(a)],
  ["dota", "1 is no move", race((h) => (h === 1 ? 3 : hits(h)))],
  ["dota", "2 is even, so takes two", race((h) => (h === 2 ? 2 : hits(h)))],
  ["dota", "forgets h - 2", race((h) => (h % 2 && hits(h) === 2 ? 3 : hits(h)))],
  ["dota", "never needs three", race((h) => Math.min(2, hits(h)))],
  ["dota", "stops short of the square root", race(hitsWith(trialDivision((d, n) => d * d >= n)))],
  ["dota", "divides only to 9000", race(hitsWith(trialDivision((d, n) => d * d > n || d > 9000)))],
  [
    "dota",
    "a sloppy test for h - 2 alone",
    race((h) => (hits(h) === 3 && Number.isInteger((h - 2) ** 0.5) && h > 1e4 ? 2 : hits(h))),
  ],
  ["dota", "Fermat's test to four bases", race(hitsWith(probable(passesFermatTest, [2n, 3n, 5n, 7n])))],
  ["dota", "Miller-Rabin to 2, 3 and 5", race(hitsWith(probable(passesStrongTest, [2n, 3n, 5n])))],
  ["dota", "Miller-Rabin for A alone", (a, b) => hits(b) <= hitsWith(probable(passesStrongTest, [2n, 3n, 5n]))(a)],
  ["dota", "Miller-Rabin for B alone", (a, b) => hitsWith(probable(passesStrongTest, [2n, 3n, 5n]))(b) <= hits(a)],
  ["chef-divyam", "< for <=", (x, y) => pi[x] < y],
  ["chef-divyam", "counts below x", (x, y) => pi[x - 1] <= y],
  ["chef-divyam", "x <= 2y", (x, y) => x <= 2 * y],
  ["chef-divyam", "reads past its list of primes", (x, y) => y < 78498 && pi[x] <= y],
  ["chef-divyam", "takes 997 squared for a prime", (x, y) => pi[x] + (x >= 997 ** 2) <= y],
];

for (const [game, name, solution] of WRONG) {
  test(`edge cases catch a wrong ${game} solution: ${name}`, () => {
    for (const seed of IS_QUICK ? [1] : [1, 2, 3]) {
      const input = generate(game, { kind: "edge", seed, cases: game === "chef-divyam" ? 20_000 : undefined });
      const { wrong, mismatches } = check(game, input, outputOf(game, input, solution));
      assert.ok(wrong > 0);
      assert.deepEqual(mismatches[0].values.map(Number), casesOf(input)[mismatches[0].case - 1]);
    }
  });
}

test("the probable-prime solutions are wrong only on pseudoprimes", () => {
  const input = generate("dota");
  for (const [, , solution] of WRONG.filter(([, name]) => /Fermat|Miller/.test(name))) {
    assert.ok(check("dota", input, outputOf("dota", input, solution)).ok);
  }
});

test("bad options are refused", () => {
  assert.throws(() => generate("dota", { kind: "huge" }), { name: "RangeError", message: /random, edge, max/ });
  assert.throws(() => generate("dota", { maxValue: 0 }), { name: "RangeError", message: /^maxValue/ });
  assert.throws(() => generate("dota", { cases: 2e7, maxValue: MAX }), { name: "RangeError", message: /one string/ });
});
