import assert from "node:assert/strict";
import { test } from "node:test";
import { check } from "../pkg/index.js";

const checked = (answers, options) => check("dota", "Input\n3\n2 4\n\n4 4\n99999989 4\n", answers, options);
const notesOf = (answers) =>
  checked(answers)
    .notes.slice(1)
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

test("one bad answer does not shift the rest", () => {
  assert.deepEqual(gotOf("Master\nGod Li\nMaster Qiu\n"), [[1, "Master"]]);
  assert.deepEqual(gotOf("Master Qiu\nGod Li wins\nMaster Qiu\n"), [[2, "God Li wins"]]);
  assert.deepEqual(gotOf("Master Qiu Dog Li Master Qiu"), [[2, "Dog Li"]]);
});

test("missing and extra answers fail, with a note", () => {
  assert.deepEqual(gotOf("Master Qiu\n"), [
    [2, null],
    [3, null],
  ]);
  assert.match(notesOf(""), /3 answers missing/);
  const extra = "Master Qiu\nGod Li\nMaster Qiu\ndone\n";
  assert.deepEqual([checked(extra).ok, checked(extra).wrong], [false, 0]);
  assert.match(notesOf(extra), /1 extra answer for 3 cases, starting with "done"/);
});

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
