// Assembles the page as one folder for a static host, with a copy of it in a single file.
import { cpSync, existsSync, mkdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { join, resolve } from "node:path";
import { ensurePackages, fail, nodeTool, root } from "./toolchain.mjs";

const USAGE = `Usage: npm run site -- [FOLDER]

Writes the page into FOLDER, or into site/, for any static host.
prime-games.html in that folder is the whole page in one file, which works from disk.`;

const COPIED = ["LICENSE", "www", "pkg/index.js", "pkg/page"];

const DOWNLOAD = '<a href="../prime-games.html" download>Download this page as one file</a>, which works offline.';

// The page imports ../pkg/index.js, so it stays in www/, and the front page passes a link's fragment on.
const FORWARD = 'location.replace((location.protocol === "file:" ? "prime-games.html" : "www/") + location.hash);\n';
const FRONT_PAGE = `<!doctype html>
<html lang="en">
<meta charset="utf-8">
<meta http-equiv="Content-Security-Policy" content="default-src 'none'; script-src 'self'; img-src 'self'">
<title>prime-games</title>
<link rel="icon" href="www/icon.svg">
<script src="forward.js"></script>
<p><a href="www/">Open prime-games</a>. From disk, open <a href="prime-games.html">prime-games.html</a> instead.</p>
</html>
`;

/** @type {(site: string, singleFile: string) => void} */
const writeSite = (site, singleFile) => {
  mkdirSync(site, { recursive: true });
  for (const path of COPIED)
    cpSync(join(root, path), join(site, path), {
      recursive: true,
      filter: (file) => !/(tsconfig\.json|\.d\.ts)$/.test(file),
    });
  const page = readFileSync(join(root, "www", "index.html"), "utf8");
  writeFileSync(join(site, "www", "index.html"), page.replace("</footer>", `  ${DOWNLOAD}\n    </footer>`));
  writeFileSync(join(site, "prime-games.html"), singleFile);
  writeFileSync(join(site, "forward.js"), FORWARD);
  writeFileSync(join(site, "index.html"), FRONT_PAGE);
};

const [folder, ...extra] = process.argv.slice(2);
if (folder === "--help" || folder === "-h") {
  console.log(USAGE);
  process.exit(0);
}
if (folder?.startsWith("-") || extra.length > 0) fail(USAGE);

if (!existsSync(nodeTool("esbuild"))) ensurePackages(root);
const singleFile = await (await import("./single-file.mjs")).singleFile();
const site = resolve(folder ?? join(root, "site"));
try {
  if (folder === undefined) rmSync(site, { recursive: true, force: true });
  writeSite(site, singleFile);
} catch (error) {
  const { code, message } = /** @type {NodeJS.ErrnoException} */ (error);
  fail(`Cannot write the site to ${site}: ${code === "EEXIST" ? "it is a file, not a folder" : message}.`);
}
console.log(site);
