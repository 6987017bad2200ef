// What can be seen of the table, and of a value in its field.
import assert from "node:assert/strict";
import { test } from "node:test";
import { firstWins } from "../support.mjs";
import { field, open, PHONE } from "./browser.mjs";
import { CORNER, canvas, caption, savedRows } from "./table.mjs";
import { visit } from "./views.mjs";

test("the caption and the CSV leave out a sliver of a row or a column", async (t) => {
  const page = await open(t, "game=shakti");
  const { height } = await canvas(page).boundingBox();
  const rows = Math.round((height - CORNER.y) / 48);
  assert.match(await caption(page), new RegExp(`^N from 1 to ${16 * rows}\\..* ${8 * rows} of ${16 * rows} cases`));
  assert.equal((await savedRows(page)).length, 1 + rows);

  await visit(page, "game=dota&zoom=32&at=100.9,100.9");
  const [, a1, a2, b1, b2, wins, cases] = /(\d+) to (\d+), B from (\d+) to (\d+).*: (\d+) of (\d+)/
    .exec(await caption(page))
    .map(Number);
  const [headings, ...lines] = await savedRows(page);
  assert.deepEqual([headings[1], headings.at(-1), lines[0][0], lines.at(-1)[0]].map(Number), [a1, a2, b1, b2]);
  const cells = lines.flatMap(([b, ...rest]) => rest.map((cell, i) => [cell, firstWins.dota(a1 + i, Number(b))]));
  assert.ok(cells.every(([cell, isFirst]) => cell.startsWith("God Li") === isFirst));
  assert.deepEqual([cells.filter(([, isFirst]) => isFirst).length, cells.length], [wins, cases]);
});

test("a power after a plus sign is told what may stand there", async (t) => {
  const page = await open(t, "game=chef-divyam");
  const messageFor = async (text) => {
    await field(page, "X").fill(text);
    return (await page.locator(".message p").textContent()).replace(text, "");
  };
  const onOffset = await messageFor("10^16+10^7");
  assert.match(onOffset, /digits/);
  assert.notEqual(onOffset, await messageFor("abc"));
});

test("on a phone, the longest value is whole in its field", async (t) => {
  const page = await open(t, "game=chef-divyam&x=18446744073709551615&y=425656284035217743", PHONE);
  const isWhole = (name) => field(page, name).evaluate((input) => input.scrollWidth <= input.clientWidth);
  assert.deepEqual([await isWhole("X"), await isWhole("Y")], [true, true]);
  await visit(page, "game=dota&view=play&a=2^64-1&b=18446744073709551615");
  await field(page, "Your move").fill("18446744073709551557");
  assert.deepEqual([await isWhole("B"), await isWhole("Your move")], [true, true]);
});
