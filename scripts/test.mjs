// Sets up what is missing, rebuilds pkg/, and runs every check.
import { readdirSync } from "node:fs";
import { join } from "node:path";
import { ensureBrowsers } from "./browsers.mjs";
import {
  ensurePackages,
  ensureRust,
  ensureWasmBindgen,
  ensureWasmPack,
  nodeTool,
  root,
  run,
  TARGET,
} from "./toolchain.mjs";

/** @type {(name: string) => void} */
const step = (name) => console.log(`\n== ${name}`);

step("Build");
await import("./build.mjs");
ensurePackages(join(root, "tests", "consumers"));
ensureRust();
ensureWasmBindgen();
ensureWasmPack();
await ensureBrowsers();

step("Lint and types");
run("cargo", ["fmt", "--check"]);
run("rustfmt", ["--check", "--edition", "2024", "fuzz/fuzz_targets/reader.rs"]);
const clippy = ["clippy", "--quiet", "--locked"];
run("cargo", [...clippy, "--all-targets", "--", "-Dwarnings"]);
for (const features of [[], ["--no-default-features"]])
  run("cargo", [...clippy, ...features, "--target", TARGET, "--", "-Dwarnings"]);
run(nodeTool("biome"), ["ci", "--error-on-warnings", "."]);
for (const project of ["js", "www", "."]) run(nodeTool("tsc"), ["-p", project]);

step("Rust");
run("cargo", ["test", "--quiet", "--locked"]);
run("cargo", ["package", "--quiet", "--locked", "--allow-dirty"]);

step("JavaScript");
const files = ["tests", "tests/page", "tests/consumers"].flatMap((folder) =>
  readdirSync(join(root, folder)).flatMap((name) => (name.endsWith(".test.mjs") ? [join(folder, name)] : [])),
);
run(process.execPath, ["--test", "--test-reporter=spec", ...files]);
