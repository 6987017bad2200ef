// The crate to its two optimised modules, each in a folder of target/ with wasm-bindgen's glue.
import { dirname, join } from "node:path";
import { nodeTool, output, root, run, TARGET } from "./toolchain.mjs";

/** @typedef {"small" | "full"} Size */

/** @type {(size: Size, file?: string) => string} */
export const built = (size, file = "") => join(root, "target", size, file);

/**
 * Panic messages name source files. With these flags they do so alike on every machine.
 * @returns {string[]}
 */
function pathRemappings() {
  /** @type {{ packages: { source: string | null, manifest_path: string }[] }} */
  const { packages } = JSON.parse(output("cargo", "metadata", "--locked", "--format-version=1"));
  const registries = new Set(packages.flatMap((one) => (one.source ? [dirname(dirname(one.manifest_path))] : [])));
  const library = join(output("rustc", "--print", "sysroot"), "lib", "rustlib", "src", "rust");
  const commit = /commit-hash: (\w+)/.exec(output("rustc", "-vV"))?.[1];
  const pairs = [...[...registries].map((folder) => `${folder}=crates`), `${library}=/rustc/${commit}`];
  return pairs.map((pair) => `--remap-path-prefix=${pair}`);
}

/** @type {(size: Size) => void} */
export const buildWasm = (size) => {
  // Either would take the place of the flags in .cargo/config.toml.
  const { RUSTFLAGS: _plain, CARGO_ENCODED_RUSTFLAGS: _encoded, ...env } = process.env;
  const packFlags = ["--target", "web", "--mode", "no-install", "--no-pack", "--out-dir", built(size)];
  const cargoFlags = ["--locked", "--config", `target.${TARGET}.rustflags=${JSON.stringify(pathRemappings())}`];
  if (size === "small") cargoFlags.push("--no-default-features");
  run("wasm-pack", ["--quiet", "build", ...packFlags, ".", "--", ...cargoFlags], { env });

  // V8 swaps in optimised code only at a call, so hot loops must not be merged into their long-running callers.
  const optimisation = [
    "-O2",
    "--one-caller-inline-max-function-size=30",
    "--reorder-functions-by-name",
    "--strip-producers",
  ];
  const names = process.env.KEEP_NAMES ? ["--debuginfo"] : [];
  const files = [built(size, "prime_games_bg.wasm"), "-o", built(size, "optimised.wasm")];
  run(nodeTool("wasm-opt"), [...optimisation, ...names, ...files]);
};
