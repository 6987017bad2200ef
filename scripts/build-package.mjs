// pkg/rust/ and js/ to the package's entries. What js/ imports as "#generated/…" is written to target/generated/ first.
import { chmodSync, copyFileSync, mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { inspect } from "node:util";
import { build, buildSync } from "esbuild";
import { built } from "./build-wasm.mjs";
import { packageLicences } from "./package-licences.mjs";
import { root } from "./toolchain.mjs";

const generated = join(root, "target", "generated");
const pkg = join(root, "pkg");

/** @type {import("esbuild").BuildOptions} */
const shared = {
  absWorkingDir: root,
  bundle: true,
  target: "es2020",
  logLevel: "warning",
  legalComments: "none",
  preserveSymlinks: true,
};

/** @typedef {import("../js/types.js").GameInfo} GameInfo */
/** @typedef {import("./build-wasm.mjs").Size} Size */

/** @typedef {typeof import("../pkg/rust/full.js")} Glue */

/**
 * What the module says of its games and limits, as source. Each number has a name, so a bundler keeps only those used.
 * @type {(glue: Glue) => string}
 */
const catalogue = ({ describeGames, describeLimits, LaneAnswer }) => {
  /** @type {GameInfo[]} */
  const games = describeGames();
  const limits = Object.entries(describeLimits());
  const constants = limits.map(([name, value]) => `export const ${name}: ${typeof value} = ${inspect(value)};`);
  const shapes = games.map(({ id, fields, verdicts }) => {
    const values = fields.map(({ name }) => `${name.toLowerCase()}: Int`).join(", ");
    return `  "${id}": { values: [${values}]; verdict: "${verdicts.first}" | "${verdicts.second}" };`;
  });
  /** @type {(game: GameInfo) => string[]} */
  const byLaneAnswer = ({ verdicts }) =>
    Object.assign([], { [LaneAnswer.FirstWins]: verdicts.first, [LaneAnswer.SecondWins]: verdicts.second });
  const verdicts = Object.fromEntries(games.map((game) => [game.id, byLaneAnswer(game)]));
  return `export interface CatalogueOf<Int> {\n${shapes.join("\n")}\n}
export const descriptions = ${JSON.stringify(games)} as const;
export const verdicts = ${JSON.stringify(verdicts)} as const;
export const REFUSED: number = ${LaneAnswer.Refused};
${constants.join("\n")}
export const limits = { ${limits.map(([name]) => name).join(", ")} } as const;\n`;
};

/**
 * Puts wasm-bindgen's glue inside a function, each call of which makes a fresh instance. Its own
 * `--experimental-reset-state-function` does not serve: glue at the top level has side effects, so no bundler could
 * drop the full module's, and nothing could free the small instance once the full one has replaced it.
 * @type {(size: Size) => Promise<Glue>}
 */
const writeBindings = async (size) => {
  const glue = await import(pathToFileURL(built(`${size}.js`)).href);
  glue.initSync({ module: readFileSync(built(`${size}.wasm`)) });
  // The default export is left out, with its `import.meta` and `fetch`.
  const names = Object.keys(glue).filter((name) => !/^(default|describe.*|LaneAnswer|start|lane_.*)$/.test(name));
  await build({
    ...shared,
    banner: { js: "export function createBindings() {\nlet bindings;" },
    stdin: { contents: `import { ${names} } from "./${size}.js"; bindings = { ${names} };`, resolveDir: built("") },
    footer: { js: "return bindings;\n}" },
    format: "esm",
    outfile: join(generated, `${size}.js`),
  });
  const bindings = `typeof import("../../pkg/rust/${size}.js")`;
  writeFileSync(join(generated, `${size}.d.ts`), `export function createBindings(): ${bindings};\n`);
  return glue;
};

/**
 * Hexadecimal, because base64 hides repeats from gzip. On a line of its own, so that Node does not print
 * it above an uncaught error.
 * @type {(size: Size) => string}
 */
const inlined = (size) => `const ${size.toUpperCase()}_HEX = "${readFileSync(built(`${size}.wasm`), "hex")}";`;

/** For an entry that no bundler can shake, where the small module would only add to the full one. */
const ONE_MODULE = { "#first-module": "./js/modules/only-full.ts" };

/**
 * What went into each file that is shipped.
 * @type {import("esbuild").Metafile[]}
 */
const metafiles = [];

/** @type {(options: import("esbuild").BuildOptions) => Promise<unknown>} */
const ship = async (options) => metafiles.push((await build({ ...shared, ...options, metafile: true })).metafile);

/**
 * Leaves an import out of the bundle, and points it at a file beside the bundle.
 * @type {(filter: RegExp, file: string) => import("esbuild").Plugin}
 */
const importingBeside = (filter, file) => ({
  name: "importing-beside",
  setup: (bundler) => bundler.onResolve({ filter }, () => ({ path: `./${file}`, external: true })),
});

/**
 * The entries for edge runtimes, which import their module as a file.
 * @type {(source: string, size: Size, prefix: string, file: string) => Promise<void>}
 */
const writeEdgeEntries = async (source, size, prefix, file) => {
  // Next.js, known by `edge-light` with a build mode, links a plain import itself and needs this suffix not to.
  const imports = { "workerd.js": file, "next-edge.js": `${file}?module` };
  for (const [name, imported] of Object.entries(imports)) {
    await ship({
      entryPoints: [source],
      format: "esm",
      alias: {
        ...ONE_MODULE,
        "#full-module": "./js/modules/imported.ts",
        "#generated/full": `./target/generated/${size}.js`,
      },
      plugins: [importingBeside(/\.wasm$/, imported)],
      outfile: `pkg/${prefix}${name}`,
    });
  }
  copyFileSync(built(`${size}.wasm`), join(pkg, file));
};

/** @type {(source: string, outfile: string, sizes: Size[], more?: import("esbuild").BuildOptions) => Promise<unknown>} */
const writeInlinedEntry = (source, outfile, sizes, more) => {
  const isCommonJs = outfile.endsWith(".cjs");
  return ship({
    ...(isCommonJs ? { format: "cjs", platform: "node", inject: ["js/codec.ts"] } : { format: "esm" }),
    entryPoints: [source],
    ...more,
    banner: { js: [...(isCommonJs ? ['"use strict";'] : []), ...sizes.map(inlined)].join("\n") },
    outfile,
  });
};

/** @type {(platform: "node" | "web") => string} The script of the workers of `prime-games/async`. */
const workerSource = (platform) =>
  buildSync({ ...shared, entryPoints: [`js/async/${platform}-worker.ts`], external: ["node:*"], write: false })
    .outputFiles[0].text;

/**
 * `prime-games/async` has no module of its own. It imports the main entry's file that the same conditions choose.
 * @type {(name: string, platform: "node" | "web" | "edge", main: string) => Promise<unknown>}
 */
const writeAsyncEntry = (name, platform, main) =>
  ship({
    ...(name.endsWith(".cjs") ? { format: "cjs", platform: "node" } : { format: "esm", platform: "neutral" }),
    entryPoints: ["js/async/index.ts"],
    alias: { "#platform": `./js/async/${platform}.ts` },
    external: ["node:*"],
    define: platform === "edge" ? {} : { WORKER_SOURCE: JSON.stringify(workerSource(platform)) },
    plugins: [importingBeside(/^prime-games$/, main)],
    outfile: `pkg/${name}`,
  });

/** The files that `exports` names. */
async function writeEntries() {
  await writeInlinedEntry("js/index.ts", "pkg/index.js", ["small", "full"]);
  await writeInlinedEntry("js/index.ts", "pkg/index.cjs", ["full"], { alias: ONE_MODULE });
  await writeEdgeEntries("js/index.ts", "full", "", "prime-games.wasm");
  // A page with no bundler loads this one as it is.
  await writeInlinedEntry("js/winners-entry.ts", "pkg/winners.js", ["small"], { minify: true });
  await writeInlinedEntry("js/winners-entry.ts", "pkg/winners.cjs", ["small"]);
  await writeEdgeEntries("js/winners-entry.ts", "small", "winners-", "winners.wasm");
  for (const ending of ["js", "cjs"]) {
    await writeAsyncEntry(`async.${ending}`, "web", `index.${ending}`);
    await writeAsyncEntry(`async-node.${ending}`, "node", `index.${ending}`);
  }
  for (const main of ["workerd.js", "next-edge.js"]) await writeAsyncEntry(`async-${main}`, "edge", main);
  // For the page, whose policy allows no worker from a blob.
  writeFileSync(join(pkg, "count-worker.js"), workerSource("web"));
}

/** `wasm-pack build` also writes into pkg/. This overrides the .gitignore that it leaves, and lists the rest. */
const NPM_IGNORE = ["prime_games*", "package.json", "README.md", "LICENSE", ""].join("\n");

export async function buildPackage() {
  const outdated = readdirSync(pkg).flatMap((name) => (name === "rust" ? [] : [join(pkg, name)]));
  for (const path of [generated, ...outdated]) rmSync(path, { recursive: true, force: true });
  mkdirSync(generated, { recursive: true });
  writeFileSync(join(pkg, ".npmignore"), NPM_IGNORE);
  await writeBindings("small");
  writeFileSync(join(generated, "games.ts"), catalogue(await writeBindings("full")));

  await writeEntries();

  // CommonJS, because Node starts it sooner.
  await ship({
    entryPoints: ["js/cli/main.ts"],
    format: "cjs",
    platform: "node",
    target: "node20",
    alias: { ...ONE_MODULE, "#full-module": "./js/modules/on-disk.ts" },
    banner: { js: "#!/usr/bin/env node" },
    define: {
      WORKER_SOURCE: JSON.stringify(workerSource("node")),
      VERSION: JSON.stringify(JSON.parse(readFileSync(join(root, "package.json"), "utf8")).version),
    },
    outfile: "pkg/cli.cjs",
  });
  chmodSync(join(pkg, "cli.cjs"), 0o755);
  const notices = [readFileSync(built("LICENSES.txt"), "utf8"), ...packageLicences(metafiles)];
  writeFileSync(join(pkg, "LICENSES.txt"), notices.join("\n---\n\n"));
}
