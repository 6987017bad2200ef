// Runs the docs' examples. In a js block, `expression; // value` is an assertion. A console block is a transcript.
import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { existsSync, readdirSync, readFileSync, symlinkSync } from "node:fs";
import { delimiter, dirname, join } from "node:path";
import { test } from "node:test";
import { CLI, root, temporaryFolder } from "./support.mjs";

const PACKAGE = JSON.stringify(new URL("../pkg/index.js", import.meta.url));
const folder = temporaryFolder();
symlinkSync(CLI, join(folder, "prime-games"));
const env = { ...process.env, PATH: `${folder}${delimiter}${process.env.PATH}` };

for (const page of [
  "README.md",
  ...readdirSync(join(root, "docs")).flatMap((name) => (name.endsWith(".md") ? [`docs/${name}`] : [])),
]) {
  const text = readFileSync(join(root, page), "utf8");

  for (const [i, [, code]] of [...text.matchAll(/```js\n(.*?)```/gs)].entries()) {
    test(`${page}: example ${i + 1}`, async () => {
      const checked = code
        .replace('from "prime-games"', `from ${PACKAGE}`)
        .replace(/^(.+); \/\/ (.+)$/gm, "pairs.push([$1, $2]);");
      const { pairs } = await import(
        `data:text/javascript,${encodeURIComponent(`export const pairs = []; ${checked}`)}`
      );
      assert.ok(pairs.length > 0);
      for (const [actual, expected] of pairs) assert.deepEqual(actual, expected);
    });
  }

  for (const [, transcript] of text.matchAll(/```console\n(.*?)```/gs)) {
    for (const [, command, expected] of transcript.matchAll(/^\$ (.*)\n((?:(?!\$ ).*\n)*)/gm)) {
      test(`${page}: ${command.slice(0, 40)}`, () => {
        const { stdout, stderr } = spawnSync("sh", ["-c", command], { cwd: folder, env, encoding: "utf8" });
        assert.equal(stdout + stderr, expected);
      });
    }
  }

  const links = [...text.matchAll(/\]\((?!http)([^)#]+)/g)].map(([, path]) => path);
  if (links.length > 0) {
    test(`${page}: links lead somewhere`, () => {
      assert.deepEqual(
        links.filter((path) => !existsSync(join(root, dirname(page), path))),
        [],
      );
    });
  }
}
