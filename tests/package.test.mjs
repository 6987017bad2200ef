import assert from "node:assert/strict";
import { execFileSync, spawnSync } from "node:child_process";
import { readFileSync, writeFileSync } from "node:fs";
import { createRequire } from "node:module";
import { join } from "node:path";
import { test } from "node:test";
import { gzipSync } from "node:zlib";
import { transformSync } from "esbuild";
import * as esm from "prime-games";
import * as winners from "prime-games/winners";
import { nodeTool } from "../scripts/toolchain.mjs";
import { root } from "./support.mjs";

const read = (path) => readFileSync(new URL(`../${path}`, import.meta.url), "utf8");

const manifest = JSON.parse(read("package.json"));
const require = createRequire(import.meta.url);
/** An entry's code, without its inlined modules and comments. */
const codeOf = (path) => read(path).replace(/"\w{999,}"|\/\/.*/g, "");

for (const [name, most] of Object.entries({ "index.js": 295_000, "winners.js": 55_000, "winners.cjs": 58_000 })) {
  test(`${name} is at most ${most / 1000} KB gzipped`, () => {
    const code = read(`pkg/${name}`);
    // A browser may load an ES module as it is. CommonJS reaches one only through a bundler, which minifies it.
    const { length } = gzipSync(
      name.endsWith(".cjs") ? transformSync(code, { format: "cjs", minify: true }).code : code,
    );
    assert.ok(length <= most, `${length} bytes`);
  });
}

/** The strictest reading of `exports`, as in Vite 5 to 7: the first key that matches is final. */
function resolve(target, conditions) {
  if (typeof target !== "object") return target;
  return resolve(target[Object.keys(target).find((key) => key === "default" || conditions.includes(key))], conditions);
}
const keysOf = (target) =>
  typeof target === "object" ? Object.entries(target).flatMap(([key, inner]) => [key, ...keysOf(inner)]) : [];
const subsetsOf = (items) => items.reduce((sets, item) => sets.flatMap((set) => [set, [...set, item]]), [[]]);

test("every combination of conditions leads to a file, and to the right kind", () => {
  for (const [subpath, name, edge] of [
    [".", "index", ""],
    ["./winners", "winners", "winners-"],
    ["./async", "async", "async-"],
  ]) {
    const target = manifest.exports[subpath];
    for (const conditions of subsetsOf([...new Set(keysOf(target))])) {
      const has = (...names) => names.some((name) => conditions.includes(name));
      const file = resolve(target, conditions);
      assert.ok(file && read(file), `${subpath} with ${conditions}`);
      if (has("import") === has("require")) continue;
      const system = has("require") ? "c" : "";
      let expected = `${name}${has("node") ? "-node" : ""}.${system}js`;
      if (has("edge-light")) expected = `${edge}${has("production", "development") ? "next-edge" : "workerd"}.js`;
      if (has("workerd")) expected = `${edge}workerd.js`;
      if (has("types")) expected = `${name}.d.${system}ts`;
      assert.equal(file, `./pkg/${expected}`, `${subpath} with ${conditions}`);
    }
  }
});

test("no ES module declares a name that CommonJS has, which Vitest passes to a package that it inlines", () => {
  for (const name of ["index", "winners", "workerd", "winners-workerd"])
    assert.doesNotMatch(
      codeOf(`pkg/${name}.js`),
      /^(var|function|import) (module|exports|require|__dirname|__filename)\b/m,
    );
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
  for (const name of ["index.js", "index.cjs", "winners.js", "winners.cjs"]) {
    assert.doesNotMatch(codeOf(`pkg/${name}`), /\b(fetch|require|import)\b/);
    assert.doesNotThrow(() => transformSync(read(`pkg/${name}`), { supported: { "top-level-await": false } }), name);
  }
});

test("the exports are the promised ones, in both module systems", () => {
  const promised = `InputError check chefDivyamWinner dotaWinner explain games generate internals isPrime
    isPrimeGamesError meanHits outcomeTable outcomes parseValue primeCount readCases shaktiWinner solve solveStream
    startMatch winShares`.split(/\s+/);
  assert.deepEqual(Object.keys(esm), promised);
  assert.deepEqual(Object.keys(require("prime-games")).sort(), promised);
});

test("prime-games/winners has the functions on single values, and they answer and refuse as the main entry's do", () => {
  const calls = {
    chefDivyamWinner: [1e12, "37607912017"],
    dotaWinner: [2, 2n ** 64n - 59n],
    isPrime: ["1e9+7"],
    parseValue: ["2^64-59"],
    primeCount: [1e9],
    shaktiWinner: [212],
  };
  const main = require("prime-games");
  const refusal = (call) => {
    try {
      call("x", "x");
    } catch (error) {
      return error;
    }
  };
  for (const entry of [winners, require("prime-games/winners")]) {
    assert.deepEqual(Object.keys(entry).sort(), [...Object.keys(calls), "isPrimeGamesError"].sort());
    for (const [name, values] of Object.entries(calls)) {
      assert.equal(entry[name](...values), main[name](...values));
      assert.throws(() => entry[name]("x", "x"), refusal(main[name]));
    }
  }
});

test("Node's pipeline takes a stream of answers in strict TypeScript", () => {
  const file = join(root, "target", "pipeline.mts");
  writeFileSync(
    file,
    `import { createServer } from "node:http";
    import { pipeline } from "node:stream/promises";
    import { solveStream } from "../pkg/index.js";
    createServer((request, response) => pipeline(request, solveStream("dota"), response));
    new Blob([]).stream().pipeThrough(solveStream("dota"));
    // @ts-expect-error It is no function.
    solveStream("dota")([]);`,
  );
  const flags = ["--ignoreConfig", "--strict", "--noEmit", "--module", "nodenext", "--types", "node"];
  const { status, stdout } = spawnSync(nodeTool("tsc"), [...flags, file], { cwd: root, encoding: "utf8" });
  assert.deepEqual({ status, stdout }, { status: 0, stdout: "" });
});

test("each entry's types declare what it exports, but for what only the page and the other entries use", async () => {
  for (const [entry, name] of Object.entries({ "": "index", "/winners": "winners", "/async": "async" })) {
    const exported = Object.keys(await import(`prime-games${entry}`));
    const published = exported.filter((key) => key !== "internals" && key !== "meanHits");
    for (const file of [`pkg/${name}.d.ts`, `pkg/${name}.d.cts`]) {
      const declared = read(file).match(/(?<=^export declare (function|const|class) )\w+/gm);
      assert.deepEqual(new Set(declared), new Set(published), file);
    }
  }
});

test("the tarball has every entry and the licence notices, and nothing that only the build reads", () => {
  const listing = execFileSync("npm", ["pack", "--dry-run", "--json"], { cwd: root, encoding: "utf8" });
  const packed = Object.values(JSON.parse(listing))[0].files.map(({ path }) => path);
  const needed = [...JSON.stringify(manifest.exports).match(/pkg\/[^"]+/g), "pkg/prime-games.wasm", "pkg/winners.wasm"];
  for (const path of [...needed, "LICENSE", "pkg/LICENSES.txt", "pkg/page/LICENSES.txt"])
    assert.ok(packed.includes(path), path);
  assert.deepEqual(
    packed.filter((path) => path.startsWith("pkg/rust/")),
    [],
  );
});

test("the licence notices name each crate that the module's own messages name", () => {
  const crates = [...read("pkg/prime-games.wasm").matchAll(/crates\/([\w-]+)-(\d+\.\d+\.\d+)\//g)];
  assert.ok(crates.length > 0);
  for (const [, name, version] of crates) assert.ok(read("pkg/LICENSES.txt").includes(`\n${name} ${version} (`), name);
});

test("the crate, the package and the changelog have one version, and the package has no dependencies", () => {
  const { version, dependencies } = manifest;
  assert.ok(read("Cargo.toml").includes(`\nversion = "${version}"`));
  assert.equal(/^## (.+)/m.exec(read("CHANGELOG.md"))[1], version);
  assert.equal(dependencies, undefined);
});
