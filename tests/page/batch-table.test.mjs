// A spreadsheet in Batch: its columns are chosen by name, and it comes back with its winners.
import assert from "node:assert/strict";
import { test } from "node:test";
import { splice } from "../../www/batch/splice.js";
import { becomes, button, downloaded, field, inSight, open, PHONE, says, violationsOf } from "./browser.mjs";
import { openFile } from "./editor.mjs";

const select = (page, name) => page.getByRole("combobox", { name: `Column for ${name}` });
const chosen = (page) => Promise.all(["A", "B"].map((name) => select(page, name).inputValue()));
const latin1 = (text) => Buffer.from(text, "latin1");

async function choose(page, a, b) {
  await select(page, "A").selectOption(a);
  await select(page, "B").selectOption(b);
}

test("columns are chosen before a bad cell is shown, and last while the header has their names", async (t) => {
  const page = await open(t, "game=dota&view=batch", PHONE);
  await field(page, "Judge input").fill("name,li,qiu,score\nAnn,2,4,10\nBo,4,n/a,20");
  assert.deepEqual(await chosen(page), ["", ""]);
  assert.deepEqual((await select(page, "A").locator("option").allTextContents()).slice(1), [
    "name",
    "li",
    "qiu",
    "score",
  ]);
  assert.equal(await page.locator("mark").count(), 0);
  await inSight(select(page, "B"));
  assert.deepEqual(await violationsOf(page, ".input"), []);

  await choose(page, "li", "qiu");
  await button(page, "Show in the input").tap();
  assert.equal(await page.locator("mark").textContent(), "n/a");
  await page.keyboard.type("4");
  await says(page, "2 cases answered");

  await field(page, "Judge input").fill("qiu,<b>,li\n4,Cy,2");
  await says(page, "1 case answered");
  assert.deepEqual(await chosen(page), ["li", "qiu"]);
  assert.equal(await page.getByRole("group", { name: "Answers" }).textContent(), "Master Qiu\n");

  await field(page, "Judge input").fill("li,b1,c1,d1,e1\n1,2,3,4,5");
  await becomes(() => chosen(page), ["li", ""]);
  await field(page, "Judge input").fill("A,B,li,qiu\n4,4,2,4");
  await select(page, "A").waitFor({ state: "detached" });
  await says(page, "1 case answered");
  assert.equal(await page.getByRole("group", { name: "Answers" }).textContent(), "God Li\n");
});

test("the keys go through a select's columns, and one column is never both fields", async (t) => {
  const page = await open(t, "game=dota&view=batch");
  await field(page, "Judge input").fill("defender,attacker\n4,2\n");
  await select(page, "A").press("ArrowDown");
  await select(page, "B").press("ArrowDown");
  await becomes(() => chosen(page), ["defender", "defender"]);
  await says(page, "a different column");
  await page.keyboard.press("ArrowDown");
  await says(page, "1 case answered");
  await page.keyboard.press("ArrowUp");
  await says(page, "a different column");
});

test("a table comes back in its own bytes, also with rows that are no case, and after an edit", async (t) => {
  const page = await open(t, "game=dota&view=batch");
  await openFile(page, "Judge input", "\ufeffA\tB\r\n2\t4\r\n", "pairs.txt");
  await says(page, "1 case answered");
  const pairs = await downloaded(page, "Download table");
  assert.deepEqual([pairs.name, pairs.text], ["pairs-winners.tsv", "\ufeffA\tB\tWinner\r\n2\t4\tMaster Qiu\r\n"]);

  await openFile(
    page,
    "Judge input",
    latin1("name,li,qiu\r\nZoë,2,4\r\nRené,,\r\nAverage,2,4\r\nZoé,4,4"),
    "class.csv",
  );
  await choose(page, "li", "qiu");
  const above = "name,li,qiu,Winner\r\nZoë,2,4,Master Qiu\r\nRené,,,\r\nAverage,2,4,\r\n";
  const { name, bytes } = await downloaded(page, "Download table");
  assert.deepEqual([name, bytes], ["class-winners.csv", latin1(`${above}Zoé,4,4,God Li`)]);

  await field(page, "Judge input").press("ControlOrMeta+End");
  await page.keyboard.type("0\nBo,2,4");
  assert.deepEqual(
    (await downloaded(page, "Download table")).bytes,
    latin1(`${above}Zoé,4,40,God Li\r\nBo,2,4,Master Qiu`),
  );
});

test("an edit at any place of a file leaves all its other bytes as they were", async () => {
  // Each is one character in the editor.
  const pieces = ["a", "\r\n", "é", [0xe9], "\n", "李", [0xe2, 0x82], ",", "\u2028", [0xff], "z"].map((piece) =>
    Buffer.from(piece),
  );
  const mark = Buffer.from("\ufeff");
  const file = new Uint8Array(Buffer.concat([mark, ...pieces])).buffer;
  for (let from = 1; from <= pieces.length; from++)
    for (let to = from; to <= pieces.length; to++) {
      const edits = [
        { from: 0, to: 1, text: "b" },
        { from, to, text: "1\n" },
      ];
      const expected = [mark, Buffer.from("b"), ...pieces.slice(1, from), Buffer.from("1\r\n"), ...pieces.slice(to)];
      assert.deepEqual(Buffer.from(await splice(file, edits).arrayBuffer()), Buffer.concat(expected), `${from}, ${to}`);
    }
  const utf16 = new Uint8Array(Buffer.from("\ufeff𝟕\r\n2", "utf16le")).buffer;
  const edited = await splice(utf16, [{ from: 3, to: 4, text: "4" }]).arrayBuffer();
  assert.deepEqual(Buffer.from(edited), Buffer.from("\ufeff𝟕\r\n4"));
});
