// The crate as other crates see it.
import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { copyFileSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { root, temporaryFolder } from "./support.mjs";

const TARGET = "wasm32-unknown-unknown";

const SOURCE = `#[unsafe(no_mangle)]
pub extern "C" fn answer_length(n: u64) -> usize {
    let input = format!("1\\n{n} 4\\n");
    prime_games::solve(&mut prime_games::Primes::new(), "dota", input.as_bytes()).map_or(0, |output| output.len())
}`;

const MANIFEST = `[package]
name = "dependent"
edition = "2024"

[lib]
crate-type = ["cdylib"]
path = "lib.rs"

[dependencies]
prime-games = { path = ${JSON.stringify(root)}, default-features = false }`;

const built = join(root, "target", "dependent");

/** Writes a crate, and runs a command of cargo's on it for wasm32. */
function cargoOn(manifest, source, command) {
  const cwd = temporaryFolder();
  writeFileSync(join(cwd, "lib.rs"), source);
  writeFileSync(join(cwd, "Cargo.toml"), manifest);
  // Cargo keeps these versions, and drops the crates that are not needed.
  copyFileSync(join(root, "Cargo.lock"), join(cwd, "Cargo.lock"));
  const flags = ["--quiet", "--message-format=short", "--target", TARGET, "--target-dir", built];
  const { status, stderr } = spawnSync("cargo", [command, ...flags], { cwd, encoding: "utf8" });
  return { cwd, status, stderr };
}

test("without default features, a dependent gets no export, no import, no wasm-bindgen and few crates", () => {
  const { cwd, status, stderr } = cargoOn(MANIFEST, SOURCE, "build");
  assert.equal(status, 0, stderr);

  const crates = readFileSync(join(cwd, "Cargo.lock"), "utf8").match(/(?<=^name = ").*(?=")/gm);
  assert.ok(crates.length <= 20 && !crates.some((name) => /wasm-bindgen|getrandom/.test(name)), `${crates}`);

  const module = new WebAssembly.Module(readFileSync(join(built, TARGET, "debug", "dependent.wasm")));
  const functions = WebAssembly.Module.exports(module).filter(({ kind }) => kind === "function");
  assert.deepEqual([functions.map(({ name }) => name), WebAssembly.Module.imports(module)], [["answer_length"], []]);
  assert.deepEqual([2n, 27n, 0n].map(new WebAssembly.Instance(module).exports.answer_length), [11, 7, 0]);
});

test("the bindings compile outside the crate, so they use its public API alone", () => {
  const ours = readFileSync(join(root, "Cargo.toml"), "utf8");
  const table = (heading) => ours.split("\n\n").find((text) => text.startsWith(heading));
  const manifest = [MANIFEST, table("[features]"), table("[target.'cfg(target_arch = \"wasm32\")'.dependencies]")];
  const source = `pub use prime_games::*; #[path = ${JSON.stringify(join(root, "src/wasm/mod.rs"))}] mod wasm;`;
  const { stderr } = cargoOn(manifest.join("\n\n"), source, "check");
  // Out here a `non_exhaustive` enum needs a wildcard arm. The bindings have none, so that a new variant stops their build.
  const isExpected = (line) => /E0004|could not compile `dependent`/.test(line);
  const errors = stderr.split("\n").filter((line) => /\berror[:[]/.test(line) && !isExpected(line));
  assert.deepEqual(errors, []);
});
