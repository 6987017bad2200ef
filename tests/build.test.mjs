// The build may skip Rust only while pkg/rust/ is what the source would give.
import assert from "node:assert/strict";
import { appendFileSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { pathToFileURL } from "node:url";
import { repositoryCopy } from "./support.mjs";

const clone = repositoryCopy();
const { isWasmCurrent } = await import(pathToFileURL(join(clone, "scripts", "build-wasm.mjs")));

function isCurrentAfter(file, change) {
  const path = join(clone, file);
  const bytes = readFileSync(path);
  change(path);
  const isCurrent = isWasmCurrent();
  writeFileSync(path, bytes);
  return isCurrent;
}
const edit = (path) => appendFileSync(path, "\n");

test("a change to TypeScript, the page or the docs leaves the modules current, in any folder", () => {
  for (const file of ["js/winners.ts", "www/main.js", "README.md", "package.json"])
    assert.equal(isCurrentAfter(file, edit), true, file);
});

test("a change to what the modules are made from, or to the modules, makes them stale", () => {
  const inputs = ["src/games/dota/mod.rs", "Cargo.toml", "Cargo.lock", ".cargo/config.toml", "scripts/build-wasm.mjs"];
  for (const file of [...inputs, "pkg/rust/small.wasm", "pkg/rust/full.js"])
    assert.equal(isCurrentAfter(file, edit), false, file);
  for (const file of ["src/lib.rs", "pkg/rust/full.wasm", "pkg/rust/stamp"])
    assert.equal(isCurrentAfter(file, rmSync), false, file);
  const upgrade = (path) => writeFileSync(path, readFileSync(path, "utf8").replace('"binaryen": "', "$&1"));
  assert.equal(isCurrentAfter("package.json", upgrade), false);
});
