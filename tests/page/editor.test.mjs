// A user's text is never lost, at any size.
import assert from "node:assert/strict";
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { games, generate } from "../../pkg/index.js";
import { SLOW } from "../slow.mjs";
import { outputOf, temporaryFolder } from "../support.mjs";
import { becomes, button, downloaded, field, follow, inSight, open, PHONE, press, says } from "./browser.mjs";
import { drop, editorOf, filesOf, openFile, paste, pasteOutput, textOf, typeOver } from "./editor.mjs";

test("a slip among 6,000 cases is marked, scrolled to, selected and mended in place", async (t) => {
  const page = await open(t, "game=dota&view=batch");
  const lines = generate("dota", { cases: 6000 }).split("\n");
  await paste(page, lines.with(400, "12 3x4").join("\n"));
  await press(page, "Show in the input");
  await inSight(page.locator("mark"));
  assert.equal(await page.locator("mark").textContent(), "3x4");
  await inSight(page.locator(".cm-lineNumbers").getByText("401", { exact: true }));
  await page.keyboard.type("34");
  await says(page, "6,000 cases answered");
  assert.equal(await textOf(page), lines.with(400, "12 34").join("\n"));
});

test("a million pasted cases are answered, undone and redone", SLOW, async (t) => {
  const page = await open(t, "game=chef-divyam&view=batch");
  const input = generate("chef-divyam", { kind: "max" });
  await typeOver(page, "5 1");
  await page.keyboard.press("ControlOrMeta+A");
  await paste(page, input.replaceAll("\n", "\r\n"));
  await says(page, "1,000,000 cases answered");
  await page.keyboard.press("ControlOrMeta+Z");
  await says(page, "1 case answered");
  assert.equal(await textOf(page), "5 1");
  await page.keyboard.press("ControlOrMeta+Shift+Z");
  await says(page, "1,000,000 cases answered");
  assert.ok((await textOf(page)) === input);
  assert.ok((await downloaded(page, "Download answers")).text === outputOf("chef-divyam", input));
});

test("a paste goes in at the caret, and keys that follow it at once are kept in order", SLOW, async (t) => {
  const page = await open(t, "game=shakti&view=batch");
  await typeOver(page, "100001\n");
  const values = "123456\n".repeat(100_000);
  await paste(page, values);
  await page.keyboard.type("987");
  await says(page, "100,001 cases answered");
  assert.ok((await textOf(page)) === `100001\n${values}987`);
});

test("a long text that a keyboard enters in one piece replaces the selection", async (t) => {
  const page = await open(t, "game=shakti&view=batch");
  for (const cases of [50_000, 2]) {
    const input = generate("shakti", { cases });
    await field(page, "Judge input").fill(input);
    assert.ok((await textOf(page)) === input);
  }
});

test("no key is dropped as the text grows past 50,000 characters", async (t) => {
  const page = await open(t, "game=shakti&view=batch");
  const start = `10000\n${"1234\n".repeat(9998)}`;
  await paste(page, start);
  await page.keyboard.type("123457\n123458");
  await says(page, "10,000 cases answered");
  assert.equal(await textOf(page), `${start}123457\n123458`);
});

test("entering selects a text that came whole, and a paste replaces just what is selected", async (t) => {
  const page = await open(t, "game=dota&view=batch");
  const click = (x) => field(page, "Judge input").click({ position: { x, y: 32 } });
  const selected = () => editorOf(page, "Judge input").evaluate((box) => `${box.shadowRoot.getSelection()}`.trim());
  for (const [before, text] of [
    [games[1].sample, "1\n4 4\n"],
    ["1\n4 4\n", "2\n2 4\n9 9\n"],
  ]) {
    await click(200);
    await becomes(selected, before.trim());
    await paste(page, text);
  }
  for (const x of [300, 200]) await click(x);
  await becomes(selected, "");
  await paste(page, "00");
  assert.equal(await textOf(page), "2\n2 400\n9 9\n");
  await click(300);
  await paste(page, "1");
  assert.equal(await textOf(page), "2\n2 4001\n9 9\n", "an edited text is not selected");
});

test("after a tap, a paste replaces the page's own text or an old output, however it is entered", async (t) => {
  const page = await open(t, "game=dota&view=batch", PHONE);
  for (const [maker, made, text, enter] of [
    ["Sample", "3 cases", "Sample Input\n1\n4 4\n", paste],
    ["Sample", "3 cases", "7 9", (page, text) => page.keyboard.insertText(text)],
    ["Random", "100 cases", "1\n2 4\n", (page, text) => page.keyboard.insertText(text)],
  ]) {
    await press(page, maker);
    await says(page, made);
    // Taps in one place would add up to a triple tap, which selects a line.
    await editorOf(page, "Judge input").tap({ position: { x: 20 + 15 * text.length, y: 40 } });
    await enter(page, text);
    await says(page, "1 case answered");
    assert.equal(await textOf(page), text);
  }
  await pasteOutput(page, "God Li\n");
  await says(page, "1 of 1 answer wrong");
  await editorOf(page, "Your output").tap();
  await paste(page, "Master Qiu\n", "Your output");
  await says(page, "All right");
});

test("an output that is pasted in two parts is joined where the keys have put the caret", async (t) => {
  const page = await open(t, "game=dota&view=batch");
  await pasteOutput(page, "Master Qiu\nGod Li\n");
  await page.keyboard.press("ControlOrMeta+End");
  await paste(page, "Master Qiu\n", "Your output");
  await says(page, "All right: 3 answers");
});

test("a paste on entering replaces an output that was edited, and a key adds to it", async (t) => {
  const page = await open(t, "game=dota&view=batch");
  const enter = async () => {
    await field(page, "Seed").click();
    await editorOf(page, "Your output").click();
  };
  await pasteOutput(page, "Master Qiu\n");
  await page.keyboard.type("God Li\n");
  await enter();
  await page.keyboard.type("God Li");
  await says(page, "1 of 3 answers wrong");
  await enter();
  await paste(page, "Master Qiu\nGod Li\nMaster Qiu\n", "Your output");
  await says(page, "All right: 3 answers");
});

test("no number of replacements puts one's text beyond undo", SLOW, async (t) => {
  const page = await open(t, "game=shakti&view=batch");
  await typeOver(page, "77");
  await button(page, "Random").evaluate(async (random) => {
    for (let press = 0; press < 3; press++) {
      random.click();
      while (document.querySelector("[aria-busy=true]")) await new Promise(requestAnimationFrame);
    }
  });
  await says(page, "100 cases answered");
  await page.keyboard.press("ControlOrMeta+Z");
  assert.equal(await textOf(page), "77", "the same text, made again, is one step");

  const STEPS = 126;
  await page.evaluate((steps) => {
    const named = (name) =>
      [...document.querySelectorAll(".input button")].find((one) => (one.title || one.textContent) === name);
    const buttons = ["Sample", "Clear", "Undo"].map(named);
    for (let step = 0; step < steps; step++) buttons[step % 2].click();
    for (let step = 0; step < steps; step++) buttons[2].click();
  }, STEPS);
  assert.equal(await textOf(page), "77");
});

test("undo and redo work from a button on a layout with other letters, and follow the letters on Dvorak", async (t) => {
  const page = await open(t, "game=dota&view=batch");
  await typeOver(page, "7 9");
  await press(page, "Sample");
  for (const [key, code, words] of [
    ["я", "KeyZ", "1 case"],
    ["н", "KeyY", "3 cases"],
    ["z", "Slash", "1 case"],
  ]) {
    await button(page, "Sample").dispatchEvent("keydown", { key, code, ctrlKey: true });
    await says(page, words);
  }
});

test("a sample, a generator, a file and Clear are each one step of undo", async (t) => {
  const page = await open(t, "game=dota&view=batch");
  await typeOver(page, "7 9");
  for (const [replace, words] of [
    [() => press(page, "Sample"), "3 cases answered"],
    [() => press(page, "Random"), "100 cases answered"],
    [() => openFile(page, "Judge input", "2 4\n4 4\n"), "2 cases answered"],
    [() => button(page, "Clear").first().click(), "Paste, drop or open"],
  ]) {
    await replace();
    await says(page, words);
    await page.keyboard.press("ControlOrMeta+Z");
    await says(page, "1 case answered");
    assert.equal(await textOf(page), "7 9");
  }
  await button(page, "Redo").first().click();
  await says(page, "Paste, drop or open");
});

test("the logo keeps one's text, and leaving asks first only if there is any, even behind undo", async (t) => {
  const page = await open(t, "game=dota&view=batch");
  const dialogs = [];
  page.on("dialog", (dialog) => dialog.dismiss().then(() => dialogs.push(dialog.type())));
  await press(page, "Random");
  await says(page, "100 cases answered");
  await page.reload();
  await says(page, "100 cases answered");
  assert.deepEqual(dialogs, []);

  await typeOver(page, "7 9");
  await press(page, "Sample");
  await follow(page, "prime-games");
  await button(page, "Show all").waitFor();
  await page.evaluate(() => setTimeout(() => location.reload()));
  await becomes(() => dialogs, ["beforeunload"]);
  await page.goBack();
  await page.keyboard.press("ControlOrMeta+Z");
  assert.equal(await textOf(page), "7 9");
});

test("a file is copied when it is opened, and keeps its own bytes until it is edited", async (t) => {
  const page = await open(t, "game=dota&view=batch");
  const path = join(temporaryFolder(), "mine.txt");
  const bytes = Buffer.from("\ufeffInput\r\n2\r\n2 4\r\n27 9\r\n", "utf16le");
  writeFileSync(path, bytes);
  await page.getByLabel("Open a file: Judge input").setInputFiles(path);
  await says(page, "2 cases answered");
  writeFileSync(path, "other text");
  await follow(page, "Explore");
  await follow(page, "Batch");
  await field(page, "Your output").fill("Master Qiu\nGod Li");
  await page.getByText("All right").waitFor();
  for (const key of ["ControlOrMeta+Home", "Space"]) await field(page, "Judge input").press(key);
  assert.equal(await textOf(page), " Input\n2\n2 4\n27 9\n");
  await page.keyboard.press("ControlOrMeta+Z");
  assert.deepEqual(await downloaded(page, "Download input"), { name: "mine.in", bytes, text: `${bytes}` });
});

test("a file above the stated size is answered without being shown, and can be undone", SLOW, async (t) => {
  const page = await open(t, "game=shakti&view=batch");
  await page.getByText("above 40 MB").waitFor();
  const path = join(temporaryFolder(), "large.txt");
  writeFileSync(path, `2100000\n${"1000000000000000001\n".repeat(2_100_000)}`);
  await page.getByLabel("Open a file: Judge input").setInputFiles(path);
  await says(page, "2,100,000 cases answered");
  for (const key of ["7", "Enter", "Shift+Enter", "Backspace", "ControlOrMeta+X"])
    await field(page, "Judge input").press(key);
  await page.getByText("42 MB.").waitFor();
  await page.keyboard.press("ControlOrMeta+Z");
  await says(page, "2 cases answered");
});

test("a file in another encoding is refused with the way on", async (t) => {
  const page = await open(t, "game=dota&view=batch");
  await openFile(page, "Judge input", Buffer.from("2\n2 4\n4 4\n", "utf16le"));
  await says(page, "in UTF-8");
  await openFile(page, "Judge input", Buffer.from("\ufeff2\n2 4\n4 4\n", "utf16le"));
  await says(page, "2 cases answered");
});

test("a file that is dropped goes to the nearest editor, and dropped text to where it lands", async (t) => {
  const page = await open(t, "game=dota&view=batch");
  await drop(page, field(page, "Judge input"), filesOf({ "a.txt": "2 4\n4 4\n" }));
  await says(page, "2 cases answered");
  await drop(page, page.getByRole("heading", { level: 1 }), filesOf({ "b.txt": "2 4\n" }));
  await says(page, "1 case answered");
  await drop(page, field(page, "Your output"), filesOf({ "c.txt": "Master Qiu\n" }));
  await says(page, "All right: 1 answer");
  await drop(page, field(page, "Judge input"), { items: [{ mimeType: "text/plain", data: "9 9\n" }] });
  await says(page, "2 cases answered");
  await drop(page, field(page, "Judge input"), { files: [temporaryFolder()] });
  await page.getByText("could not be read as a file").waitFor();
  assert.equal(await textOf(page), "9 9\n2 4\n");
});

test("an input dropped with its output fills both boxes, other extra files are named, and so is an empty one", async (t) => {
  const page = await open(t, "game=dota&view=batch");
  await drop(page, field(page, "Your output"), filesOf({ "1.out": "God Li\nGod Li\n", "1.in": "2\n2 4\n4 4\n" }));
  await says(page, "1 of 2 answers wrong");
  await drop(page, field(page, "Judge input"), filesOf({ "2.in": "4 4\n", "3.in": "2 4\n" }));
  await page.getByText("2.in was opened, and not 3.in").waitFor();
  for (const [box, name] of Object.entries({ "Your output": "none.out", "Judge input": "none.in" })) {
    await openFile(page, box, "", name);
    await says(page, `${name} is empty.`);
  }
});

test("switching game keeps a text that only Redo holds, and adds nothing to undo", async (t) => {
  const page = await open(t, "game=shakti&view=batch");
  await follow(page, "God Li and Master Qiu");
  await says(page, "3 cases answered");
  assert.ok(await button(page, "Undo").first().isDisabled());
  await field(page, "Judge input").press("ControlOrMeta+A");
  await paste(page, "1\n77 78\n");
  await says(page, "1 case answered");
  await page.keyboard.press("ControlOrMeta+Z");
  await follow(page, "Chef and Divyam");
  await page.getByText("Sample, for dota").waitFor();
  await button(page, "Redo").first().click();
  assert.equal(await textOf(page), "1\n77 78\n");
});
