import assert from "node:assert/strict";
import { test } from "node:test";
import { generate } from "../../pkg/index.js";
import { outputOf } from "../support.mjs";
import { downloaded, field, open, press, says } from "./browser.mjs";

const CLIPBOARD = { permissions: ["clipboard-read", "clipboard-write"] };
const asFile = (content) => ({ name: "cases.txt", mimeType: "text/plain", buffer: Buffer.from(content) });

test("a million cases, opened or pasted, are answered and stay out of the textarea", async (t) => {
  const page = await open(t, "game=chef-divyam&view=batch", CLIPBOARD);
  const input = generate("chef-divyam", { kind: "max" });
  const expected = outputOf("chef-divyam", input);
  await page.locator("input[type=file]").first().setInputFiles(asFile(input));
  await says(page, "1,000,000 cases answered");
  assert.ok(`${await downloaded(page, "Download answers")}` === expected);

  await press(page, "Sample");
  await says(page, "3 cases answered");
  await page.evaluate((text) => navigator.clipboard.writeText(text), input);
  await field(page, "Judge input").press("ControlOrMeta+V");
  await says(page, "1,000,000 cases answered");
  assert.equal(await field(page, "Judge input").inputValue(), "");
  await field(page, "Judge input").press("Space");
  await field(page, "Go to case").fill("654321");
  const row = page.getByRole("row").filter({ hasText: /^654321/ });
  await row.waitFor();
  assert.deepEqual(await row.locator("td").allTextContents(), [
    "654322",
    ...input.split("\n")[654321].split(" "),
    expected.split("\n")[654320],
  ]);
});

test("an error marks its spot and keeps the text, and a missing count line is one click", async (t) => {
  const page = await open(t, "game=shakti&view=batch", CLIPBOARD);
  await field(page, "Judge input").fill("2\n😀\u200b 4\n");
  await says(page, "Line 2, column 1");
  await field(page, "Judge input").fill("2\n4 <i>7\n");
  await says(page, "Line 2, column 3");
  assert.deepEqual(
    [await page.locator("mark").textContent(), await field(page, "Judge input").inputValue()],
    ["<i>7", "2\n4 <i>7\n"],
  );

  await field(page, "Judge input").fill("212\n7\n");
  await press(page, "There is no count line");
  await says(page, "2 cases answered");
  await press(page, "Copy answers");
  await page.locator("[data-result]").waitFor();
  assert.equal(await page.evaluate(() => navigator.clipboard.readText()), "Thankyou Shaktiman\nSorry Shaktiman\n");
  // That choice lasts through typing, but must not carry over to a different input, whose count would become a case.
  await field(page, "Judge input").press("ControlOrMeta+End");
  await field(page, "Judge input").press("9");
  await says(page, "3 cases answered");
  await field(page, "Judge input").fill("2\n7\n9");
  await says(page, /2 cases answered in \d+ ms\./);
});

test("wrong answers link to their explanation, and Back keeps the text", async (t) => {
  const page = await open(t, "game=dota&view=batch");
  await page
    .locator("input[type=file]")
    .first()
    .setInputFiles(asFile(Buffer.from("\ufeffInput\r\n2\r\n2 4\r\n27 9\r\n", "utf16le")));
  await says(page, 'Line 1: Skipped the label "Input".');
  await field(page, "Your output").fill("Master Qiu\nMaster Qiu\n");
  await page.getByText("1 of 2 answers wrong.").waitFor();
  await page.getByRole("group", { name: "Wrong cases" }).getByRole("link").click();
  await says(page, "27 = 19 + 5 + 3");
  await page.goBack();
  await page.getByText("1 of 2 answers wrong.").waitFor();
  assert.equal(await field(page, "Judge input").inputValue(), "Input\n2\n2 4\n27 9\n");
});

test("input is generated from a seed and a count, or dropped", async (t) => {
  const page = await open(t, "game=dota&view=batch");
  await field(page, "Seed").fill("9");
  await field(page, "Cases").fill("40");
  await press(page, "Edge cases");
  await says(page, "40 cases answered");
  assert.equal(`${await downloaded(page, "Download input")}`, generate("dota", { kind: "edge", seed: 9, cases: 40 }));
  const dataTransfer = await page.evaluateHandle(() => {
    const data = new DataTransfer();
    data.items.add(new File(["2 4\n"], "one.txt"));
    return data;
  });
  await field(page, "Judge input").dispatchEvent("drop", { dataTransfer });
  await says(page, "1 case answered");
});

test("slow work can be cancelled", async (t) => {
  const page = await open(t, "game=chef-divyam&view=batch");
  await field(page, "Judge input").fill("1e15 29844570422669\n9e14 26942805838702\n");
  await press(page, "Cancel");
  await says(page, "Cancelled");
  await press(page, "Sample");
  await says(page, "3 cases answered");
});
