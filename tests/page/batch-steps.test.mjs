// From a solution to its bug: the three steps, and each way in which an output can fail.
import assert from "node:assert/strict";
import { test } from "node:test";
import { check, explain, games, generate } from "../../pkg/index.js";
import { hits, outputOf, pi } from "../support.mjs";
import {
  becomes,
  button,
  clipboardOf,
  downloaded,
  field,
  inSight,
  open,
  PHONE,
  press,
  says,
  settled,
  violationsOf,
} from "./browser.mjs";
import { editorOf, openFile, paste, pasteOutput, textOf } from "./editor.mjs";

const WRONG = {
  shakti: (n) => n % 4 === 0,
  dota: (a, b) => hits(b) < hits(a),
  "chef-divyam": (x, y) => pi[x] < y,
};

/** The focus is moved by Tab alone, and must get there in a few. */
async function tabTo(page, target) {
  for (let tabs = 0; !(await target.evaluate((element) => element.matches(":focus-within"))); tabs++) {
    assert.ok(tabs < 8, `${target} is too many Tabs away`);
    await page.keyboard.press("Tab");
  }
}

const WAYS = {
  mouse: (_, target) => target.click(),
  touch: (_, target) => target.tap(),
  async keyboard(page, target) {
    await tabTo(page, target);
    if (await target.evaluate((element) => element.matches("a, button, summary"))) await page.keyboard.press("Enter");
  },
};

async function copyTest(page, act = () => press(page, "Copy a test")) {
  await page.evaluate(() => navigator.clipboard.writeText(""));
  await act();
  await becomes(async () => (await clipboardOf(page)).startsWith("250\n"), true);
  await settled(page);
  const input = await clipboardOf(page);
  assert.ok(input.length < 4000);
  return input;
}

const finding = (page) => page.locator(".finding").getByRole("status");

for (const [game, way, device] of [
  ["shakti", "touch", { ...PHONE, colorScheme: "dark" }],
  ["dota", "mouse", {}],
  ["chef-divyam", "keyboard", { colorScheme: "dark" }],
])
  test(`three steps lead from a first visit to the bug, in ${game}, by ${way}`, async (t) => {
    const page = await open(t, `game=${game}`, device);
    const use = (target) => WAYS[way](page, target);
    await use(page.getByRole("link", { name: "Check your solution" }));
    await inSight(button(page, "Copy a test"));
    const input = await copyTest(page, () => use(button(page, "Copy a test")));
    const output = outputOf(game, input, WRONG[game]);
    await page.evaluate((text) => navigator.clipboard.writeText(text), output);
    await use(editorOf(page, "Your output"));
    await page.keyboard.press("ControlOrMeta+V");

    const { wrong, smallest, pattern } = check(game, input, output, { strict: true });
    for (const words of [
      `${wrong} of 250 answers wrong`,
      `Case ${smallest.case}, line ${smallest.line} of the input`,
      `Expected ${smallest.expected}`,
      `Got ${smallest.got}`,
      explain(game, ...smallest.values).reason,
      pattern.description,
    ])
      await inSight(finding(page).getByText(words).first());
    await use(button(page, "Copy this case"));
    await becomes(() => clipboardOf(page), `1\n${smallest.values.join(" ")}\n`);

    assert.deepEqual(await violationsOf(page, ".batch"), []);
    const listed = page.getByRole("group", { name: "Wrong cases" }).getByRole("listitem");
    assert.equal(await listed.count(), 0);
    await use(page.locator(".finding summary"));
    await becomes(() => listed.count(), Math.min(wrong, 100));
    assert.equal(await page.evaluate(() => document.documentElement.scrollWidth), page.viewportSize().width);
  });

test("a right output is told how little that proves, and is offered each next step", async (t) => {
  const page = await open(t, "game=dota&view=batch");
  const first = await copyTest(page);
  await pasteOutput(page, outputOf("dota", first));
  await says(page, "That proves little");
  assert.deepEqual(await violationsOf(page, ".finding"), []);
  await press(page, "Copy the command");
  await becomes(() => clipboardOf(page), "npx prime-games stress dota solution.cpp");

  const second = await copyTest(page, () => press(page, "Copy another test"));
  assert.notEqual(second, first);
  assert.equal(await copyTest(page, () => press(page, "Copy it again")), second);
  await says(page, "belongs to an earlier input: Test 1.");
  await pasteOutput(page, outputOf("dota", second));
  await says(page, "All right");
  const { text } = await downloaded(page, "Download the largest input");
  assert.equal(text, generate("dota", { kind: "max" }));
  await says(page, "1,000 cases answered");
});

test("an output that is not one answer a case is named for what it is", async (t) => {
  const page = await open(t, "game=dota&view=batch");
  const right = "Master Qiu\nGod Li\nMaster Qiu\n";
  for (const [output, words] of [
    ['#include <cstdio>\nint main() {\n  puts("God Li");\n}\n', "#include <cstdio>"],
    ["Master Qiu\nGod Li\n", "stops early, after 2 of 3"],
    [games[1].sample, "runs no code"],
    ["Master Qiu\nRuntime error\nexit status 139\ntime 0.1\n", "stops early, after 1 of 3"],
    ["God Li\n", "The smallest wrong case so far"],
    [" \n\n", "is blank"],
    [`God Li\n${right}`, "no case is blamed"],
    [`${right}God Li\n`, "Every case is right, but there are extra"],
    ["NO\nYES\nNO\n", "The judge accepts only God Li or Master Qiu"],
    ["God Li\nGod Li\nMaster Qiu\n", "No pattern"],
    ["God Li\nMaster Qiu\nGod Li\n", "Every answer is wrong"],
    ["Master QiuGod LiMaster Qiu", "one to a line"],
  ]) {
    await pasteOutput(page, output);
    await says(page, words);
  }
  await pasteOutput(page, "Master Qiu\nGod Li\n");
  await says(page, "The first case with no answer");
  await press(page, "Copy this case");
  await becomes(() => clipboardOf(page), "1\n99999989 4\n");
});

test("stray lines are named with the true counts, and blame no right answer", async (t) => {
  const page = await open(t, "game=dota&view=batch");
  const right = outputOf("dota", await copyTest(page))
    .trim()
    .split("\n");
  const misspelt = right.filter((line) => line === "Master Qiu").length;
  for (const [lines, blamed, ...words] of [
    [right.toSpliced(12, 0, "debug a=4 b=21 ans: God Li"), 0, "Line 13 of", "debug a=4"],
    [["sieve done", ...right.slice(0, -1)], 0, "249 answers and 1 other line", "sieve done"],
    [["begin", ...right.map((line) => line.replace("Qiu", "Qui"))], 1, `${misspelt} of 250`, "begin", "spelling"],
    [right.flatMap((line) => ["hits = 2;", line]), 0, "Lines 1, 3, 5, 7, 9 and 245 more"],
  ]) {
    await pasteOutput(page, lines.join("\n"));
    for (const each of words) await says(page, each);
    assert.equal(await button(page, "Copy this case").count(), blamed);
  }
  assert.deepEqual(await violationsOf(page, ".finding"), []);
});

test("a test outlasts a reload, and the next one is new", async (t) => {
  const page = await open(t, "game=dota&view=batch");
  const tests = [await copyTest(page), await copyTest(page)];
  await page.reload();
  await says(page, "250 cases answered");
  assert.ok(!tests.includes(await copyTest(page)));
  await button(page, "Undo").first().click();
  await pasteOutput(page, outputOf("dota", tests[1]));
  await says(page, "All right: 250");
});

test("an output is an earlier input's if it is exactly right for it, at any size, and never by its length", async (t) => {
  const page = await open(t, "game=shakti&view=batch&kind=max");
  await says(page, "99,999 cases answered");
  await field(page, "Seed").fill("2");
  await press(page, "Largest");
  await page.getByText("Largest, seed 2").waitFor();
  await openFile(page, "Your output", outputOf("shakti", generate("shakti", { kind: "max" })));
  await says(page, "earlier input: Largest, seed 1.");

  await press(page, "Random");
  await says(page, "100 cases answered");
  const right = outputOf("shakti", await copyTest(page)).split("\n");
  await pasteOutput(page, right.slice(0, 100).join("\n"));
  await says(page, "stops early, after 100 of 250");
  await press(page, "Copy this case");
  await button(page, "Copy this case").locator("..").getByText("Copied").waitFor();
  await pasteOutput(page, "Segmentation fault");
  await says(page, "There is no answer");
  await press(page, "Random");
  await says(page, "100 cases answered");
  await settled(page);
  await says(page, "There is no answer");
});

test("an output for an earlier input is marked, whether it came before the change or after", async (t) => {
  const page = await open(t, "game=dota&view=batch");
  const outputs = [1, 2].map((seed) => outputOf("dota", generate("dota", { seed })));
  const random = async (seed) => {
    await field(page, "Seed").fill(`${seed}`);
    await press(page, "Random");
    await page.getByText(`Random, seed ${seed}`, { exact: true }).waitFor();
  };
  await random(1);
  await pasteOutput(page, "God Li\n".repeat(100));
  await says(page, "of 100 answers wrong");
  await random(2);
  await says(page, "belongs to an earlier input: Random, seed 1.");
  await press(page, "Check it anyway");
  await says(page, "of 100 answers wrong");

  await pasteOutput(page, outputs[0]);
  await press(page, "Go back to that input");
  await says(page, "All right");
  assert.equal(await textOf(page), generate("dota"));

  // An output may also come ahead of its own input.
  await press(page, "Sample");
  await openFile(page, "Your output", outputs[1].replace("God Li", "Master Qiu"));
  await says(page, "100 answers, for 3 cases");
  await openFile(page, "Judge input", generate("dota", { seed: 2 }));
  await says(page, "1 of 100 answers wrong");

  await press(page, "Copy this case");
  await becomes(async () => (await clipboardOf(page)).startsWith("1\n"), true);
  await pasteOutput(page, "God Li\n");
  await press(page, "Check it against that case");
  await says(page, "All right: 1 answer");
});

test("an edit of the input outdates the output until the text is as it was", async (t) => {
  const page = await open(t, "game=shakti&view=batch");
  await paste(page, "2\n4\n6");
  await pasteOutput(page, "Sorry Shaktiman\nThankyou Shaktiman\n");
  await says(page, "1 of 2 answers wrong");
  await field(page, "Judge input").press("ControlOrMeta+End");
  await page.keyboard.type("1");
  await says(page, "belongs to an earlier input.");
  await page.keyboard.press("Backspace");
  await says(page, "1 of 2 answers wrong");
});

for (const [way, device, comeBack] of [
  ["keyboard", {}, (page) => page.goBack()],
  ["touch", PHONE, (page) => page.getByRole("link", { name: /^Batch/ }).tap()],
])
  test(`from a wrong case to its explanation and back, by ${way}, Batch is as it was left`, async (t) => {
    const page = await open(t, "game=dota&view=batch", device);
    await pasteOutput(page, outputOf("dota", await copyTest(page), WRONG.dota));
    await field(page, "Seed").fill("9");
    const scroller = page.locator(".output .cm-scroller");
    const scrolled = () => scroller.evaluate((element) => Math.round(element.scrollTop / 100));
    await scroller.evaluate(
      (element) =>
        new Promise((resolve) => {
          element.addEventListener("scroll", resolve);
          element.scrollTo(0, 3000);
        }),
    );
    await page.getByText("The first 100 wrong cases").click();
    const link = page.getByRole("group", { name: "Wrong cases" }).getByRole("link").nth(26);
    await link.evaluate((link) => link.scrollIntoView({ block: "center" }));
    const { y } = await link.boundingBox();
    await (way === "touch" ? link.tap() : link.press("Enter"));
    await says(page, "wins");
    assert.equal(await page.evaluate(() => scrollY), 0);
    await comeBack(page);
    await becomes(() => link.evaluate((link) => link === document.activeElement), true);
    await becomes(async () => Math.abs((await link.boundingBox()).y - y) < 1, true);
    await becomes(scrolled, 30);
    assert.equal(await field(page, "Seed").inputValue(), "9");
  });
