// Assembles the site for one test file, and serves it.
import { spawnSync } from "node:child_process";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { host } from "../../scripts/static-host.mjs";
import { root, temporaryFolder } from "../support.mjs";

export const makeSite = (args, cwd) =>
  spawnSync(process.execPath, [join(root, "scripts", "site.mjs"), ...args], { cwd, encoding: "utf8" });

export const folder = temporaryFolder();
const { status, stderr } = makeSite([folder]);
if (status !== 0) throw new Error(stderr);

const POLICY = "default-src 'self'; script-src 'self' 'wasm-unsafe-eval'";
export const site = await host(folder, "/some/sub-path/", { "content-security-policy": POLICY });
export const fromDisk = (path) => pathToFileURL(join(folder, path)).href;
