// Runs the docs' examples. In a js block, `expression; // value` is an assertion. A console block is a transcript,
// which can use any block that has a file name after its language. A last line of "…" stands for the rest.
// A command must succeed, unless it ends in a comment such as `# exit status 2`.
import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { existsSync, mkdirSync, readdirSync, readFileSync, symlinkSync, writeFileSync } from "node:fs";
import { basename, delimiter, dirname, join } from "node:path";
import { test } from "node:test";
import { CLI, root, temporaryFolder } from "./support.mjs";

const bin = temporaryFolder();
symlinkSync(CLI, join(bin, "prime-games"));
const env = { ...process.env, PATH: `${bin}${delimiter}${process.env.PATH}` };
const hasCompiler = spawnSync("cc", ["--version"]).status === 0;

const docs = readdirSync(join(root, "docs")).flatMap((name) => (name.endsWith(".md") ? [`docs/${name}`] : []));
const pages = ["README.md", "CHANGELOG.md", ...docs].map((page) => [page, readFileSync(join(root, page), "utf8")]);
const files = pages.flatMap(([, text]) => [...text.matchAll(/```\w+ (\S+)\n(.*?)```/gs)]);

const proseOf = (text) => text.replace(/```.*?```/gs, "");

/** The anchor that GitHub gives a heading. */
const anchorOf = (heading) =>
  heading
    .toLowerCase()
    .replace(/[^\p{L}\p{N}_ -]/gu, "")
    .replaceAll(" ", "-");

function leadsSomewhere(page, link) {
  const [path, anchor] = link.split("#");
  const file = path ? join(root, dirname(page), path) : join(root, page);
  if (!existsSync(file)) return false;
  if (anchor === undefined) return true;
  const headings = proseOf(readFileSync(file, "utf8")).match(/(?<=^#+ ).+/gm) ?? [];
  return headings.map(anchorOf).includes(anchor);
}

for (const [page, text] of pages) {
  for (const [i, [, code]] of [...text.matchAll(/```js\n(.*?)```/gs)].entries()) {
    test(`${page}: example ${i + 1}`, async () => {
      const checked = code
        .replace(/from "(prime-games.*)"/g, (_, entry) => `from "${import.meta.resolve(entry)}"`)
        .replace(/^(.+); \/\/ (.+)$/gm, "pairs.push([$1, $2]);");
      const { pairs } = await import(
        `data:text/javascript,${encodeURIComponent(`export const pairs = []; ${checked}`)}`
      );
      assert.ok(pairs.length > 0);
      for (const [actual, expected] of pairs) assert.deepEqual(actual, expected);
    });
  }

  const folder = join(bin, basename(page));
  mkdirSync(folder);
  for (const [, name, code] of files) writeFileSync(join(folder, name), code);

  for (const [, transcript] of text.matchAll(/```console\n(.*?)```/gs)) {
    for (const [, command, expected] of transcript.matchAll(/^\$ (.*)\n((?:(?!\$ ).*\n)*)/gm)) {
      const skip = /\.c(pp)?\b/.test(command) && !hasCompiler && "there is no C compiler";
      test(`${page}: ${command.slice(0, 40)}`, { skip }, () => {
        const options = { cwd: folder, env, encoding: "utf8" };
        const { status, stdout } = spawnSync("sh", ["-c", `exec 2>&1; ${command}`], options);
        assert.equal(expected.endsWith("\n…\n") ? `${stdout.slice(0, expected.length - 2)}…\n` : stdout, expected);
        assert.equal(status, Number(/# exit status (\d+)$/.exec(command)?.[1] ?? 0), "the exit status");
      });
    }
  }

  const links = [...proseOf(text).matchAll(/\]\((?!https?:)([^)]+)\)/g)].map(([, link]) => link);
  if (links.length > 0) {
    test(`${page}: links lead to a file, and to a heading in it`, () => {
      const broken = links.filter((link) => !leadsSomewhere(page, link));
      assert.deepEqual(broken, []);
    });
  }
}
