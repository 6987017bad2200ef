// The crate to an optimised module. wasm-pack's own output stays untouched in target/wasm-pack/.
import { readFileSync } from "node:fs";
import { join } from "node:path";
import binaryen from "binaryen";
import { root, run } from "./toolchain.mjs";

export const plainOutput = join(root, "target", "wasm-pack");

/**
 * Rebuilding the standard library without its panic messages takes a sixth off the package, which
 * it needs to meet its size budget, and leaves no path of the builder's in it. Those switches are
 * unstable, so the toolchain is pinned. The crate itself builds on stable Rust without them.
 */
function runWasmPack() {
  // With reference types, V8 compiles a wrapper for most signatures before the first call can run.
  const features = "-Ctarget-feature=+simd128,-reference-types,-multivalue";
  // A build for size skips this pass, and wasm-bindgen's wrappers then pass arguments through memory.
  const inlining = "-Zinline-mir=yes";
  const rustFlags = [features, inlining, "-Zunstable-options", "-Cpanic=immediate-abort", "-Zlocation-detail=none"];
  const cargoFlags = ["--locked", "-Zbuild-std=std,panic_abort", "-Zbuild-std-features=optimize_for_size"];
  const packFlags = ["--release", "--target", "web", "--mode", "no-install", "--no-pack", "--no-opt"];
  run("wasm-pack", ["--quiet", "build", ...packFlags, "--out-dir", plainOutput, ".", "--", ...cargoFlags], {
    env: { ...process.env, RUSTC_BOOTSTRAP: "1", CARGO_ENCODED_RUSTFLAGS: rustFlags.join("\x1f") },
  });
}

/**
 * wasm-bindgen ends each import's name with a hash, which does not compress. This numbers them instead.
 * @type {(module: binaryen.Module, glue: string) => string}
 */
const shortenImports = (module, glue) => {
  const all = Array.from({ length: module.getNumFunctions() }, (_, i) =>
    binaryen.getFunctionInfo(module.getFunctionByIndex(i)),
  );
  let shortened = glue;
  for (const [index, { name, module: from, base, params, results }] of all.filter(({ base }) => base).entries()) {
    module.removeFunction(name);
    module.addFunctionImport(name, `${from}`, `i${index}`, params, results);
    shortened = shortened.replace(`${base}:`, `i${index}:`);
  }
  return shortened;
};

/** @typedef {{ wasm: Uint8Array, glue: string }} Built */

/** @returns {Built} */
export function buildWasm() {
  runWasmPack();
  const { Features } = binaryen;
  const module = binaryen.readBinary(readFileSync(join(plainOutput, "prime_games_bg.wasm")));
  module.setFeatures(
    Features.SIMD128 |
      Features.BulkMemory |
      Features.BulkMemoryOpt |
      Features.NontrappingFPToInt |
      Features.SignExt |
      Features.MutableGlobals,
  );
  // Only the build calls the first. machine-prime exports the others for C, and nothing calls them.
  for (const name of ["describeGames", "is_prime", "is_prime_wc"]) module.removeExport(name);
  const glue = shortenImports(module, readFileSync(join(plainOutput, "prime_games.js"), "utf8"));
  binaryen.setOptimizeLevel(2);
  binaryen.setShrinkLevel(1);
  binaryen.setDebugInfo(Boolean(process.env.KEEP_NAMES));
  // V8 swaps in optimised code only at a call, so hot loops must not be merged into their long-running callers.
  binaryen.setOneCallerInlineMaxSize(30);
  module.optimize();
  module.optimize();
  module.runPasses(["strip-producers", "strip-target-features"]);
  return { wasm: module.emitBinary(), glue };
}
