import assert from "node:assert/strict";
import { test } from "node:test";
import { games } from "../../pkg/index.js";
import {
  becomes,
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
import { CORNER, canvas, captioned } from "./table.mjs";
import { linked, visit } from "./views.mjs";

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
  test(`Learn, Explore and Play pass axe and fit ${width} px, in the ${colorScheme} theme`, async (t) => {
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
  const page = await open(t, "");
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
  for (const { id, title, source } of games) {
    await follow(page, title);
    await inSight(page.getByRole("heading", { name: title }));
    if (source.url) await inSight(page.locator(`a[href="${source.url}"]`));
    assert.ok((await canvas(page).boundingBox()).y + CORNER.y <= 540, id);
    const isWhole = (labels) => labels.every(({ scrollWidth, clientWidth }) => scrollWidth <= clientWidth);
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

/** As Chrome does: each text gives way to a `font` element, and the first of a run takes the words of the rest. */
function translate() {
  const texts = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT);
  const nodes = [];
  while (texts.nextNode()) nodes.push(texts.currentNode);
  for (const node of nodes.filter(
    ({ data, parentElement }) => data.trim() && !parentElement.closest("font, .editor"),
  )) {
    const font = Object.assign(document.createElement("font"), { textContent: node.data });
    const before = node.previousElementSibling;
    node.replaceWith(font);
    if (before?.matches("font") && before.nextElementSibling === font) before.append(font.firstChild);
  }
}

test("a translated page shows no old words in any view, and keeps the translation of the rest", async (t) => {
  const page = await open(t, "game=shakti&n=60&width=16");
  const status = () => page.getByRole("status").first().innerText();
  await says(page, "60 is even");
  await page.evaluate(translate);
  await field(page, "N").fill("7");
  await page.keyboard.type("001");
  await says(page, "7001 is odd");
  await captioned(page, "N from 6,9");
  assert.match(await status(), /^Kilwish wins/);
  assert.doesNotMatch(await status(), /60|is even|Shaktiman wins/);
  assert.equal(await page.locator("h1 font").count(), 1);

  for (const [view, act, words, old] of [
    ["Play", () => press(page, "2"), "Kilwish took 29", /You are/],
    ["Learn", () => press(page, "Lost"), "Right: 1 is lost", /checked at once/],
    ["Batch", () => field(page, "Judge input").fill("1\n7"), "1 case answered", /2 cases/],
  ]) {
    await follow(page, view);
    await page.locator(`main > .${view.toLowerCase()}[class] [role=status] p`).first().waitFor();
    await settled(page);
    await page.evaluate(translate);
    await act();
    await says(page, words);
    assert.doesNotMatch(await status(), old);
  }
});

test("a double click is one click on any control", async (t) => {
  const page = await open(t, "game=shakti&view=play");
  await page.getByText("Hint: mark").dblclick();
  await linked(page, { hint: "1" });
  await visit(page, "game=dota");
  await page.getByText("Use it in code").dblclick();
  await page.getByText("npm install").waitFor();

  await visit(page, "game=dota&view=batch");
  for (const seed of ["5", "6"]) {
    await field(page, "Cases").fill(seed);
    await press(page, "Random");
    await says(page, `${seed} cases answered`);
  }
  await button(page, "Undo").first().dblclick();
  await becomes(async () => (await page.getByRole("status").first().innerText()).slice(0, 7), "5 cases");
});
