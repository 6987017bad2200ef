// From a solution to its bug: the three steps, and each way in which an output can fail.
import assert from "node:assert/strict";
import { test } from "node:test";
import { check, explain, games, generate } from "../../pkg/index.js";
import { SLOW } from "../slow.mjs";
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
  violationsOf,
} from "./browser.mjs";
import { copyTest, editorOf, pasteOutput } from "./editor.mjs";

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

const finding = (page) => page.locator(".finding").getByRole("status");

for (const [game, way, device] of [
  ["shakti", "touch", { ...PHONE, colorScheme: "dark" }],
  ["dota", "mouse", {}],
  ["chef-divyam", "keyboard", { colorScheme: "dark" }],
])
  test(
    `three steps lead from a first visit to the bug, in ${game}, by ${way}`,
    way === "mouse" ? {} : SLOW,
    async (t) => {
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
    },
  );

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
  await says(page, "earlier input: Test 1.");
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
    ["Case #1: Master Qiu\nCase #2: God Li\nCase #3: Master Qiu\n", "prefix “Case #1:”"],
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

for (const [way, device, comeBack] of [
  ["keyboard", {}, (page) => page.goBack()],
  ["touch", PHONE, (page) => page.getByRole("link", { name: /^Batch/ }).tap()],
])
  test(
    `from a wrong case to its explanation and back, by ${way}, Batch is as it was left`,
    way === "keyboard" ? {} : SLOW,
    async (t) => {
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
    },
  );
