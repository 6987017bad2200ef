// Finds or installs the browsers that the tests and the benchmark drive, and the linter of the page's workflow.
import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";
import { attempt, fail, installWithConda, nodeTool, output } from "./toolchain.mjs";

/** @type {(...names: string[]) => string | undefined} */
const onPath = (...names) =>
  names
    .flatMap((name) => (process.env.PATH ?? "").split(delimiter).map((folder) => join(folder, name)))
    .find(existsSync);

/** @type {(...names: string[]) => boolean} */
const installWithApt = (...names) =>
  process.getuid?.() === 0 &&
  output("apt-get", "--version") !== "" &&
  attempt("apt-get", ["update", "-qq"]) &&
  attempt("apt-get", ["install", "-y", "-qq", "--no-install-recommends", ...names], {
    env: { ...process.env, DEBIAN_FRONTEND: "noninteractive" },
  });

/** @returns {Promise<string | undefined>} */
export async function findChromium() {
  const { chromium } = await import("playwright-core");
  const elsewhere = ["/Applications/Google Chrome.app/Contents/MacOS/Google Chrome", chromium.executablePath()];
  return process.env.CHROMIUM ?? onPath("chromium", "chromium-browser", "google-chrome") ?? elsewhere.find(existsSync);
}

/** @returns {string | undefined} */
export function findFirefox() {
  const elsewhere = ["/Applications/Firefox.app/Contents/MacOS/firefox"];
  return process.env.FIREFOX ?? onPath("firefox-esr", "firefox") ?? elsewhere.find(existsSync);
}

/**
 * WebKitGTK's driver, which needs a display.
 * @returns {string | undefined}
 */
export const findWebKitDriver = () => onPath("xvfb-run") && onPath("WebKitWebDriver");

/** @returns {string | undefined} */
export const findActionlint = () => onPath("actionlint");

/** These are not to be had everywhere, so only CI insists on them. Elsewhere their tests are skipped. */
function ensureOptionalTools() {
  if (!findWebKitDriver()) installWithApt("webkit2gtk-driver", "xvfb", "xauth", "dbus-x11");
  if (!findActionlint()) installWithConda("actionlint", ["actionlint"]);
  if (process.env.CI && !findWebKitDriver()) fail("CI must test in WebKit. Install WebKitWebDriver and xvfb-run.");
  if (process.env.CI && !findActionlint()) fail("CI must lint the workflow. Install actionlint.");
}

export async function ensureBrowsers() {
  if (!(await findChromium()) && !installWithApt("chromium"))
    attempt(nodeTool("playwright-core"), ["install", "chromium"]);
  if (!(await findChromium())) fail("Install Chromium or Chrome, or set CHROMIUM to the path of its program.");
  if (!findFirefox() && !installWithApt("firefox-esr")) installWithConda("firefox", ["firefox"]);
  if (!findFirefox()) fail("Install Firefox, or set FIREFOX to the path of its program.");
  ensureOptionalTools();
}

/** Keeps the browser from calling home. */
const QUIET_CHROMIUM = ["--disable-quic", "--disable-background-networking", "--disable-component-update"];

/** @returns {Promise<import("playwright-core").Browser>} */
export async function launchChromium() {
  const { chromium } = await import("playwright-core");
  return chromium.launch({ executablePath: await findChromium(), args: QUIET_CHROMIUM });
}
