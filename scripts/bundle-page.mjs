// What the hosted site and the page in one file share: www/ bundled around a module that is compiled once.
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { build } from "esbuild";
import { root } from "./toolchain.mjs";

/** @typedef {import("esbuild").BuildOptions} Options */

/** @type {(path: string) => string} */
export const read = (path) => readFileSync(join(root, path), "utf8");

/** @returns {string} */
export const licences = () =>
  [`prime-games\n\n${read("LICENSE")}`, read("pkg/LICENSES.txt"), read("pkg/page/LICENSES.txt")].join("\n---\n\n");

/** @type {(...paths: string[]) => Options["stdin"]} */
export const importing = (...paths) => ({
  contents: paths.map((path) => `import "./${path}";`).join(""),
  resolveDir: root,
});

/**
 * The library's entry for edge runtimes imports its module ready compiled, which lets each thread supply it.
 * @type {(thread: "page" | "worker") => import("esbuild").Plugin}
 */
const sharingTheModule = (thread) => ({
  name: "sharing-the-module",
  setup(bundler) {
    /** @type {(filter: RegExp, path: string) => void} */
    const swap = (filter, path) => bundler.onResolve({ filter }, () => ({ path: join(root, path) }));
    // Also for the async entry, which stays the browser's own, since that for edge runtimes starts no workers.
    bundler.onResolve({ filter: /\/index\.js$/ }, ({ path, resolveDir }) =>
      join(resolveDir, path) === join(root, "pkg/index.js") ? { path: join(root, "pkg/workerd.js") } : undefined,
    );
    swap(/^\.\/prime-games\.wasm$/, `scripts/bundled/${thread}-module.js`);
    swap(/\/start-worker\.js$/, "scripts/bundled/start-worker.js");
  },
});

/** @type {(thread: "page" | "worker", options: Options) => Promise<import("esbuild").BuildResult<{ write: false, metafile: true }>>} */
export const bundle = (thread, { plugins = [], ...options }) =>
  build({
    absWorkingDir: root,
    bundle: true,
    minify: true,
    format: "esm",
    target: "es2022",
    legalComments: "none",
    // The package calls itself free of side effects, which is true of the library and not of the page.
    ignoreAnnotations: true,
    plugins: [...plugins, sharingTheModule(thread)],
    ...options,
    write: false,
    metafile: true,
  });

/**
 * The page's markup with each passage replaced. Fails if www/index.html no longer has one.
 * @type {(replacements: Record<string, string>) => string}
 */
export const pageWith = (replacements) =>
  Object.entries(replacements).reduce((page, [passage, replacement]) => {
    if (!page.includes(passage)) throw new Error(`www/index.html has no ${passage}`);
    return page.replace(passage, () => replacement);
  }, read("www/index.html"));
