import assert from "node:assert/strict";
import { test } from "node:test";
import { games } from "../../pkg/index.js";
import { field, open, press, says } from "./browser.mjs";

test("following the hint wins every game from its winning side", async (t) => {
  for (const { id } of games) {
    const page = await open(t, `game=${id}&view=play&hint=1`);
    const winning = page.getByRole("button", { name: /winning$/ });
    while ((await winning.count()) > 0) await winning.last().click();
    await says(page, "You win");
  }
});

test("an illegal move says why, a blunder is named, and Undo, Back and links keep the moves", async (t) => {
  const page = await open(t, "game=shakti&view=play&n=60");
  await field(page, "Your move").fill("7");
  await press(page, "Play move");
  await page.getByText("7 does not divide 60, whose prime factors are 2^2 × 3 × 5.").waitFor();
  await press(page, "2");
  await page
    .getByRole("listitem")
    .filter({ hasText: /You took 2 .*threw away the win/ })
    .waitFor();
  assert.ok(page.url().endsWith("n=60&moves=2,29"));
  await page.reload();
  await says(page, "Kilwish took 29");
  await press(page, "Undo");
  await page.getByText("No moves yet.").waitFor();
  await page.goBack();
  await says(page, "Kilwish took 29");
});

test("a start or a link that cannot be played says so", async (t) => {
  const page = await open(t, "game=chef-divyam&view=play&x=3&y=1&moves=1e0,x");
  await page.getByText("The link's move 2 was left out").waitFor();
  await field(page, "X").fill("21");
  await page.getByText("To play, X must be from 1 to 20").waitFor();
  await field(page, "X").fill("20");
  await page.getByRole("definition").getByText("2,432,902,008,176,640,000").waitFor();
});
