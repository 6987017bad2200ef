import assert from "node:assert/strict";
import { spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import { existsSync, mkdirSync, openSync, readdirSync, readFileSync, symlinkSync, writeFileSync } from "node:fs";
import { get } from "node:http";
import { dirname, join } from "node:path";
import { Readable } from "node:stream";
import { text } from "node:stream/consumers";
import { test } from "node:test";
import { check, explain, games, generate, solve } from "../pkg/index.js";
import { SLOW } from "./slow.mjs";
import { CLI, cli, MIB, outputOf, root, temporaryFolder } from "./support.mjs";

const folder = temporaryFolder();
function file(name, content) {
  mkdirSync(dirname(join(folder, name)), { recursive: true });
  writeFileSync(join(folder, name), content);
  return join(folder, name);
}
const outcome = ({ status, stdout, stderr }) => [status, stdout, stderr];

test("solve answers a file or a pipe, with notes on standard error", () => {
  const input = "Input\n2\n2 4\n4 4\n";
  const expected = [0, "Master Qiu\nGod Li\n", 'note: line 1: Skipped the title "Input".\n'];
  assert.deepEqual(outcome(cli(["solve", "dota", file("a b.in", input)])), expected);
  assert.deepEqual(outcome(cli(["solve", "dota"], { input })), expected);
  assert.equal(cli(["solve", "shakti", "--no-count-line"], { input: "7\n" }).stdout, "Sorry Shaktiman\n");
  const large = generate("chef-divyam", { kind: "max", cases: 1_400_000 });
  assert.ok(cli(["solve", "chef-divyam", file("large.in", large)]).stdout === solve("chef-divyam", large).output);
  assert.match(cli(["solve", "dota", "--strict"], { input: "1\r\n2 4\r\n" }).stderr, /found a carriage return/);
});

test("a judge-size input with an error prints no answers", () => {
  const { status, stdout, stderr } = cli(["solve", "shakti"], { input: `${generate("shakti", { kind: "max" })}5\n` });
  assert.deepEqual([status, stdout], [2, ""]);
  assert.match(stderr, /^prime-games: Line 100001, column 1: .*\nTry: prime-games solve shakti --no-count-line\n$/);
});

test("each fix is printed as a command that works", () => {
  const path = file("it's dota.in", "3\n2 4\n4 4\n99999989 4\n");
  const [, command] = /^Try: prime-games (.*)$/m.exec(cli(["solve", "shakti", path, "--strict"]).stderr);
  const { stdout } = spawnSync("sh", ["-c", `"$0" "$1" ${command}`, process.execPath, CLI], { encoding: "utf8" });
  assert.deepEqual([command.endsWith("--strict"), stdout], [true, "Master Qiu\nGod Li\nMaster Qiu\n"]);
});

test("a huge wrong count gets the count's error, named or piped", () => {
  const input = "99999989\n4\n";
  const piped = outcome(cli(["solve", "shakti"], { input }));
  assert.match(piped[2], /promises 99999989 cases, but the input ends after 1.*\n.*--no-count-line/);
  assert.equal(cli(["solve", "shakti", file("huge.in", input)]).stderr.split("\n")[0], piped[2].split("\n")[0]);
  assert.match(cli(["check", "shakti", join(folder, "huge.in"), "-"]).stderr, /promises 99999989 cases/);
});

test("an unwritable standard error changes no exit status", () => {
  const stdio = ["pipe", "pipe", openSync(file("read-only", ""), "r")];
  const statuses = ["Input\n1\n2 4\n", "1\n2 x\n"].map((input) => cli(["solve", "dota"], { input, stdio }).status);
  assert.deepEqual(statuses, [0, 2]);
});

test("more cases than one call takes pass through in under 64 MiB of WebAssembly memory", SLOW, async () => {
  const watcher = file(
    "watch.cjs",
    `WebAssembly.Instance = class extends WebAssembly.Instance {
    constructor(...args) { super(...args); process.on("exit", () => console.error(this.exports.memory.buffer.byteLength)); }
  };`,
  );
  const child = spawn(process.execPath, ["--require", watcher, CLI, "solve", "chef-divyam"]);
  const chunk = Buffer.from(`${2 ** 28} 14630843\n${"1 1\n".repeat(99_999)}`);
  Readable.from(["25000000\n", ...Array(250).fill(chunk)]).pipe(child.stdin);
  const errors = text(child.stderr);
  let length = 0;
  for await (const output of child.stdout) length += output.length;
  assert.equal(length, "Chef\n".length * 25e6);
  assert.ok(Number((await errors).trim().split("\n").at(-1)) < 64 * MIB);
});

test("pipes that do not block lose nothing", async () => {
  // Node makes a pipe non-blocking when it first opens a stream on it.
  const opening = file("opening.cjs", 'process.stdin.pause(); process.stdout; console.error("open");');
  const child = spawn(process.execPath, ["--require", opening, CLI, "solve", "shakti"]);
  const input = generate("shakti", { kind: "max" });
  await once(child.stderr, "data");
  child.stdin.end(input);
  assert.ok((await text(child.stdout)) === solve("shakti", input).output);
});

test("a closed pipe is quiet", async () => {
  const child = spawn(process.execPath, [CLI, "generate", "chef-divyam", "--kind", "max"]);
  child.stdout.once("data", () => child.stdout.destroy());
  assert.deepEqual(await Promise.all([text(child.stderr), once(child, "exit")]), ["", [0, null]]);
});

test("check lists wrong cases and exits with 1", () => {
  const input = file("check.in", "2\n2 4\n4 4\n");
  assert.deepEqual(outcome(cli(["check", "dota", input, "-"], { input: "Master Qiu\nGod Li" })), [
    0,
    "2 of 2 right.\n",
    "",
  ]);
  const { status, stdout } = cli(["check", "dota", input, file("check.out", "Master Qiu\nMaster Qiu\x1b")]);
  assert.deepEqual(
    [status, stdout],
    [
      1,
      `Case 2 (line 3), A = 4, B = 4: expected "God Li", got "Master Qiu\\u{1b}"\n  ${explain("dota", 4, 4).reason}\n1 of 2 wrong.\n`,
    ],
  );
});

test("check says the cause first, and blames no case for it", () => {
  const input = file("cause.in", "4\n2 4\n4 4\n9 9\n2 2\n");
  const said = (answers) => cli(["check", "dota", input, "-"], { input: answers });
  const right = "Master Qiu\nGod Li\nGod Li\nGod Li\n";
  assert.deepEqual(outcome(said(`sieve done\n${right}`)), [
    1,
    'Line 1 of standard input is not an answer: "sieve done". Without it, all 4 answers are right.\n',
    "",
  ]);
  const manyStrays = said(`${"debug\n".repeat(30)}${right.replace(/God Li\n$/, "Master Qiu\n")}`).stdout;
  assert.match(manyStrays, /^Lines 1, 2, 3, 4, 5 and 25 more .*\nCase 4 .*\n.*\n1 of 4 wrong\.\n$/);
  assert.match(said(Buffer.from(`\ufeff${right}0.2 s\n`, "utf16le")).stdout, /^Line 5 .* is not an answer[^\n]*\n$/);
  assert.match(said("sieve\x1b\nMaster Qiu\n").stdout, /^[^\n]*1 answer and 1 other line.*"sieve\\u\{1b\}"[^\n]*\n$/);
  assert.deepEqual(outcome(said("Master Qiu\nGod Li\n")), [
    1,
    `Answers are missing: standard input stops after 2 of 4. It is right so far.
Case 3 (line 4), A = 9, B = 9: expected "God Li", got nothing\n`,
    "",
  ]);
});

test("check shows the smallest wrong case beside the pattern, though it is not listed", () => {
  const values = Array.from({ length: 1000 }, (_, i) => 1000 - i);
  const input = `1000\n${values.join("\n")}\n`;
  const answers = outputOf("shakti", input, (n) => n % 4 === 2);
  const { stdout } = cli(["check", "shakti", file("falling.in", input), "-"], { input: answers });
  assert.match(
    stdout,
    /first 100 are listed\.\nPattern: N is a multiple of 4.*\nThe smallest.*\nCase 997 \(line 998\), N = 4:/,
  );
});

test("check names the file that a note or a refusal is about", () => {
  file("labelled.in", "Input\n1\n2\n");
  file("extra.out", "Thankyou Shaktiman\nSorry Shaktiman\n");
  const said = (...paths) => cli(["check", "shakti", ...paths], { cwd: folder }).stderr;
  assert.match(said("labelled.in", "extra.out"), /^note: labelled\.in, line 1: .*\nnote: extra\.out, line 2: .*\n$/);
  assert.match(said("extra.out", "labelled.in"), /^prime-games: extra\.out: Line /);
});

for (const { id, sample } of games) {
  test(`a ${id} set is in a setter's order, has right answers, and passes a strict audit`, () => {
    const set = join(folder, "sets", id);
    assert.equal(
      cli(["generate", id, "--set", set, "--cases", "500", "--max-value", id === "dota" ? "1e8" : "1e6"]).status,
      0,
    );
    const inputs = readdirSync(set).filter((name) => name.endsWith(".in"));
    const read = (name) => readFileSync(join(set, name), "latin1");
    assert.deepEqual(
      [...new Set(inputs.map((name) => /[a-z]+/.exec(name)[0]))],
      ["sample", "small", "edge", "random", "largest"],
    );
    assert.deepEqual([read(inputs[0]), Number.parseInt(read(inputs.at(-1)), 10)], [sample, 500]);
    for (const name of inputs) assert.equal(read(name.replace(/in$/, "ans")), outputOf(id, read(name)), name);
    assert.deepEqual(outcome(cli(["check", id, set, "--strict"])), [0, `No fault in ${inputs.length} tests.\n`, ""]);
  });
}

test("a set overwrites nothing", () => {
  const mine = dirname(file("mine/notes.txt", "mine"));
  const { status, stderr } = cli(["generate", "dota", "--set", mine]);
  assert.deepEqual([status, /not empty/.test(stderr), readdirSync(mine)], [2, true, ["notes.txt"]]);
});

test("an audit names every faulty file, and ends with the worst status", () => {
  const add = (files) => Object.entries(files).map(([name, text]) => file(`audit/${name}`, text));
  const audit = (...flags) => {
    const { status, stdout } = cli(["check", "shakti", "audit", ...flags], { cwd: folder });
    return [status, ...[...stdout.matchAll(/^audit\/(.*?):/gm)].map(([, name]) => name)];
  };
  const [WON, LOST] = ["Thankyou Shaktiman\n", "Sorry Shaktiman\n"];
  add({ "My test.IN": "1\r\n2\r\n", "My test.OUT": WON, "notes.txt": "", ".hidden.in": "" });
  symlinkSync(".", join(folder, "audit", "loop"));
  assert.deepEqual([audit(), audit("--strict")], [[0], [2, "My test.IN"]]);
  add({ "z/10.in": "1\n3\n", "z/10.ans": WON, "z/9.in": "1\n3\n", "z/9.ans": LOST, "z/9.out": WON });
  assert.deepEqual(audit(), [1, "z/9.out", "z/10.ans"]);
  add({ "bad.in": "2\nx\n", "bad.ans": WON, "lone.in": "1\n2\n", "lost.ans": WON });
  assert.deepEqual(audit(), [2, "bad.in", "lone.in", "lost.ans", "z/9.out", "z/10.ans"]);
});

test("a set is written whole or not at all", () => {
  const set = join(folder, "whole", "set");
  const args = [CLI, "generate", "shakti", "--set", set];
  const full = spawnSync("sh", ["-c", 'ulimit -f 200; exec "$@"', "sh", process.execPath, ...args]);
  assert.deepEqual([full.status, existsSync(dirname(set))], [2, false]);
  for (const signal of ["SIGINT", "SIGKILL"]) {
    const interrupt = file(
      "interrupt.cjs",
      `const fs = require("fs"), write = fs.writeFileSync;
      fs.writeFileSync = (path, ...rest) => { write(path, ...rest); if (/05-.*ans/.test(path)) process.kill(process.pid, "${signal}"); };`,
    );
    assert.equal(spawnSync(process.execPath, ["--require", interrupt, ...args]).signal, signal);
    assert.deepEqual([existsSync(set), cli(["check", "shakti", set]).status], [signal === "SIGKILL", 2]);
  }
  assert.deepEqual([cli(args.slice(1)).status, cli(["check", "shakti", set]).status], [0, 0]);
});

test("a file that appears while answers are being written is kept", () => {
  const set = dirname(file("raced/a.in", "1\n2\n"));
  const answers = join(set, "a.ans");
  const rival = file(
    "rival.cjs",
    `const fs = require("fs"), write = fs.writeFileSync;
    fs.writeFileSync = (...given) => { write(...given); write(${JSON.stringify(answers)}, "mine"); };`,
  );
  const { status } = spawnSync(process.execPath, ["--require", rival, CLI, "solve", "shakti", set]);
  assert.deepEqual([status, readFileSync(answers, "utf8")], [2, "mine"]);
});

test("output that does not fit its file is an error", () => {
  const script = 'ulimit -f 1; exec "$@" > "$0"';
  assert.equal(
    spawnSync("sh", ["-c", script, join(folder, "cut"), process.execPath, CLI, "generate", "dota"]).status,
    2,
  );
});

test("solve writes a folder's missing answers, overwrites none, and goes on past a bad input", () => {
  const files = { "a.in": "1\n2\n", "b.in": "1\n3\n", "b.OUT": "mine", "bad.in": "1\nx\n", "z/c.in": "1\n3\n" };
  for (const [name, text] of Object.entries(files)) file(`own/${name}`, text);
  const { status, stderr } = cli(["solve", "shakti", "own"], { cwd: folder });
  const added = readdirSync(join(folder, "own"), { recursive: true }).filter((name) => !(name in files));
  assert.deepEqual([status, /^own.bad\.in: Line 2/.test(stderr), added.sort()], [2, true, ["a.ans", "z", "z/c.ans"]]);
  const read = (name) => readFileSync(join(folder, "own", name), "utf8");
  assert.deepEqual(["a.ans", "b.OUT", "z/c.ans"].map(read), ["Thankyou Shaktiman\n", "mine", "Sorry Shaktiman\n"]);
});

test("check --json is the report, and for a folder each test's report or error", () => {
  const [input, answers] = ["Input\n1\n18446744073709551615\n", "Thankyou Shaktiman\n"];
  const { status, stdout } = cli(["check", "shakti", "--json", file("json/1.in", input), file("json/1.ans", answers)]);
  const report = JSON.parse(
    JSON.stringify(check("shakti", input, answers), (_, part) => (typeof part === "bigint" ? `${part}` : part)),
  );
  assert.deepEqual([status, JSON.parse(stdout)], [1, report]);
  file("json/2.in", "1\nx\n");
  file("json/2.ans", answers);
  const audit = cli(["check", "shakti", "json", "--json"], { cwd: folder });
  const { ok, tests } = JSON.parse(audit.stdout);
  assert.deepEqual([audit.status, ok, tests[0]], [2, false, { input: "json/1.in", answers: "json/1.ans", report }]);
  assert.deepEqual([tests.length, tests[1].error.code, tests[1].error.line], [2, "invalid-value", 2]);
});

test("a set's links count once, its pipes are named, and what is wrong by design is passed over", () => {
  for (const group of ["a", "b", "c"]) {
    file(`package/data/${group}/1.in`, "1\n3\n");
    file(`package/data/${group}/1.ans`, "Sorry Shaktiman\n");
    for (const other of ["a", "b", "c"]) symlinkSync(`../${other}`, join(folder, `package/data/${group}/to-${other}`));
  }
  for (const name of ["invalid_input", "invalid_output"]) file(`package/data/${name}/1.in`, "x");
  const audit = () => cli(["check", "shakti", "package", "--json"], { cwd: folder, timeout: 60_000 });
  const { status, stdout, stderr } = audit();
  const inputs = JSON.parse(stdout).tests.map(({ input }) => input);
  assert.deepEqual([status, inputs], [0, ["a", "b", "c"].map((group) => `package/data/${group}/1.in`)]);
  assert.equal(stderr.match(/^note: .*invalid_/gm).length, 2);
  spawnSync("mkfifo", [join(folder, "package/data/a/1.out")]);
  assert.match(JSON.parse(audit().stdout).tests[1].error.message, /1\.out/);
});

test("a file's name and contents stay text", () => {
  const odd = "\nFORGED\r\x1b[2J\x9b\u202e";
  const input = file(`odd/${odd}.in`, `"\nFORGED\u202e",b\n1,2\n`);
  for (const args of [
    ["solve", "dota", input],
    ["solve", "dota", "odd"],
    ["solve", "dota", `${input}/missing`],
    ["check", "dota", "odd"],
    ["check", "dota", "odd", "--json"],
    ["check", "dota", file("fine.in", "1\n2 4\n"), input],
    ["stress", "dota", "--input", "odd", "true"],
    ["stress", "dota", odd],
    ["generate", "dota", "--set", input],
    ["explain", "shakti", odd],
    [odd],
  ]) {
    const { stdout, stderr } = cli(args, { cwd: folder });
    assert.match(stdout + stderr, /FORGED/, args.join(" "));
    assert.doesNotMatch(stdout + stderr, /^FORGED|(?!\n)[\p{Cc}\p{Cf}]/mu, args.join(" "));
  }
});

test("a repeated flag's last value is used, with a note", () => {
  assert.deepEqual(outcome(cli(["generate", "dota", "--seed", "2", "--seed=3"])), [
    0,
    generate("dota", { seed: 3 }),
    'note: --seed is repeated, so "3" replaces "2".\n',
  ]);
});

test("generate and explain pass their options on", () => {
  const flags = ["--kind=edge", "--cases", "1e2", "--seed", "5", "--max-value", "2^64-1"];
  assert.equal(
    cli(["generate", "dota", ...flags]).stdout,
    generate("dota", { kind: "edge", cases: 100, seed: 5, maxValue: "2^64-1" }),
  );
  assert.match(cli(["explain", "chef-divyam", "2021", "42"]).stdout, /^Divyam\nπ\(2021\) = 306/);
  assert.deepEqual(JSON.parse(cli(["explain", "dota", "2^64-59", "4", "--json"]).stdout).hits, {
    a: ["18446744073709551557"],
    b: ["2", "2"],
  });
});

test("--help and --version", () => {
  assert.equal(cli(["--version"]).stdout, `${JSON.parse(readFileSync(join(root, "package.json"))).version}\n`);
  for (const command of ["solve", "check", "generate", "stress", "explain", "serve"]) {
    assert.ok(cli(["--help"]).stdout.includes(`  ${command} `));
    assert.ok(cli([command, "--help"]).stdout.startsWith(`Usage: prime-games ${command} `));
  }
});

test("every mistake exits with 2, its cause, and no stack trace", SLOW, () => {
  const mistakes = [
    ["", "Give a command"],
    ["toString", "no command"],
    ["solve", "argument is missing"],
    ["solve chess", "must be one of shakti"],
    ["solve dota --fast", "no option"],
    ["solve dota -strict", "no option"],
    ["solve dota --strict=no", "no option"],
    ["solve dota missing.in", "no such file"],
    ["check dota . -", "is a folder"],
    ["solve dota a b", "too many"],
    ["solve dota", "no cases"],
    ["solve dota --count-line --no-count-line", "not both"],
    ["check dota - -", "Only one"],
    ["check dota -", "argument is missing"],
    ["check dota missing", "no such file"],
    ["generate dota --cases 3e7", "from 0 to 20000000"],
    ["generate dota --set new --kind max", "not both"],
    ["generate dota --set new --cases 1001", "from 1 to 1000"],
    ["generate dota --cases", "needs a value"],
    ["generate dota --cases many", "--cases must be"],
    ["generate dota --kind huge", "--kind must be"],
    ["generate dota --max-value 0", "--max-value must be"],
    ["explain dota 1", "B must be"],
    ["explain shakti -4", "is negative"],
    ["explain chef-divyam 1e16 279238341033925 --count-limit 1e15", "--count-limit"],
    ["explain dota 1 1 --threads 0", "--threads must be"],
    ["solve dota --count-limit many", "--count-limit must be"],
    ["stress dota", "after --"],
    ["stress dota --time-limit 0 -- x", "--time-limit must be"],
    ["stress dota --memory-limit 0 x", "--memory-limit must be"],
    ["stress dota a.cpp b.cpp", "one source file"],
    ["stress dota -- ./no-such-program", "Cannot run"],
    ["serve --port 70000", "--port must be"],
  ];
  for (const [line, cause] of mistakes) {
    const { status, stdout, stderr } = cli(line.split(" ").filter(Boolean), { cwd: folder });
    assert.deepEqual([status, stdout], [2, ""], line);
    assert.ok(stderr.includes(cause) && !stderr.includes("    at "), `${line}: ${stderr}`);
  }
});

test("serve binds to loopback and serves only www/ and pkg/", async (t) => {
  const server = spawn(process.execPath, [CLI, "serve", "--port", "0"]);
  t.after(() => server.kill());
  const { hostname, port } = new URL(`${await once(server.stdout, "data")}`);
  assert.equal(hostname, "127.0.0.1");
  const statusOf = async (path) => (await once(get({ hostname, port, path }), "response"))[0].resume().statusCode;
  assert.deepEqual(await Promise.all(["/", "/www/", "/pkg/index.js?v=1"].map(statusOf)), [302, 200, 200]);
  for (const path of [
    "/package.json",
    "/www/../package.json",
    "/www/%2e%2e/package.json",
    "/www/..\\LICENSE",
    "/www/games",
    "/%",
  ]) {
    assert.equal(await statusOf(path), 404, path);
  }
  const ranged = get({ hostname, port, path: "/www/", headers: { range: "bytes=9-2" } });
  const [{ statusCode, headers }] = await once(ranged, "response");
  ranged.destroy();
  assert.deepEqual([statusCode, headers["x-content-type-options"]], [200, "nosniff"]);
  assert.match(cli(["serve", "--port", port]).stderr, /in use/);
});
