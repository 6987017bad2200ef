// Telling one input's output from another's, with no browser.
import assert from "node:assert/strict";
import { test } from "node:test";
import { games, generate } from "../../pkg/index.js";
import { fitOf, isSuspect } from "../../www/batch/fit.js";
import { prefixIn, winnersIn } from "../../www/batch/output.js";
import { planOfTest, testNumberOf, testNumberWith } from "../../www/batch/tests.js";
import { outputOf } from "../support.mjs";

const SLIPS = {
  whole: (answers) => answers,
  "one short": (answers) => answers.slice(0, -1),
  "an early stop": (answers) => answers.slice(0, 60),
  "only the end": (answers) => answers.slice(-80),
  "one left out": (answers) => answers.filter((_, index) => index !== 100),
};

for (const { id } of games)
  test(`in ${id}, a wrong output is suspected under every later test, and never under its own`, () => {
    const rights = [1, 2, 3, 4].map((number) => winnersIn(id, outputOf(id, generate(id, planOfTest(number)))));
    for (const [name, slip] of Object.entries(SLIPS))
      for (const [own, right] of rights.entries()) {
        const given = slip(right.map((winner, index) => (index % 9 === 4 ? 1 - winner : winner)));
        const fits = rights.map((other) => fitOf(given, given.length, other));
        for (const [other, fit] of fits.entries()) {
          if (other > own) assert.ok(isSuspect(fit, fits[own], "earlier", true), `${name}: ${own} under ${other}`);
          if (other < own) assert.ok(!isSuspect(fits[own], fit, "earlier", true), `${name}: ${own} for ${other}`);
        }
      }
  });

test("a solution that is wrong in a third of all cases is still known by its early stop", () => {
  const inputs = [1, 2].map((number) => generate("shakti", planOfTest(number)));
  const rights = inputs.map((input) => winnersIn("shakti", outputOf("shakti", input)));
  for (const [own, input] of inputs.entries()) {
    const given = winnersIn(
      "shakti",
      outputOf("shakti", input, (n) => n % 4 === 0),
    ).slice(0, 200);
    const fits = rights.map((right) => fitOf(given, given.length, right));
    assert.ok(2 * fits[0].mistakes > fits[1].mistakes, "the mistakes alone do not tell");
    assert.equal(isSuspect(fits[1], fits[0], "earlier", true), own === 0);
  }
});

test("a test is known by its plan and by its length, and is never short", () => {
  for (const number of [1, 2, 150, 151, 1000]) {
    const plan = planOfTest(number);
    assert.equal(testNumberOf(plan), number);
    assert.equal(planOfTest(testNumberWith(plan.cases)).cases, plan.cases);
    assert.ok(plan.cases > 100);
  }
  assert.deepEqual([3, 251, 1000].map(testNumberWith), [undefined, undefined, undefined]);
});

test("a prefix is what stands before a verdict that ends its line", () => {
  for (const [output, prefix] of [
    ["Case #1: God Li\r\nCase #2: God Li\r\n", "Case #1:"],
    ["sieve done\n1\tmaster qiu \n", "1"],
    ["God Li\nAnswer=God Li", "Answer="],
    ["God Li Master Qiu\n", undefined],
    ['  puts("God Li");\n', undefined],
  ])
    assert.equal(prefixIn("dota", output), prefix);
});
