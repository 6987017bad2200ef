import assert from "node:assert/strict";
import { test } from "node:test";
import axe from "axe-core";
import { games } from "../../pkg/index.js";
import { button, field, follow, holdingJobs, inSight, open, PHONE, press, settled } from "./browser.mjs";
import { CORNER, canvas } from "./table.mjs";

const VIEWS = [
  "explore&n=2^64-2&a=2^64-1&x=2^64-1",
  "explore&span=100000,100000",
  "batch",
  "play&hint=1&n=2^64-2&b=2^64-1&x=20&moves=2",
  "play&n=4&a=2&b=3&x=2&side=both&moves=2,2",
];

async function violationsOf(page) {
  await page.evaluate(() => Promise.all(document.getAnimations().map(({ finished }) => finished.catch(() => {}))));
  await page.evaluate(axe.source);
  const { violations } = await page.evaluate(() => window.axe.run());
  return violations.map(({ id, nodes }) => `${id}: ${nodes[0].html}`);
}

for (const colorScheme of ["light", "dark"]) {
  test(`errors, progress and cancelled work pass axe, in the ${colorScheme} theme`, async (t) => {
    const page = await open(t, "game=shakti&view=batch", { colorScheme, ...holdingJobs("survey") });
    await field(page, "Seed").fill("x");
    await field(page, "Judge input").fill("212\n7\n");
    await button(page, "There is no count line").waitFor();
    assert.deepEqual(await violationsOf(page), []);
    await follow(page, "Explore");
    await field(page, "N").fill("x");
    await button(page, "Cancel").waitFor();
    assert.deepEqual(await violationsOf(page), []);
    await press(page, "Cancel");
    assert.deepEqual(await violationsOf(page), []);
  });
}

for (const [colorScheme, width] of [
  ["light", 360],
  ["dark", 1280],
]) {
  test(`every view passes axe and fits ${width} px, in the ${colorScheme} theme`, async (t) => {
    for (const fragment of games.flatMap(({ id }) => VIEWS.map((view) => `game=${id}&view=${view}`))) {
      const page = await open(t, fragment, { colorScheme, viewport: { width, height: 800 } });
      if (fragment.endsWith("batch")) {
        await field(page, "Your output").fill("x".repeat(150));
        await page.getByRole("group", { name: "Wrong cases" }).waitFor();
      }
      for (const summary of await page.locator("summary").all()) await summary.press("Enter");
      await settled(page);
      assert.deepEqual(await violationsOf(page), [], fragment);
      assert.equal(await page.evaluate(() => document.documentElement.scrollWidth), width, fragment);
      await page.close();
    }
  });
}

test("the table has two fifths of the first screen, grows with the window, and starts high on a phone", async (t) => {
  for (const { id } of games) {
    const page = await open(t, `game=${id}`);
    for (const screen of [
      { width: 1280, height: 800 },
      { width: 1920, height: 1200 },
    ]) {
      await page.setViewportSize(screen);
      await inSight(canvas(page));
      const { width, height } = await canvas(page).boundingBox();
      assert.ok((width - CORNER.x) * (height - CORNER.y) >= 0.4 * screen.width * screen.height, id);
    }
    assert.ok((await canvas(await open(t, `game=${id}`, PHONE)).boundingBox()).y + CORNER.y <= 540, id);
  }
});

test("a first visit says what the site is, names the games and links to the judge", async (t) => {
  const page = await open(t, "", PHONE);
  await inSight(page.getByText("Three contest games"));
  for (const { title, source } of games) {
    await follow(page, title);
    if (source.url) await inSight(page.locator(`a[href="${source.url}"]`));
  }
});
