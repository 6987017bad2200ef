// The page as `npm run site` assembles it, in Chromium, under a sub-path of a host with the policy that the docs give.
import assert from "node:assert/strict";
import { readFile } from "node:fs/promises";
import { after } from "node:test";
import { isDeepStrictEqual } from "node:util";
import { launchChromium } from "../../scripts/browsers.mjs";
import { site } from "./site.mjs";

export const browser = await launchChromium();
after(() => browser.close());

export const PHONE = { viewport: { width: 360, height: 740 }, hasTouch: true, isMobile: true };
const DESKTOP = { viewport: { width: 1280, height: 800 }, permissions: ["clipboard-read", "clipboard-write"] };
const PATIENCE_MS = 60_000;

/** Opens a view. The test fails on any uncaught error, console error, or request that leaves the site. */
export async function open(t, fragment, { address = site, before, ...options } = {}) {
  const context = await browser.newContext({ ...DESKTOP, ...options });
  context.setDefaultTimeout(PATIENCE_MS);
  const page = await context.newPage();
  const problems = [];
  page.on("pageerror", (error) => problems.push(error.stack));
  page.on("console", (message) => message.type() === "error" && problems.push(message.text()));
  context.on("request", (request) => {
    const url = request.url();
    if (![site, "blob:", "file:"].some((start) => url.startsWith(start))) problems.push(url);
  });
  t.after(async () => {
    await context.close();
    assert.deepEqual(problems, []);
  });
  await before?.(page);
  await page.goto(`${address}#${fragment}`);
  await page.getByRole("status").locator("p").first().waitFor();
  return page;
}

/**
 * Makes the worker's jobs of these names wait, as a long count would, until `release` is called. A test can then act
 * during slow work however fast the machine is.
 */
export const holdingJobs = (...names) => ({
  before: (page) =>
    page.addInitScript((names) => {
      const { postMessage } = Worker.prototype;
      const held = [];
      window.holding = names;
      window.release = () => {
        window.holding = [];
        for (const send of held.splice(0)) send();
      };
      Worker.prototype.postMessage = function (job) {
        if (window.holding.includes(job.name)) held.push(() => postMessage.call(this, job));
        else postMessage.call(this, job);
      };
    }, names),
});
export const hold = (page, ...names) => page.evaluate((holding) => Object.assign(window, { holding }) && 0, names);
export const release = (page) => page.evaluate(() => window.release());

export const says = (page, text) => page.getByRole("status").getByText(text).first().waitFor();
export const field = (page, name) => page.getByRole("textbox", { name, exact: true });
export const button = (page, name) => page.getByRole("button", { name, exact: true });
export const press = (page, name) => button(page, name).click();
export const follow = (page, name) => page.getByRole("link", { name }).first().click();
export const settled = (page) => page.waitForFunction(() => !document.querySelector("[aria-busy=true]"));
export const keysOf = (page) => Object.fromEntries(new URLSearchParams(new URL(page.url()).hash.slice(1)));

/** Waits until `read` gives the expected value. */
export async function becomes(read, expected) {
  const end = Date.now() + PATIENCE_MS;
  while (Date.now() < end && !isDeepStrictEqual(await read(), expected))
    await new Promise((resolve) => setTimeout(resolve, 30));
  assert.deepEqual(await read(), expected);
}

export const holds = (page, name, value) => becomes(() => field(page, name).inputValue(), value);

/** Waits until all of an element is within the window. */
export const inSight = (locator) =>
  becomes(
    () =>
      locator.evaluate((element) => {
        const { top, bottom, left, right } = element.getBoundingClientRect();
        return top >= -1 && left >= 0 && bottom <= innerHeight + 1 && right <= innerWidth;
      }),
    true,
  );

export async function downloaded(page, name) {
  const [download] = await Promise.all([page.waitForEvent("download"), press(page, name)]);
  const bytes = await readFile(await download.path());
  return { name: download.suggestedFilename(), bytes, text: `${bytes}` };
}
