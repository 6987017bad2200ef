// Makes an app of project/, with the package installed as users install it, and runs things in it.
import assert from "node:assert/strict";
import { execFileSync, spawn } from "node:child_process";
import { cpSync, existsSync, rmSync, writeFileSync } from "node:fs";
import { delimiter, join } from "node:path";
import { after } from "node:test";
import { gzipSync } from "node:zlib";
import { launchChromium } from "../../scripts/browsers.mjs";
import { root, temporaryFolder } from "../support.mjs";

/** What project/use.js and project/winners.js work out. */
export const WINNERS = "Thankyou Shaktiman,Master Qiu,Divyam";
export const EXPECTED = `${WINNERS},God Li\n`;

/** What project/count.js works out. */
export const COUNTED = "346065536839,God Li\n";

const here = join(root, "tests", "consumers");

/** The folder that holds the "oldest" or the "newest" supported version of each tool. */
export const toolsOf = (age) => join(here, age);
export const tool = (age, name) => join(toolsOf(age), "node_modules", ".bin", name);

// No Rust, and nothing of the npm command or the test runner that started this.
const env = {
  ...Object.fromEntries(Object.entries(process.env).filter(([name]) => !/^(npm_|NODE_TEST)/.test(name))),
  PATH: process.env.PATH.split(delimiter)
    .filter((folder) => !existsSync(join(folder, "cargo")) || existsSync(join(folder, "node")))
    .join(delimiter),
  EXPECTED,
  COUNTED,
  DENO_NO_UPDATE_CHECK: "1",
  DO_NOT_TRACK: "1",
  NEXT_TELEMETRY_DISABLED: "1",
  NO_COLOR: "1",
};

export const run = (cwd, command, ...args) =>
  execFileSync(command, args, { cwd, env, encoding: "utf8", stdio: "pipe" });

const packed = temporaryFolder();
export const tarball = join(packed, run(root, "npm", "pack", "--silent", "--pack-destination", packed).trim());

export function install(folder, specifier = tarball) {
  rmSync(folder, { recursive: true, force: true });
  cpSync(join(here, "project"), folder, { recursive: true });
  writeFileSync(join(folder, "package.json"), '{ "type": "module" }');
  run(folder, "npm", "install", "--offline", "--no-audit", specifier);
}

/** Starts a server for the length of a test, and returns the address that it prints. */
export function serve(t, cwd, command, ...args) {
  const server = spawn(command, args, { cwd, env, detached: true });
  t.after(() => server.exitCode === null && process.kill(-server.pid));
  let printed = "";
  return new Promise((resolve, reject) => {
    server.on("close", () => reject(new Error(`The server ended: ${printed}`)));
    for (const stream of [server.stdout, server.stderr]) {
      stream.on("data", (chunk) => {
        printed += chunk;
        const address = /http:\/\/(localhost|127\.0\.0\.1):\d+\S*(?=\s)/.exec(printed);
        if (address) resolve(address[0]);
      });
    }
  });
}

export const browser = await launchChromium();
after(() => browser.close());

/** Opens a page, checks the first thing that it logs, and returns the gzipped size of the scripts that it loaded. */
export async function assertLogs(address, expected) {
  const page = await browser.newPage();
  const scripts = [];
  const isFetched = (response) =>
    response.ok() && response.request().resourceType() === "script" && response.url().startsWith("http");
  page.on("response", (response) => isFetched(response) && scripts.push(response));
  const logged = new Promise((resolve, reject) => {
    page.on("console", (message) => message.type() === "log" && resolve(message.text())).on("pageerror", reject);
  });
  const [, text] = await Promise.all([page.goto(address), logged]);
  assert.equal(text, expected);
  const bodies = await Promise.all(scripts.map((response) => response.body()));
  await page.close();
  return bodies.reduce((sum, body) => sum + gzipSync(body).length, 0);
}
