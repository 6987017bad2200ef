import assert from "node:assert/strict";
import { test } from "node:test";
import { pi } from "../support.mjs";
import { downloaded, field, holds, keysOf, open, PHONE, press, says } from "./browser.mjs";
import { CORNER, canvas, caption, captioned, onPlot, painted, savedRows } from "./table.mjs";
import { linked, visit } from "./views.mjs";

const grouped = (value) => value.toLocaleString("en-US");
const endsOf = (heading) => [0, -1].map((end) => Number(heading.split(" to ").at(end)));

/** Chef's wins among some cases, by plain counting. */
const chefWins = ([x1, x2], [y1, y2]) =>
  pi.subarray(x1, x2 + 1).reduce((sum, count) => sum + Math.max(0, y2 - Math.max(y1, count) + 1), 0);

test("the whole range of chef-divyam is the curve of π(X), with its exact share", async (t) => {
  const page = await open(t, "game=chef-divyam");
  await press(page, "Whole range");
  await captioned(page, "X from 1 to 1,000,000, Y from 1 to 80,000.");
  await captioned(page, `${grouped(chefWins([1, 1e6], [1, 8e4]))} of 80,000,000,000 cases`);
  await captioned(page, `judge's 1,000,000: ${(chefWins([1, 1e6], [1, 1e6]) / 1e10).toFixed(4)}%`);
  await painted(
    page,
    [
      [700, 380],
      [700, 475],
      [100, 30],
      [100, 120],
    ],
    ["second", "first", "second", "first"],
  );
});

test("every block of a saved map holds its exact share, the short last ones too", async (t) => {
  const page = await open(t, "game=chef-divyam&span=5003,701&at=2502,351", PHONE);
  await caption(page);
  const [[, ...columns], ...rows] = await savedRows(page);
  assert.deepEqual([endsOf(columns.at(-1))[1], endsOf(rows.at(-1)[0])[1]], [5003, 701]);
  for (const [heading, ...shares] of rows) {
    const exact = columns.map(endsOf).map((xs) => {
      const ys = endsOf(heading);
      return chefWins(xs, ys) / ((xs[1] - xs[0] + 1) * (ys[1] - ys[0] + 1));
    });
    assert.ok(
      shares.every((share, i) => Math.abs(share - exact[i]) < 1e-12),
      heading,
    );
  }
});

test("the whole ranges of shakti and dota have their exact shares, and can be saved and read", async (t) => {
  // From π(10^8) and the number of twin primes below it.
  const [one, two] = [5_761_456n, 49_999_999n + 5_761_454n - 440_312n];
  const dotaWins = one * one + two * (one + two) + (10n ** 8n - one - two) * 10n ** 8n;
  const page = await open(t, "game=shakti");
  await page.getByText("the table as text").click();
  for (const [game, words] of [
    ["shakti", "N from 1 to 1,000,000. Shaktiman wins 50%: 500,000 of 1,000,000 cases."],
    ["dota", `${grouped(dotaWins)} of 10,000,000,000,000,000 cases`],
  ]) {
    await visit(page, `game=${game}&show=detail`);
    await press(page, "Whole range");
    await captioned(page, words);
    assert.equal((await downloaded(page, "Save PNG")).bytes.toString("latin1", 1, 4), "PNG");
    assert.match((await savedRows(page))[1].join(), /^1 to \d+,0\.\d+/);
    await page
      .getByRole("cell", { name: /wins [\d.]+%/ })
      .first()
      .waitFor();
  }
});

test("zooming out step by step reaches all 64 bits, and zooming in comes back to the case", async (t) => {
  const page = await open(t, "game=chef-divyam&x=13&y=5");
  await caption(page);
  await canvas(page).focus();
  for (let i = 0; i < 65; i++) await page.keyboard.press("-");
  await captioned(page, "X from 1 to 18,446,744,073,709,551,615,");
  await captioned(page, /Chef wins from \d[\d.]+% to \d[\d.]+%/);
  await page.getByRole("group", { name: "Legend" }).getByText("Not worked out").waitFor();
  for (let i = 0; i < 70; i++) await page.keyboard.press("+");
  await linked(page, { zoom: "64" });
  const [, x1, x2, y1, y2] = /X from (\d+) to (\d+), Y from (\d+) to (\d+)/.exec(await caption(page)).map(Number);
  assert.ok(x1 <= 13 && x2 >= 13 && y1 <= 5 && y2 >= 5);
});

test("the legend names both players, a share has one colour in every map, and grey says why", async (t) => {
  const page = await open(t, "game=dota&span=100000,100000");
  const legend = page.getByRole("group", { name: "Legend" });
  await caption(page);
  const before = await legend.innerHTML();
  assert.match(await legend.innerText(), /Master Qiu wins all\s+half each\s+God Li wins all/);
  for (const span of ["3000,3000", "9000000,9000000"]) {
    await visit(page, `game=dota&span=${span}`);
    await caption(page);
    assert.equal(await legend.innerHTML(), before);
  }
  await visit(page, "game=dota&a=1e18&b=1e18&span=100000,100000");
  await captioned(page, "The winners here are not worked out.");
  await painted(page, [[50, 50]], ["undecided"]);
  await press(page, "Zoom in to the table");
  await captioned(page, "God Li wins");
});

test("a click on the map opens the table there, and Back returns to the map", async (t) => {
  const page = await open(t, "game=chef-divyam&x=13");
  await press(page, "Whole range");
  await linked(page, { span: "1000000,80000" });
  const { width, height } = await canvas(page).boundingBox();
  await canvas(page).dblclick(onPlot((width - CORNER.x) / 2, (height - CORNER.y) / 4));
  await page.waitForURL(/zoom=24/);
  const { x, y } = keysOf(page);
  assert.ok(Math.abs(x - 500_000) < 3000 && Math.abs(y - 20_000) < 400, `${x}, ${y}`);
  await says(page, "Divyam wins");
  await page.goBack();
  await captioned(page, "X from 1 to 1,000,000,");
  await holds(page, "X", "13");
});

test("a link to a map shows the same cases on a phone", async (t) => {
  const page = await open(t, "game=dota&a=5000&b=5000&zoom=1");
  await caption(page);
  for (const key of ["-", "-", "ArrowRight"]) await canvas(page).press(key);
  const shown = await caption(page);
  await page.reload();
  assert.equal(await caption(page), shown);
  const phone = await open(t, new URL(page.url()).hash.slice(1), PHONE);
  assert.equal(await caption(phone), shown);
  assert.equal(await field(phone, "A").inputValue(), "5000");
});

test("steps of zoom from the whole range end with the whole case in view", async (t) => {
  const page = await open(t, "game=dota&a=10&b=9");
  await press(page, "Whole range");
  for (let i = 0; i < 32; i++) await page.keyboard.press("+");
  await linked(page, { zoom: "64" });
  const [, a1, a2, b1, b2] = /A from (\d+) to (\d+), B from (\d+) to (\d+)/.exec(await caption(page)).map(Number);
  assert.ok(a1 < 10 && a2 > 10 && b1 < 9 && b2 > 9);
});
