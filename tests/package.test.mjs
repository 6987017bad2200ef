import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { test } from "node:test";
import { gzipSync } from "node:zlib";
import * as esm from "../pkg/index.js";

const read = (path) => readFileSync(new URL(`../${path}`, import.meta.url), "utf8");

test("the entry point is at most 220 KB gzipped", () => {
  const { length } = gzipSync(read("pkg/index.js"));
  assert.ok(length <= 220_000, `${length} bytes`);
});

test("the module holds no path of the machine that built it", () => {
  const paths = read("pkg/prime-games.wasm").match(/[\w./-]+\.rs/g);
  assert.ok(paths.includes("src/primes/sieve.rs"));
  assert.deepEqual(
    paths.filter((path) => !/^(src|crates|library|\/rustc|\/rust\/deps)\//.test(path)),
    [],
  );
});

test("each entry point is self-contained", () => {
  for (const name of ["index.js", "index.cjs"]) {
    assert.doesNotMatch(
      read(`pkg/${name}`).replace(/"\w{999,}"|\/\/.*/g, ""),
      /import\.meta|\b(await|fetch|require|import)\b/,
    );
  }
});

test("the exports are the promised ones, in both module systems", () => {
  const promised = `InputError check chefDivyamWinner dotaWinner explain games generate isPrime outcomeTable parseValue
    primeCount readCases shaktiWinner solve solveStream startMatch winShares`.split(/\s+/);
  assert.deepEqual(Object.keys(esm), promised);
  assert.deepEqual(Object.keys(createRequire(import.meta.url)("../pkg/index.cjs")).sort(), promised);
});

test("the crate and the package have one version, and the package has no dependencies", () => {
  const { version, dependencies } = JSON.parse(read("package.json"));
  assert.ok(read("Cargo.toml").includes(`\nversion = "${version}"`));
  assert.equal(dependencies, undefined);
});
