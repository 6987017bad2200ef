import assert from "node:assert/strict";
import { test } from "node:test";
import { games } from "../../pkg/index.js";
import { SLOW } from "../slow.mjs";
import {
  button,
  field,
  follow,
  holdingJobs,
  inSight,
  open,
  PHONE,
  press,
  says,
  settled,
  violationsOf,
} from "./browser.mjs";
import { CORNER, canvas } from "./table.mjs";
import { visit } from "./views.mjs";

const VIEWS = [
  "learn&filled=1-27&pattern=1",
  "explore&n=2^64-2&a=2^64-1&x=2^64-1",
  "explore&span=100000,100000&a=1e18&x=1e12&y=37607912018",
  "play&hint=1&n=2^64-2&b=2^64-1&x=20&moves=2",
  "play&n=4&a=2&b=3&x=2&side=both&moves=2,2",
];

const THEMES = ["light", "dark"];

test("errors, a term's meaning, progress and cancelled work pass axe, in both themes", async (t) => {
  const page = await open(t, "game=shakti", holdingJobs("survey"));
  await field(page, "N").fill("x");
  await button(page, "Cancel").waitFor();
  for (const name of ["divisors", "Cancel"]) {
    await press(page, name);
    for (const colorScheme of THEMES) {
      await page.emulateMedia({ colorScheme });
      assert.deepEqual(await violationsOf(page), [], `${name}, ${colorScheme}`);
    }
  }
});

for (const [colorScheme, width] of [
  ["light", 360],
  ["dark", 1280],
]) {
  test(`Learn, Explore and Play pass axe and fit ${width} px, in the ${colorScheme} theme`, SLOW, async (t) => {
    const page = await open(t, "", { colorScheme, viewport: { width, height: 800 } });
    for (const fragment of games.flatMap(({ id }) => VIEWS.map((view) => `game=${id}&view=${view}`))) {
      await visit(page, fragment);
      await page.evaluate(() => {
        document.querySelector(".guesses button")?.click();
        for (const details of document.querySelectorAll("details")) details.open = true;
      });
      await settled(page);
      assert.deepEqual(await violationsOf(page), [], fragment);
      assert.equal(await page.evaluate(() => document.documentElement.scrollWidth), width, fragment);
    }
  });
}

test("the table has two fifths of the first screen, with room for the title and its own buttons", async (t) => {
  const page = await open(t, "game=shakti");
  for (const screen of [
    { width: 1280, height: 800 },
    { width: 1920, height: 1200 },
  ]) {
    await page.setViewportSize(screen);
    for (const { id } of games) {
      await visit(page, `game=${id}`);
      await settled(page);
      await inSight(page.locator(".table"));
      const { width, height } = await canvas(page).boundingBox();
      assert.ok((width - CORNER.x) * (height - CORNER.y) >= 0.4 * screen.width * screen.height, id);
      const [masthead, title] = await Promise.all(["header", "h1"].map((name) => page.locator(name).boundingBox()));
      assert.ok(title.y - masthead.height >= 12, id);
    }
  }
});

test("a first visit on a phone says what the site, the game and each view are, with whole labels", async (t) => {
  const page = await open(t, "", PHONE);
  await inSight(page.getByText("Three contest games"));
  for (const name of [/^Learn \w/, /^Explore \w/, /^Play T/, /^Batch \w/, "Check your solution"])
    await inSight(page.getByRole("link", { name }));
  await inSight(page.getByRole("region", { name: "The rule" }).getByRole("heading").first());
  assert.doesNotMatch(await page.locator("main").innerText(), /\beven\b|\bodd\b/);
  await follow(page, /^Explore/);
  for (const { id, title, source } of games) {
    await follow(page, title);
    await inSight(page.getByRole("heading", { name: title }));
    if (source.url) await inSight(page.locator(`a[href="${source.url}"]`));
    assert.ok((await canvas(page).boundingBox()).y + CORNER.y <= 540, id);
    const isWhole = (labels) =>
      labels.length > 0 && labels.every(({ scrollWidth, clientWidth }) => scrollWidth <= clientWidth);
    assert.ok(await page.locator(".label, nav a").evaluateAll(isWhole), id);
  }
});

test("terms are defined where they are met, and Chef's game opens on a board that can be pictured", async (t) => {
  const page = await open(t, "game=chef-divyam");
  await says(page, "4! = 24");
  await page.getByText("How many primes there are up to X").waitFor();
  const meaning = page.getByText("A prime that divides a number, counted once");
  await button(page, "distinct prime factors").press("Enter");
  await inSight(meaning);
  await page.keyboard.press("Escape");
  assert.equal(await meaning.count(), 0);
  for (const [id, term] of [
    ["shakti", "Grundy value"],
    ["dota", "hit"],
  ]) {
    await visit(page, `game=${id}`);
    await inSight(page.getByRole("term").getByText(term, { exact: true }));
  }
});

test("a link that names no game says so, as text, until the user moves on", async (t) => {
  const page = await open(t, "game=<b>chess</b>");
  await page.getByRole("alert").getByText("<b>chess</b>").waitFor();
  await follow(page, "God Li");
  await page.getByRole("alert").waitFor({ state: "detached" });
});

test("with large text on a phone, the tabs keep gaps between their words", async (t) => {
  const page = await open(t, "game=dota", PHONE);
  await page.evaluate(() => document.documentElement.style.setProperty("font-size", "200%"));
  const boxes = await page.locator("nav :is(span, small)").evaluateAll((labels) =>
    labels.flatMap((label) => {
      const words = document.createRange();
      words.selectNodeContents(label);
      return Array.from(words.getClientRects(), (box) => ({ ...box.toJSON(), tab: label.parentElement.href }));
    }),
  );
  for (const one of boxes)
    for (const other of boxes.filter(({ tab, top, left }) => tab !== one.tab && top === one.top && left > one.left))
      assert.ok(other.left - one.right >= 8, `${one.tab} runs into ${other.tab}`);
  assert.equal(await page.evaluate(() => document.documentElement.scrollWidth), 360);
});

test("a double click on Batch's Undo is one step", async (t) => {
  const page = await open(t, "game=dota&view=batch");
  for (const cases of ["5", "6"]) {
    await field(page, "Cases").fill(cases);
    await press(page, "Random");
    await says(page, `${cases} cases answered`);
  }
  await button(page, "Undo").first().dblclick();
  await says(page, "5 cases answered");
});
