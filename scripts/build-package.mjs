// The module and js/ to pkg/. What js/ imports as "#generated/…" is written to target/generated/ first.
import { chmodSync, mkdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { build } from "esbuild";
import { plainOutput } from "./build-wasm.mjs";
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
  return `import type { Int } from "../../js/types.js";
export interface Catalogue {\n${shapes.join("\n")}\n}
/** @internal */
export const descriptions = ${JSON.stringify(games)} as const;\n`;
};

/**
 * wasm-bindgen's glue holds one instance for good. Inside a function, each call of it makes a fresh one.
 * @type {(glue: string, names: string[]) => Promise<void>}
 */
const writeBindings = async (glue, names) => {
  writeFileSync(join(generated, "glue.js"), glue);
  await build({
    ...shared,
    // The default export is left out, with its `import.meta` and `fetch`.
    stdin: { contents: `export { ${names.join(", ")} } from "./glue.js";`, resolveDir: generated },
    inject: ["js/utf8.ts"],
    format: "iife",
    globalName: "bindings",
    banner: { js: "export function createBindings() {" },
    footer: { js: "return { ...bindings }; }" },
    logOverride: { "empty-import-meta": "silent" },
    outfile: join(generated, "bindings.js"),
  });
  const bindings = 'typeof import("../wasm-pack/prime_games.js")';
  writeFileSync(join(generated, "bindings.d.ts"), `export function createBindings(): ${bindings};\n`);
};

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

/** @type {(built: import("./build-wasm.mjs").Built) => Promise<void>} */
export const buildPackage = async ({ wasm, glue }) => {
  for (const folder of [generated, pkg]) {
    rmSync(folder, { recursive: true, force: true });
    mkdirSync(folder, { recursive: true });
  }
  const plain = await import(pathToFileURL(join(plainOutput, "prime_games.js")).href);
  plain.initSync({ module: readFileSync(join(plainOutput, "prime_games_bg.wasm")) });
  writeFileSync(join(generated, "games.ts"), catalogue(plain.describeGames()));
  await writeBindings(
    glue,
    Object.keys(plain).filter((name) => !/^(default|describeGames|start|small_.*)$/.test(name)),
  );

  const library = { ...shared, entryPoints: ["js/index.ts"], minify: true, lineLimit: 200 };
  const banner = { js: `const MODULE_BASE64 = "${Buffer.from(wasm).toString("base64")}";` };
  await build({ ...library, banner, format: "esm", outfile: "pkg/index.js" });
  await build({
    ...library,
    banner: { js: `"use strict";\n${banner.js}` },
    format: "cjs",
    platform: "node",
    outfile: "pkg/index.cjs",
  });
  await build({
    ...library,
    format: "esm",
    alias: { "#compile": "./js/compile-workerd.ts" },
    external: ["*.wasm"],
    outfile: "pkg/workerd.js",
  });
  writeFileSync(join(pkg, "prime-games.wasm"), wasm);

  // CommonJS, because Node starts it sooner.
  await build({
    ...shared,
    entryPoints: ["js/cli/main.ts"],
    format: "cjs",
    platform: "node",
    target: "node20",
    alias: { "prime-games": "./index.cjs" },
    external: ["./index.cjs"],
    banner: { js: "#!/usr/bin/env node" },
    define: { VERSION: JSON.stringify(JSON.parse(readFileSync(join(root, "package.json"), "utf8")).version) },
    outfile: "pkg/cli.cjs",
  });
  chmodSync(join(pkg, "cli.cjs"), 0o755);

  const types = declarations();
  for (const name of ["index.d.ts", "index.d.cts"]) writeFileSync(join(pkg, name), types);
};
