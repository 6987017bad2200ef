import assert from "node:assert/strict";
import { test } from "node:test";
import { hits } from "../support.mjs";
import { becomes, field, follow, holds, keysOf, open, PHONE, press, says, settled } from "./browser.mjs";
import { canvas, caption, captioned, onPlot } from "./table.mjs";
import { linked, visit } from "./views.mjs";

const retype = async (page, name, text) => {
  await field(page, name).press("ControlOrMeta+A");
  await field(page, name).pressSequentially(text);
};

test("Back undoes a value that was begun by emptying its field", async (t) => {
  const page = await open(t, "game=dota&a=1000&b=5&zoom=16");
  const before = await caption(page);
  for (const key of ["End", "Backspace", "7"]) await field(page, "B").press(key);
  await page.waitForURL(/b=7/);
  await page.goBack();
  await holds(page, "B", "5");
  assert.equal(await caption(page), before);

  await visit(page, "game=dota&view=play&a=16&b=9&moves=2,13");
  for (const key of ["End", "Backspace", "8"]) await field(page, "B").press(key);
  await page.waitForURL(/b=8$/);
  await page.goBack();
  await says(page, "Master Qiu took 13");
});

test("each value is one step of Back, however many keys it took", async (t) => {
  const page = await open(t, "game=shakti");
  await retype(page, "N", "7");
  await retype(page, "N", "100");
  await page.keyboard.press("Enter");
  await retype(page, "N", "256");
  await retype(page, "Row width", "128");
  await page.waitForURL(/n=256&width=128/);
  for (const n of ["256", "100", "7", "60"]) {
    await page.goBack();
    await holds(page, "N", n);
    await holds(page, "Row width", "16");
  }
});

test("the link never keeps a piece of a value that turned out to be wrong", async (t) => {
  const page = await open(t, "game=shakti&n=12");
  await retype(page, "N", "2^6");
  await page.waitForURL(/n=64/);
  await page.keyboard.press("4");
  await page.waitForURL(/n=12&/);
  await holds(page, "N", "2^64");
});

test("a link shows the same table on any screen", async (t) => {
  const page = await open(t, "game=shakti");
  await field(page, "N").fill("4096");
  await page.waitForURL(/n=4096/);
  const phone = await open(t, new URL(page.url()).hash.slice(1), PHONE);
  await holds(phone, "Row width", "16");
  await linked(phone, { n: "4096", width: "16", zoom: "48", at: "16,256" });

  await visit(phone, "game=dota&zoom=24&at=10,9");
  await caption(phone);
  await canvas(phone).tap(onPlot(12, 12));
  await linked(phone, { a: "5", zoom: "24", at: "10,9" });
});

for (const device of [{}, { viewport: { width: 900, height: 800 } }, PHONE])
  test(`the table starts at the corner if the case is in view from there, at ${device.viewport?.width ?? 1280} px`, async (t) => {
    const page = await open(t, "game=dota", device);
    const fromCorner = /^A from 1 to \d+, B from 1 to \d+\. God Li wins \d+(\.\d)?%/;
    await captioned(page, fromCorner);
    await page.reload();
    await captioned(page, fromCorner);
    await visit(page, "game=dota&a=100&b=9");
    await captioned(page, /^A from [89]\d to 1\d\d, B from 1 to/);
    await visit(page, "game=dota&at=50,50");
    await captioned(page, /^A from [34]\d to \d+, B from [34]\d to/);
    await press(page, "Back to the case");
    await captioned(page, fromCorner);
  });

test("a released link keeps its meaning", async (t) => {
  const page = await open(t, "game=dota&view=explore&a=1e9+7&b=0x10&zoom=8&show=detail&at=500,300");
  const [, a1, a2, b1, b2] = /A from (\d+) to (\d+), B from (\d+) to (\d+)/.exec(await caption(page)).map(Number);
  assert.ok(Math.abs((a1 + a2) / 2 - 500) <= 1 && Math.abs((b1 + b2) / 2 - 300) <= 1);
  assert.ok(await page.getByLabel("Difference in hits").isChecked());
  await linked(page, { a: "1000000007", b: "16", zoom: "8" });
  await visit(page, "game=chef-divyam&y=3");
  await linked(page, { x: "4", y: "3" });
  await visit(page, "game=dota&view=play&a=16&b=28&side=second&hint=1&moves=11,13,2");
  await says(page, "You took 13");
  await linked(page, { a: "16", b: "28", side: "second", hint: "1", moves: "11,13,2" });
});

test("the current tab and the current game do nothing, and the others lead back to where they were left", async (t) => {
  const page = await open(t, "game=dota&a=100&b=27");
  await caption(page);
  await canvas(page).press("ArrowRight");
  const [before, entries] = [await caption(page), await page.evaluate(() => history.length)];
  for (const name of ["Explore", "God Li and Master Qiu"]) await follow(page, name);
  assert.deepEqual([await caption(page), await page.evaluate(() => history.length)], [before, entries]);

  await follow(page, "Play");
  await press(page, "11");
  for (const name of ["Play", "Chef and Divyam", "God Li and Master Qiu"]) await follow(page, name);
  await says(page, "You took 11");
  await follow(page, "Explore");
  await holds(page, "A", "100");
  assert.equal(await caption(page), before);
});

test("a history that refuses a write stops no redraw, and gets the link later", async (t) => {
  const page = await open(t, "game=dota");
  await page.evaluate(() => {
    history.pushState = () => {
      throw new DOMException("Too many", "SecurityError");
    };
  });
  await field(page, "A").fill("5000");
  await captioned(page, "A from 4,9");
  await page.evaluate(() => delete history.pushState);
  await becomes(() => keysOf(page).a, "5000");
});

test("a run of Shift and arrows is one step of Back", async (t) => {
  const page = await open(t, "game=dota&a=1000&b=5");
  await caption(page);
  for (const key of ["ArrowDown", "ArrowDown", "ArrowRight"]) await canvas(page).press(`Shift+${key}`);
  await page.waitForURL(/a=1001&b=7/);
  await page.goBack();
  await holds(page, "A", "1000");
  await holds(page, "B", "5");
});

test("a link keeps a view that was dragged by part of a cell", async (t) => {
  const page = await open(t, "game=dota&at=100,100");
  const { x, y } = await canvas(page).boundingBox();
  await page.mouse.move(x + 300, y + 300);
  await page.mouse.down();
  await page.mouse.move(x + 276, y + 272);
  await page.mouse.up();
  await linked(page, { at: "100.75,100.875" });
  const dragged = await caption(page);
  await page.reload();
  assert.equal(await caption(page), dragged);
});

const tab = async (page, name) => {
  await page.getByRole("navigation", { name: "Views" }).getByRole("link", { name }).click();
  await linked(page, { view: name.toLowerCase() });
  await page.getByRole("status").locator("p").first().waitFor();
};

async function answer(page, keys) {
  await page.getByRole("button", { name: /^\d+, /, pressed: true }).focus();
  await page.keyboard.type(keys);
}

async function back(page, ...stops) {
  for (const keys of stops) {
    await page.goBack();
    await linked(page, keys);
  }
}

const DENIED = {
  before: (page) =>
    page.addInitScript(() =>
      Object.defineProperty(window, "sessionStorage", {
        get() {
          throw new DOMException("Denied", "SecurityError");
        },
      }),
    ),
};

for (const [where, options] of Object.entries({ "with storage": {}, "where storage is denied": DENIED }))
  test(`a tab leads to the newest work after a visit to older, ${where}`, async (t) => {
    const page = await open(t, "game=shakti&view=learn", options);
    await answer(page, "l");
    await tab(page, "Play");
    await tab(page, "Learn");
    await answer(page, "wlwl");
    await back(page, { view: "play" }, { filled: "1" });
    if (options !== DENIED) await page.reload();
    await tab(page, "Play");
    await tab(page, "Learn");
    await linked(page, { filled: "1-5" });
    await page.reload();
    await page.getByRole("button", { name: /^5, lost/ }).waitFor();
  });

test("Back within a view is an undo, unless it goes on out of the view", async (t) => {
  const page = await open(t, "game=shakti&view=explore");
  await tab(page, "Play");
  for (const move of ["2", "1"]) await press(page, move);
  const { moves } = keysOf(page);
  await back(page, { moves: "2,29" }, { moves: undefined }, { view: "explore" });
  await tab(page, "Play");
  await linked(page, { moves });
  await press(page, "Start again");
  await back(page, { moves });
  await tab(page, "Explore");
  await tab(page, "Play");
  await linked(page, { moves });
});

test("a reload or a tab keeps work that the address has not caught up with", async (t) => {
  const page = await open(t, "game=dota&view=learn");
  const refuseWrites = () =>
    page.evaluate(() => {
      history.replaceState = () => {
        throw new DOMException("Too many", "SecurityError");
      };
    });
  await answer(page, Array.from({ length: 45 }, (_, i) => hits(i + 1)).join(""));
  await page.reload();
  await page.getByRole("button", { name: /^45, 2 hits/ }).waitFor();
  await refuseWrites();
  await answer(page, "21");
  await page.reload();
  await linked(page, { filled: "1-47" });

  await visit(page, "game=dota&at=500,500");
  const before = await caption(page);
  await refuseWrites();
  await canvas(page).press("ArrowRight");
  const panned = await caption(page);
  await page.reload();
  assert.notEqual(panned, before);
  assert.equal(await caption(page), panned);
});

test("a link that cannot all be used stays as it was, and its case is never made up", async (t) => {
  const page = await open(t, "game=dota");
  for (const fragment of [
    "game=shakti&width=0",
    "game=chess&n=5",
    "game=dota&zoom=900",
    "game=dota&view=play&a=abc&b=4",
    "game=chef-divyam&view=play&x=21&y=1",
    "game=shakti&view=play&n=6&moves=5",
    "game=dota&a=abc&b=4",
  ]) {
    await page.goto(new URL(`#${fragment}`, page.url()).href);
    await page.locator("[aria-invalid=true], [role=alert], [role=status] .bad").first().waitFor();
    await settled(page);
    assert.equal(new URL(page.url()).hash, `#${fragment}`);
  }
  await canvas(page).press("ArrowRight");
  await linked(page, { view: "explore", a: "abc", b: "4" });
  await field(page, "A").fill("7");
  await linked(page, { a: "7", b: "4" });
});

test("what a tab remembers is kept apart from that of other sites on the same host", async (t) => {
  const page = await open(t, "game=shakti&view=learn");
  await tab(page, "Play");
  const hasOwnPath = () => [...new Set(Object.keys(sessionStorage).map((key) => key.includes(location.pathname)))];
  await becomes(() => page.evaluate(hasOwnPath), [true]);
});
