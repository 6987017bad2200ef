import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { repositoryCopy, root } from "./support.mjs";

const clone = repositoryCopy();
const env = { ...process.env, CARGO_TARGET_DIR: join(root, "target", "plain") };
const run = (command, ...args) => execFileSync(command, args, { cwd: clone, env, encoding: "utf8", stdio: "pipe" });

const packed = () => Object.values(JSON.parse(run("npm", "pack", "--dry-run", "--json")))[0].integrity;
const before = packed();

const LOADS = {
  default: ["--experimental-wasm-modules", 'const m = await import("./pkg/prime_games.js");'],
  web: [
    "--no-warnings",
    'const m = await import("./pkg/prime_games.js"); m.initSync({ module: fs.readFileSync("pkg/prime_games_bg.wasm") });',
  ],
  nodejs: ["--no-warnings", 'const { default: m } = await import("./pkg/prime_games.js");'],
};

for (const [target, [flag, load]] of Object.entries(LOADS)) {
  test(`wasm-pack build, with the ${target} target, works and disturbs nothing`, () => {
    run("wasm-pack", "build", ...(target === "default" ? [] : ["--target", target]));
    const script = `import fs from "node:fs"; ${load}
      console.log(m.shaktiWinner(2), m.dotaWinner(2, 4n), m.chefDivyamWinner("2021", 42));`;
    assert.equal(
      run(process.execPath, flag, "--input-type=module", "-e", script),
      "Thankyou Shaktiman Master Qiu Divyam\n",
    );
    assert.ok(readFileSync(join(clone, "pkg", "prime_games_bg.wasm")).includes("simd128"));
    assert.deepEqual([run("git", "status", "--porcelain"), packed()], ["", before]);
    assert.match(run(process.execPath, "pkg/cli.cjs", "explain", "dota", "2", "4"), /^Master Qiu\n/);
  });
}
