// Chromium's tabs, lent to one test after another: a new one costs more than most tests do.
import { after } from "node:test";
import { isDeepStrictEqual } from "node:util";
import { launchChromium } from "../../scripts/browsers.mjs";
import { blank } from "./site.mjs";

export const browser = await launchChromium();
after(() => browser.close());

export const PATIENCE_MS = 60_000;

const DESKTOP = { width: 1280, height: 800 };

/** By kind of device. */
const idle = new Map();

async function newTab(device) {
  const context = await browser.newContext({ permissions: ["clipboard-read", "clipboard-write"], ...device });
  context.setDefaultTimeout(PATIENCE_MS);
  const page = await context.newPage();
  const tab = { page, session: await context.newCDPSession(page), scripts: [] };
  const addInitScript = page.addInitScript.bind(page);
  page.addInitScript = async (...args) => tab.scripts.push(await addInitScript(...args));
  return tab;
}

async function wipe({ page, session, scripts }) {
  for (const event of ["pageerror", "console", "request", "dialog", "download"]) page.removeAllListeners(event);
  for (const script of scripts.splice(0)) await script.dispose();
  await page.unrouteAll({ behavior: "ignoreErrors" });
  await page.goto(blank);
  await page.evaluate(() => sessionStorage.clear());
  await page.mouse.move(0, 0);
  await Promise.all(["Control", "Shift"].map((key) => page.keyboard.up(key)));
  await session.send("Page.resetNavigationHistory");
}

/**
 * A tab with no history, and the way to give it back. Its size, media, routes, scripts and listeners may be changed.
 * A test that changes more, such as the clock, closes the page.
 */
export async function borrowTab({ viewport = DESKTOP, colorScheme = "light", ...device }) {
  const kind = JSON.stringify(device);
  const tab = idle.get(kind)?.pop() ?? (await newTab({ viewport, ...device }));
  if (!isDeepStrictEqual(tab.page.viewportSize(), viewport)) await tab.page.setViewportSize(viewport);
  await tab.page.emulateMedia({ colorScheme, media: null, reducedMotion: null, forcedColors: null });
  const giveBack = async () => {
    if (tab.page.isClosed() || device.offline) return tab.page.context().close();
    await wipe(tab);
    idle.set(kind, [...(idle.get(kind) ?? []), tab]);
  };
  return { page: tab.page, giveBack };
}
