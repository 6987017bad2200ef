// The control in use stays under the finger, whatever changes height above it.
import assert from "node:assert/strict";
import { test } from "node:test";
import { button, field, hold, holdingJobs, holds, open, PHONE, press, release, says, settled } from "./browser.mjs";

async function staysStill(page, control, ...acts) {
  await control.evaluate((element) => element.scrollIntoView({ block: "center" }));
  const { y } = await control.boundingBox();
  for (const act of acts) {
    await act();
    await settled(page);
    await page.evaluate(() => new Promise(requestAnimationFrame));
    const now = (await control.boundingBox()).y;
    assert.ok(Math.abs(now - y) < 2, `${act} moved it from ${y} to ${now}`);
  }
}

test("Play's set-up stays still on a phone, while the game above it changes", async (t) => {
  const page = await open(t, "game=chef-divyam&view=play", PHONE);
  const [hint, side, x] = [page.getByLabel("Hint"), page.getByRole("radio", { name: "Chef" }), field(page, "X")];
  await staysStill(page, hint, () => hint.tap());
  await staysStill(page, side, () => side.tap());
  await x.tap();
  await staysStill(
    page,
    x,
    ...["End", "Backspace", "1", "2", "Backspace", "Backspace", "3"].map((key) => () => x.press(key)),
  );
});

test("Batch's generators stay still on a phone, above a list that grows", async (t) => {
  const page = await open(t, "game=dota&view=batch", PHONE);
  await page.getByText("Case by case").tap();
  await page.getByRole("link", { name: "Explain case 3" }).waitFor();
  await staysStill(page, button(page, "Random"), async () => {
    await button(page, "Random").tap();
    await page.getByRole("link", { name: "Explain case 10" }).waitFor();
  });
  assert.ok(await page.locator(".cases .scroller").evaluate((list) => list.scrollWidth <= list.clientWidth));
});

test("replacing a text that is out of sight does not scroll to it", async (t) => {
  const page = await open(t, "game=dota&view=batch&show=check", PHONE);
  await staysStill(page, button(page, "Copy a test"), async () => {
    await button(page, "Copy a test").tap();
    await says(page, "250 cases answered");
  });
});

test("the message on a cancelled generator moves nothing", async (t) => {
  const page = await open(t, "game=dota&view=batch", holdingJobs("generate"));
  const before = await button(page, "Random").boundingBox();
  await press(page, "Random");
  await press(page, "Cancel");
  await page.getByText("The text is unchanged.").waitFor();
  await release(page);
  await says(page, "3 cases answered");
  assert.deepEqual([await button(page, "Random").boundingBox(), await page.evaluate(() => scrollY)], [before, 0]);
});

test("a control that the user has left does not scroll the page", async (t) => {
  const page = await open(t, "game=dota&a=2&b=4", holdingJobs());
  await page.getByText("Use it in code").click();
  await hold(page, "explain");
  await field(page, "A").fill("2^64-1");
  await press(page, "Copy the command");
  await page.mouse.move(800, 400);
  const top = await page.evaluate(() => scrollY);
  await release(page);
  await says(page, "18446744073709551615");
  assert.equal(await page.evaluate(() => scrollY), top);

  await press(page, "Copy the command");
  await page.evaluate(() => scrollTo(0, 0));
  for (const [travel, a] of [
    ["goBack", "2"],
    ["goForward", "18446744073709551615"],
  ]) {
    await page[travel]();
    await holds(page, "A", a);
    await settled(page);
  }
  assert.equal(await page.evaluate(() => scrollY), 0);
});
