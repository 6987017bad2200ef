// The command on close calls, which need an exact count of primes.
import assert from "node:assert/strict";
import { spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { SLOW } from "./slow.mjs";
import { CLI, cli, temporaryFolder } from "./support.mjs";

const cwd = temporaryFolder();
function file(name, content) {
  writeFileSync(join(cwd, name), content);
  return name;
}

const COUNTER = file(
  "workers.cjs",
  `const threads = require("worker_threads");
  threads.Worker = class extends threads.Worker { constructor(...args) { super(...args); console.error("a worker"); } };`,
);
function run(args, input = "") {
  const { status, stdout, stderr } = cli(args, {
    cwd,
    input,
    env: { ...process.env, NODE_OPTIONS: `--require ./${COUNTER}` },
  });
  return { status, stdout, stderr, workers: stderr.match(/^a worker$/gm)?.length ?? 0 };
}

/** π(10^14) is 3204941750802. */
const CLOSE = "1e14 3204941750802\n1e14 3204941750801\n";

test("solve, explain and check count in workers, as many as --threads, and an easy case starts none", () => {
  const input = file("close.in", `2\n${CLOSE}`);
  for (const threads of [1, 2]) {
    const { stdout, workers } = run(["solve", "chef-divyam", input, "--threads", `${threads}`]);
    assert.deepEqual([stdout, workers], ["Chef\nDivyam\n", threads]);
  }
  const explained = run(["explain", "chef-divyam", "1e14", "3204941750801", "--json"]);
  assert.deepEqual([JSON.parse(explained.stdout).primeCount.low, explained.workers > 0], ["3204941750802", true]);
  const easy = run(["solve", "chef-divyam"], "1\n1e19 5\n");
  assert.deepEqual([easy.stdout, easy.workers], ["Divyam\n", 0]);
});

test("a wrong answer above the library's default limit is found and explained", SLOW, () => {
  const { status, stdout, workers } = run(
    ["check", "chef-divyam", file("far.in", "1\n1000000000000001 29844570422669\n"), "-"],
    "Divyam\n",
  );
  assert.deepEqual([status, /= 29844570422669/.test(stdout), workers > 0], [1, true, true]);
});

test("--count-limit refuses by line, and input too long to hold is counted in workers too", SLOW, () => {
  const rows = 1_400_000;
  const long = `${rows + 2}\n${"1000000 78498\n".repeat(rows)}${CLOSE}`;
  const { stdout, workers } = run(["solve", "chef-divyam", "--threads", "2"], long);
  assert.deepEqual([stdout === `${"Chef\n".repeat(rows + 1)}Divyam\n`, workers], [true, 2]);
  for (const [input, line] of [
    [`2\n${CLOSE}`, 2],
    [long, rows + 2],
  ]) {
    const refused = run(["solve", "chef-divyam", "--count-limit", "1e13"], input);
    assert.deepEqual([refused.status, refused.stdout, refused.workers], [2, "", 0]);
    assert.match(refused.stderr, new RegExp(`Line ${line}\\b.*--count-limit`));
  }
});

/** Under it no count ends, since workers stop hearing after a few chunks, and each look at the clock takes a second. */
const STALLING = file(
  "stalling.cjs",
  `const { Worker } = require("worker_threads");
  const { postMessage } = Worker.prototype;
  let sent = 0;
  Worker.prototype.postMessage = function (message) { if (++sent < 8) postMessage.call(this, message); };
  let now = 0;
  performance.now = () => (now += 1000);`,
);
const STALLED = ["--require", `./${STALLING}`, CLI, "explain", "chef-divyam", "1e14", "3204941750802"];

test("a long count says so on standard error, and Ctrl-C ends it", async () => {
  const command = spawn(process.execPath, STALLED, { cwd });
  const [said] = await once(command.stderr, "data");
  command.kill("SIGINT");
  assert.match(`${said}`, /^note: [^\r\n]*\n$/);
  assert.deepEqual(await once(command, "exit"), [null, "SIGINT"]);
});

const HAS_TERMINAL = {
  skip: spawnSync("script", ["--version"]).status !== 0 && "util-linux's script is not installed",
};

test("a terminal gets a bar with the time left", HAS_TERMINAL, async () => {
  const line = `exec ${[process.execPath, ...STALLED].map((word) => `'${word}'`).join(" ")}`;
  const terminal = spawn("script", ["-qec", line, "/dev/null"], { cwd });
  const BAR = /\[#*-*\] \d+%, about \d+ \w+ left/;
  let shown = "";
  terminal.stdout.on("data", (data) => {
    if (!BAR.test(shown) && BAR.test(shown + data)) terminal.stdin.write("\x03");
    shown += data;
  });
  await once(terminal, "close");
  assert.match(shown, BAR);
});
