// The page as `npm run site` builds it, in Chromium, under a sub-path of a host with the policy that the docs give.
import assert from "node:assert/strict";
import { readFile } from "node:fs/promises";
import { isDeepStrictEqual } from "node:util";
import { site } from "./site.mjs";
import { borrowTab, PATIENCE_MS } from "./tabs.mjs";

export { browser } from "./tabs.mjs";

export const PHONE = { viewport: { width: 360, height: 740 }, hasTouch: true, isMobile: true };

/** A blank tab. The test fails on any uncaught error, console error, or request to another host than `address`'s. */
export async function newPage(t, address = site, options = {}) {
  const { page, giveBack } = await borrowTab(options);
  const problems = [];
  page.on("pageerror", (error) => problems.push(error.stack));
  page.on("console", (message) => message.type() === "error" && problems.push(message.text()));
  page.on("request", (request) => {
    const { origin, protocol } = new URL(request.url());
    if (protocol.startsWith("http") && origin !== new URL(address).origin) problems.push(request.url());
  });
  t.after(async () => {
    await giveBack();
    assert.deepEqual(problems, []);
  });
  return page;
}

/** The browser logs each file that fails to load. */
export const allowFailedLoads = (page) => page.removeAllListeners("console");

/** Opens a view in such a tab. */
export async function open(t, fragment, { address = site, before, ...options } = {}) {
  const page = await newPage(t, address, options);
  await before?.(page);
  await page.goto(`${address}#${fragment}`);
  await page.waitForFunction(() => !document.getElementById("notice") && document.querySelector("[role=status] p"));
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

export const clipboardOf = (page) => page.evaluate(() => navigator.clipboard.readText());

/** What axe finds wrong with the page, or with one part of it. */
export async function violationsOf(page, selector = "html") {
  await page.evaluate(() => {
    for (const animation of document.getAnimations()) animation.finish();
  });
  if (!(await page.evaluate(() => "axe" in window)))
    await page.evaluate(await readFile(new URL("../../node_modules/axe-core/axe.min.js", import.meta.url), "utf8"));
  return page.evaluate(async (selector) => {
    const { violations } = await window.axe.run(selector, { resultTypes: ["violations"] });
    return violations.map(({ id, nodes }) => `${id}: ${nodes[0].html}`);
  }, selector);
}
