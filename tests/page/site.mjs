// Builds the site for one test file, and serves it. With PLAIN_PAGE set, `site` is www/ as it is.
import { spawnSync } from "node:child_process";
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { host } from "../../scripts/static-host.mjs";
import { root, temporaryFolder } from "../support.mjs";

export const makeSite = (args, cwd) =>
  spawnSync(process.execPath, [join(root, "scripts", "site.mjs"), ...args], { cwd, encoding: "utf8" });

export const folder = temporaryFolder();
const { status, stderr } = makeSite([folder]);
if (status !== 0) throw new Error(stderr);

const HEADERS = {
  "content-security-policy": "default-src 'self'; script-src 'self' 'wasm-unsafe-eval'",
  "cache-control": "max-age=600",
};
export const builtSite = await host(folder, "/some/sub-path/", HEADERS);
export const site = process.env.PLAIN_PAGE ? `${await host(root, "/", HEADERS)}www/` : builtSite;
export const fromDisk = (path) => pathToFileURL(join(folder, path)).href;

/** Between tests, a page of the same host keeps a tab's process, with the code that it has compiled. */
export const blank = `${builtSite}blank.html`;
writeFileSync(join(folder, "blank.html"), '<!doctype html><link rel="icon" href="blank.html">');
