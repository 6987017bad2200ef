import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { test } from "node:test";
import { SLOW } from "../slow.mjs";
import { firstWins, hits, isPrime, MAX, pi } from "../support.mjs";
import {
  becomes,
  button,
  clipboardOf,
  downloaded,
  field,
  hold,
  holdingJobs,
  holds,
  inSight,
  keysOf,
  open,
  PHONE,
  press,
  release,
  says,
  settled,
} from "./browser.mjs";
import { CORNER, canvas, caption, captioned, onPlot, painted, savedRows } from "./table.mjs";
import { linked, sheetsOf, showAs, visit } from "./views.mjs";

const upTo = (length) => Array.from({ length }, (_, i) => i + 1);

test("it opens on a worked example, and one cell a pixel skips none", async (t) => {
  const page = await open(t, "game=shakti", { deviceScaleFactor: 2 });
  await says(page, "Thankyou Shaktiman");
  for (let i = 0; i < 5; i++) await button(page, "Zoom out").dblclick();
  await linked(page, { zoom: "1" });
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
  await visit(page, "game=shakti&n=2^64-1&width=1000&zoom=48&at=900,18446744073709552");
  await captioned(page, /to 18,446,744,073,709,550,9(\d\d), in columns \d+ to 9\1\./);
  await visit(page, "game=dota&a=2^64-1&b=1e9+7");
  await captioned(page, /to 18,446,744,073,709,551,615, B from [\d,]+ to 1,000,000,01/);
  await canvas(page).press("Shift+ArrowLeft");
  await holds(page, "A", `${MAX - 1n}`);
});

test("the strips show each total's hits, and the primes among the X", async (t) => {
  const shades = ["strip-low", "strip-middle", "strip-high"];
  const page = await open(t, "game=dota&a=1&b=1&zoom=8");
  const values = upTo(40);
  const expected = values.map((h) => shades[hits(h) - 1]);
  await painted(
    page,
    values.map((a) => [a * 8 - 4, -8]),
    expected,
  );
  await painted(
    page,
    values.map((b) => [-8, b * 8 - 4]),
    expected,
  );
  await visit(page, "game=chef-divyam&zoom=8");
  await painted(
    page,
    values.map((x) => [x * 8 - 4, -8]),
    values.map((x) => shades[2 * isPrime(x)]),
  );
});

test("the reason is drawn: attacks cut into primes, and Y against π(X)", async (t) => {
  const page = await open(t, "game=dota&a=27&b=9");
  assert.deepEqual(await page.locator(".bar span").allTextContents(), ["7", "2", "19", "5", "3"]);
  await visit(page, "game=chef-divyam&x=100&y=10");
  await becomes(() => page.locator(".bars .value").allTextContents(), ["25", "10"]);
  const percentage = ([count, y]) => Math.round((100 * y.offsetWidth) / count.offsetWidth);
  await becomes(() => page.locator(".bar span").evaluateAll(percentage), 40);

  // The reason's numbers are grouped like the page's own, and copy as plain digits.
  await visit(page, "game=chef-divyam&x=1000000&y=3");
  await becomes(() => page.locator(".bars .value").first().textContent(), "78,498");
  assert.match(await page.getByRole("status").ariaSnapshot(), /1 ?,000 ?,000/);
  assert.match(await page.getByRole("status").textContent(), /1000000/);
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

test("the wheel scrolls the page, the name follows what is then under the mouse, and Ctrl zooms", async (t) => {
  const page = await open(t, "game=dota&a=1&b=1", { viewport: { width: 1280, height: 600 } });
  await canvas(page).hover(onPlot(16, 48));
  await page.getByText("A = 1, B = 2:").waitFor();
  await page.mouse.wheel(0, 64);
  await page.getByText("A = 1, B = 4:").waitFor();
  await page.mouse.down();
  await page.mouse.up();
  await linked(page, { b: "4", zoom: "32" });
  await page.getByText("A = 1, B = 4:").waitFor();
  await page.keyboard.down("Control");
  await page.mouse.wheel(0, -100);
  await page.keyboard.up("Control");
  await linked(page, { zoom: "48" });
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
  await settled(page);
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

test("at the end of the page, neither long names nor a shorter reason move the table", SLOW, async (t) => {
  const page = await open(t, "game=dota&a=2^64-1&b=2^64-1", { viewport: { width: 700, height: 1000 } });
  await settled(page);
  await page.evaluate(() => scrollTo(0, document.body.scrollHeight));
  const box = await canvas(page).boundingBox();
  for (let x = 0; x < box.width; x += 96) {
    await page.mouse.click(box.x + x, box.y + box.height - 10);
    await settled(page);
    assert.deepEqual(await canvas(page).boundingBox(), box);
  }
});

test("a double click chooses what its first click did", async (t) => {
  const page = await open(t, "game=chef-divyam&x=1&y=1&zoom=48");
  await settled(page);
  const bottom = (await canvas(page).boundingBox()).height - CORNER.y - 4;
  await canvas(page).dblclick(onPlot(60, bottom));
  await holds(page, "Y", `${Math.ceil(bottom / 48)}`);

  await field(page, "X").fill("1000000");
  await button(page, "Jump to the boundary").dblclick();
  await holds(page, "Y", "78498");
  await holds(page, "X", "1000000");
  await button(page, "Jump to the boundary").waitFor({ state: "hidden" });
});

test("the boundary beyond the sieve can be jumped to, and grey says why it is grey, with a way on", async (t) => {
  const page = await open(t, "game=chef-divyam&x=1e12&y=3&zoom=1");
  await press(page, "Jump to the boundary");
  await linked(page, { y: "37607912018" });
  await press(page, "Zoom out");
  await page.getByText("would need too many counts of primes").waitFor();
  await press(page, "Zoom in to the table");
  await captioned(page, /X from 999,999,999,9.* Chef wins \d/);

  await field(page, "X").fill("1e19");
  await field(page, "Y").fill("234057667276344607");
  await says(page, "Too close to call");
  await painted(page, [[2, 2]], ["undecided"]);
  await page.getByText("only for a chosen case").waitFor();
  assert.match((await downloaded(page, "Save CSV")).text, /^"Y \\ X\. [^"\n]*proved bounds[^"\n]*",X = /);
  await press(page, "Go to a case that is decided");
  await says(page, "Chef wins");
  await captioned(page, "Grey is too close to call");
  await holds(page, "X", `${10n ** 19n}`);
});

test("commands act on what is in view, and leave the keys with the table", SLOW, async (t) => {
  const page = await open(t, "game=chef-divyam&x=13&y=5&at=500000,100");
  await press(page, "Jump to the boundary");
  await linked(page, { y: `${pi[500_000]}` });
  const { x, at } = keysOf(page);
  assert.ok(Math.abs(x - 500_000) <= 1);
  await page.keyboard.press("ArrowDown");
  await linked(page, { at: `${x},${Number(at.split(",")[1]) + 4}` });
  await press(page, "Whole range");
  await page.keyboard.press("Home");
  await linked(page, { at, span: undefined });
  assert.equal(await page.evaluate(() => scrollY), 0);

  await visit(page, "game=dota&a=2&b=2&at=9000,7000");
  await canvas(page).press("Shift+ArrowRight");
  await linked(page, { at: "9000,7000" });
  assert.ok(Math.abs((await field(page, "A").inputValue()) - 9001) <= 1);

  const showsN = async (n) => {
    const [, low, high] = /N from (\S+) to ([\d,]+\d)/
      .exec(await caption(page))
      .map((text) => text.replaceAll(",", ""));
    assert.ok(low < n && n < high && high - low < n, `${low} to ${high}`);
  };
  await visit(page, "game=shakti&width=16&zoom=2&at=8,1000000");
  await press(page, "Widen the rows");
  await button(page, "Widen the rows").waitFor({ state: "detached" });
  await showsN(16e6);
  await visit(page, "game=shakti&width=16&span=16,20000&at=8,1000000");
  await field(page, "Row width").fill("32");
  await linked(page, { span: "32,10000" });
  await showsN(16e6);
  await page.getByRole("button", { name: /^Fit/ }).click();
  await linked(page, { zoom: "1", width: `${Math.round((await canvas(page).boundingBox()).width) - CORNER.x}` });
  await showsN(16e6);
  assert.doesNotMatch(await caption(page), /in columns/);
});

test("a jump gives way to a later move of the view", async (t) => {
  const page = await open(t, "game=chef-divyam&x=1000&y=1", holdingJobs());
  await settled(page);
  await hold(page, "explain");
  await press(page, "Jump to the boundary");
  await press(page, "Whole range");
  await release(page);
  await captioned(page, "judge's 1,000,000");
  await linked(page, { y: "1", span: "1000000,80000" });
});

test("no button covers the case, the keys work after a choice of colours, and long captions fit", async (t) => {
  const page = await open(t, "game=chef-divyam&x=2^64-1&y=2^64-1");
  const [jump, plot] = [await button(page, "Jump to the boundary").boundingBox(), await canvas(page).boundingBox()];
  assert.ok(jump.y + jump.height < plot.y + plot.height / 2);
  for (const fragment of [
    "game=dota&a=2^64-1&b=2^64-1&show=detail",
    `game=chef-divyam&span=${MAX},440000000000000000`,
    "game=chef-divyam&x=1e19&y=234057667376222382&zoom=1",
    `game=shakti&n=1e19&show=detail&span=16,1000000000000`,
  ]) {
    await visit(page, fragment);
    await caption(page);
    await inSight(page.locator(".table"));
  }
  await visit(page, "game=dota");
  await page.getByLabel("Difference in hits").click();
  await page.keyboard.press("+");
  await linked(page, { zoom: "48" });
});

test(
  "a notice of cancelled work leaves a table that is finished, and the verdict can still be tried",
  SLOW,
  async (t) => {
    const page = await open(t, "game=chef-divyam", holdingJobs());
    await settled(page);
    await hold(page, "explain");
    await field(page, "X").fill("1000");
    await press(page, "Cancel");
    await page.getByText("The work was cancelled.").waitFor();
    await hold(page);
    await canvas(page).press("ArrowRight");
    await captioned(page, "Chef wins 0%");
    assert.equal(await page.getByText("The work was cancelled.").count(), 0);
    await press(page, "Try again");
    await says(page, "π(1000) = 168");
  },
);

test(
  "it prints on one page: the rules, the case and the table, in light colours and with no controls",
  SLOW,
  async (t) => {
    const page = await open(t, "game=dota&a=1&b=4&zoom=16", { colorScheme: "dark" });
    const before = await caption(page);
    assert.deepEqual(await sheetsOf(page), [1, 1, 1]);
    await showAs(page, "print");
    for (const part of [page.locator(".rules"), field(page, "B"), page.getByRole("status"), canvas(page)])
      assert.ok(await part.isVisible());
    assert.deepEqual(await page.locator("nav, button:not(.term), summary").filter({ visible: true }).count(), 0);
    const corner = (element) => [...element.getContext("2d").getImageData(160, 112, 1, 1).data];
    assert.deepEqual(await canvas(page).evaluate(corner), [0x3f, 0x73, 0xab, 255]);
    await showAs(page, "screen");
    await painted(page, [[8, 8]], ["first"]);
    assert.equal(await caption(page), before);
  },
);

test("the view is saved as CSV, and is there as text", async (t) => {
  const page = await open(t, "game=chef-divyam");
  await settled(page);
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
  await settled(page);
  const { name, bytes } = await downloaded(page, "Save PNG");
  assert.equal(bytes.toString("latin1", 1, 4), "PNG");
  assert.match(name, /^shakti-n9{16}\d+-1\d+\.png$/);
  const drawn = (await page.evaluate(() => window.drawn)).map(({ text }) => text);
  assert.ok(drawn.includes("Grundy value") && drawn.some((text) => text.startsWith("N from 9,999,999,999,999,999,9")));
  const [, ...rows] = await savedRows(page);
  for (const [heading] of rows) assert.match(heading, /^row = \d{19,20}$/);
});

test("a saved heading is a bare number only while a spreadsheet keeps all of its digits", async (t) => {
  const page = await open(t, "game=chef-divyam&x=1e15&y=5");
  await settled(page);
  const [headings] = await savedRows(page);
  assert.equal(headings[headings.indexOf("999999999999999") + 1], "X = 1000000000000000");
});

test("a grey map has its reason in a picture and on paper", async (t) => {
  const page = await open(t, "game=dota&a=1e18&b=1e18&span=100000,100000", { before: recordingText });
  await settled(page);
  await downloaded(page, "Save PNG");
  assert.ok(await page.evaluate(() => window.drawn.some(({ text }) => text.includes("268 million"))));
  await showAs(page, "print");
  await captioned(page, "268 million");
});

test("on a phone, labels of large N fit their cells", async (t) => {
  const page = await open(t, "game=shakti&n=2^63", { ...PHONE, before: recordingText });
  await page.waitForFunction(() => window.drawn.some(({ text }) => text.startsWith("…")));
  const labels = (await page.evaluate(() => window.drawn)).filter(({ x, y }) => x > 0 && y > 0);
  assert.ok(labels.length > 100 && labels.every(({ width }) => width > 0 && width <= 20));
});

test("the code for the current case can be copied and runs, and a bad case has none", async (t) => {
  const page = await open(t, "game=dota&a=2&b=2^64-1");
  await page.getByText("Use it in code").click();
  await page.getByText("npm install").waitFor();
  await press(page, "Copy the code");
  await becomes(async () => (await clipboardOf(page)).includes(`${MAX}n`), true);
  const code = (await clipboardOf(page)).replace("prime-games", new URL("../../pkg/index.js", import.meta.url));
  assert.equal(`${execFileSync(process.execPath, ["--input-type=module", "-e", code])}`, "Master Qiu\n");
  await field(page, "A").fill("0");
  assert.deepEqual([await page.getByText("dotaWinner").count(), await button(page, "Copy the code").count()], [0, 0]);
});
