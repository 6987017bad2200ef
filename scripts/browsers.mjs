// Finds or installs the browsers that the tests and the benchmark drive.
import { existsSync } from "node:fs";
import which from "which";
import { attempt, fail, installWithConda, nodeTool, output } from "./toolchain.mjs";

/** @type {(...names: string[]) => string | undefined} */
const onPath = (...names) => names.flatMap((name) => which.sync(name, { nothrow: true }) ?? [])[0];

/** @type {(...names: string[]) => boolean} */
const installWithApt = (...names) =>
  !process.env.PRIME_GAMES_NO_APT &&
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

export async function ensureChromium() {
  if (!(await findChromium()) && !installWithApt("chromium"))
    attempt(nodeTool("playwright-core"), ["install", "chromium"]);
  if (!(await findChromium())) fail("Install Chromium or Chrome, or set CHROMIUM to the path of its program.");
}

export function ensureOtherBrowsers() {
  if (!findFirefox() && !installWithApt("firefox-esr")) installWithConda("firefox", ["firefox"]);
  if (!findFirefox()) fail("Install Firefox, or set FIREFOX to the path of its program.");
  // WebKit's driver is not to be had everywhere, so only CI insists on it. Elsewhere its tests are skipped.
  if (!findWebKitDriver()) installWithApt("webkit2gtk-driver", "xvfb", "xauth", "dbus-x11");
  if (process.env.CI && !findWebKitDriver()) fail("CI must test in WebKit. Install WebKitWebDriver and xvfb-run.");
}

/** Keeps the browser from calling home. */
const QUIET_CHROMIUM = ["--disable-quic", "--disable-background-networking", "--disable-component-update"];

const DISABLED_FEATURES = [
  // Each window would start these as pages of their own, which is two fifths of what it costs.
  "WebUIOmniboxPopup,WebUIOmniboxAimPopup,WebUIOmniboxFullPopup,SpareRendererForSitePerProcess",
  // The flag replaces Playwright's own, so this repeats what matters of that.
  "PaintHolding,AvoidUnnecessaryBeforeUnloadCheckSync,DestroyProfileOnBrowserClose,HttpsUpgrades,LensOverlay",
  "MediaRouter,OptimizationHints,NetworkTimeServiceQuerying",
];

/** @returns {Promise<import("playwright-core").Browser>} */
export async function launchChromium() {
  const { chromium } = await import("playwright-core");
  const args = [...QUIET_CHROMIUM, `--disable-features=${DISABLED_FEATURES}`];
  return chromium.launch({ executablePath: await findChromium(), args });
}
