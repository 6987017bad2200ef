// Assembles the page as one folder for a static host: `npm run site [folder]`.
import { cpSync, mkdirSync, rmSync, writeFileSync } from "node:fs";
import { join, resolve } from "node:path";
import { root } from "./toolchain.mjs";

const site = resolve(process.argv[2] ?? join(root, "site"));
if (process.argv[2] === undefined) rmSync(site, { recursive: true, force: true });
mkdirSync(join(site, "pkg"), { recursive: true });
cpSync(join(root, "pkg", "index.js"), join(site, "pkg", "index.js"));
cpSync(join(root, "LICENSE"), join(site, "LICENSE"));
cpSync(join(root, "www"), join(site, "www"), { recursive: true, filter: (path) => !path.endsWith("tsconfig.json") });

// The page imports ../pkg/index.js, so it stays in www/, and the front page passes a link's fragment on.
writeFileSync(join(site, "forward.js"), 'location.replace("www/" + location.hash);\n');
writeFileSync(
  join(site, "index.html"),
  `<!doctype html>
<html lang="en">
<meta charset="utf-8">
<meta http-equiv="Content-Security-Policy" content="default-src 'none'; script-src 'self'; img-src 'self'">
<title>prime-games</title>
<link rel="icon" href="www/icon.svg">
<script src="forward.js"></script>
<a href="www/">Open prime-games</a>
</html>
`,
);
console.log(site);
