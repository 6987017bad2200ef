// The page as `npm run site` assembles it, under a sub-path of a plain static host, in Chromium.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { readFile } from "node:fs/promises";
import { join } from "node:path";
import { after } from "node:test";
import { launchChromium } from "../../scripts/browsers.mjs";
import { host } from "../../scripts/static-host.mjs";
import { root, temporaryFolder } from "../support.mjs";

export const folder = temporaryFolder();
execFileSync(process.execPath, [join(root, "scripts", "site.mjs"), folder]);
export const site = await host(folder, "/some/sub-path/");

export const browser = await launchChromium();
after(() => browser.close());

/** Opens a view. The test fails on any uncaught error, console error, or request that leaves the site. */
export async function open(t, fragment, options) {
  const context = await browser.newContext({ viewport: { width: 1280, height: 800 }, ...options });
  const page = await context.newPage();
  const problems = [];
  page.on("pageerror", (error) => problems.push(error.message));
  page.on("console", (message) => message.type() === "error" && problems.push(message.text()));
  context.on(
    "request",
    (request) => request.url().startsWith(site) || request.url().startsWith("blob:") || problems.push(request.url()),
  );
  t.after(async () => {
    await context.close();
    assert.deepEqual(problems, []);
  });
  await page.goto(`${site}#${fragment}`);
  await page.getByRole("status").locator("p").first().waitFor();
  return page;
}

export const says = (page, text) => page.getByRole("status").getByText(text).first().waitFor();
export const field = (page, name) => page.getByRole("textbox", { name, exact: true });
export const press = (page, name) => page.getByRole("button", { name, exact: true }).click();

export async function downloaded(page, name) {
  const [download] = await Promise.all([page.waitForEvent("download"), press(page, name)]);
  return readFile(await download.path());
}
