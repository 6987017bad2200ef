import assert from "node:assert/strict";
import { spawn } from "node:child_process";
import { once } from "node:events";
import { existsSync, readdirSync, readFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { test } from "node:test";
import { setTimeout } from "node:timers/promises";
import { explain } from "../pkg/index.js";
import {
  ANSWER,
  awk,
  cwd,
  env,
  file,
  json,
  needing,
  newFolder,
  ON_LINUX,
  preloading,
  REPLAY,
  run,
  SPIN,
  shell,
  stress,
  under,
} from "./stressing.mjs";
import { CLI, cli } from "./support.mjs";

async function until(condition) {
  for (const end = Date.now() + 60_000; !condition(); await setTimeout(10)) assert.ok(Date.now() < end, `${condition}`);
}

function stateOf(id) {
  try {
    return /\) (\w)/.exec(readFileSync(`/proc/${id}/stat`, "utf8"))[1].replace(/[ZX]/, "ended");
  } catch {
    return "ended";
  }
}

const idsIn = (marker) => readFileSync(join(cwd, marker), "utf8").trim().split(/\s+/).map(Number);

/** A test that waits for a condition needs an end, in case the condition never comes. */
const WAITING = { ...ON_LINUX, timeout: 120_000 };

test("a right solution passes with its slowest time, and nothing is said on a pipe", () => {
  const { status, stdout, stderr } = awk("", "--rounds", "3");
  assert.deepEqual([status, stderr], [0, ""]);
  assert.match(stdout, /^No failure in 1\d inputs and 10\d{4} cases\.\nThe slowest run took \d+\.\d\d s/);
  assert.doesNotMatch(stdout, /near the limit| 0 MB/);
});

test("the program gets files, and every variable as it was", () => {
  assert.equal(shell(`test -f /dev/stdin && test -f /dev/stdout && ${ANSWER}`).status, 0);
  const odd = { "my.opt": `$(exit 1) "a" 'b'`, "A B": "=", IFS: "x" };
  const program = file(
    "a=b.sh",
    `#!/usr/bin/awk -f\nBEGIN { print ENVIRON["my.opt"] ENVIRON["A B"] ENVIRON["IFS"] }`,
    0o755,
  );
  const { stdout } = stress([...REPLAY, `./${program}`], { env: { ...env, ...odd } });
  assert.ok(stdout.endsWith(`Actual:\n${Object.values(odd).join("")}\n`), stdout);
});

test("a wrong answer shrinks to the least value that shows it, with its reason and the pattern", () => {
  const { status, stdout } = awk("if (n > 54321) wins = 0", "--cases", "2000");
  assert.equal(status, 1);
  assert.ok(stdout.includes(explain("shakti", 54322).reason), stdout);
  assert.match(stdout, /Pattern: N is even, and N is 54,322 or more: (\d+) of \1 such cases are wrong/);
  assert.ok(stdout.endsWith("Input:\n1\n54322\n\nExpected:\nThankyou Shaktiman\n\nActual:\nSorry Shaktiman\n"), stdout);
});

test("of two bugs, the case that is shown is one that fits the pattern", () => {
  const { stdout } = awk("if (n == 37 || (n > 100 && n % 4 == 0)) wins = !wins");
  assert.match(stdout, /N = 104:.*\nPattern: N is a multiple of 4.*Input:\n1\n104\n/s);
});

test("a bug at an input's own largest value is caught by the small inputs", () => {
  const program = `NR > 1 { n[NR] = $1; if ($1 > top) top = $1 }
    END { for (i = 2; i <= NR; i++) print (n[i] % 2 && (n[i] != 7 || top != 7) ? "Sorry" : "Thankyou"), "Shaktiman" }`;
  assert.match(run([], "awk", program).stdout, /^Wrong answer on a small/);
});

test("stray lines and an output that stops are given as the cause, with no case blamed", () => {
  const stray = awk('if (n > 90) print "debug", n').stdout;
  assert.match(
    stray,
    /^Wrong answer.*\nLine 1 of the output is not an answer: "debug 91". Without it, the answer is right/,
  );
  assert.doesNotMatch(stray, /^(Case|Pattern)/m);
  assert.match(awk("if (NR > 6) exit").stdout, /^Wrong answer.*\nAnswers are missing: the output stops after 5 of 6\./);
});

test("a crash shrinks too, and shows both ends of the program's own errors", () => {
  const script = `read count; while read n; do
    if [ $n -gt 90 ]; then { echo first; yes . | head -n 9000; echo last; } >&2; kill -SEGV $$; fi
    if [ $((n % 2)) = 0 ]; then echo Thankyou Shaktiman; else echo Sorry Shaktiman; fi; done`;
  const { status, stdout } = run([], "sh", "-c", script);
  assert.equal(status, 1);
  assert.match(stdout, /^Crash \(signal SIGSEGV\).*Input:\n1\n91\n.*error:\nfirst\n(\.\n)+…\n(\.\n)+last\n$/s);
  assert.doesNotMatch(stdout, /likely cause|freopen/);
});

test("one very long line of errors keeps its end", () => {
  const { stdout } = shell('printf "%020000d the cause" 0 >&2; exit 3');
  assert.match(stdout, /^Crash \(exit status 3\).*0…0+ the cause\n$/s);
});

test("a bug that needs two cases keeps two", () => {
  assert.match(awk("if (seen) wins = 0; if (n == 97) seen = 1").stdout, /Input:\n2\n97\n\d*[02468]\n/);
});

test("a slow program is told its time and that it was right so far, and its input can be replayed", () => {
  const bug = `if (NR > 301) ${SPIN}`;
  const { status, stdout } = awk(bug, "--time-limit", "0.2", "--cases", "400");
  const [, seconds, cases, path] =
    /^Time-out \(ended after (\S+) s.*right so far.*on (\d+) cases with values up to 1000000.*--cases.*saved to (.*)\n$/s.exec(
      stdout,
    );
  assert.deepEqual([status, seconds > 0.2, readFileSync(path, "utf8").split("\n")[0]], [1, true, cases]);
  assert.equal(awk("", "--input", path).status, 0);
  assert.equal(awk(bug, "--cases", "300", "--rounds", "3").status, 0);
});

test("what was printed before a time-out is checked, but half an answer is not wrong", () => {
  const flags = [...REPLAY, "--time-limit", "0.1"];
  assert.match(awk(`wins = 0; if (NR > 2) ${SPIN}`, ...flags).stdout, /^Wrong answer, and then a time-out.*\nCase 1 /);
  assert.match(awk(`printf "Thank"; ${SPIN}`, ...flags).stdout, /^Time-out/);
});

test("waiting does not count as processor time, but is ended", () => {
  const { stdout } = shell("sleep 600", "--time-limit", "0.1");
  assert.match(stdout, /^Time-out \(still waiting after 1.3 s\)/);
  assert.doesNotMatch(stdout, /freopen/);
});

test("time while the command is suspended counts towards nothing", ON_LINUX, () => {
  // To the command, an hour passes between any two looks at the program, which waits for twenty of them.
  const suspended = preloading(`let hours = 0;
    performance.now = () => {
      if (++hours === 20) require("fs").writeFileSync("woken", "");
      return hours * 3600e3;
    };`);
  const script = `until test -f woken; do sleep 0.05; done; ${ANSWER}`;
  assert.equal(stress([...REPLAY, "--", "sh", "-c", script], suspended).status, 0);
});

test("the memory of all of a program's processes is limited together", ON_LINUX, () => {
  const hold = `awk 'BEGIN { s = "x"; for (i = 0; i < 23; i++) s = s s; system("sleep 600") }'`;
  const { status, stdout } = shell(`for i in 1 2 3 4 5 6 7 8; do ${hold} & done; wait`, "--memory-limit", "50");
  assert.equal(status, 1);
  assert.match(stdout, /^Too much memory \(it reached \d+ MB; the limit is 50 MB\)/);
});

test("output is compared as bytes, and advice is given only where it fits", () => {
  const inUtf16 = file("utf16", Buffer.from("\ufeffThankyou Shaktiman\nSorry Shaktiman\n", "utf16le"));
  assert.match(run(REPLAY, "cat", inUtf16).stdout, /^Wrong answer.*is UTF-16/s);
  assert.match(shell('printf "Thankyou Shaktiman\\0"').stdout, /^Wrong answer(?!.*UTF-16)/s);
  assert.equal(run(REPLAY, "echo", "\ufeffThankyou Shaktiman Sorry Shaktiman").status, 1);
  assert.match(run([], "true").stdout, /freopen.*ONLINE_JUDGE/s);
});

test("a program that floods is ended", () => {
  assert.match(run([], "yes").stdout, /^Too much output/);
});

test("arguments reach the program untouched by a shell, and -- is needed only before its flags", () => {
  assert.match(run(REPLAY, "printf", "%s|", "$HOME;*", "a b", "--help").stdout, /Actual:\n\$HOME;\*\|a b\|--help\|\n/);
  assert.equal(stress(["echo", "Thankyou Shaktiman", "Sorry Shaktiman", ...REPLAY]).status, 0);
  assert.match(stress(["sh", "-c", ANSWER]).stderr, /no option "-c".*put -- before the program/);
});

test("a folder's inputs get a row each, in natural order, and the first failure is explained", () => {
  const inputs = {
    "10.in": "1\n503\n",
    "2 b.IN": "1\n501\n",
    "1.in": "1\n2\n",
    "Z/1.in": "1\n4\n",
    "._1.in": "\0",
    "1.ans": "",
  };
  for (const [name, text] of Object.entries(inputs)) file(`set/${name}`, text);
  const rowsOf = ({ stdout }) =>
    [...stdout.matchAll(/^(\S.*?) {2,}(right|wrong answer|unreadable)/gm)].map((row) => `${row[1]}: ${row[2]}`);
  const failed = awk("if (n > 500) wins = 1", "--input", "set", ...REPLAY);
  assert.deepEqual(
    [failed.status, ...rowsOf(failed)],
    [1, "set/1.in: right", "set/2 b.IN: wrong answer", "set/10.in: wrong answer", "set/Z/1.in: right", "two.in: right"],
  );
  assert.match(
    failed.stdout,
    /right +\d\.\d\d s +(-|≥ [1-9]\d* MB)\n\n3 of 5 inputs passed\.\nWrong answer on set\/2 b\.IN\./,
  );
  assert.equal(awk("", "--input", "set").status, 0);

  const broken = awk("", "--input", file("broken.in", "2\nx\n"), ...REPLAY);
  assert.deepEqual([broken.status, ...rowsOf(broken)], [2, "broken.in: unreadable", "two.in: right"]);
  assert.match(broken.stdout, /^broken\.in: Line 2/m);
  const empty = awk("", "--input", dirname(file("empty/notes.txt", "")));
  assert.deepEqual([empty.status, /no \.in file in "empty"/.test(empty.stderr)], [2, true]);
});

test("a file that no judge would send is blamed, unless the program also fails on a clean copy", () => {
  const marked = file("marked.in", "\ufeff2\n212\n7\n");
  const counting = (answer) =>
    `NR == 1 { t = $1 + 0 } NR > 1 && t-- > 0 { print (${answer} ? "Sorry" : "Thankyou"), "Shaktiman" }`;
  for (const path of [marked, file("titled.in", "Input\n2\n212\n7\n")]) {
    const { status, stdout, stderr } = run(["--input", path], "awk", counting("$1 % 2"));
    assert.deepEqual([status, stdout, stderr.includes(`prime-games: ${path}: `)], [2, "", true]);
  }
  const faulty = json(run(["--json", "--input", marked], "awk", counting("$1 % 2")));
  assert.deepEqual([faulty.status, faulty.verdict, "error" in faulty.runs[0]], [2, null, true]);
  assert.deepEqual(json(run(["--json", "--input", marked], "awk", counting("1"))).mismatch.values, ["2"]);
});

test("a case that is the only wrong one is counted once in its pattern", () => {
  assert.match(awk("if (n == 1000000) wins = 0").stdout, /: 1 of 1 such cases are wrong, and 0 of/);
});

const AS_BASH = `const children = require("child_process"), { spawn } = children;
  children.spawn = (name, args, options) => spawn(name === "/bin/sh" ? "bash" : name, args, { ...options, argv0: "sh" });`;

for (const [name, preload, options] of [
  ["the system's", "", {}],
  ["bash", AS_BASH, needing("bash")],
]) {
  test(`an exit status is told from a signal, where sh is ${name}`, options, () => {
    const said = (script) => stress(["--", "sh", "-c", script], preloading(preload)).stdout;
    assert.match(said("exit 139"), /^Crash \(exit status 139\)(?!.*memory access)/s);
    assert.match(said("kill -ABRT $$"), /^Crash \(signal SIGABRT\)/);
  });
}

test("output that could not be written is the machine's fault, and no verdict", () => {
  // The input fits, and its answers do not.
  const input = file("long.in", `20000\n${"2\n".repeat(20000)}`);
  const program = `trap "" XFSZ; awk 'NR > 1 { print "Thankyou Shaktiman" }'; exit 0`;
  const { status, stdout, stderr } = under(
    "ulimit -f 200",
    "stress",
    "shakti",
    "--input",
    input,
    "--",
    "sh",
    "-c",
    program,
  );
  assert.deepEqual([status, stdout, /temporary folder/.test(stderr)], [2, "", true]);
});

test("the default time limit is the judge's for the language, and at least 2 s", () => {
  // The shell's own limit is a second above it.
  const tell = file("bin/python3.12", "#!/bin/sh\nulimit -t\n", 0o755);
  const limitOf = (game, ...command) => {
    // The least input, so that nothing is shrunk.
    const input = file("least.in", game === "shakti" ? "1\n1\n" : "1\n1 1\n");
    const { limits, output } = json(cli(["stress", game, "--json", "--input", input, "--", ...command], { cwd, env }));
    assert.equal(Number(output), limits.seconds + 1);
    return limits.seconds;
  };
  assert.deepEqual(
    [limitOf("chef-divyam", tell), limitOf("shakti", tell), limitOf("chef-divyam", "sh", "-c", "ulimit -t")],
    [5, 2, 2],
  );
  const slow = cli(["stress", "chef-divyam", "--time-limit", "0.1", "--", "awk", "BEGIN { for (;;); }"], { cwd, env });
  assert.match(slow.stdout, /CodeChef allows 1 s/);
});

test("a reader that leaves early does not turn a failing set into a pass", async () => {
  const inputs = [...REPLAY, "--input", file("odd.in", "1\n3\n")];
  const args = [CLI, "stress", "shakti", ...inputs, "--time-limit", "60", "--", "sh", "-c", ANSWER];
  const command = spawn(process.execPath, args, { cwd, env });
  command.stdout.destroy();
  assert.deepEqual(await once(command, "exit"), [1, null]);
});

const HAS_JUDGES_STACK = { skip: ON_LINUX.skip || needing("cc").skip };

test("the stack holds a 400 MB array, and a thread has at least its usual room", HAS_JUDGES_STACK, () => {
  const source = `#include <pthread.h>\n#include <stdio.h>
    void *work(void *none) { volatile char bytes[6 << 20]; bytes[0] = 1; puts("Sorry Shaktiman"); return none; }
    int main(void) { volatile char bytes[400000004]; bytes[0] = 1; puts("Thankyou Shaktiman");
      pthread_t thread; pthread_create(&thread, 0, work, 0); return pthread_join(thread, 0); }`;
  assert.equal(stress([...REPLAY, file("room.c", source)]).status, 0);
});

test("endless recursion is a crash that names the stack", HAS_JUDGES_STACK, () => {
  const source =
    "int down(int n) { volatile int held[9000]; *held = n; return down(n + 1) + *held; } int main(void) { return down(0); }";
  assert.match(stress([...REPLAY, file("deep.c", source)]).stdout, /^Crash \(signal SIGSEGV\).*\n.*stack/);
  assert.match(
    run(REPLAY, process.execPath, "-e", "(function down() { down(); })()").stdout,
    /likely cause is a stack overflow/,
  );
});

test("a lower stack is named, and Node is given no more than there is", ON_LINUX, () => {
  const source = file("deep.js", "(function down() { down(); })()");
  const { stdout } = under(
    "ulimit -s 16384",
    "stress",
    "shakti",
    "--time-limit",
    "60",
    "--input",
    file("1.in", "1\n1\n"),
    source,
  );
  assert.match(stdout, /^Crash \(exit status 1\).* 16 MB.*RangeError/s);
});

test("a program that cannot start is given its true cause", () => {
  file("plain", "", 0o644);
  file("lost", "#!/no/such/python\n", 0o755);
  file("unknown", "#!/usr/bin/env no-such-python\n", 0o755);
  file("steers", "#!/no/\x1b[2J\u202e\n", 0o755);
  file("foreign", "\x7fELF\0\0\0\0", 0o755);
  file("windows", "#!/bin/sh\r\n", 0o755);
  for (const [command, cause] of [
    ["./missing", "does not exist"],
    ["missing.cpp", "no such file"],
    ["lost", "not on the PATH. For the file in this folder, give ./lost"],
    ["./plain", "not executable"],
    ["./lost", "names /no/such/python"],
    ["./unknown", "names no-such-python"],
    ["./steers", "/no/\\u{1b}[2J\\u{202e}"],
    ["./foreign", "Cannot run"],
    ["./windows", "carriage return"],
    ["two.in", "--input before each"],
  ]) {
    const { status, stderr } = run(REPLAY, command);
    assert.ok(status === 2 && stderr.includes(cause), `${command}: ${stderr}`);
  }
  assert.match(shell("exit 127").stdout, /^Crash \(exit status 127\)/);
  const { status, stderr } = stress(["true"], { env: { ...env, TMPDIR: join(cwd, "two.in") } });
  assert.deepEqual([status, /temporary folder.*Set TMPDIR/.test(stderr)], [2, true]);
});

test("on Windows, a batch file is refused with what to do", () => {
  const onWindows = preloading('Object.defineProperty(process, "platform", { value: "win32" });');
  file("run.cmd", "");
  const { status, stderr } = stress([...REPLAY, "run"], onWindows);
  assert.deepEqual([status, /batch file.*cmd \/c run\n/.test(stderr)], [2, true]);
});

test("what a program leaves running is ended, in whatever group or session", WAITING, async () => {
  const child = "sh -c 'echo $$ >> left; exec sleep 600'";
  const script = `: > left; timeout 600 ${child} & (setsid ${child} &); (env -i ${child} &)
    until [ $(wc -l < left) = 3 ]; do sleep 0.01; done; ${ANSWER}`;
  assert.equal(shell(script).status, 0);
  await until(() => idsIn("left").every((id) => stateOf(id) === "ended"));
});

/** Starts `stress` on a program that waits for ever, and gives the ids of the command and of the program's child. */
async function startWaiting(marker, TMPDIR, ...before) {
  const script =
    'read -r _ _ _ judge _ < /proc/$PPID/stat; sleep 600 & echo $judge $! > "$0.new"; mv "$0.new" "$0"; wait';
  const [command, ...args] = [...before, process.execPath, CLI, "stress", "shakti", ...REPLAY, "--time-limit", "600"];
  const exit = once(
    spawn(command, [...args, "--", "sh", "-c", script, marker], { cwd, env: { ...env, TMPDIR } }),
    "exit",
  );
  await until(() => existsSync(join(cwd, marker)));
  return [exit, ...idsIn(marker)];
}

for (const signal of ["SIGINT", "SIGQUIT"]) {
  test(`${signal} ends the program and what it started, and leaves no file`, WAITING, async () => {
    const TMPDIR = newFolder();
    const [exit, command, child] = await startWaiting(signal, TMPDIR);
    process.kill(command, signal);
    assert.deepEqual([await exit, readdirSync(TMPDIR)], [[null, signal], []]);
    await until(() => stateOf(child) === "ended");
  });
}

test("Ctrl-Z pauses the program too", WAITING, async () => {
  // Only a group that a parent could resume is stopped, and `timeout` makes one.
  const [exit, command, child] = await startWaiting("paused", env.TMPDIR, "timeout", "600");
  process.kill(command, "SIGTSTP");
  await until(() => stateOf(command) === "T" && stateOf(child) === "T");
  process.kill(command, "SIGCONT");
  await until(() => stateOf(child) === "S");
  process.kill(command, "SIGTERM");
  await exit;
  await until(() => stateOf(child) === "ended");
});
