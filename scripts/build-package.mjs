// pkg/rust/ and js/ to the package's entries. What js/ imports as "#generated/…" is written to target/generated/ first.
import { chmodSync, copyFileSync, mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { build } from "esbuild";
import { built } from "./build-wasm.mjs";
import { nodeTool, root, run } from "./toolchain.mjs";

const generated = join(root, "target", "generated");
const pkg = join(root, "pkg");

/** @type {import("esbuild").BuildOptions} */
const shared = { absWorkingDir: root, bundle: true, target: "es2020", logLevel: "warning", legalComments: "none" };

/** @typedef {import("../js/types.js").GameInfo} GameInfo */

/** @type {(games: GameInfo[]) => string} */
const catalogue = (games) => {
  const shapes = games.map(({ id, fields, verdicts }) => {
    const values = fields.map(({ name }) => `${name.toLowerCase()}: Int`).join(", ");
    return `  "${id}": { values: [${values}]; verdict: "${verdicts.first}" | "${verdicts.second}" };`;
  });
  const verdicts = Object.fromEntries(games.map((game) => [game.id, [game.verdicts.second, game.verdicts.first]]));
  return `import type { Int } from "../../js/types.js";
export interface Catalogue {\n${shapes.join("\n")}\n}
/** @internal */
export const descriptions = ${JSON.stringify(games)} as const;
/** @internal */
export const verdicts = ${JSON.stringify(verdicts)} as const;\n`;
};

/**
 * wasm-bindgen's glue holds one instance for good. Inside a function, each call of it makes a fresh one.
 * @type {(size: import("./build-wasm.mjs").Size) => Promise<{ describeGames(): GameInfo[] }>}
 */
const writeBindings = async (size) => {
  const glue = await import(pathToFileURL(built(`${size}.js`)).href);
  glue.initSync({ module: readFileSync(built(`${size}.wasm`)) });
  // The default export is left out, with its `import.meta` and `fetch`.
  const names = Object.keys(glue).filter((name) => !/^(default|describeGames|start|lane_.*)$/.test(name));
  await build({
    ...shared,
    stdin: { contents: `export { ${names.join(", ")} } from "./${size}.js";`, resolveDir: built("") },
    inject: ["js/utf8.ts"],
    format: "iife",
    globalName: "bindings",
    banner: { js: "export function createBindings() {" },
    footer: { js: "return { ...bindings }; }" },
    logOverride: { "empty-import-meta": "silent" },
    outfile: join(generated, `${size}.js`),
  });
  const bindings = `typeof import("../../pkg/rust/${size}.js")`;
  writeFileSync(join(generated, `${size}.d.ts`), `export function createBindings(): ${bindings};\n`);
  return glue;
};

/**
 * Hexadecimal, because base64 hides repeats from gzip. On a line of its own, so that Node does not print
 * it above an uncaught error.
 * @type {(size: import("./build-wasm.mjs").Size) => string}
 */
const inlined = (size) => `const ${size.toUpperCase()}_HEX = "${readFileSync(built(`${size}.wasm`), "hex")}";`;

/**
 * One file of declarations, so that the same text serves both module systems.
 * @returns {string}
 */
function declarations() {
  const folder = join(root, "target", "types");
  run(nodeTool("tsc"), ["-p", "js", "--noEmit", "false", "--emitDeclarationOnly", "--declaration", "--outDir", folder]);
  /** @type {(name: string) => string} */
  const read = (name) =>
    readFileSync(join(folder, `${name}.d.ts`), "utf8").replace(/^(import .*|export \{\};)\n/gm, "");
  const modules = ["types", "input-error", "winners", "judge", "strategy"].map((name) => read(`js/${name}`));
  return [read("target/generated/games").replace("export ", ""), ...modules, "export {};\n"].join("");
}

/** `wasm-pack build` also writes into pkg/. This overrides the .gitignore that it leaves, and lists the rest. */
const NPM_IGNORE = ["prime_games*", "package.json", "README.md", "LICENSE", ""].join("\n");

export async function buildPackage() {
  const outdated = readdirSync(pkg).flatMap((name) => (name === "rust" ? [] : [join(pkg, name)]));
  for (const path of [generated, ...outdated]) rmSync(path, { recursive: true, force: true });
  mkdirSync(generated, { recursive: true });
  copyFileSync(built("LICENSES.txt"), join(pkg, "LICENSES.txt"));
  writeFileSync(join(pkg, ".npmignore"), NPM_IGNORE);
  await writeBindings("small");
  writeFileSync(join(generated, "games.ts"), catalogue((await writeBindings("full")).describeGames()));

  const library = { ...shared, entryPoints: ["js/index.ts"] };
  await build({
    ...library,
    format: "esm",
    banner: { js: `${inlined("small")}\n${inlined("full")}` },
    outfile: "pkg/index.js",
  });
  // No bundler can shake the rest, so the small module would only add to them.
  const alias = { "#first-module": "./js/modules/only-full.ts" };
  await build({
    ...library,
    format: "cjs",
    platform: "node",
    alias,
    banner: { js: `"use strict";\n${inlined("full")}` },
    outfile: "pkg/index.cjs",
  });
  await build({
    ...library,
    format: "esm",
    alias: { ...alias, "#full-module": "./js/modules/imported.ts" },
    external: ["*.wasm"],
    outfile: "pkg/workerd.js",
  });
  // Next.js, known by `edge-light` with a build mode, links a plain import itself and needs this suffix not to.
  const workerd = readFileSync(join(pkg, "workerd.js"), "utf8");
  writeFileSync(join(pkg, "next-edge.js"), workerd.replace('"./prime-games.wasm"', '"./prime-games.wasm?module"'));
  copyFileSync(built("full.wasm"), join(pkg, "prime-games.wasm"));

  // CommonJS, because Node starts it sooner.
  await build({
    ...shared,
    entryPoints: ["js/cli/main.ts"],
    format: "cjs",
    platform: "node",
    target: "node20",
    alias: { ...alias, "#full-module": "./js/modules/on-disk.ts" },
    banner: { js: "#!/usr/bin/env node" },
    define: { VERSION: JSON.stringify(JSON.parse(readFileSync(join(root, "package.json"), "utf8")).version) },
    outfile: "pkg/cli.cjs",
  });
  chmodSync(join(pkg, "cli.cjs"), 0o755);

  const types = declarations();
  for (const name of ["index.d.ts", "index.d.cts"]) writeFileSync(join(pkg, name), types);
}
