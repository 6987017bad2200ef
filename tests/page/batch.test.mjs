import assert from "node:assert/strict";
import { test } from "node:test";
import { games, generate } from "../../pkg/index.js";
import {
  becomes,
  button,
  clipboardOf,
  downloaded,
  field,
  follow,
  inSight,
  keysOf,
  open,
  PHONE,
  press,
  says,
  violationsOf,
} from "./browser.mjs";
import { paste, pasteOutput, textOf } from "./editor.mjs";

test("both editors, the answers and the first step are on the first screen", async (t) => {
  const page = await open(t, "game=dota&view=batch");
  for (const part of [
    field(page, "Judge input"),
    button(page, "Copy answers"),
    button(page, "Copy a test"),
    field(page, "Your output"),
  ])
    await inSight(part);
});

test("an error is marked at its character, and the text stays text", async (t) => {
  const page = await open(t, "game=shakti&view=batch");
  for (const [text, marked] of [
    ["2\n4 <i>7\n", "<i>7"],
    ["2\u20284\u00a0𝟕x\n", "𝟕x"],
  ]) {
    await field(page, "Judge input").press("ControlOrMeta+A");
    await paste(page, text);
    await page.locator("mark").getByText(marked, { exact: true }).waitFor();
  }
});

test("a missing count line is one click, which lasts through typing but not into another input", async (t) => {
  const page = await open(t, "game=shakti&view=batch");
  await field(page, "Judge input").fill("212\n7\n");
  await button(page, "There is no count line").dblclick();
  await says(page, "2 cases answered");
  await press(page, "Copy answers");
  await becomes(() => clipboardOf(page), "Thankyou Shaktiman\nSorry Shaktiman\n");
  await field(page, "Judge input").press("ControlOrMeta+End");
  await page.keyboard.press("9");
  await says(page, "3 cases answered");
  await page.keyboard.press("ControlOrMeta+A");
  await paste(page, "2\n7\n9");
  await says(page, /2 cases answered in [\d,]+ ms\./);

  // Pasted over the lines but not the last line end, pasted above them, and typed above them.
  for (const [keys, enter] of [
    [["ControlOrMeta+Home", "Shift+ArrowDown", "Shift+ArrowDown", "Shift+End"], () => paste(page, games[0].sample)],
    [["ControlOrMeta+Home"], () => paste(page, "4\n8\n")],
    [["ControlOrMeta+Home"], () => page.keyboard.type("3\n")],
  ]) {
    await field(page, "Judge input").fill("212\n7\n9\n");
    await button(page, "There is no count line").press("Enter");
    await says(page, "read without a count line");
    for (const key of keys) await field(page, "Judge input").press(key);
    await enter();
    await says(page, /answered in [\d,]+ ms\./);
  }
  await says(page, "3 cases answered");
});

test("another game's input is one click from that game, and the text goes along with any switch", async (t) => {
  const page = await open(t, "game=shakti&view=batch");
  await follow(page, "Chef and Divyam");
  assert.equal(await textOf(page), games[2].sample);
  await follow(page, "Shaktiman and Kilwish");
  await paste(page, games[1].sample);
  await page.getByRole("button", { name: "Switch to God Li" }).click();
  await says(page, "3 cases answered");
  await page.getByRole("heading", { name: "God Li and Master Qiu" }).waitFor();
  await follow(page, "Chef and Divyam");
  assert.equal(await textOf(page), games[1].sample);
});

test("strict reading refuses what a judge would", async (t) => {
  const page = await open(t, "game=shakti&view=batch");
  await field(page, "Judge input").fill("1\n007\n");
  await says(page, "1 case answered");
  await page.getByLabel("Strict").check();
  await page.locator("mark").getByText("007").waitFor();
  await page.getByLabel("Strict").uncheck();
  await says(page, "1 case answered");
});

test("on a phone, an error and a wrong answer are in sight, and an unseen character is spelt out", async (t) => {
  const page = await open(t, "game=dota&view=batch", PHONE);
  await field(page, "Judge input").fill("1\n4 x");
  await inSight(button(page, "Show in the input"));
  await field(page, "Judge input").fill("1\n18446744073709551615 18446744073709551615");
  await field(page, "Your output").fill("God\u00a0Li");
  const yours = page.getByText("God⟨U+00A0⟩Li");
  await yours.scrollIntoViewIfNeeded();
  await inSight(yours);
});

test("on a phone, the generator's buttons stay where they are when pressed", async (t) => {
  const page = await open(t, "game=dota&view=batch", PHONE);
  await button(page, "Random").scrollIntoViewIfNeeded();
  const box = await button(page, "Random").boundingBox();
  await button(page, "Random").tap();
  await says(page, "100 cases answered");
  assert.deepEqual(await button(page, "Random").boundingBox(), box);
});

test("generated input is named by its kind and seed, and can be read case by case", async (t) => {
  const page = await open(t, "game=dota&view=batch");
  await field(page, "Seed").fill("9");
  await field(page, "Cases").fill("40");
  await press(page, "Edge cases");
  await says(page, "40 cases answered");
  const input = generate("dota", { kind: "edge", seed: 9, cases: 40 });
  const [saved, answers] = [await downloaded(page, "Download input"), await downloaded(page, "Download answers")];
  assert.deepEqual(
    [saved.name, answers.name, saved.text],
    ["dota-edge-seed9-cases40.in", "dota-edge-seed9-cases40.out", input],
  );

  await page.getByText("Case by case").click();
  await field(page, "Go to case").fill("23");
  await press(page, "Next");
  const row = page.getByRole("row", { name: "Explain case 33" });
  await row.waitFor();
  assert.deepEqual(
    (await row.locator("td").allTextContents()).map((text) => text.replaceAll(",", "")),
    ["34", ...input.split("\n")[33].split(" "), answers.text.split("\n")[32]],
  );
});

test("the list of cases stops at its last page", async (t) => {
  const page = await open(t, "game=dota&view=batch");
  await field(page, "Cases").fill("25");
  await press(page, "Random");
  await says(page, "25 cases answered");
  await page.getByText("Case by case").click();
  assert.ok(await button(page, "Previous").isDisabled());
  for (const _ of [11, 21]) await button(page, "Next").press("Enter");
  await page.getByRole("link", { name: "Explain case 21" }).waitFor();
  assert.ok(await button(page, "Next").isDisabled());
});

test("Cases has its own limit, and no message outlasts the number that caused it", async (t) => {
  const page = await open(t, "game=dota&view=batch&kind=edge&cases=1e12");
  const refusal = page.getByText(/The link names no test.*20,000,000/);
  await refusal.waitFor();
  await says(page, "3 cases answered");
  await field(page, "Cases").fill("1e12");
  await refusal.waitFor({ state: "detached" });
  assert.equal(await field(page, "Cases").getAttribute("aria-invalid"), "true");
  assert.ok(await button(page, "Random").isDisabled());
  await field(page, "Cases").fill("5");
  assert.equal(await page.getByText("20,000,000").count(), 0);
});

test("the link holds a generated input and never one's own, which an old link does not push out", async (t) => {
  const page = await open(t, "game=dota&view=batch&kind=random&seed=0&cases=7");
  await says(page, "7 cases answered");
  assert.equal(await textOf(page), generate("dota", { seed: 0, cases: 7 }));
  assert.deepEqual(keysOf(page), { game: "dota", view: "batch", kind: "random", seed: "0", cases: "7" });
  await follow(page, "Chef and Divyam");
  await paste(page, "1\n4 4\n");
  await says(page, "1 case answered");
  await follow(page, "God Li and Master Qiu");
  await becomes(() => keysOf(page), { game: "dota", view: "batch" });
  assert.equal(await textOf(page), "1\n4 4\n");
});

test("each line number says which box it is in", async (t) => {
  const page = await open(t, "game=dota&view=batch");
  await paste(page, "My cases\n2\n2 4\n4 4\n");
  await says(page, "Line 1 of the input:");
  await pasteOutput(page, "Master Qiu\ngod li\n");
  await says(page, "Line 2 of your output:");
  await says(page, "Case 2, line 4 of the input");
});

test("an error, its fixes and the list of cases pass axe in both themes", async (t) => {
  const page = await open(t, "game=shakti&view=batch", PHONE);
  await page.getByText("Case by case").click();
  await page.getByRole("link", { name: "Explain case 2" }).waitFor();
  assert.deepEqual(await violationsOf(page, ".batch"), []);
  await page.emulateMedia({ colorScheme: "dark" });
  await field(page, "Seed").fill("x");
  await field(page, "Judge input").fill("212\n7\n");
  await button(page, "There is no count line").waitFor();
  assert.deepEqual(await violationsOf(page, ".batch"), []);
});
