// The crate inside someone else's WebAssembly module.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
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

test("without default features, a dependent gets no export, no import, no wasm-bindgen and few crates", () => {
  const [cwd, built] = [temporaryFolder(), join(root, "target", "dependent")];
  writeFileSync(join(cwd, "lib.rs"), SOURCE);
  writeFileSync(join(cwd, "Cargo.toml"), MANIFEST);
  // Cargo keeps these versions, and drops the crates that are not needed.
  copyFileSync(join(root, "Cargo.lock"), join(cwd, "Cargo.lock"));
  execFileSync("cargo", ["build", "--quiet", "--target", TARGET, "--target-dir", built], { cwd });

  const crates = readFileSync(join(cwd, "Cargo.lock"), "utf8").match(/(?<=^name = ").*(?=")/gm);
  assert.ok(crates.length <= 20 && !crates.some((name) => /wasm-bindgen|getrandom/.test(name)), `${crates}`);

  const module = new WebAssembly.Module(readFileSync(join(built, TARGET, "debug", "dependent.wasm")));
  const functions = WebAssembly.Module.exports(module).filter(({ kind }) => kind === "function");
  assert.deepEqual([functions.map(({ name }) => name), WebAssembly.Module.imports(module)], [["answer_length"], []]);
  assert.deepEqual([2n, 27n, 0n].map(new WebAssembly.Instance(module).exports.answer_length), [11, 7, 0]);
});
