import assert from "node:assert/strict";
import { test } from "node:test";
import { firstWins, hits, isPrime, MAX } from "../support.mjs";
import { becomes, button, downloaded, field, holds, keysOf, open, PHONE, press, says, settled } from "./browser.mjs";
import { CORNER, canvas, caption, captioned, onPlot, painted, savedRows } from "./table.mjs";

const upTo = (length) => Array.from({ length }, (_, i) => i + 1);

test("it opens on a worked example, and one cell a pixel skips none", async (t) => {
  const page = await open(t, "", { deviceScaleFactor: 2 });
  await says(page, "Thankyou Shaktiman");
  for (let i = 0; i < 10; i++) await press(page, "Zoom out");
  const row = upTo(4).map((n) => [n - 1, 100]);
  await painted(page, row, ["second", "first", "second", "first"]);
  await page.getByLabel("Grundy value", { exact: true }).check();
  await painted(page, row, ["second", "first-1", "second", "first-2"]);
});

test("typing gives the verdict, and a bad value a message that stays text", async (t) => {
  const page = await open(t, "game=dota&a=2&b=4");
  await says(page, "Master Qiu wins");
  await field(page, "A").fill("27");
  await says(page, "27 = 19 + 5 + 3");
  await field(page, "B").fill("<b>x</b>");
  await page.getByText(/^B .*<b>x<\/b>/).waitFor();
  await says(page, "Correct the value");
});

test("the last values are reached without rounding", async (t) => {
  const page = await open(t, "game=shakti&width=7");
  await field(page, "N").fill("2^64-1");
  await says(page, "Kilwish wins");
  await captioned(page, "to 18,446,744,073,709,551,615.");
  await page.goto(page.url().replace(/#.*/, "#game=dota&a=2^64-1&b=1e9+7"));
  await captioned(page, "to 18,446,744,073,709,551,615, B from 999,999,999");
  await canvas(page).press("Shift+ArrowLeft");
  await holds(page, "A", `${MAX - 1n}`);
});

test("the strips show each total's hits, and the primes among the X", async (t) => {
  const shades = ["strip-low", "strip-middle", "strip-high"];
  const dota = await open(t, "game=dota&a=1&b=1&zoom=8");
  const values = upTo(40);
  const expected = values.map((h) => shades[hits(h) - 1]);
  await painted(
    dota,
    values.map((a) => [a * 8 - 4, -8]),
    expected,
  );
  await painted(
    dota,
    values.map((b) => [-8, b * 8 - 4]),
    expected,
  );
  const chef = await open(t, "game=chef-divyam&zoom=8");
  await painted(
    chef,
    values.map((x) => [x * 8 - 4, -8]),
    values.map((x) => shades[2 * isPrime(x)]),
  );
});

test("the reason is drawn: attacks cut into primes, and Y against π(X)", async (t) => {
  const dota = await open(t, "game=dota&a=27&b=9");
  assert.deepEqual(await dota.locator(".bar span").allTextContents(), ["7", "2", "19", "5", "3"]);
  const chef = await open(t, "game=chef-divyam&x=100&y=10");
  assert.deepEqual(await chef.locator(".bars .value").allTextContents(), ["25", "10"]);
  const [count, y] = await chef.locator(".bar span").evaluateAll((bars) => bars.map((bar) => bar.offsetWidth));
  assert.ok(Math.abs(y / count - 10 / 25) < 0.02);
});

test("hover names a cell, a click explains it, a drag pans, and keys leave no stale name", async (t) => {
  const page = await open(t, "game=dota&a=1&b=1");
  await canvas(page).hover(onPlot(32 * 6.5, 32 * 3.5));
  await page.getByText("A = 7, B = 4: Master Qiu wins").waitFor();
  await canvas(page).click(onPlot(32 * 6.5, 32 * 3.5));
  await holds(page, "A", "7");

  const { x, y } = await canvas(page).boundingBox();
  await page.mouse.move(x + 500, y + 300);
  await page.mouse.down();
  await page.mouse.move(x + 180, y + 236, { steps: 4 });
  await page.mouse.up();
  await captioned(page, /A from 11 to .* B from 3 to/);
  await page.mouse.move(x + 200, y + 200);
  await page.locator(".readout").waitFor();
  await page.keyboard.press("ArrowRight");
  await captioned(page, "A from 14 to");
  assert.equal(await page.locator(".readout").count(), 0);
  await press(page, "Back to the case");
  await captioned(page, "A from 1 to");
  await holds(page, "A", "7");
});

test("the wheel scrolls the page, and zooms only with Ctrl", async (t) => {
  const page = await open(t, "game=dota");
  await canvas(page).hover();
  await page.mouse.wheel(0, 60);
  await page.waitForFunction(() => scrollY > 0);
  assert.equal(keysOf(page).zoom, "32");
  await page.keyboard.down("Control");
  await page.mouse.wheel(0, -100);
  await page.waitForURL(/zoom=48/);
});

test("two fingers zoom, and a tap explains", async (t) => {
  const page = await open(t, "game=dota&a=2&b=2", { hasTouch: true });
  await canvas(page).tap(onPlot(16, 16));
  await page.waitForURL(/a=1&b=1/);
  const { x, y } = await canvas(page).boundingBox();
  const session = await page.context().newCDPSession(page);
  const touch = (type, ...lefts) =>
    session.send("Input.dispatchTouchEvent", {
      type,
      touchPoints: lefts.map((left, id) => ({ id, x: x + left, y: y + 200 })),
    });
  await touch("touchStart", 200, 240);
  await touch("touchMove", 200, 260);
  await touch("touchMove", 200, 360);
  await touch("touchEnd");
  await page.waitForURL(/a=1&b=1&zoom=64/);
});

test("on a phone, the table stays still under two taps, even as a field's message goes", async (t) => {
  const page = await open(t, "game=chef-divyam&x=1000&y=168", PHONE);
  const box = await canvas(page).boundingBox();
  await field(page, "X").fill("x");
  const chosen = [];
  for (let i = 0; i < 2; i++) {
    await page.touchscreen.tap(box.x + CORNER.x + 60, box.y + CORNER.y + 60);
    await says(page, "Divyam wins");
    await settled(page);
    assert.deepEqual(await canvas(page).boundingBox(), box);
    chosen.push([await field(page, "X").inputValue(), await field(page, "Y").inputValue()]);
  }
  assert.deepEqual(chosen[1], chosen[0]);
});

test("at the end of the page, neither long names nor a shorter reason move the table", async (t) => {
  const page = await open(t, "game=dota&a=2^64-1&b=2^64-1", { viewport: { width: 700, height: 1000 } });
  await settled(page);
  await page.evaluate(() => scrollTo(0, document.body.scrollHeight));
  const box = await canvas(page).boundingBox();
  for (let x = 0; x < box.width; x += 32) {
    await page.mouse.click(box.x + x, box.y + box.height - 10);
    await settled(page);
    assert.deepEqual(await canvas(page).boundingBox(), box);
  }
});

test("a double click chooses what its first click did", async (t) => {
  const page = await open(t, "game=chef-divyam&x=1&y=1&zoom=48");
  const bottom = (await canvas(page).boundingBox()).height - CORNER.y - 4;
  await canvas(page).dblclick(onPlot(60, bottom));
  await holds(page, "Y", `${Math.ceil(bottom / 48)}`);

  await field(page, "X").fill("1000000");
  await button(page, "Jump to the boundary").dblclick({ delay: 100 });
  await holds(page, "Y", "78498");
  await holds(page, "X", "1000000");
  await button(page, "Jump to the boundary").waitFor({ state: "hidden" });
});

test("the boundary beyond the sieve can be jumped to, and past the limit it is undecided", async (t) => {
  const page = await open(t, "game=chef-divyam&x=1e12&y=3");
  await press(page, "Jump to the boundary");
  await page.waitForURL(/y=37607912018/);
  await field(page, "X").fill("1e16");
  await field(page, "Y").fill("279238341033925");
  await says(page, "Too close to call");
  await painted(page, [[2, 2]], ["undecided"]);
});

test("the view is saved as CSV, and is there as text", async (t) => {
  const page = await open(t, "game=chef-divyam");
  const [[, ...xs], ...rows] = await savedRows(page);
  assert.ok(rows.length > 10);
  for (const [y, ...cells] of rows)
    assert.deepEqual(
      cells,
      xs.map((x) => (firstWins["chef-divyam"](x, y) ? "Chef wins" : "Divyam wins")),
    );
  const wins = rows.flat().filter((cell) => cell === "Chef wins").length;
  assert.ok((await caption(page)).includes(`${wins} of ${xs.length * rows.length} cases`));
  await page.getByText("the table as text").click();
  await page.getByRole("cell", { name: "Divyam wins" }).first().waitFor();
});

const recordingText = (page) =>
  page.addInitScript(() => {
    const { fillText } = CanvasRenderingContext2D.prototype;
    window.drawn = [];
    CanvasRenderingContext2D.prototype.fillText = function (text, ...rest) {
      window.drawn.push({ text, x: rest[0], y: rest[1], width: this.measureText(text).width });
      fillText.call(this, text, ...rest);
    };
  });

test("saved files of large values say where they are and what their colours mean", async (t) => {
  const page = await open(t, "game=shakti&n=1e19&show=detail", { before: recordingText });
  const { name, bytes } = await downloaded(page, "Save PNG");
  assert.equal(bytes.toString("latin1", 1, 4), "PNG");
  assert.match(name, /^shakti-n9{16}\d+-1\d+\.png$/);
  const drawn = (await page.evaluate(() => window.drawn)).map(({ text }) => text);
  assert.ok(drawn.includes("Grundy value") && drawn.some((text) => text.startsWith("N from 9,999,999,999,999,999,9")));
  const [, ...rows] = await savedRows(page);
  for (const [heading] of rows) assert.match(heading, /^row = \d{19,20}$/);
});

test("on a phone, labels of large N fit their cells", async (t) => {
  const page = await open(t, "game=shakti&n=2^63", { ...PHONE, before: recordingText });
  await page.waitForFunction(() => window.drawn.some(({ text }) => text.startsWith("…")));
  const labels = (await page.evaluate(() => window.drawn)).filter(({ x, y }) => x > 0 && y > 0);
  assert.ok(labels.length > 100 && labels.every(({ width }) => width > 0 && width <= 20));
});

test("the code for the current case can be copied, and it runs", async (t) => {
  const page = await open(t, "game=dota&a=2&b=2^64-1");
  await page.getByText("Use it in code").click();
  await page.getByText("npm install").waitFor();
  await press(page, "Copy the code");
  await page.getByText("Copied").waitFor();
  const [line, call] = (await page.evaluate(() => navigator.clipboard.readText())).split("\n");
  const code = `${line.replace("prime-games", new URL("../../pkg/index.js", import.meta.url))} export default ${call}`;
  assert.equal((await import(`data:text/javascript,${encodeURIComponent(code)}`)).default, "Master Qiu");
});

test("a reason's numbers are grouped like the page's own, and copy as plain digits", async (t) => {
  const page = await open(t, "game=chef-divyam&x=1000000&y=3");
  await becomes(() => page.locator(".bars .value").first().textContent(), "78,498");
  assert.match(await page.getByRole("status").ariaSnapshot(), /1 ?,000 ?,000/);
  assert.match(await page.getByRole("status").textContent(), /1000000/);
});

test("a table that is only a sliver offers wider rows", async (t) => {
  const page = await open(t, "game=shakti&width=16&zoom=2");
  await press(page, "Widen the rows");
  await button(page, "Widen the rows").waitFor({ state: "detached" });
  assert.ok(Number(keysOf(page).width) > 300);
});
