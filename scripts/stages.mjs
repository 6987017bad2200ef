// What the test run is made of. Each stage runs in a process of its own, once those that it needs have passed.
import { availableParallelism } from "node:os";
import { join } from "node:path";
import { isWasmCurrent } from "./build-wasm.mjs";
import { nodeFiles, slowFiles, toolsFor } from "./test-files.mjs";
import {
  ensureActionlint,
  ensurePackages,
  ensureRust,
  ensureWasmBindgen,
  ensureWasmPack,
  nodeTool,
  output,
  root,
  run,
  TARGET,
} from "./toolchain.mjs";

/** This imports npm packages, so it loads only once those are installed. */
const browsers = () => import("./browsers.mjs");

/** @type {Record<import("./test-files.mjs").Tool, () => unknown>} */
const ENSURE = {
  rust: ensureRust,
  "wasm-bindgen": ensureWasmBindgen,
  "wasm-pack": ensureWasmPack,
  actionlint: ensureActionlint,
  chromium: async () => (await browsers()).ensureChromium(),
  browsers: async () => (await browsers()).ensureOtherBrowsers(),
  oldest: () => ensurePackages(join(root, "tests", "consumers", "oldest")),
  newest: () => ensurePackages(join(root, "tests", "consumers", "newest")),
};

/**
 * Installs what the files need, and runs them.
 * @type {(files: string[], ...flags: string[]) => Promise<void>}
 */
export const testFiles = async (files, ...flags) => {
  for (const tool of new Set(files.flatMap(toolsFor))) await ENSURE[tool]();
  run(process.execPath, ["--test", "--test-reporter=spec", ...flags, ...files]);
};

/** @type {(command: string, ...args: string[]) => void} */
const cargo = (command, ...args) => run("cargo", [command, "--quiet", "--locked", ...args]);

function lint() {
  run(nodeTool("biome"), ["ci", "--error-on-warnings", "--colors=off", "."]);
  for (const project of ["js", "www", "."]) run(nodeTool("tsc"), ["-p", project]);
}

function lintRust() {
  ensureRust();
  run("cargo", ["fmt", "--check"]);
  run("rustfmt", ["--check", "--edition", "2024", "fuzz/fuzz_targets/reader.rs"]);
  // In the tests' profile, the macros are compiled once for all three.
  cargo("clippy", "--profile", "test", "--all-targets", "--", "-Dwarnings");
  process.env.RUSTDOCFLAGS = "-Dwarnings";
  cargo("doc", "--profile", "test", "--no-deps");
}

function lintWebAssembly() {
  ensureRust();
  for (const features of ["all-bindings", "bindings", ""])
    cargo("clippy", "--target", TARGET, "--no-default-features", "--features", features, "--", "-Dwarnings");
}

/** @type {(isAll: boolean) => void} */
const testRust = (isAll) => {
  ensureRust();
  cargo("test", "--", ...(isAll ? ["--include-ignored"] : []));
};

function testInNode() {
  // The tests of `stress` build a solution in Rust.
  ensureRust();
  // Node's default is one file fewer, which on two cores is one at a time.
  return testFiles(nodeFiles, `--test-concurrency=${availableParallelism()}`);
}

/**
 * @typedef {object} Stage
 * @property {string} name
 * @property {string[]} needs
 * @property {(isAll: boolean) => unknown} work
 * @property {(isAll: boolean) => boolean} [isWanted] By default, in every run.
 */

const isWasmStale = !isWasmCurrent();

const hasRustChanged = () => isWasmStale || output("git", "status", "--porcelain", "--", "pkg/rust") !== "";

/** @type {Stage[]} */
export const STAGES = [
  { name: "packages", needs: [], work: () => ensurePackages(root) },
  { name: "toolchain", needs: [], work: ensureRust },
  { name: "chromium", needs: ["packages"], work: ENSURE.chromium },
  { name: "build", needs: isWasmStale ? ["packages", "toolchain"] : ["packages"], work: () => import("./build.mjs") },
  { name: "lint", needs: ["build"], work: lint },
  { name: "rust-lint", needs: ["toolchain"], work: lintRust },
  // From nothing this takes as long as the tests of Rust, most of it on wasm-bindgen's own crates.
  { name: "wasm-lint", needs: ["toolchain"], work: lintWebAssembly, isWanted: (isAll) => isAll || hasRustChanged() },
  { name: "rust", needs: ["toolchain"], work: testRust },
  { name: "node", needs: ["build", "toolchain"], work: testInNode },
  { name: "page", needs: ["build", "chromium"], work: () => testFiles(["tests/page/all.mjs"]) },
  // Last, since other people's tools have time limits of their own, which a busy machine would miss.
  { name: "slow", needs: ["rust", "node", "page"], work: () => testFiles(slowFiles), isWanted: (isAll) => isAll },
];
