import assert from "node:assert/strict";
import { spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import { openSync, readFileSync, writeFileSync } from "node:fs";
import { get } from "node:http";
import { join } from "node:path";
import { Readable } from "node:stream";
import { text } from "node:stream/consumers";
import { test } from "node:test";
import { explain, generate } from "../pkg/index.js";
import { CLI, cli, MIB, outputOf, root, temporaryFolder } from "./support.mjs";

const folder = temporaryFolder();
function file(name, content) {
  writeFileSync(join(folder, name), content);
  return join(folder, name);
}
const outcome = ({ status, stdout, stderr }) => [status, stdout, stderr];

test("solve answers a file or a pipe, with notes on standard error", () => {
  const input = "Input\n2\n2 4\n4 4\n";
  const expected = [0, "Master Qiu\nGod Li\n", 'note: line 1: Skipped the label "Input".\n'];
  assert.deepEqual(outcome(cli(["solve", "dota", file("a b.in", input)])), expected);
  assert.deepEqual(outcome(cli(["solve", "dota"], { input })), expected);
  assert.equal(cli(["solve", "shakti", "--no-count-line"], { input: "7\n" }).stdout, "Sorry Shaktiman\n");
  const large = generate("chef-divyam", { kind: "max", cases: 1_400_000 });
  assert.ok(cli(["solve", "chef-divyam", file("large.in", large)]).stdout === outputOf("chef-divyam", large));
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

test("10^8 cases pass through in under 64 MiB of WebAssembly memory", async () => {
  const watcher = file(
    "watch.cjs",
    `WebAssembly.Instance = class extends WebAssembly.Instance {
    constructor(...args) { super(...args); process.on("exit", () => console.error(this.exports.memory.buffer.byteLength)); }
  };`,
  );
  const child = spawn(process.execPath, ["--require", watcher, CLI, "solve", "chef-divyam"]);
  const chunk = Buffer.from(`${2 ** 28} 14630843\n${"1 1\n".repeat(99_999)}`);
  Readable.from(["100000000\n", ...Array(1000).fill(chunk)]).pipe(child.stdin);
  const errors = text(child.stderr);
  let length = 0;
  for await (const output of child.stdout) length += output.length;
  assert.equal(length, "Chef\n".length * 1e8);
  assert.ok(Number((await errors).trim().split("\n").at(-1)) < 64 * MIB);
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
  const { status, stdout } = cli(["check", "dota", input, file("check.out", "Master Qiu\n\x1b[2J")]);
  assert.deepEqual(
    [status, stdout],
    [
      1,
      `Case 2 (line 3), A = 4, B = 4: expected "God Li", got "\\u{1b}[2J"\n  ${explain("dota", 4, 4).reason}\n1 of 2 wrong.\n`,
    ],
  );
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

test("every mistake exits with 2, its cause, and no stack trace", () => {
  const mistakes = [
    ["", "Give a command"],
    ["toString", "no command"],
    ["solve", "argument is missing"],
    ["solve chess", "must be one of shakti"],
    ["solve dota --fast", "no option"],
    ["solve dota missing.in", "does not exist"],
    ["solve dota .", "is a folder"],
    ["solve dota a b", "too many"],
    ["solve dota", "no cases"],
    ["solve dota --count-line --no-count-line", "not both"],
    ["check dota - -", "Only one"],
    ["generate dota --cases", "needs a value"],
    ["generate dota --cases many", "--cases must be"],
    ["generate dota --kind huge", "--kind must be"],
    ["generate dota --max-value 0", "--max-value must be"],
    ["explain dota 1", "B must be"],
    ["explain shakti -4", "is negative"],
    ["explain chef-divyam 1e16 279238341033925", "too close to call"],
    ["stress dota", "after --"],
    ["stress dota --time-limit 0 -- x", "--time-limit must be"],
    ["stress dota -- ./no-such-program", "Cannot run"],
    ["serve --port 70000", "--port must be"],
  ];
  for (const [line, cause] of mistakes) {
    const { status, stdout, stderr } = cli(line.split(" ").filter(Boolean));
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
  assert.match(cli(["serve", "--port", port]).stderr, /it is in use/);
});
