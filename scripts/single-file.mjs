// The whole page as one HTML file, which works from disk: browsers load no modules or workers from there.
import { createHash } from "node:crypto";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { build } from "esbuild";
import { root } from "./toolchain.mjs";

/** @type {(...path: string[]) => string} */
const read = (...path) => readFileSync(join(root, ...path), "utf8");

/** @type {(entry: string, plugins?: import("esbuild").Plugin[]) => Promise<string>} */
const bundle = async (entry, plugins) => {
  const options = { absWorkingDir: root, entryPoints: [entry], bundle: true, minify: true, target: "es2022", plugins };
  const { outputFiles } = await build({ ...options, format: "iife", write: false });
  return outputFiles[0].text;
};

/** @type {(worker: string) => import("esbuild").Plugin} */
const inlining = (worker) => ({
  name: "inline-worker",
  setup: (bundler) =>
    bundler.onLoad({ filter: /start-worker\.js$/ }, () => ({
      contents: `const address = URL.createObjectURL(new Blob([${JSON.stringify(worker)}], { type: "text/javascript" }));
        export const startWorker = () => new Worker(address);`,
    })),
});

/** @type {(text: string) => string} */
const hashOf = (text) => `'sha256-${createHash("sha256").update(text).digest("base64")}'`;

/** @returns {Promise<string>} */
export async function singleFile() {
  const page = read("www", "index.html");
  const sheets = /( *<link rel="stylesheet" href="(.+?)">\n)/g;
  const style = await bundle("www/styles/index.css");
  // In a script, "<!--" changes where the HTML parser takes the script to end.
  const script = (await bundle("www/main.js", [inlining(await bundle("www/worker.js"))])).replaceAll(
    "<!--",
    "\\x3C!--",
  );
  const licences = `prime-games\n\n${read("LICENSE")}\n${read("pkg", "page", "LICENSES.txt").replaceAll("---", "")}`;
  return page
    .replace("script-src 'self'", `script-src ${hashOf(script)}`)
    .replace("worker-src 'self'", "worker-src blob:")
    .replace("style-src 'self'", `style-src ${hashOf(style)}`)
    .replace("img-src 'self'", "img-src data:")
    .replaceAll('"icon.svg"', `"data:image/svg+xml,${encodeURIComponent(read("www", "icon.svg"))}"`)
    .replace(sheets, "")
    .replace(/<script src="boot.js".*/, () => `<style>${style}</style>`)
    .replace("</body>", () => `<script>${script}</script>\n<!--\n${licences}-->\n</body>`);
}
