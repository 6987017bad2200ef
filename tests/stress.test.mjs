import assert from "node:assert/strict";
import { spawn } from "node:child_process";
import { once } from "node:events";
import { existsSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { readFile } from "node:fs/promises";
import { join } from "node:path";
import { test } from "node:test";
import { setTimeout } from "node:timers/promises";
import { explain } from "../pkg/index.js";
import { CLI, cli, temporaryFolder } from "./support.mjs";

const cwd = temporaryFolder();
const env = { ...process.env, TMPDIR: temporaryFolder() };
writeFileSync(join(cwd, "two.in"), "2\n212\n7\n");
const REPLAY = ["--input", "two.in"];
const RIGHT = "return n % 2 === 0;";

const run = (flags, ...program) => cli(["stress", "shakti", ...flags, "--", ...program], { cwd, env });

/** Stresses a shakti solution, given as the body of a function from N and its index to whether it wins. */
function stress(body, ...flags) {
  const program = `
    const fs = require("fs"), values = fs.readFileSync("/dev/stdin", "utf8").trim().split("\\n").slice(1).map(Number);
    let say = (text) => fs.writeSync(1, text + "\\n");
    const wins = (n, i) => { ${body} };
    values.forEach((n, i) => { const word = wins(n, i) ? "Thankyou" : "Sorry"; say(word + " Shaktiman"); });`;
  return run(
    flags.includes("--time-limit") ? flags : ["--time-limit", "60", ...flags],
    process.execPath,
    "-e",
    program,
  );
}

test("a right solution passes with its slowest time, and nothing is said on a pipe", () => {
  const { status, stdout, stderr } = stress(RIGHT, "--rounds", "3");
  assert.deepEqual([status, stderr], [0, ""]);
  assert.match(stdout, /^No failure in 1\d inputs and 10\d{4} cases\.\nThe slowest run took \d+\.\d\d s/);
});

test("a pass notes an unusual layout, and a time above SPOJ's limit", () => {
  const body = `say = (text) => fs.writeSync(1, text + " "); while (process.cpuUsage().user < 11e5); ${RIGHT}`;
  const { status, stdout, stderr } = stress(body, ...REPLAY);
  assert.deepEqual([status, /SPOJ allows 1 s/.test(stdout), /not one to a line/.test(stderr)], [0, true, true]);
});

test("the program gets files, and all the stack that is allowed", () => {
  const script = 'test -f /dev/stdin && test -f /dev/stdout && test "$(ulimit -s)" = "$(ulimit -H -s)"';
  const { status } = run(REPLAY, "sh", "-c", `${script} && echo Thankyou Shaktiman Sorry Shaktiman`);
  assert.equal(status, 0);
});

test("a wrong answer shrinks to the least value that shows it, with its reason and the pattern", () => {
  const { status, stdout } = stress("return n < 54321 && n % 2 === 0;");
  assert.equal(status, 1);
  assert.ok(stdout.includes(explain("shakti", 54322).reason), stdout);
  assert.match(stdout, /Pattern: N is even, and N is 5\d,\d{3} or more: (\d+) of \1 such cases are wrong/);
  assert.ok(stdout.endsWith("Input:\n1\n54322\n\nExpected:\nThankyou Shaktiman\n\nActual:\nSorry Shaktiman\n"), stdout);
});

test("a bug at an input's own largest value is caught by the small inputs", () => {
  assert.match(
    stress(`if (n === Math.max(...values) && n === 7) return true; ${RIGHT}`).stdout,
    /^Wrong answer on a small/,
  );
});

test("a crash shrinks too, and shows both ends of the program's own errors", () => {
  const body = `if (n > 70000) { console.error("first" + "\\n.".repeat(9000) + "last"); process.kill(process.pid, "SIGSEGV"); } ${RIGHT}`;
  const { status, stdout } = stress(body);
  assert.equal(status, 1);
  assert.match(stdout, /^Crash \(signal SIGSEGV\).*Input:\n1\n70001\n.*error:\nfirst\n(\.\n)+…\n(\.\n)+\.last\n$/s);
});

test("one very long line of errors keeps its end", () => {
  const body = 'fs.writeSync(2, "x".repeat(20000) + "the cause"); process.exit(3);';
  assert.match(stress(body, ...REPLAY).stdout, /^Crash \(exit status 3\).*x…x+the cause\n$/s);
});

test("a bug that needs two cases keeps two", () => {
  assert.match(stress("return n % 2 === 0 && !values.slice(0, i).includes(97);").stdout, /Input:\n2\n97\n\d*[02468]\n/);
});

test("a slow program is told that it was right so far, and its input can be replayed", () => {
  const body = `while (i > 300); ${RIGHT}`;
  const { status, stdout } = stress(body, "--time-limit", "0.5");
  const [, cases, path] =
    /^Time-out.*right so far.*on (\d+) cases with values up to 1000000.*--cases.*saved to (.*)\n$/s.exec(stdout);
  assert.deepEqual([status, readFileSync(path, "utf8").split("\n")[0]], [1, cases]);
  assert.equal(stress(RIGHT, "--input", path).status, 0);
  assert.equal(stress(body, "--cases", "300", "--rounds", "3").status, 0);
});

test("what was printed before a time-out is checked, but half an answer is not wrong", () => {
  const flags = [...REPLAY, "--time-limit", "0.5"];
  assert.match(stress("while (i); return false;", ...flags).stdout, /^Wrong answer, and then a time-out/);
  assert.match(stress('fs.writeSync(1, "Thank"); for (;;);', ...flags).stdout, /^Time-out/);
});

test("waiting does not count as processor time, but is ended", () => {
  assert.match(
    run([...REPLAY, "--time-limit", "0.1"], "sleep", "600").stdout,
    /^Time-out \(still waiting after 1.3 s\)/,
  );
  const script = "sleep 1.2; echo Thankyou Shaktiman Sorry Shaktiman";
  assert.equal(run([...REPLAY, "--time-limit", "1"], "sh", "-c", script).status, 0);
});

test("output is compared as bytes, and none at all is asked about", () => {
  const inUtf16 = stress(`say = (text) => fs.writeSync(1, Buffer.from(text + "\\n", "utf16le")); ${RIGHT}`, ...REPLAY);
  assert.deepEqual([inUtf16.status, /looks like UTF-16/.test(inUtf16.stdout)], [1, true]);
  assert.equal(run(REPLAY, "echo", "\ufeffThankyou Shaktiman Sorry Shaktiman").status, 1);
  assert.match(run([], "true").stdout, /freopen.*ONLINE_JUDGE/s);
});

test("a program that floods is ended", () => {
  assert.match(run([], "yes").stdout, /^Too much output/);
});

test("arguments reach the program untouched by a shell", () => {
  assert.match(run(REPLAY, "printf", "%s|", "$HOME;*", "a b", "--help").stdout, /Actual:\n\$HOME;\*\|a b\|--help\|\n/);
});

test("a program that cannot start is given its true cause", () => {
  for (const [name, content, mode] of [
    ["plain", "", 0o644],
    ["lost", "#!/no/such/python\n", 0o755],
    ["windows", "#!/bin/sh\r\n", 0o755],
  ]) {
    writeFileSync(join(cwd, name), content, { mode });
  }
  for (const [command, cause] of [
    ["./missing", "does not exist"],
    ["lost", "not on the PATH. For the file in this folder, give ./lost"],
    ["./plain", "not executable"],
    ["./lost", "names /no/such/python"],
    ["./windows", "carriage return"],
  ]) {
    const { status, stderr } = run([], command);
    assert.ok(status === 2 && stderr.includes(cause), `${command}: ${stderr}`);
  }
  assert.match(run(REPLAY, "sh", "-c", "exit 127").stdout, /^Crash \(exit status 127\)/);
  const { status, stderr } = cli(["stress", "shakti", "--", "true"], { env: { ...env, TMPDIR: join(cwd, "two.in") } });
  assert.deepEqual([status, /temporary folder.*Set TMPDIR/.test(stderr)], [2, true]);
});

for (const signal of ["SIGINT", "SIGQUIT"]) {
  test(`${signal} ends the program and what it started, and leaves no file`, async () => {
    const [TMPDIR, marker] = [temporaryFolder(), join(cwd, signal)];
    const program = ["sh", "-c", 'sleep 600 & echo $! > "$0.new"; mv "$0.new" "$0"; wait', marker];
    const args = [CLI, "stress", "shakti", "--time-limit", "600", "--", ...program];
    const command = spawn(process.execPath, args, { cwd, env: { ...env, TMPDIR } });
    while (!existsSync(marker)) await setTimeout(20);
    command.kill(signal);
    assert.deepEqual([await once(command, "exit"), readdirSync(TMPDIR)], [[null, signal], []]);
    const status = `/proc/${Number(readFileSync(marker, "utf8"))}/stat`;
    const isAlive = () =>
      readFile(status, "utf8").then(
        (text) => !text.includes(") Z"),
        () => false,
      );
    for (let tries = 0; await isAlive(); tries++)
      assert.ok((await setTimeout(20, tries)) < 1000, "it is still running");
  });
}
