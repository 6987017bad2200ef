import assert from "node:assert/strict";
import { test } from "node:test";
import { check, games, generate } from "../pkg/index.js";
import { outputOf, random } from "./support.mjs";

const checked = (answers, options) => check("dota", "Input\n3\n2 4\n\n4 4\n99999989 4\n", answers, options);
const notesOf = (answers) =>
  checked(answers)
    .notes.filter(({ about }) => about === "answers")
    .map(({ message }) => message)
    .join(" ");
const gotOf = (answers) => checked(answers).mismatches.map((mismatch) => [mismatch.case, mismatch.got]);

test("a wrong case comes with its number, line, values and both answers", () => {
  const { ok, cases, wrong, mismatches } = checked("Master Qiu\nMaster Qiu\nMaster Qiu\n");
  assert.deepEqual([ok, cases, wrong], [false, 3, 1]);
  assert.deepEqual(mismatches, [{ case: 2, line: 5, values: [4n, 4n], expected: "God Li", got: "Master Qiu" }]);
  assert.equal(notesOf("Master Qiu\nMaster Qiu\nMaster Qiu\n"), "");
});

test("line ends, spacing, layout and encoding are forgiven", () => {
  for (const answers of [
    "Master Qiu \r\nGod  Li\r\n\r\nMaster Qiu",
    "Master Qiu\u2028God Li\x85Master Qiu\r\x1a",
    Buffer.from("\ufeffMaster Qiu\nGod Li\nMaster Qiu\n", "utf16le"),
  ]) {
    assert.deepEqual([checked(answers).ok, notesOf(answers)], [true, ""]);
  }
  for (const answers of ["Master Qiu God Li Master Qiu", "Master\nQiu\nGod\nLi\nMaster\nQiu"]) {
    assert.ok(checked(answers).ok);
    assert.match(notesOf(answers), /not one to a line/);
  }
});

test("letter case and spelling fail, and are named when they are the only fault", () => {
  assert.match(
    notesOf("MASTER QIU\nGod Li\nmaster qiu\n"),
    /only fault is letter case: "MASTER QIU" must be "Master Qiu"/,
  );
  assert.match(notesOf("Master Qui\nGodLi\nMaster Qiu\n"), /only fault is spelling/);
  assert.deepEqual(gotOf("Master Qiu\nGod\u00a0Li\nMaster Qiu.\n"), [
    [2, "God\u00a0Li"],
    [3, "Master Qiu."],
  ]);
  assert.equal(notesOf("MASTER QIU\nGod Li\nGOD LI\n"), "");
});

test("each note says which text has its line", () => {
  const { notes } = checked("Master Qiu\nGod Li\nMaster Qiu\n\nGod Li\n");
  assert.deepEqual(
    notes.map(({ about, line }) => `${about} ${line}`),
    ["input 1", "answers 5"],
  );
});

test("answers that may be out of step are counted, and blame no case", () => {
  for (const [output, answers, firstStray] of [
    ["Master\nGod Li\nMaster Qiu\n", 2, "Master"],
    ["Master Qiu\nGod Li \t wins\nMaster Qiu\n", 2, "God Li wins"],
    ["Master Qiu Dog Li Master Qiu", 0, "Master Qiu Dog Li Master Qiu"],
    ["God Li\nMaster Qiu\nGod Li\nMaster Qiu\n", 4, null],
  ]) {
    const report = checked(output);
    const blameless = { ok: false, linedUp: false, mistaken: 0, mismatches: [], smallest: null, pattern: null };
    assert.deepEqual(report, { ...report, ...blameless, answers, firstStray });
  }
});

test("missing and extra answers fail", () => {
  assert.deepEqual(gotOf("Master Qiu\n"), [
    [2, null],
    [3, null],
  ]);
  const { ok, wrong, extra } = checked("Master Qiu\nGod Li\nMaster Qiu\nGod Li\n");
  assert.deepEqual([ok, wrong, extra], [false, 0, 1]);
});

test("a line longer than a chunk is stray for its last word", () => {
  const { answers, strayLines, mistaken } = checked(`${"God Li ".repeat(30_000)}x\nMaster Qiu\nGod Li\nGod Li`);
  assert.deepEqual([answers, strayLines, mistaken], [3, [1], 1]);
});

const MISSPELLINGS = [
  (verdict) => verdict.toUpperCase(),
  (verdict) => `${verdict}.`,
  (verdict) => verdict.slice(1),
  (verdict) => verdict.replace(/(.)(.)$/, "$2$1"),
];

for (const { id, verdicts } of games) {
  const both = Object.values(verdicts);
  const strays = ["sieve done", "check", "42", "0.2 s", ...both.flatMap((one) => [`debug ans: ${one}`, `${one} 1`])];
  const below = random(26);
  const next = (most) => 1 + below(most);
  const pick = (items) => items[below(items.length)];
  const times = (most, act) => Array.from({ length: below(2) * next(most) }, act);
  /** An input, and its right output as lines that know their case. */
  const dealt = (cases) => {
    const input = generate(id, { cases, seed: next(1000), maxValue: 1000 });
    return [
      input,
      outputOf(id, input)
        .trim()
        .split("\n")
        .map((text, i) => ({ text, case: i + 1 })),
    ];
  };
  const insert = (lines, text) => lines.splice(below(lines.length + 1), 0, { text });
  const reportOn = (input, lines) => check(id, input, lines.map(({ text }) => `${text}\n`).join(""));

  test(`${id}: no mix of stray lines, stops, extra lines and misspellings gets a right answer blamed`, () => {
    for (let round = 0; round < 1000; round++) {
      const [input, lines] = dealt(next(pick([4, 60])));
      const right = lines.map(({ text }) => text);
      times(3, () => {
        const at = below(lines.length);
        lines[at].text = pick(MISSPELLINGS)(right[at]);
      });
      // An answer that is added to a stopped output is just a wrong answer, so it is one or the other.
      if (below(2)) lines.length = below(lines.length);
      else times(3, () => insert(lines, pick(both)));
      const strayCount = times(30, () => insert(lines, pick(strays))).length;
      const report = reportOn(input, lines);
      const told = JSON.stringify([input, lines]);
      for (const shown of [...report.mismatches, report.smallest].filter(Boolean)) {
        const given = lines.find((line) => line.case === shown.case)?.text ?? null;
        assert.ok(given !== shown.expected && given === shown.got, told);
      }
      assert.equal(report.ok, `${lines.map(({ text }) => text)}` === `${right}`, told);
      assert.ok(report.strayCount >= strayCount && report.answers + report.strayCount === lines.length, told);
      assert.ok(report.pattern === null || report.mistaken > 0, told);
    }
  });

  test(`${id}: wrong answers among stray lines are found, and answers left out or put in blame none`, () => {
    for (let round = 0; round < 100; round++) {
      const [input, lines] = dealt(200);
      const gapped = lines.toSpliced(below(100), next(30));
      const padded = lines.toSpliced(below(100), 0, { text: pick(both) }).slice(0, 190);
      for (const shifted of [gapped, padded]) assert.equal(reportOn(input, shifted).mistaken, 0);
      const share = pick([1, 2, 50]);
      const spoilt = lines.filter(() => below(share) === 0);
      for (const line of spoilt) line.text = both.find((one) => one !== line.text);
      times(300, () => insert(lines, pick(strays)));
      assert.deepEqual(reportOn(input, lines).mistaken, spoilt.length);
    }
  });
}

test("the list is limited, and the count is not", () => {
  const listed = (options) => check("shakti", `5000\n${"2\n".repeat(5000)}`, "Sorry Shaktiman\n".repeat(3000), options);
  assert.deepEqual([listed().wrong, listed().mismatches.length], [5000, 100]);
  assert.deepEqual(
    listed({ limit: 4000 }).mismatches.map(({ line }) => line),
    Array.from({ length: 4000 }, (_, i) => i + 2),
  );
});

test("a report has the stray lines, the missing answers and the smallest wrong case", () => {
  const summary = ({ ok, wrong, missing, strayLines, smallest }) => [ok, wrong, missing, strayLines, smallest];
  const first = { case: 1, line: 3, values: [2n, 4n], expected: "Master Qiu" };
  assert.deepEqual(summary(checked("Master Qiu\nGod Li\nMaster Qiu\n0.2 s\n")), [false, 0, 0, [4], null]);
  assert.deepEqual(summary(checked("God Li\n", { limit: 0 })), [false, 3, 2, [], { ...first, got: "God Li" }]);
});
