// The page for a static host. Each asset is named by its content, and the markup asks for all that a link needs at once.
import { basename, dirname, join, relative } from "node:path";
import { bundle, importing, licences, pageWith } from "./bundle-page.mjs";
import { singleFile } from "./single-file.mjs";
import { root } from "./toolchain.mjs";

/** @type {import("esbuild").BuildOptions} */
const AS_ASSETS = {
  outdir: "assets",
  entryNames: "[name]-[hash]",
  chunkNames: "[name]-[hash]",
  assetNames: "[name]-[hash]",
  loader: { ".wasm": "file", ".svg": "copy" },
};

/**
 * The bundler makes a file for each set of views that share some code. If every view imports all of the page's own
 * code, that stays one file.
 * @type {import("esbuild").Plugin}
 */
const keepingThePageWhole = {
  name: "keeping-the-page-whole",
  setup(bundler) {
    bundler.onResolve({ filter: /^\./ }, ({ kind, path, resolveDir }) =>
      kind === "dynamic-import" ? { path: relative(root, join(resolveDir, path)), namespace: "late" } : undefined,
    );
    bundler.onLoad({ filter: /./, namespace: "late" }, ({ path }) => ({
      contents: `import "./www/main.js"; export * from ${JSON.stringify(`./${path}`)};`,
      resolveDir: root,
    }));
  },
};

/** @type {(built: Awaited<ReturnType<typeof bundle>>, source: string) => string} */
const assetOf = ({ metafile: { outputs } }, source) =>
  basename(`${Object.keys(outputs).find((path) => source in outputs[path].inputs)}`);

/**
 * Each view that is loaded late, by the name of its folder, with the files that it needs for its first answer.
 * @type {(built: Awaited<ReturnType<typeof bundle>>) => [string, string[]][]}
 */
const lateViewsOf = ({ metafile }) =>
  Object.entries(metafile.outputs)
    .filter(([, { entryPoint }]) => /^late:.*view\.js$/.test(`${entryPoint}`))
    .map(([path, { entryPoint, imports }]) => [
      basename(dirname(`${entryPoint}`)),
      [path, ...imports.flatMap(({ path, kind }) => (kind === "dynamic-import" ? [] : path))].map((file) =>
        basename(file),
      ),
    ]);

/** @returns {Promise<Map<string, string | Uint8Array>>} The content of each file, by its path. */
export async function hostedSite() {
  const worker = await bundle("worker", { ...AS_ASSETS, entryPoints: ["www/worker.js", "pkg/count-worker.js"] });
  const page = await bundle("page", {
    ...AS_ASSETS,
    entryPoints: ["www/main.js", "www/styles/index.css", "www/icon.svg"],
    splitting: true,
    define: {
      WORKER: JSON.stringify({
        file: assetOf(worker, "www/worker.js"),
        countFile: assetOf(worker, "pkg/count-worker.js"),
      }),
    },
    plugins: [keepingThePageWhole],
  });
  const main = assetOf(page, "www/main.js");
  const boot = await bundle("page", {
    ...AS_ASSETS,
    stdin: importing("www/boot.js", "scripts/bundled/preload.js"),
    entryNames: "boot-[hash]",
    format: "iife",
    define: { LATE_VIEWS: JSON.stringify(lateViewsOf(page)) },
    plugins: [
      {
        name: "main",
        setup: (bundler) => bundler.onResolve({ filter: /main\.js$/ }, () => ({ path: `./${main}`, external: true })),
      },
    ],
  });

  const markup = pageWith({
    "icon.svg": `assets/${assetOf(page, "www/icon.svg")}`,
    "styles/index.css": `assets/${assetOf(page, "www/styles/index.css")}`,
    "boot.js": `assets/${assetOf(boot, "www/boot.js")}`,
    "</head>": `  <link rel="modulepreload" href="assets/${main}">
    <link rel="preload" href="assets/${assetOf(page, "pkg/prime-games.wasm")}" as="fetch">
    <link rel="modulepreload" href="assets/${assetOf(worker, "www/worker.js")}">
  </head>`,
    "</footer>": `  <a id="one-file" href="prime-games.html" download>Download this page as one file</a>, which works offline.
      <a href="LICENSES.txt">Licences</a>
    </footer>`,
  });

  const assets = [worker, page, boot]
    .flatMap(({ outputFiles }) => outputFiles)
    // The entry only imports the file that holds the page's code, which is loaded directly.
    .filter(({ path }) => !basename(path).startsWith("main-"));
  return new Map(
    /** @type {[string, string | Uint8Array][]} */ ([
      ...assets.map(({ path, contents }) => [relative(root, path), contents]),
      ["LICENSES.txt", licences()],
      ["prime-games.html", await singleFile()],
      // Last, so that a folder that is being served never names a file that is not yet there.
      ["index.html", markup],
    ]),
  );
}
