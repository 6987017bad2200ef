import assert from "node:assert/strict";
import { join } from "node:path";
import { test } from "node:test";
import { pathToFileURL } from "node:url";
import axe from "axe-core";
import puppeteer from "puppeteer-core";
import { games } from "../../pkg/index.js";
import { findFirefox } from "../../scripts/browsers.mjs";
import { host } from "../../scripts/static-host.mjs";
import { browser, field, folder, open, site } from "./browser.mjs";

const VIEWS = ["explore&n=2^64-2&a=2^64-1&x=2^64-1", "batch", "play&hint=1&n=2^64-2&b=2^64-1&x=20&moves=2"];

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
      await page.evaluate(axe.source);
      const { violations } = await page.evaluate(() => window.axe.run());
      assert.deepEqual(
        violations.map(({ id, nodes }) => `${id}: ${nodes[0].html}`),
        [],
        fragment,
      );
      assert.equal(await page.evaluate(() => document.documentElement.scrollWidth), width, fragment);
      await page.close();
    }
  });
}

test("where the page cannot run, it says why and what to do", async (t) => {
  const strictHost = await host(folder, "/", { "content-security-policy": "script-src 'self'" });
  const situations = [
    [pathToFileURL(join(folder, "www", "index.html")).href, "", "npm start"],
    [site, "delete window.TransformStream", "too old"],
    [strictHost, "", "'wasm-unsafe-eval'"],
  ];
  for (const [address, script, advice] of situations) {
    const page = await browser.newPage();
    t.after(() => page.close());
    await page.addInitScript({ content: `${script};` });
    await page.goto(address);
    await page.getByRole("alert").getByText(advice).waitFor();
    assert.equal(await page.getByRole("status").count(), 0);
  }
});

test("each view works in Firefox", async (t) => {
  const firefox = await puppeteer.launch({ browser: "firefox", executablePath: findFirefox() });
  t.after(() => firefox.close());
  const page = await firefox.newPage();
  for (const [view, words] of [
    ["explore&a=2&b=4", "Master Qiu wins"],
    ["batch", "3 cases answered"],
    ["play", "Your turn"],
  ]) {
    await page.goto(`${site}www/?${view}#game=dota&view=${view}`);
    const status = await page.waitForSelector(`[role=status] ::-p-text(${words})`);
    assert.ok(await status.isVisible());
  }
});
