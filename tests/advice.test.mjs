// Each thing that a refusal of a text says to do is done here, and the text is then read.
import assert from "node:assert/strict";
import { test } from "node:test";
import { readCases } from "../pkg/index.js";
import { readings } from "./readings.mjs";

const LIST = { countLine: false };
const latin = (text) => Buffer.from(text, "latin1");
const dota = (input, options) => ({ game: "dota", input, options });
const shakti = (input, options) => ({ game: "shakti", input, options });

/** A refused text, and for each piece of its advice: the words, and the text or the options once it is followed. */
const ADVICE = [
  // Counts
  [dota("Input\n"), ["Give a count", "Input\n1\n2 4\n"]],
  [dota("2\n2 4\n"), ["Correct the count", "1\n2 4\n"], ["or the cases", "2\n2 4\n4 4\n"]],
  [dota("2\n2\n4 4\n"), ["check it", "2\n2 4\n4 4\n"]],
  [dota("7,\n2,4\n"), ["add its missing value", "7,5\n2,4\n"]],
  [dota("2\n2 4\nMaster Qiu\n4 4\n"), ["Remove any answers between the cases", "2\n2 4\n4 4\n"]],
  [dota("2\n2 4\nMaster Qiu\n"), ["or correct the count", "1\n2 4\nMaster Qiu\n"]],
  [dota("2\n2,4,4\n4\n"), ["Correct it", "2\n2,4,4,4\n"]],
  [shakti("3\n5,6,,7\n"), ["Fill it", "4\n5,6,1,7\n"], ["or remove it", "3\n5,6,7\n"]],
  [shakti("N\n2\n212\n7\n"), ["Say which", LIST], ["Say which", { countLine: true }]],
  [shakti("2,\n212,\n7,\n"), ["Say which", LIST], ["Say which", { countLine: true }]],
  [shakti("[3, 5]"), ["Write a count, and then one case a line with no brackets", "2\n3\n5\n"]],
  [dota("[(2, 4), (4, 4)]"), ["Write one case a line", "[(2, 4),\n(4, 4)]"]],
  [
    dota("1,2,4\n"),
    ["Put a count on a line of its own", "1\n2,4\n"],
    ["name the columns in a header", "id,A,B\n1,2,4\n"],
  ],
  [shakti("1\u00a0500\n"), ["Put a count on a line of its own", "1\n500\n"], ["write plain digits", "1\n1500\n"]],
  [shakti("primes: 2 5 7"), ["remove the label", "2 5 7"], ["put a count in the label's place", "3 2 5 7"]],
  [
    shakti("Input: 3\n2\n212\n7\n"),
    ["Remove it", "2\n212\n7\n"],
    ["count on a line of its own", "Input:\n3\n2\n212\n7\n"],
  ],

  // Titles
  [
    shakti("my numbers\n2\n5\n7\n"),
    ["put an empty line below it", "my numbers\n\n2\n5\n7\n"],
    ["rename it N", "N\n2\n5\n7\n9\n"],
  ],
  [shakti("2 # small\n5\n7\n"), ["leave only that", "2\n5\n7\n"]],
  [dota("for instance 2 4\n4 4\n"), ["Remove it", "4 4\n"], ["or correct it", "2 4\n4 4\n"]],
  [dota("Master Qiu God Li\n2 4\n"), ["Put in its place a header of just A and B", "B A\n2 4\n"]],
  [shakti("• 212\n• 7\n", LIST), ["Remove the marks", " 212\n 7\n"]],
  [dota(`${"word\n".repeat(1001)}1\n2 4\n`), ["Remove the text above them", "1\n2 4\n"]],
  [
    shakti(`Input: 20000${" 212".repeat(20000)}`),
    ["Put the label on a line of its own", `Input:\n20000${" 212".repeat(20000)}`],
    ["or remove it", `20000${" 212".repeat(20000)}`],
  ],
  [dota(`1\n2 4\n${"word\n".repeat(1002)}`), ["Remove the text below them", "1\n2 4\n"]],
  [dota("2 4\n```\nso it goes\n"), ["Remove it", "2 4\n```\n"]],

  // Headers
  [
    dota("hero,boss\n2,4\n"),
    ["Say which column is which", { columns: ["hero", "boss"] }],
    ["or rename them", "A,B\n2,4\n"],
    ["If it is a title, remove it", "2,4\n"],
  ],
  [dota("p,p\n2,4\n"), ["Rename the columns of values A and B", "A,B\n2,4\n"]],
  [
    dota("Ann,2,4\nBo,4,4\n"),
    ["leave only the values in each row", "2,4\n4,4\n"],
    ["rename the columns of values A and B", "Ann,A,B\nBo,4,4\n"],
  ],
  [dota("2 4  # small\n4 4\n"), ["leave only the values in each row", "2 4\n4 4\n"]],
  [dota("p,q\n2,4\n", { columns: ["p", "r"] }), ["Correct the names", { columns: ["p", "q"] }]],
  [
    dota("1\n2 4\n", { columns: ["p", "q"] }),
    ["Add one", "1\np q\n2 4\n"],
    ["name no columns", { columns: undefined }],
  ],
  [dota(latin("é,q\n2,4\n"), { columns: ["é", "q"] }), ["Save the table in UTF-8", "é,q\n2,4\n"]],
  [dota("A\n1\n4\n5\n"), ["Add its column", "A,B\n1,2\n4,2\n5,2\n"], ["remove the line", "1\n4\n5\n"]],
  [dota("A,B\n"), ["Write one case a row", "A,B\n2,4\n"]],

  // Rows
  [dota("A,B\n2,4\n4,\n"), ["Add it", "A,B\n2,4\n4,4\n"], ["remove the line", "A,B\n2,4\n"]],
  [
    dota("who,A,B\nBo,2,4\nCy,,\n"),
    ["Fill them in", "who,A,B\nBo,2,4\nCy,4,4\n"],
    ["remove the row", "who,A,B\nBo,2,4\n"],
  ],
  [dota("A\tB\tnote\n1\t2\t4\t\n"), ["add a name for it at the header's start", "id\tA\tB\tnote\n1\t2\t4\t\n"]],
  [dota("A,B,C\n2,4,7,\n"), ["Remove any other extra cell", "A,B,C\n2,4,7\n"]],
  [dota("note,A,B\none, two,2,4\n"), ["put that cell in quotes", 'note,A,B\n"one, two",2,4\n']],
  [dota("note|A|B\nx|y|2|4\n"), ["write that as \\|", "note|A|B\nx\\|y|2|4\n"]],
  [shakti("N\n2 345\n"), ["write plain digits", "N\n2345\n"]],
  [dota("2 4\n4 4 5 6\n"), ["Write one case a line, and nothing else", "2 4\n4 4\n5 6\n"]],
  [dota("A;B\n5;6\n2,5\n"), ["Put one between its values", "A;B\n5;6\n2;5\n"]],
  [
    dota("who,A,B\nBo,2,4\nCy 4 4\n"),
    ["Remove the line", "who,A,B\nBo,2,4\n"],
    ["put one between its cells", "who,A,B\nBo,2,4\nCy,4,4\n"],
  ],
  [dota("A,B\n2,4\n(1 row)\n"), ["Remove the line", "A,B\n2,4\n"]],
  [dota("A B C\n2 4\n", { columns: ["A", "B"] }), ["Complete the row", "A B C\n2 4 x\n"]],
  [dota("2 4\nMaster Qiu\n4 4\n"), ["Remove the answers", "2 4\n4 4\n"]],
  [dota('A,B,note\n2,4,"open\n'), ["Close it", 'A,B,note\n2,4,"open"\n'], ["or remove it", "A,B,note\n2,4,open\n"]],
  [
    dota('A,B,note\n2,4,"\n4,4,"\n'),
    ["Write out what it stands for", "A,B,note\n2,4,same\n4,4,same\n"],
    ["or remove it", "A,B,note\n2,4,\n4,4,\n"],
  ],
  [dota(`A,B,note\n2,4,${"x".repeat(1 << 20)}\n`), ["Shorten it", "A,B,note\n2,4,x\n"]],
  [
    dota(`A,B${",".repeat(30000)}\n${"2,4\n".repeat(5000)}`, { append: true }),
    ["Remove the unused columns", "A,B\n2,4\n"],
  ],
  [
    dota("who,A,B\nBo,2,4\nKim Sum,4,4\n"),
    ["Remove the row", "who,A,B\nBo,2,4\n"],
    ["change that cell", "who,A,B\nBo,2,4\nSum Kim,4,4\n"],
  ],
  [
    dota("A,B\n2,4\n9,27\n5,6\n16,37\n"),
    ["Remove it if it is a total", "A,B\n2,4\n9,27\n5,6\n"],
    ["move it up", "A,B\n2,4\n9,27\n16,37\n5,6\n"],
  ],

  // Values
  [dota("A\tB\n2,000\t4,000\n"), ["Write plain digits", "A\tB\n2\t4\n"], ["Write plain digits", "A\tB\n2000\t4000\n"]],
  [dota("1 509\t4\n"), ["Write plain digits", "1509\t4\n"]],
  [shakti("1\n1.000\n"), ["write plain digits", "1\n1000\n"]],
  [shakti("N\n1.23457E+17\n"), ["format the cell as text, and then type all", "N\n123456789012345679\n"]],
  [shakti("N\n9007199254740992.0\n"), ["keep it as an integer", "N\n9007199254740993\n"]],
  [shakti("1\nⅣ\n"), ["write the digits 0 to 9", "1\n4\n"]],
  [shakti(`2500\n${"12".repeat(2500)}`), ["Put spaces or line ends between values", `2500\n${"12 ".repeat(2500)}`]],
  [dota(latin("1\n2\u00a04\n")), ["Save it as text or CSV, in UTF-8", "1\n2\u00a04\n"]],
];

function messageOf({ game, input, options }) {
  try {
    readCases(game, input, options);
  } catch (error) {
    return error.message;
  }
  assert.fail("it was read");
}

for (const [refused, ...pieces] of ADVICE) {
  const { game, input, options } = refused;
  test(`the advice on ${JSON.stringify(String(input).slice(0, 40))} works`, () => {
    const message = messageOf(refused);
    for (const [words, followed] of pieces) {
      assert.ok(message.includes(words), message);
      const isText = typeof followed === "string";
      const cases = isText ? readCases(game, followed, options) : readCases(game, input, { ...options, ...followed });
      assert.ok(cases.length > 0, words);
    }
  });
}

test("every known refusal that gives advice ends with some that is tried above", () => {
  const tried = ADVICE.flatMap(([, ...pieces]) => pieces.map(([words]) => words));
  for (const reading of readings.filter(({ error }) => error)) {
    const [, ...advice] = messageOf(reading).replace(/".*"/, "").split(/[.;] /);
    const isTried =
      advice.length === 0 || tried.some((words) => advice.at(-1).includes(words.replace(/ A and B| N$/, "")));
    assert.ok(isTried, `${reading.name}: ${advice.join(". ")}`);
  }
});
