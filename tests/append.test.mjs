import assert from "node:assert/strict";
import { test } from "node:test";
import { check, dotaWinner, generate, readCases, solve, solveStream } from "../pkg/index.js";
import { readings } from "./readings.mjs";
import { IS_QUICK } from "./slow.mjs";
import { random, streamed } from "./support.mjs";

const appended = (input, options, game = "dota") => solve(game, input, { append: true, ...options }).output;

/** In each table, what is between ‹ and › is added. */
const OWN_TABLES = [
  [
    "a class's sheet",
    'Week 3,,,\r\nPupil,hero,boss,Notes‹,Winner›\r\n"Lee, A",4,4,"two\nlines"‹,God Li›\r\n\r\n,,,\r\n' +
      "Bo,2,4‹,,Master Qiu›\r\nCy,,,absent‹,›\r\nDi‹,,,,›\r\nTotal,6,8,‹,›\r\nAverage,3,4.5,‹,›\r\n",
    { columns: ["hero", "boss"] },
  ],
  ["a byte order mark, and no final line end", "\ufeffB\tA‹\tWinner›\n4\t2‹\tMaster Qiu›"],
  ["semicolons under sep=, with CR alone", 'sep=;\r"A";"B"‹;Winner›\r2,0;"4"‹;Master Qiu›\r4;4‹;God Li›\r'],
  ["rows longer than the header", 'name,A,B‹,Winner›\nx,2,4‹,Master Qiu›,\ny,4,4 ‹,God Li›, ,""\n'],
  ["a last column with no name", "A,B,‹,Winner›\n2,4,x‹,Master Qiu›\n4,4‹,,God Li›\n"],
  ["a column of winners", "A,B,Winner‹,Winner›\n2,4,me‹,Master Qiu›\n"],
  ["a count, and text below the cases", "1\nA,B‹,Winner›\n2,4‹,Master Qiu›\nOutput\n"],
  ["cells that look like formulas and markup", "who,A,B‹,Winner›\n=1+1<b>\x1b[0m,2,4‹,Master Qiu›\n"],
  ["a last row that is the sum of three", "A,B‹,Winner›\n2,2‹,God Li›\n2,2‹,God Li›\n2,2‹,God Li›\n6,6‹,God Li›\n"],
  ["a lone column", 'N‹,Winner›\r\n"1,500"‹,Thankyou Shaktiman›\r\n""‹,›\r\n7‹,Sorry Shaktiman›\r\n', {}, "shakti"],
  ["a lone column with bare commas", "N‹\tWinner›\n7‹\tSorry Shaktiman›\n1,500‹\tThankyou Shaktiman›\n", {}, "shakti"],
  ["a lone column under sep=", "sep=;\nN‹;Winner›\n7‹;Sorry Shaktiman›\n", {}, "shakti"],
];

for (const [name, table, options, game] of OWN_TABLES) {
  test(`a table comes back as it was, with ${name}`, () => {
    const input = table.replace(/‹.*?›/g, "");
    const output = table.replace(/[‹›]/g, "");
    assert.equal(appended(input, options, game), output);
    assert.deepEqual(Buffer.from(appended(Buffer.from(input), options, game)), Buffer.from(output));
  });
}

test("bytes of another encoding stay, and UTF-16 becomes UTF-8 with a mark", () => {
  const latin = (text) => new Uint8Array(Buffer.from(text, "latin1"));
  assert.deepEqual(appended(latin("Élève;A;B\nZoé;2;4")), latin("Élève;A;B;Winner\nZoé;2;4;Master Qiu"));
  const little = Buffer.from(`\ufeffwho\tA\tB\r\n${"Zoé 😀\t2\t4\r\n".repeat(9000)}`, "utf16le");
  const output = `\ufeffwho\tA\tB\tWinner\r\n${"Zoé 😀\t2\t4\tMaster Qiu\r\n".repeat(9000)}`;
  for (const input of [little, Buffer.from(little).swap16()]) {
    assert.ok(Buffer.from(output).equals(appended(input)));
  }
});

test("any other input comes back as a new CSV", () => {
  for (const input of [
    "Input\n2\n2 4 4\n4\n",
    "2 4\n4 4\n",
    "2,4\r\n4,4\r\n",
    "B A\n4 2\n4 4\n",
    "| who | A | B |\n|-|-|-|\n| x | 2 | 4 |\n| y | | |\n| z | 4 | 4 |\n",
  ]) {
    assert.equal(appended(input), "A,B,Winner\n2,4,Master Qiu\n4,4,God Li\n", input);
  }
  assert.equal(appended("0"), "A,B,Winner\n");
  assert.equal(appended("N\n-\n2^63\n", {}, "shakti"), `N,Winner\n${2n ** 63n},Thankyou Shaktiman\n`);
  const long = generate("dota", { cases: 9000, maxValue: 1e12 });
  const rows = readCases("dota", long).map(({ values }) => `${values},${dotaWinner(...values)}\n`);
  assert.equal(appended(long), `A,B,Winner\n${rows.join("")}`);
});

test("long tables of every shape get each winner in its own row", () => {
  const next = random(1);
  const pick = (...choices) => choices[next(choices.length)];
  for (let round = 0; round < (IS_QUICK ? 8 : 30); round++) {
    const delimiter = pick(",", ";", "\t");
    const end = pick("\n", "\r\n", "\r");
    const names = pick(["A", "B"], ["B", "A"], ["who", "A", "B", "note"], ["B", "who", "A", "note", "more"]);
    const other = () => pick("", "Ann", "张三", '"a,;\tb"', '"two\nlines"', '"5"" wide"', "x".repeat(70));
    let input = names.join(delimiter);
    let output = `${input}${delimiter}Winner`;
    for (let row = 0; row < 4000; row++) {
      const values = { A: 1 + next(pick(9, 1e6)), B: 1 + next(pick(9, 1e6)) };
      const cells = names.map((name) => values[name] ?? other());
      const written = names.length > 2 && next(4) === 0 ? cells.slice(0, 3) : cells;
      const padding = delimiter.repeat(cells.length - written.length);
      const above = next(50) === 0 ? end + end : end;
      input += above + written.join(delimiter);
      output += above + written.join(delimiter) + padding + delimiter + dotaWinner(values.A, values.B);
    }
    assert.ok(appended(input) === output, `round ${round}`);
  }
});

test("all that is read without append has the same cases with it", () => {
  for (const { name, game, input, options } of readings.filter(({ error }) => !error)) {
    const appending = { ...options, append: true };
    const cases = readCases(game, input, options);
    assert.deepEqual(readCases(game, input, appending), cases, name);
    assert.equal(solve(game, input, appending).cases, cases.length, name);
  }
});

test("check passes over the rows that are no cases, and a second column of winners gets a note", () => {
  assert.ok(check("dota", "who,A,B\nCy,,\nBo,2,4\n", "Master Qiu\n", { append: true }).ok);
  const { notes } = solve("dota", "Week 3\nA,B,winner\n2,4,me\n", { append: true });
  assert.deepEqual(
    notes.map(({ line }) => line),
    [1, 2],
  );
});

test("a stream neither takes append nor offers it", async () => {
  assert.throws(() => solveStream("dota", { append: true }), { name: "RangeError", code: "invalid-value" });
  await assert.rejects(
    streamed("dota", Buffer.from("who,A,B\nCy,,\nBo,2,4\n"), {}, () => 3),
    { code: "bad-row", fixes: [] },
  );
  assert.throws(() => solve("dota", "0", { append: "yes" }), { code: "invalid-type" });
});

test("a small text does not come back as a huge one", () => {
  assert.throws(() => appended(`A,B${",".repeat(30_000)}\n${"2,4\n".repeat(5000)}`), { code: "too-long", line: 1 });
});
