// Writes the page as one folder for a static host, with a copy of it in a single file.
import { existsSync, mkdirSync, rmSync, writeFileSync } from "node:fs";
import { dirname, join, resolve } from "node:path";
import { readArguments } from "./arguments.mjs";
import { ensurePackages, fail, nodeTool, root } from "./toolchain.mjs";

const USAGE = `Usage: npm run site -- [FOLDER]

Writes the page into FOLDER, or into site/, for any static host.
prime-games.html in that folder is the whole page in one file, which works from disk.`;

const { values, positionals } = readArguments({ help: { type: "boolean", short: "h" } }, USAGE);
const [folder, ...extra] = positionals;
if (values.help) {
  console.log(USAGE);
  process.exit(0);
}
if (extra.length > 0) fail(USAGE);

if (!existsSync(nodeTool("esbuild"))) ensurePackages(root);
const files = await (await import("./hosted-site.mjs")).hostedSite();
const site = resolve(folder ?? join(root, "site"));
try {
  if (folder === undefined) rmSync(site, { recursive: true, force: true });
  mkdirSync(site, { recursive: true });
  for (const [path, content] of files) {
    mkdirSync(dirname(join(site, path)), { recursive: true });
    writeFileSync(join(site, path), content);
  }
} catch (error) {
  const { code, message } = /** @type {NodeJS.ErrnoException} */ (error);
  fail(`Cannot write the site to ${site}: ${code === "EEXIST" ? "it is a file, not a folder" : message}.`);
}
console.log(site);
