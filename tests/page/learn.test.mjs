import assert from "node:assert/strict";
import { test } from "node:test";
import { games } from "../../pkg/index.js";
import { SLOW } from "../slow.mjs";
import { hits } from "../support.mjs";
import { button, follow, holds, inSight, open, PHONE, press, says } from "./browser.mjs";
import { linked, sheetsOf, showAs, visit } from "./views.mjs";

const position = (page, number) => page.getByRole("button", { name: new RegExp(`^${number}, `) }).first();
const marks = async (within) => (await within.locator(".box b").allTextContents()).join("");
const marksFor = (length, markOf) => Array.from({ length }, (_, i) => markOf(i + 1)).join("");
const lostEvery = (period) => (n) => (n % period === 0 ? "L" : "W");

const KEYS = {
  shakti: marksFor(30, (n) => lostEvery(2)(n + 1)),
  dota: marksFor(60, hits),
  "chef-divyam": marksFor(30, lostEvery(6)) + marksFor(60, lostEvery(30)),
};

test("each game has its rule, a tiny game and a blank line, and the pattern only when it is asked for", async (t) => {
  const page = await open(t, "view=learn");
  for (const [id, term, ending, pattern, answer] of [
    ["shakti", "divisor", "Shaktiman wins.", "Every even number is won", "Sorry Shaktiman"],
    ["dota", "hit point", "God Li wins.", "All the rest take three", "Master Qiu"],
    ["chef-divyam", "distinct prime factor", "Divyam wins.", "The lost boards are the multiples", "Divyam"],
  ]) {
    await visit(page, `game=${id}&view=learn`);
    await page.getByRole("term").getByText(term, { exact: true }).waitFor();
    await page.locator(".tiny-game").getByText(ending).waitFor();
    assert.match(await marks(page), /^\?+$/);
    for (const showAll of await button(page, "Show all").all()) await showAll.click();
    assert.equal(await marks(page), KEYS[id]);
    assert.equal(await page.getByText(pattern).count(), 0);
    await press(page, "Show the pattern");
    await page.getByText(pattern).waitFor();
    await page.getByRole("cell", { name: answer }).first().waitFor();
  }
  await page.getByRole("heading", { name: "3! = 6" }).waitFor();
  await page.getByRole("term").getByText("π(X)").waitFor();
  await follow(page, "in Explore's table");
  await says(page, "3! = 6");
  await holds(page, "Y", "1");
  await page.goBack();
  await follow(page, "a game in Play");
  await says(page, "You are Divyam");
});

test("by touch, a choice shows where its moves lead, and a wrong answer is refuted", async (t) => {
  const page = await open(t, "game=shakti&view=learn&filled=1-9", PHONE);
  await position(page, 12).tap();
  assert.deepEqual((await page.locator(".reached .hop").allTextContents()).join(" "), "−6 −4 −3 −2 −1");
  assert.match(
    await page.locator(".working-out .lesson").innerText(),
    /To 9 lost\s+To 6, 8 won\s+To 10, 11 still blank/,
  );
  await button(page, "Won").evaluate((element) => element.scrollIntoView({ block: "center" }));
  const place = await button(page, "Won").boundingBox();
  await button(page, "Lost").tap();
  await says(page, "Not lost. From 12, take 1 and leave 11");
  await inSight(page.getByRole("status"));
  await inSight(button(page, "12, blank"));
  await button(page, "Won").tap();
  await says(page, "Right: 12 is won");
  await page.getByText("Your turn at 13").waitFor();
  assert.deepEqual(await button(page, "Won").boundingBox(), place);
  await button(page, "Lost").tap();
  await says(page, "Right: 13 is lost");
  await linked(page, { filled: "1-9,12-13" });
});

test("by keyboard, a whole line is filled in, and outlasts a reload, another view and Clear", SLOW, async (t) => {
  const page = await open(t, "game=dota&view=learn", { viewport: { width: 900, height: 800 } });
  await button(page, "Show all").focus();
  for (const key of [
    "Tab",
    "End",
    "ArrowUp",
    "ArrowUp",
    "ArrowUp",
    "ArrowLeft",
    "ArrowLeft",
    "ArrowLeft",
    "ArrowDown",
    "2",
  ])
    await page.keyboard.press(key);
  await says(page, "Not 2 hits. A first hit on 27");
  await page.keyboard.press("Home");
  await page.keyboard.type(KEYS.dota);
  await says(page, "That fills the line");
  assert.ok(await position(page, 60).evaluate((element) => element === document.activeElement));
  await linked(page, { filled: "1-60" });
  await follow(page, "Play");
  await page.waitForURL(/view=play/);
  await page.reload();
  await follow(page, "Learn");
  await press(page, "Clear");
  await button(page, "27, blank").waitFor();
  await page.goBack();
  await button(page, "27, 3 hits").click();
  await says(page, "27 = 19 + 5 + 3");
});

test("every press of a brisk run is an answer, the button stays put, and the keys work after it", SLOW, async (t) => {
  for (const device of [{}, PHONE]) {
    const page = await open(t, "game=chef-divyam&view=learn&filled=/1-30", device);
    const won = button(page, "Won").last();
    await page.evaluate(() => scrollTo(0, document.body.scrollHeight));
    await won.scrollIntoViewIfNeeded();
    const place = await won.boundingBox();
    await page.mouse.move(place.x + 9, place.y + 9);
    for (let clickCount = 1; clickCount <= 28; clickCount++) {
      await page.mouse.down({ clickCount });
      await page.mouse.up({ clickCount });
    }
    await page.keyboard.press("w");
    await page.keyboard.press("l");
    await linked(page, { filled: "/1-60" });
    assert.deepEqual(await won.boundingBox(), place);
  }
});

test("in a low window, an answer by key brings the question and the reason into view", async (t) => {
  const page = await open(t, "view=learn", { viewport: { width: 1366, height: 657 } });
  for (const [id, key] of [
    ["shakti", "w"],
    ["dota", "3"],
    ["chef-divyam", "l"],
  ]) {
    await visit(page, `game=${id}&view=learn`);
    await position(page, 1).evaluate((element) => element.scrollIntoView({ block: "end" }));
    await position(page, 1).press(key);
    await says(page, "✗");
    for (const part of [position(page, 1), page.locator(".question"), page.getByRole("status")])
      await inSight(part.first());
  }
  await button(page, "Lost")
    .first()
    .evaluate((element) => element.scrollIntoView({ block: "end" }));
  await button(page, "Lost").first().press("Enter");
  await inSight(page.getByRole("status").first());
});

test("W and L answer on a layout with other letters", async (t) => {
  const page = await open(t, "game=shakti&view=learn");
  await position(page, 1).dispatchEvent("keydown", { key: "д", code: "KeyL" });
  await says(page, "Right: 1 is lost");
  await position(page, 2).dispatchEvent("keydown", { key: "ц", code: "KeyW" });
  await says(page, "Right: 2 is won");
});

test("it prints as a blank page and a key, on any paper, whatever the screen shows", SLOW, async (t) => {
  const page = await open(t, "view=learn", { colorScheme: "dark" });
  for (const { id } of games) {
    await visit(page, `game=${id}&view=learn&filled=1-9&pattern=1`);
    assert.deepEqual(await sheetsOf(page), [2, 2, 2], id);
  }
  await showAs(page, "print");
  const [sheet, key] = ["Worksheet", "Key"].map((name) => page.getByRole("region", { name }));
  assert.deepEqual([await sheet.locator(".box").count(), await marks(sheet)], [90, ""]);
  assert.equal(await marks(key), KEYS["chef-divyam"]);
  assert.deepEqual(
    [await sheet.getByText("multiples").count(), await page.getByRole("button", { name: "Show all" }).count()],
    [0, 0],
  );
  await key.getByText("The lost boards are the multiples").waitFor();
});
