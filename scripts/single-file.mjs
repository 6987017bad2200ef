// The whole page as one HTML file, which works from disk: browsers load no modules or workers from there.
import { createHash } from "node:crypto";
import { bundle, importing, licences, pageWith, read } from "./bundle-page.mjs";

/** @type {(thread: "page" | "worker", options: import("esbuild").BuildOptions) => Promise<string>} */
const textOf = async (thread, options) => (await bundle(thread, options)).outputFiles[0].text;

/** @type {(text: string) => string} */
const hashOf = (text) => `'sha256-${createHash("sha256").update(text).digest("base64")}'`;

/** @returns {Promise<string>} */
export async function singleFile() {
  // A classic worker can have no export, and can wait only inside a function.
  const worker = await textOf("worker", { stdin: importing("www/worker.js") });
  const code = await textOf("page", {
    entryPoints: ["www/boot.js"],
    loader: { ".wasm": "dataurl" },
    define: { WORKER: JSON.stringify({ code: `"use strict";(async()=>{${worker}})()` }) },
  });
  // In a script, "<!--" changes where the HTML parser takes the script to end.
  const script = code.replaceAll("<!--", "\\x3C!--");
  const style = await textOf("page", { entryPoints: ["www/styles/index.css"] });
  return pageWith({
    "script-src 'self'": `script-src ${hashOf(script)}`,
    "connect-src 'self'": "connect-src data:",
    "worker-src 'self'": "worker-src blob:",
    "style-src 'self'": `style-src ${hashOf(style)}`,
    "img-src 'self'": "img-src data:",
    "icon.svg": `data:image/svg+xml,${encodeURIComponent(read("www/icon.svg"))}`,
    '<link rel="stylesheet" href="styles/index.css">': `<style>${style}</style>`,
    '<script src="boot.js"></script>': `<script type="module">${script}</script>\n<!--\n${licences().replace(/-{2,}/g, "")}-->`,
  });
}
