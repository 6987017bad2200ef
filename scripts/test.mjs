// Sets up what is missing, brings pkg/ up to date, and runs the checks.
import { existsSync, readdirSync } from "node:fs";
import { join, relative, resolve } from "node:path";
import { readArguments } from "./arguments.mjs";
import {
  ensureActionlint,
  ensurePackages,
  ensureRust,
  ensureWasmBindgen,
  ensureWasmPack,
  fail,
  nodeTool,
  output,
  root,
  run,
  TARGET,
} from "./toolchain.mjs";

const USAGE = `Usage: npm test [-- FILE... [--name PATTERN]]
       npm run test:all [-- --slow]

npm test runs lint, types and the quick tests. Given test files, it runs those alone.
test:all adds the slow tests. With --slow it runs those alone.`;

// This imports npm packages, so it loads only once those are installed.
ensurePackages(root);
const { ensureChromium, ensureOtherBrowsers } = await import("./browsers.mjs");

/** @type {(folder: string) => () => void} */
const packagesOf = (folder) => () => ensurePackages(join(root, "tests", "consumers", folder));

/**
 * The slow tests, each with what it needs.
 * @type {Record<string, (() => unknown)[]>}
 */
const SLOW = {
  "tests/consumers/runtimes.test.mjs": [ensureChromium, packagesOf("newest")],
  "tests/consumers/toolchains.test.mjs": [ensureChromium, packagesOf("oldest"), packagesOf("newest")],
  "tests/dependent.test.mjs": [ensureRust],
  "tests/page/engines.test.mjs": [ensureOtherBrowsers],
  "tests/release.test.mjs": [ensureRust, ensureWasmBindgen, ensureActionlint],
  "tests/wasm-pack.test.mjs": [ensureRust, ensureWasmBindgen, ensureWasmPack],
};

const QUICK = readdirSync(join(root, "tests"))
  .map((name) => `tests/${name}`)
  .filter((file) => file.endsWith(".test.mjs") && !(file in SLOW))
  .concat("tests/page/all.mjs");

/** @type {(name: string) => void} */
const step = (name) => console.log(`\n== ${name}`);

/** @type {(...build: string[]) => void} */
const clippy = (...build) => run("cargo", ["clippy", "--quiet", "--locked", ...build, "--", "-Dwarnings"]);

function lint() {
  step("Lint and types");
  run(nodeTool("biome"), ["ci", "--error-on-warnings", "."]);
  for (const project of ["js", "www", "."]) run(nodeTool("tsc"), ["-p", project]);
  ensureRust();
  run("cargo", ["fmt", "--check"]);
  run("rustfmt", ["--check", "--edition", "2024", "fuzz/fuzz_targets/reader.rs"]);
  clippy("--all-targets");
}

/** From nothing this takes longer than all of the Rust tests, most of it on wasm-bindgen's own crates. */
function lintWebAssembly() {
  step("Lint of the WebAssembly builds");
  ensureRust();
  for (const features of ["all-bindings", "bindings", ""])
    clippy("--target", TARGET, "--no-default-features", "--features", features);
}

/** @type {(files: string[], name?: string) => Promise<void>} */
const testJavaScript = async (files, name) => {
  step("JavaScript");
  const needs = files.flatMap((file) => SLOW[file] ?? (file.startsWith("tests/page/") ? [ensureChromium] : []));
  for (const ensure of new Set(needs)) await ensure();
  const only = name === undefined ? [] : [`--test-name-pattern=${name}`];
  run(process.execPath, ["--test", "--test-reporter=spec", ...only, ...files]);
};

const { values, positionals } = readArguments(
  { all: { type: "boolean" }, slow: { type: "boolean" }, name: { type: "string" } },
  USAGE,
);
const chosen = positionals.map((path) => relative(root, resolve(process.env.INIT_CWD ?? ".", path)));
for (const file of chosen) if (!existsSync(join(root, file))) fail(`There is no test file ${file}.`);

step("Build");
await import("./build.mjs");
if (chosen.length > 0) await testJavaScript(chosen, values.name);
else {
  const [quick, slow] = [!values.slow, values.all || values.slow];
  if (quick) lint();
  const hasRustChanged = output("git", "status", "--porcelain", "--", "pkg/rust") !== "";
  if (slow || hasRustChanged) lintWebAssembly();
  if (quick) {
    step("Rust");
    run("cargo", ["test", "--quiet", "--locked"]);
  }
  await testJavaScript([...(quick ? QUICK : []), ...(slow ? Object.keys(SLOW) : [])], values.name);
}
