// What must hold before anything is published.
import assert from "node:assert/strict";
import { execFileSync, spawnSync } from "node:child_process";
import { rmSync, symlinkSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { output } from "../scripts/toolchain.mjs";
import { repositoryCopy, root } from "./support.mjs";

test("a build from nothing, in another folder, gives pkg/ byte for byte", () => {
  const clone = repositoryCopy();
  const run = (command, ...args) => execFileSync(command, args, { cwd: clone, encoding: "utf8", stdio: "pipe" });
  symlinkSync(join(root, "node_modules"), join(clone, "node_modules"));
  rmSync(join(clone, "pkg"), { recursive: true });
  run(process.execPath, "scripts/build.mjs");
  assert.equal(run("git", "status", "--porcelain", "--", "pkg"), "");
});

test("the crate builds from the files that cargo would publish", () => {
  const { status, stderr } = spawnSync("cargo", ["package", "--locked", "--allow-dirty"], { cwd: root });
  assert.equal(status, 0, `${stderr}`);
});

test("the workflow passes actionlint", { skip: !output("actionlint", "--version") && "it is not installed" }, () => {
  const { status, stdout } = spawnSync("actionlint", [".github/workflows/ci.yml"], { cwd: root, encoding: "utf8" });
  assert.deepEqual([status, stdout], [0, ""]);
});
