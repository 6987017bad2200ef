import assert from "node:assert/strict";
import { test } from "node:test";
import { firstWins, MAX } from "../support.mjs";
import { downloaded, field, open, press, says } from "./browser.mjs";

const captioned = (page, text) => page.locator(".caption").getByText(text).waitFor();

/** Waits until the pixels that start the plot's top row have these colours of the theme. */
const painted = (page, colours, size) =>
  page.waitForFunction(
    ([colours, size]) => {
      const context = document.querySelector("canvas").getContext("2d");
      return colours.every((colour, i) => {
        const pixel = context.getImageData((62 + i * size) * devicePixelRatio, 42 * devicePixelRatio, 1, 1).data;
        const hex = [...pixel.slice(0, 3)].map((byte) => byte.toString(16).padStart(2, "0")).join("");
        return `#${hex}` === getComputedStyle(document.body).getPropertyValue(`--${colour}`).trim();
      });
    },
    [colours, size],
  );

test("it opens on a worked example, and one cell a pixel skips none", async (t) => {
  const page = await open(t, "", { deviceScaleFactor: 2 });
  await says(page, "Thankyou Shaktiman");
  await painted(page, ["second", "first", "second"], 48);
  for (let i = 0; i < 10; i++) await press(page, "Zoom out");
  await field(page, "N").fill("1000");
  await painted(page, ["second", "first", "second", "first", "second"], 1);
  await page.getByLabel("Grundy value", { exact: true }).check();
  await painted(page, ["second", "first-1", "second", "first-2"], 1);
});

test("typing gives the verdict, a bad value a message, and Back the earlier case", async (t) => {
  const page = await open(t, "game=dota&a=2&b=4");
  await says(page, "Master Qiu wins");
  await field(page, "A").fill("27");
  await says(page, "27 = 19 + 5 + 3");
  await field(page, "B").fill("<b>x</b>");
  await page.getByText('B must be a whole number from 1 to 2^64 − 1, but "<b>x</b>" is not a number.').waitFor();
  await page.goBack();
  await says(page, "Master Qiu wins");
  assert.equal(await field(page, "A").inputValue(), "2");
});

test("the last values are reached without rounding", async (t) => {
  const page = await open(t, "game=shakti&width=7");
  await field(page, "N").fill("2^64-1");
  await says(page, `${MAX} is odd`);
  await page.goto(page.url().replace(/#.*/, "#game=dota&a=2^64-1&b=1e9+7"));
  await captioned(page, "to 18,446,744,073,709,551,615; B from 1,000,000,0");
  await page.locator("canvas").press("Shift+ArrowLeft");
  await says(page, `${MAX - 1n} =`);
});

test("hover names a cell, a click explains it, and a link restores the view", async (t) => {
  const page = await open(t, "game=dota");
  const position = { x: 62 + 32 * 6.5, y: 42 + 32 * 3.5 };
  await page.locator("canvas").hover({ position });
  await captioned(page, "A = 7, B = 4: Master Qiu wins");
  await page.locator("canvas").click({ position });
  await says(page, "to take 7, a prime");

  const { x, y } = await page.locator("canvas").boundingBox();
  await page.mouse.move(x + 500, y + 300);
  await page.mouse.down();
  await page.mouse.move(x + 180, y + 236, { steps: 4 });
  await page.mouse.up();
  await captioned(page, /A from 11 to .* B from 3 to/);
  await page.locator("canvas").press("ArrowRight");
  await captioned(page, "A from 14 to");
  await page.mouse.wheel(0, -100);
  await page.waitForURL(/zoom=48&at=/);
  const link = page.url();
  await page.reload();
  await captioned(page, /A from 1\d to/);
  assert.deepEqual([page.url(), await field(page, "A").inputValue()], [link, "7"]);
});

test("a link to a panned table keeps its row width on a screen of another size", async (t) => {
  const wide = await open(t, "game=shakti");
  await wide.locator("canvas").press("ArrowDown");
  await wide.waitForURL(/at=/);
  const narrow = await open(t, new URL(wide.url()).hash.slice(1), { viewport: { width: 360, height: 740 } });
  assert.equal(await field(narrow, "Row width").inputValue(), await field(wide, "Row width").inputValue());
});

test("two fingers zoom, and a tap explains", async (t) => {
  const page = await open(t, "game=dota", { hasTouch: true });
  await page.locator("canvas").tap({ position: { x: 62 + 16, y: 42 + 16 } });
  await page.waitForURL(/a=1&b=1/);
  const { x, y } = await page.locator("canvas").boundingBox();
  const session = await page.context().newCDPSession(page);
  for (const [type, gap] of [
    ["touchStart", 40],
    ["touchMove", 60],
    ["touchMove", 160],
  ]) {
    await session.send("Input.dispatchTouchEvent", {
      type,
      touchPoints: [0, 1].map((id) => ({ id, x: x + 200 + id * gap, y: y + 200 })),
    });
  }
  await session.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] });
  await page.waitForURL(/zoom=64/);
});

test("the view is saved as CSV and PNG, and is there as text", async (t) => {
  const page = await open(t, "game=chef-divyam");
  await painted(page, ["first", "first", "second"], 24);
  const [headings, ...rows] = `${await downloaded(page, "Save CSV")}`
    .trim()
    .split("\n")
    .map((line) => line.split(","));
  assert.ok(rows.length > 10);
  for (const [y, ...cells] of rows) {
    assert.deepEqual(
      cells,
      headings.slice(1).map((x) => (firstWins["chef-divyam"](x, y) ? "Chef wins" : "Divyam wins")),
    );
  }
  assert.equal((await downloaded(page, "Save PNG")).toString("latin1", 1, 4), "PNG");
  await page.getByText("the table as text").click();
  await page.getByRole("cell", { name: "Divyam wins" }).first().waitFor();
});

test("the boundary can be jumped to, and a close call past the limit is shown as undecided", async (t) => {
  const page = await open(t, "game=chef-divyam&x=1000000&y=3");
  await press(page, "Jump to the boundary");
  await page.waitForURL(/y=78498/);
  await page.getByRole("button", { name: "Jump to the boundary" }).waitFor({ state: "hidden" });
  await field(page, "X").fill("1e12");
  await says(page, "lies from");
  await press(page, "Jump to the boundary");
  await page.waitForURL(/y=37607912018/);
  await field(page, "X").fill("1e16");
  await field(page, "Y").fill("279238341033925");
  await says(page, "Too close to call");
  await painted(page, ["undecided"], 24);
});

test("cancelling the table's count keeps the verdict, and a saved table waits for its cells", async (t) => {
  const page = await open(t, "game=chef-divyam&x=1e15&y=5&at=1000000000000000,29844570422669");
  await press(page, "Cancel");
  await page.getByText("The table is incomplete").waitFor();
  await says(page, "Divyam wins");
  assert.doesNotMatch(`${await downloaded(page, "Save CSV")}`, /,,/);
});

test("a tab leads back to where its view was left", async (t) => {
  const page = await open(t, "game=dota&a=100&b=27");
  for (const name of ["Batch", "Explore"]) await page.getByRole("link", { name, exact: true }).click();
  await says(page, "100 = 97 + 3");
});

test("a long count shows that it is working, and can be cancelled", async (t) => {
  const page = await open(t, "game=chef-divyam&x=1e15&y=5");
  await field(page, "Y").fill("29844570422669");
  await press(page, "Cancel");
  await says(page, "Cancelled");
  await field(page, "X").fill("100");
  await says(page, "π(100) = 25");
});
