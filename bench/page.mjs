// Rows in the browser: the batch rows again, a first visit on a slow connection, the map of each whole range, and how
// long a million lines block the page.
import { execFileSync } from "node:child_process";
import { mkdtempSync, readdirSync, readFileSync, rmSync, statSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { gzipSync } from "node:zlib";
import { games } from "../pkg/index.js";
import { host } from "../scripts/static-host.mjs";
import { root } from "../scripts/toolchain.mjs";
import { alone, judgeInput } from "./measure.mjs";

/** @typedef {import("playwright-core").Page} Page */
/** @typedef {import("./measure.mjs").Row} Row */

const ROUNDS = 5;

/** The canvas's margins, and so the size that gives it a plot of 1000 × 600. */
const CANVAS = { width: `${1000 + 72}px`, height: `${600 + 48}px` };

/** @type {(page: Page, words: string) => Promise<void>} */
const says = (page, words) => page.locator("[role=status][aria-busy=false]").getByText(words).first().waitFor();

/** A slow phone connection: 150 ms a round trip, and 1.6 Mbit/s. */
const SLOW_CONNECTION = { offline: false, latency: 150, downloadThroughput: 1.6e6 / 8, uploadThroughput: 0.75e6 / 8 };

/**
 * With an empty cache, from the start of the visit until the page is shown with its answer.
 * @type {(browser: import("playwright-core").Browser, link: string) => Promise<number>}
 */
const firstVisitTime = async (browser, link) => {
  const page = await browser.newPage();
  const session = await page.context().newCDPSession(page);
  await session.send("Network.enable");
  await session.send("Network.emulateNetworkConditions", SLOW_CONNECTION);
  await page.goto(link, { waitUntil: "commit" });
  const shown = await page.waitForFunction(
    () =>
      !document.getElementById("notice") &&
      document.querySelector("[role=status][aria-busy=false]") &&
      !document.querySelector("[role=status][aria-busy=true]") &&
      performance.now(),
  );
  const ms = Number(await shown.jsonValue());
  await page.close();
  return ms;
};

/** @type {(browser: import("playwright-core").Browser) => Promise<Row[]>} */
const firstVisitRows = async (browser) => {
  const folder = mkdtempSync(join(tmpdir(), "prime-games-bench-"));
  execFileSync(process.execPath, [join(root, "scripts", "site.mjs"), folder]);
  for (const path of readdirSync(folder, { recursive: true, encoding: "utf8" }).map((name) => join(folder, name)))
    if (statSync(path).isFile()) writeFileSync(`${path}.gz`, gzipSync(readFileSync(path)));
  const site = await host(folder, "/", { "cache-control": "max-age=600" });
  const rows = [];
  for (const [view, link] of Object.entries({ Explore: "game=chef-divyam&x=2021&y=42", Batch: "game=dota&view=batch" }))
    rows.push(
      await alone(`A first visit to ${view} at 150 ms and 1.6 Mbit/s, until its answer`, 2000, ROUNDS, () =>
        firstVisitTime(browser, `${site}#${link}`),
      ),
    );
  rmSync(folder, { recursive: true });
  return rows;
};

/**
 * From the press of the button to the frame that has the map in it.
 * @type {(page: Page) => Promise<number>}
 */
const mapTime = async (page) => {
  const ms = await page.getByRole("button", { name: "Whole range" }).evaluate(async (button) => {
    const frame = () => new Promise(requestAnimationFrame);
    const start = performance.now();
    /** @type {HTMLElement} */ (button).click();
    while (document.querySelector("[aria-busy=true]")) await frame();
    await frame();
    return performance.now() - start;
  });
  await page.goBack();
  await page.locator(".table[aria-busy=false] .plot:not(.map)").waitFor();
  return ms;
};

/** @type {(page: Page, address: string) => Promise<Row[]>} */
const mapRows = async (page, address) => {
  const rows = [];
  for (const { id } of games) {
    await page.goto(`${address}#game=${id}`);
    await page.locator("canvas").evaluate((canvas, size) => Object.assign(canvas.style, size) && 0, CANVAS);
    await says(page, "wins");
    await mapTime(page);
    rows.push(
      await alone(`The page's 1000 × 600 map of \`${id}\`'s whole range, warm`, 100, ROUNDS, () => mapTime(page)),
    );
  }
  return rows;
};

/**
 * The longest time for which no timer could run, until the input has been answered.
 * @type {(page: Page, act: () => Promise<unknown>) => Promise<number>}
 */
const longestStall = async (page, act) => {
  const watch = await page.evaluateHandle(() => {
    const watch = { last: performance.now(), longest: 0, timer: 0 };
    watch.timer = window.setInterval(() => {
      watch.longest = Math.max(watch.longest, performance.now() - watch.last);
      watch.last = performance.now();
    });
    return watch;
  });
  await act();
  await says(page, "1,000,000 cases answered");
  return watch.evaluate(({ timer, longest }) => clearInterval(timer) ?? longest);
};

/** @type {(page: Page, address: string) => Promise<Row[]>} */
const stallRows = async (page, address) => {
  const folder = mkdtempSync(join(tmpdir(), "prime-games-bench-"));
  const input = judgeInput("chef-divyam", 1e6);
  const file = join(folder, "input.txt");
  writeFileSync(file, input);
  await page.goto(`${address}#game=chef-divyam&view=batch`);
  await page.evaluate((text) => navigator.clipboard.writeText(text), new TextDecoder().decode(input));
  const editor = page.getByRole("textbox", { name: "Judge input" });
  const backToSample = async () => {
    await page.getByRole("button", { name: "Sample" }).click();
    await says(page, "3 cases answered");
  };
  const paste = () => longestStall(page, () => editor.press("ControlOrMeta+V"));
  /** @type {Record<string, () => Promise<number>>} */
  const trials = {
    pasting: paste,
    opening: () => longestStall(page, () => page.getByLabel("Open a file: Judge input").setInputFiles(file)),
    "typing in": async () => {
      await paste();
      return longestStall(page, () => editor.pressSequentially("     ", { delay: 100 }));
    },
    "undoing and redoing": async () => {
      await paste();
      return longestStall(page, async () => {
        await editor.press("ControlOrMeta+Z");
        await says(page, "3 cases answered");
        await editor.press("ControlOrMeta+Shift+Z");
      });
    },
  };
  const rows = [];
  for (const [doing, trial] of Object.entries(trials))
    rows.push(
      await alone(`The longest stall of the page, ${doing} 10^6 lines`, 200, ROUNDS, () => backToSample().then(trial)),
    );
  rmSync(folder, { recursive: true });
  return rows;
};

/** @type {(browser: import("playwright-core").Browser) => Promise<Row[]>} */
export const pageRows = async (browser) => {
  const page = await browser.newPage({
    viewport: { width: 1600, height: 900 },
    permissions: ["clipboard-read", "clipboard-write"],
  });
  const site = await host(root);
  await page.goto(`${site}www/#view=explore`);
  await says(page, "wins");
  const rows = await page.evaluate(async (module) => (await import(module)).batchRows(), `${site}bench/warm.mjs`);
  return [
    ...rows,
    ...(await firstVisitRows(browser)),
    ...(await mapRows(page, `${site}www/`)),
    ...(await stallRows(page, `${site}www/`)),
  ];
};
