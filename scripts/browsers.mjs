// Finds or installs the browsers that the tests and the benchmark drive.
import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";
import { attempt, fail, installWithConda, nodeTool, output } from "./toolchain.mjs";

/** @type {(...names: string[]) => string | undefined} */
const onPath = (...names) =>
  names
    .flatMap((name) => (process.env.PATH ?? "").split(delimiter).map((folder) => join(folder, name)))
    .find(existsSync);

/** @type {(name: string) => boolean} */
const installWithApt = (name) =>
  process.getuid?.() === 0 &&
  output("apt-get", "--version") !== "" &&
  attempt("apt-get", ["update", "-qq"]) &&
  attempt("apt-get", ["install", "-y", "-qq", name], { env: { ...process.env, DEBIAN_FRONTEND: "noninteractive" } });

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

export async function ensureBrowsers() {
  if (!(await findChromium()) && !installWithApt("chromium"))
    attempt(nodeTool("playwright-core"), ["install", "chromium"]);
  if (!(await findChromium())) fail("Install Chromium or Chrome, or set CHROMIUM to the path of its program.");
  if (!findFirefox() && !installWithApt("firefox-esr")) installWithConda("firefox", ["firefox"]);
  if (!findFirefox()) fail("Install Firefox, or set FIREFOX to the path of its program.");
}

/** Keeps the browser from calling home. */
export const QUIET_CHROMIUM = ["--disable-quic", "--disable-background-networking", "--disable-component-update"];

/** @returns {Promise<import("playwright-core").Browser>} */
export async function launchChromium() {
  const { chromium } = await import("playwright-core");
  return chromium.launch({ executablePath: await findChromium(), args: QUIET_CHROMIUM });
}
