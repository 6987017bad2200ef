// No case is blamed for an output that belongs to another input, and a fresh output is never kept waiting.
import assert from "node:assert/strict";
import { test } from "node:test";
import { games, generate } from "../../pkg/index.js";
import { SLOW } from "../slow.mjs";
import { hits, outputOf } from "../support.mjs";
import { becomes, button, clipboardOf, field, follow, open, press, says, settled } from "./browser.mjs";
import { copyTest, openFile, paste, pasteOutput, textOf } from "./editor.mjs";

const SAMPLE_OUTPUT = outputOf("dota", games[1].sample);

/** It is wrong in about one case of ten. */
const wrongLines = (input) =>
  outputOf("dota", input, (a, b) => hits(b) <= hits(a) !== ((a + b) % 11 === 0))
    .trim()
    .split("\n");

/** The finding on one output is gone before the next is pasted, so that it cannot be taken for that one's. */
async function replaceOutput(page, text) {
  await page.locator(".output").getByRole("button", { name: "Clear" }).dispatchEvent("click");
  await pasteOutput(page, text);
}

async function isAskedAbout(page, name) {
  await says(page, `earlier input: ${name}.`);
  assert.equal(await button(page, "Copy this case").count(), 0);
}

const isBlamed = (page) => button(page, "Copy this case").waitFor();

const reload = async (page) => {
  page.once("dialog", (dialog) => dialog.accept());
  await page.reload();
};

test("an output for an earlier test or the sample is named and blames no case, also after a reload", async (t) => {
  const page = await open(t, "game=dota&view=batch");
  const stale = wrongLines(await copyTest(page));
  const fresh = wrongLines(await copyTest(page));
  assert.equal(fresh.length, stale.length - 1);

  await replaceOutput(page, stale.join("\n"));
  await isAskedAbout(page, "Test 1");
  await page.evaluate(() => sessionStorage.clear());
  await reload(page);
  for (const lines of [stale, stale.slice(0, 100), ["sieve done", ...stale.slice(0, -1)]]) {
    await replaceOutput(page, lines.join("\n"));
    await isAskedAbout(page, "Test 1");
  }
  await press(page, "Go back to that input");
  await says(page, "249 answers and 1 other line, for 250 cases");
  await button(page, "Undo").first().click();

  await replaceOutput(page, SAMPLE_OUTPUT);
  await isAskedAbout(page, "Sample");
  for (const lines of [fresh, fresh.slice(0, 100), ["sieve done", ...fresh]]) {
    await replaceOutput(page, lines.join("\n"));
    await isBlamed(page);
  }
});

test("the one answer for a copied case blames no case, also after a reload", async (t) => {
  const page = await open(t, "game=dota&view=batch");
  await pasteOutput(page, wrongLines(await copyTest(page)).join("\n"));
  await press(page, "Copy this case");
  await becomes(async () => (await clipboardOf(page)).startsWith("1\n"), true);
  const answer = outputOf("dota", await clipboardOf(page));
  await pasteOutput(page, answer);
  await press(page, "Check it against that case");
  await says(page, "All right: 1 answer");

  await copyTest(page);
  await reload(page);
  await pasteOutput(page, answer);
  await button(page, "Check it anyway").waitFor();
  assert.equal(await button(page, "Copy this case").count(), 0);
  await press(page, "Check it anyway");
  await isBlamed(page);
});

test("an output is checked against its own input that comes after it, and not against just any", async (t) => {
  const page = await open(t, "game=dota&view=batch");
  await pasteOutput(page, "God Li\nGod Li\nGod Li\n");
  await says(page, "2 of 3 answers wrong");
  await paste(page, "3\n4 4\n9 9\n2 4\n");
  await says(page, "1 of 3 answers wrong");

  const [first, second] = [1, 2].map((seed) => generate("dota", { seed }));
  await openFile(page, "Judge input", first, "first.in");
  await says(page, "100 cases answered");
  await replaceOutput(page, wrongLines(second).join("\n"));
  await isBlamed(page);
  await openFile(page, "Judge input", second, "second.in");
  await page.getByText("second.in").waitFor();
  await settled(page);
  await isBlamed(page);

  await press(page, "Random");
  await isAskedAbout(page, "second.in");
  await press(page, "Go back to that input");
  await isBlamed(page);
  assert.equal(await textOf(page), second);
});

test("an edit of the input outdates the output until the text is as it was", async (t) => {
  const page = await open(t, "game=shakti&view=batch");
  await paste(page, "2\n4\n6");
  await pasteOutput(page, "Sorry Shaktiman\nThankyou Shaktiman\n");
  await says(page, "1 of 2 answers wrong");
  await field(page, "Judge input").press("ControlOrMeta+End");
  await page.keyboard.type("1");
  await says(page, "belong to an earlier input.");
  await page.keyboard.press("Backspace");
  await says(page, "1 of 2 answers wrong");
});

test("an output is told from another input's at any size, and never by its length alone", SLOW, async (t) => {
  const page = await open(t, "game=shakti&view=batch&kind=max");
  await says(page, "99,999 cases answered");
  await field(page, "Seed").fill("2");
  await press(page, "Largest");
  await page.getByText("Largest, seed 2").waitFor();
  await openFile(page, "Your output", outputOf("shakti", generate("shakti", { kind: "max" })));
  await isAskedAbout(page, "Largest, seed 1");

  await press(page, "Random");
  await says(page, "100 cases answered");
  const right = outputOf("shakti", await copyTest(page)).split("\n");
  await pasteOutput(page, right.slice(0, 100).join("\n"));
  await says(page, "stops early, after 100 of 250");
});

test("a test outlasts a reload in any view, and the next one is new", SLOW, async (t) => {
  const page = await open(t, "game=dota&view=batch");
  const tests = [await copyTest(page), await copyTest(page)];
  await follow(page, "Play");
  await page.reload();
  await follow(page, "Check your solution");
  await says(page, "249 cases answered");
  assert.equal(await textOf(page), tests[1]);

  await press(page, "Sample");
  await page.reload();
  assert.ok(!tests.includes(await copyTest(page)));
});
