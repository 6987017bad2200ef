import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { cli, temporaryFolder } from "./support.mjs";

const env = { ...process.env, TMPDIR: temporaryFolder() };

/** Stresses a shakti solution, given as the body of a function from N and its index to whether it wins. */
function stress(body, ...flags) {
  const program = `
    const values = require("fs").readFileSync(0, "utf8").trim().split("\\n").slice(1).map(Number);
    const wins = (n, i) => { ${body} };
    console.log(values.map((n, i) => (wins(n, i) ? "Thankyou Shaktiman" : "Sorry Shaktiman")).join("\\n"));`;
  const limit = flags.includes("--time-limit") ? [] : ["--time-limit", "60"];
  return cli(["stress", "shakti", ...limit, ...flags, "--", process.execPath, "-e", program], { env });
}

test("a right solution passes, and nothing is said on a pipe", () => {
  const { status, stdout, stderr } = stress("return n % 2 === 0;", "--rounds", "3");
  assert.deepEqual([status, stderr], [0, ""]);
  assert.match(stdout, /^No failure in 3 rounds and 10\d{4} cases/);
});

test("a wrong answer shrinks to the least value that shows it", () => {
  const { status, stdout } = stress("return n < 54321 && n % 2 === 0;");
  assert.equal(status, 1);
  assert.ok(stdout.endsWith("Input:\n1\n54322\n\nExpected:\nThankyou Shaktiman\n\nActual:\nSorry Shaktiman\n"), stdout);
});

test("a crash shrinks too, and shows the program's own errors", () => {
  const { status, stdout } = stress(
    "if (n > 70000) { console.error('too big'); process.exit(3); } return n % 2 === 0;",
  );
  assert.equal(status, 1);
  assert.match(stdout, /^Crash \(exit status 3\).*Input:\n1\n70001\n.*too big/s);
});

test("a bug that needs two cases keeps two", () => {
  assert.match(stress("return n % 2 === 0 && !values.slice(0, i).includes(97);").stdout, /Input:\n2\n97\n98\n/);
});

test("a program that hangs is ended, and its input is saved", () => {
  const { status, stdout } = stress("for (;;);", "--time-limit", "0.3");
  const [, cases, path] = /^Time-out.*has (\d+) cases, and is saved to (.*)\n$/s.exec(stdout);
  assert.deepEqual([status, readFileSync(path, "utf8").split("\n")[0]], [1, cases]);
});

test("a program that floods is ended", () => {
  const flood = "for (;;) try { require('fs').writeSync(1, 'x'.repeat(9999)); } catch {}";
  assert.match(stress(flood).stdout, /^Too much output/);
});

test("arguments reach the program untouched by a shell", () => {
  const { stdout } = cli(["stress", "shakti", "--", process.execPath, "-p", "process.argv[1]", "$HOME;*", "--help"], {
    env,
  });
  assert.match(stdout, /Actual:\n\$HOME;\*\n/);
});
