// The scripts' promises: no stale module, no test that is left out, no failure that is lost, and no apt if forbidden.
import assert from "node:assert/strict";
import { execFileSync, spawnSync } from "node:child_process";
import { appendFileSync, mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { basename, dirname, join } from "node:path";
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

test("a new test file is found, in any folder", async () => {
  const added = ["tests/new/deep.test.mjs", "tests/page/new/deep.test.js"];
  for (const file of added) {
    mkdirSync(dirname(join(clone, file)));
    writeFileSync(join(clone, file), "");
  }
  const { nodeFiles, pageFiles } = await import(pathToFileURL(join(clone, "scripts", "test-files.mjs")));
  const isAdded = (file) => added.includes(file);
  assert.deepEqual([nodeFiles.filter(isAdded), pageFiles.filter(isAdded)], [[added[0]], [added[1]]]);
});

test("each Rust file is declared as a module, since cargo would leave out its tests without a word", () => {
  for (const folder of ["src", "tests/rust"]) {
    const files = readdirSync(join(root, folder), { recursive: true }).filter((file) => file.endsWith(".rs"));
    const source = files.map((file) => readFileSync(join(root, folder, file), "utf8")).join("");
    const timesDeclared = (name) => source.split(`mod ${name};`).length - 1;
    const names = files.map((file) => basename(file.replace(/(\/mod)?\.rs$/, "")));
    for (const name of names.filter((name) => name !== "lib" && name !== "main")) {
      const count = names.filter((other) => other === name).length;
      assert.ok(timesDeclared(name) >= count || source.includes(`${name}.rs"`), `${name} in ${folder}`);
    }
  }
});

/** Runs stages that are each a line of JavaScript. */
function sideBySide(...stages) {
  const given = stages.map(([name, code, ...needs]) => ({ name, args: ["-e", code], needs }));
  const script = `import { runSideBySide } from "./scripts/side-by-side.mjs";
    console.log(await runSideBySide(${JSON.stringify(given)}));`;
  return `${execFileSync(process.execPath, ["--input-type=module", "-e", script], { cwd: root })}`;
}

test("stages run side by side, and each after those that it needs", () => {
  const folder = temporaryFolder();
  const mark = (name) => `fs.writeFileSync(${JSON.stringify(join(folder, name))}, "");`;
  const isMarked = (name) => `fs.existsSync(${JSON.stringify(join(folder, name))})`;
  const printed = sideBySide(
    ["first", `while (!${isMarked("second")}) assert(process.uptime() < 60); ${mark("first")}`],
    ["second", mark("second")],
    ["third", `assert(${isMarked("first")})`, "first"],
  );
  assert.match(printed, /\ntrue\n$/);
});

test("a stage that fails or is killed fails the run, stops only those that need it, and is shown again", () => {
  for (const ending of ["process.exitCode = 1", "process.kill(process.pid)"]) {
    const printed = sideBySide(
      ["broken", `console.error("the cause"); ${ending}`],
      ["later", 'console.log("too far")', "broken"],
      ["other", 'console.log("went on")'],
    );
    assert.deepEqual(printed.match(/the cause|too far|went on/g).sort(), ["the cause", "the cause", "went on"]);
    assert.match(printed, /\nfalse\n$/);
  }
});

test("a test file that fails gives its stage a failing status", () => {
  const { NODE_TEST_CONTEXT: _ofThisRun, ...env } = process.env;
  const run = (...args) => spawnSync(process.execPath, args, { cwd: root, env }).status;
  const file = join(temporaryFolder(), "one.test.mjs");
  const statusOf = (code) => {
    writeFileSync(file, code);
    return run("-e", `import("./scripts/stages.mjs").then((it) => it.testFiles([${JSON.stringify(file)}]))`);
  };
  assert.deepEqual([statusOf(""), statusOf("throw 1;")], [0, 1]);
});
