// No result here depends on speed. A program that should pass has a minute, and one that should not never ends.
import assert from "node:assert/strict";
import { spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import { existsSync, mkdirSync, mkdtempSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { test } from "node:test";
import { setTimeout } from "node:timers/promises";
import { explain } from "../pkg/index.js";
import { CLI, cli, temporaryFolder } from "./support.mjs";

const cwd = temporaryFolder();
const newFolder = () => mkdtempSync(join(cwd, "folder-"));
const env = { ...process.env, TMPDIR: newFolder() };

function file(name, content, mode) {
  mkdirSync(dirname(join(cwd, name)), { recursive: true });
  writeFileSync(join(cwd, name), content, { mode });
  return name;
}

const REPLAY = ["--input", file("two.in", "2\n212\n7\n")];
const ANSWER = "echo Thankyou Shaktiman; echo Sorry Shaktiman";
const ON_LINUX = { skip: process.platform !== "linux" && "only Linux tells about processes" };
const needing = (tool) => ({ skip: spawnSync(tool, ["--version"]).status !== 0 && `${tool} is not installed` });

const stress = (args, options) =>
  cli(["stress", "shakti", ...(args.includes("--time-limit") ? [] : ["--time-limit", "60"]), ...args], {
    cwd,
    env,
    ...options,
  });
const run = (flags, ...program) => stress([...flags, "--", ...program]);
const shell = (script, ...flags) => run([...REPLAY, ...flags], "sh", "-c", script);

/** Stresses a right solution in awk, which starts in a millisecond, with `bug` run before each answer. */
const awk = (bug, ...flags) =>
  run(flags, "awk", `NR > 1 { n = $1; wins = n % 2 == 0; ${bug}; print (wins ? "Thankyou" : "Sorry"), "Shaktiman" }`);
const SPIN = "{ fflush(); for (;;); }";

async function until(condition) {
  while (!condition()) await setTimeout(10);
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

test("a pass notes an unusual layout, its memory, and a time near its limit or above SPOJ's", ON_LINUX, () => {
  const program = `const held = Buffer.alloc(100 << 20, 1), used = () => process.cpuUsage().user + process.cpuUsage().system;
    while (used() < 11e5); console.log("Thankyou Shaktiman Sorry Shaktiman"); held.at(0);`;
  const { status, stdout, stderr } = run([...REPLAY, "--time-limit", "2"], process.execPath, "-e", program);
  assert.equal(status, 0);
  assert.match(stdout, /near the limit of 2 s.*SPOJ allows 1 s.*memory peaked at 1\d\d MB/s);
  assert.match(stderr, /^note: the output, line 1: .*not one to a line/);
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
  const { status, stdout } = awk("if (n > 54321) wins = 0");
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
  const { status, stdout } = awk(bug, "--time-limit", "0.2");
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
  const script = `read -r _ _ _ judge _ < /proc/$PPID/stat; kill -STOP $judge; sleep 2; kill -CONT $judge; sleep 0.1`;
  assert.equal(shell(`${script}; ${ANSWER}`, "--time-limit", "0.2").status, 0);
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

test("a reader that leaves early does not turn a failing set into a pass", async () => {
  const inputs = [...REPLAY, "--input", file("odd.in", "1\n3\n")];
  const args = [CLI, "stress", "shakti", ...inputs, "--time-limit", "60", "--", "sh", "-c", ANSWER];
  const command = spawn(process.execPath, args, { cwd, env });
  command.stdout.destroy();
  assert.deepEqual(await once(command, "exit"), [1, null]);
});

/** Each is right only if it is built as a judge builds it. */
const SOURCES = [
  ["cc", "-1 a.c", '#include <stdio.h>\n#if defined ONLINE_JUDGE && __OPTIMIZE__\nint main() { puts("@"); }\n#endif'],
  [
    "c++",
    "main.cpp",
    'extern "C" int puts(const char *);\n#ifdef ONLINE_JUDGE\nint main() { auto n = puts("@"); }\n#endif',
  ],
  ["rustc", "1 a.b.rs", '#[cfg(all(ONLINE_JUDGE, not(debug_assertions)))] fn main() { println!("@"); }'],
  [
    "javac",
    "solution.java",
    `\ufeffpackage a.b; // public class Old {
    class Helper { char brace = '{'; public class Inner {} }
    public final class Main { public static void main(String[] a) { if (Boolean.getBoolean("ONLINE_JUDGE")) System.out.println("@"); } }`,
  ],
  ["python3", "a.py", 'import os\nopen("log", "w")\nif os.environ["ONLINE_JUDGE"]: print("@")'],
  [
    "node",
    "a.js",
    'const down = (n) => n && down(n - 1) + 1; down(1e5); if (process.env.ONLINE_JUDGE) console.log("@");',
  ],
];

for (const [tool, name, code] of SOURCES) {
  test(`${name} is built and run, and leaves no file`, needing(tool), () => {
    const [folder, TMPDIR] = [newFolder(), newFolder()];
    // Every file on a Windows disk is executable.
    writeFileSync(join(folder, name), code.replace("@", "Thankyou Shaktiman\\nSorry Shaktiman"), { mode: 0o755 });
    const { status, stdout, stderr } = stress(["--input", join(cwd, "two.in"), "--", name], {
      cwd: folder,
      env: { ...env, TMPDIR },
    });
    assert.equal(status, 0, stdout + stderr);
    assert.match(stderr, /^Build: \S+ -/);
    assert.deepEqual([readdirSync(folder), readdirSync(TMPDIR)], [[name], []]);
  });
}

test("a compile error is shown whole", needing("cc"), () => {
  const uses = Array.from({ length: 15 }, (_, i) => `int f${i}(void) { return missing_${i}; }\n`);
  const { status, stdout, stderr } = stress([file("broken.c", uses.join(""))]);
  assert.deepEqual([status, stdout, new Set(stderr.match(/missing_\d+/g)).size], [2, "", 15]);
});

test("a missing compiler is named, and a script that can run by itself does", () => {
  const { status, stderr } = stress([file("a.rs", "")], { env: { ...env, PATH: cwd } });
  assert.deepEqual([status, /a\.rs is Rust, but rustc is not on the PATH/.test(stderr)], [2, true]);
  const script = stress([...REPLAY, `./${file("shell.py", `#!/bin/sh\n${ANSWER}\n`, 0o755)}`]);
  assert.deepEqual([script.status, script.stderr], [0, ""]);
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

test("a program that cannot start is given its true cause", () => {
  file("plain", "", 0o644);
  file("lost", "#!/no/such/python\n", 0o755);
  file("windows", "#!/bin/sh\r\n", 0o755);
  for (const [command, cause] of [
    ["./missing", "does not exist"],
    ["missing.cpp", "no such file"],
    ["lost", "not on the PATH. For the file in this folder, give ./lost"],
    ["./plain", "not executable"],
    ["./lost", "names /no/such/python"],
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
  const pretence = file("windows.cjs", 'Object.defineProperty(process, "platform", { value: "win32" });');
  file("run.cmd", "");
  const { status, stderr } = stress([...REPLAY, "run"], { env: { ...env, NODE_OPTIONS: `--require ./${pretence}` } });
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
