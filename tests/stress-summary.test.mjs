// What `stress` tells a person, a script and a log.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { check, explain } from "../pkg/index.js";
import {
  ANSWER,
  awk,
  codesOf,
  file,
  json,
  ON_LINUX,
  preloading,
  REPLAY,
  SPIN,
  shell,
  stress,
  taking,
} from "./stressing.mjs";

const RIGHT = ["--", "sh", "-c", ANSWER];
const linesOf = (text) => text.split("\n").filter(Boolean);

test("a pass has its limits, its runs and no warning", () => {
  const { status, verdict, limits, runs, warnings, notes, pattern, failure, build } = json(
    shell(ANSWER, "--json", "--memory-limit", "999"),
  );
  assert.deepEqual([status, verdict, limits], [0, "right", { seconds: 60, megabytes: 999 }]);
  assert.deepEqual([warnings, notes, pattern, failure, build], [[], [], null, null, null]);
  assert.deepEqual([runs.length, runs[0].cases, runs[0].nearLimit], [1, 2, false]);
});

test("a run's time is the processor's", ON_LINUX, () => {
  const spin = 'until [ "$(cut -d " " -f 14 /proc/$$/stat)" -ge 2 ]; do for i in $(seq 2000); do :; done; done';
  assert.ok(json(shell(`${spin}; ${ANSWER}`, "--json")).runs[0].seconds >= 0.02);
});

test("text and JSON have the same warnings and notes", () => {
  const args = [...REPLAY, "--seed", "2", "--", "echo", "Thankyou Shaktiman Sorry Shaktiman"];
  const { status, stdout, stderr } = stress(args, taking(40));
  const { message, warnings, notes, runs } = json(stress(["--json", ...args], taking(40)));
  assert.deepEqual([status, runs[0].seconds, runs[0].nearLimit], [0, 40, true]);
  assert.deepEqual(codesOf(warnings), ["near-time-limit", "over-judge-time-limit"]);
  assert.deepEqual(codesOf(notes), ["unused-flag", "output-layout"]);
  for (const [text, pattern, remarks] of [
    [stdout, /(?<=^Warning: ).*/gm, warnings],
    [message, /(?<=^Warning: ).*/gm, warnings],
    [stderr, /(?<=^note: ).*/gm, notes],
  ])
    assert.deepEqual(
      text.match(pattern),
      remarks.map(({ message }) => message),
    );
});

test("a slow pass is warned of though another input fails", () => {
  const inputs = [...REPLAY, "--input", file("marked.in", "\ufeff1\n3\n")];
  const { verdict, warnings, notes } = json(stress(["--json", ...inputs, ...RIGHT], taking(3)));
  assert.deepEqual(
    [verdict, codesOf(warnings), codesOf(notes)],
    ["wrong-answer", ["over-judge-time-limit"], ["unusual-input"]],
  );
});

test("a pass has its memory, with a warning near the limit", ON_LINUX, () => {
  // The program holds its memory until the command has looked at it a few times.
  const counting = preloading(`const fs = require("fs"), { setInterval } = globalThis;
    let looks = 0;
    globalThis.setInterval = (look, ms) => setInterval(() => {
      if (fs.existsSync("full") && ++looks === 3) fs.writeFileSync("seen", "");
      look();
    }, ms);`);
  const program = `const fs = require("fs"), held = Buffer.alloc(300 << 20, 1);
    fs.writeFileSync("full", "");
    setInterval(() => fs.existsSync("seen") && process.exit(held[0] - 1), 10);
    console.log("Thankyou Shaktiman\\nSorry Shaktiman");`;
  const args = ["--json", ...REPLAY, "--memory-limit", "390", "--", process.execPath, "-e", program];
  const { verdict, message, warnings, runs } = json(stress(args, counting));
  assert.deepEqual([verdict, runs[0].nearLimit], ["right", true]);
  assert.ok(codesOf(warnings).includes("near-memory-limit"));
  assert.match(message, /memory peaked at 3\d\d MB/);
});

test("a wrong answer has its pattern, its reason and both outputs, and the words of text mode", () => {
  const bug = 'if (n % 4 == 0) wins = 0; print "seen" > "/dev/stderr"';
  const found = json(awk(bug, "--json"));
  const { pattern, survey, mismatch, reason, input, expected, output, stderr } = found;
  assert.deepEqual(
    [input, expected, output, stderr],
    ["1\n4\n", "Thankyou Shaktiman\n", "Sorry Shaktiman\n", "seen\n"],
  );
  assert.deepEqual([mismatch.values, reason], [["4"], explain("shakti", 4).reason]);
  assert.deepEqual([pattern.wrong, pattern.cases], [survey.mistaken, survey.mistaken]);
  assert.equal(`${found.message}\n`, awk(bug).stdout);
});

test("a file's failure is told as it was, with check's pattern, and then shrunk", () => {
  const values = Array.from({ length: 100 }, (_, i) => 7777 - i);
  const text = `${values.length}\n${values.join("\n")}\n`;
  const own = file("own.in", text);
  const bug = "if (n > 500) wins = 1";
  const found = json(awk(bug, "--json", ...REPLAY, "--input", own));
  const { status, verdict, runs, failure, shrunk, pattern, mismatch, input, path } = found;
  assert.deepEqual([status, verdict, mismatch.values, input, path], [1, "wrong-answer", ["501"], "1\n501\n", null]);
  assert.deepEqual(
    runs.map((row) => [row.input, row.verdict, typeof row.seconds]),
    [
      ["two.in", "right", "number"],
      [own, "wrong-answer", "number"],
    ],
  );
  assert.deepEqual([failure.cases, failure.report.mistaken, shrunk.cases], [100, 50, 1]);
  assert.deepEqual(pattern, check("shakti", text, "Thankyou Shaktiman\n".repeat(100)).pattern);
  assert.match(found.message, /Case 99 \(line 100\), N = 7679.*Pattern.*Input:\n1\n501\n/s);
});

test("each other failure has its verdict, its ending and its advice", () => {
  for (const [script, ...expected] of [
    ["exit 3", "crash", 3, null, []],
    ["kill -SEGV $$", "crash", 139, "SIGSEGV", ["bad-access"]],
    ["true", "wrong-answer", 0, null, ["no-output"]],
    [`echo debug; ${ANSWER}`, "wrong-answer", 0, null, ["stray-output"]],
  ]) {
    const { verdict, failure, advice } = json(shell(script, "--json"));
    assert.deepEqual([verdict, failure.status, failure.signal, codesOf(advice)], expected);
  }
  assert.equal(json(shell("yes", "--json")).verdict, "too-much-output");
  const { verdict, input, path, failure, advice } = json(
    awk(`if (NR > 31) ${SPIN}`, "--json", "--cases", "40", "--time-limit", "0.1"),
  );
  assert.deepEqual(
    [verdict, input, codesOf(advice)],
    ["time-out", null, ["too-slow", "judge-time-limit", "answers-only"]],
  );
  assert.equal(Number.parseInt(readFileSync(path, "utf8"), 10), failure.cases);
});

test("an unreadable file has its error, and no verdict", () => {
  const { status, verdict, runs, message } = json(awk("", "--json", ...REPLAY, "--input", file("x.in", "1\nx\n")));
  assert.deepEqual([status, verdict, runs[1].error.code, message], [2, null, "invalid-value", runs[1].error.message]);
});

test("a source that does not build is a verdict, with what the compiler said", () => {
  const { status, verdict, message, runs, limits, build } = json(
    stress(["--json", file("broken.js", "let unclosed(")]),
  );
  assert.deepEqual([status, verdict, runs, limits], [2, "build-error", [], { seconds: 60, megabytes: 1536 }]);
  assert.ok(message.includes("unclosed") && build.compile.includes("--check"));
});

test("a runtime's own memory is named where it is much of the limit", ON_LINUX, () => {
  const hog = `#!/bin/sh\nexec awk 'BEGIN { s = "x"; for (i = 0; i < 26; i++) s = s s; system("sleep 600") }'\n`;
  for (const [name, limit, codes] of [
    ["java", 32, ["runtime-memory"]],
    ["node", 32, ["runtime-memory"]],
    ["python3", 8, ["runtime-memory"]],
    ["python3", 48, []],
    ["native", 8, []],
  ]) {
    const program = file(`hogs/${name}`, hog, 0o755);
    const { verdict, advice } = json(stress(["--json", ...REPLAY, "--memory-limit", limit, program]));
    assert.deepEqual([verdict, codesOf(advice)], ["too-much-memory", codes], name);
  }
});

test("a pipe gets a line for each long run, and one now and then for short ones", () => {
  const rounds = [
    "--rounds",
    "2",
    "--cases",
    "5",
    "--",
    "awk",
    'NR > 1 { print ($1 % 2 ? "Sorry" : "Thankyou"), "Shaktiman" }',
  ];
  const slow = stress(["--json", ...rounds], taking(1));
  const { runs } = json(slow);
  assert.deepEqual(
    linesOf(slow.stderr).map((line, i) => line.includes(runs[i].input)),
    runs.map(() => true),
  );
  const inputs = Array.from({ length: 25 }, () => REPLAY).flat();
  assert.equal(linesOf(stress([...inputs, ...RIGHT], taking(0.5)).stderr).length, 1);
});
