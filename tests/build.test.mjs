// The scripts' promises: Rust is skipped only while pkg/rust/ is what the source would give, and apt can be forbidden.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { appendFileSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { pathToFileURL } from "node:url";
import { repositoryCopy, root, temporaryFolder } from "./support.mjs";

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

test("PRIME_GAMES_NO_APT keeps even root from installing system packages", () => {
  const PATH = temporaryFolder();
  writeFileSync(join(PATH, "apt-get"), '#!/bin/sh\necho "apt-get $1"\n', { mode: 0o755 });
  const script = 'process.getuid = () => 0; import("./scripts/browsers.mjs").then((it) => it.ensureOtherBrowsers())';
  const printed = (env) =>
    `${execFileSync(process.execPath, ["-e", script], { cwd: root, env: { PATH, FIREFOX: "firefox", ...env } })}`;
  assert.equal(printed({}), "apt-get update\napt-get install\n");
  assert.equal(printed({ PRIME_GAMES_NO_APT: "1" }), "");
});
