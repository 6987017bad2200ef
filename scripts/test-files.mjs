// Finds the test files, so that a new one needs no entry in a list.
import { readdirSync } from "node:fs";
import { join } from "node:path";
import { root } from "./toolchain.mjs";

/** @type {(folder: string) => string[]} */
const testsIn = (folder) =>
  readdirSync(join(root, folder), { withFileTypes: true }).flatMap((entry) => {
    const path = `${folder}/${entry.name}`;
    if (entry.isDirectory()) return entry.name === "node_modules" ? [] : testsIn(path);
    return /\.test\.[cm]?js$/.test(entry.name) ? [path] : [];
  });

/** @typedef {"rust" | "wasm-bindgen" | "wasm-pack" | "actionlint" | "chromium" | "browsers" | "oldest" | "newest"} Tool */

/**
 * The files that only `test:all` runs, each with the tools that it needs.
 * @type {Record<string, Tool[]>}
 */
const SLOW_FILES = {
  "tests/consumers/runtimes.test.mjs": ["chromium", "newest"],
  "tests/consumers/toolchains.test.mjs": ["chromium", "oldest", "newest"],
  "tests/dependent.test.mjs": ["rust"],
  "tests/page/engines.test.mjs": ["browsers"],
  "tests/release.test.mjs": ["rust", "wasm-bindgen", "actionlint"],
  "tests/wasm-pack.test.mjs": ["rust", "wasm-bindgen", "wasm-pack"],
};

/** @type {(file: string) => boolean} */
const isOfPage = (file) => file.startsWith("tests/page/");

const others = testsIn("tests").filter((file) => !(file in SLOW_FILES));

export const slowFiles = Object.keys(SLOW_FILES);
export const pageFiles = others.filter(isOfPage);
export const nodeFiles = others.filter((file) => !isOfPage(file));

/** @type {(file: string) => Tool[]} */
export const toolsFor = (file) => SLOW_FILES[file] ?? (isOfPage(file) ? ["chromium"] : []);
