// Installs the package outside the checkout, and runs project/ wherever JavaScript runs without a toolchain.
import assert from "node:assert/strict";
import { cpSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { before, describe, test } from "node:test";
import { pathToFileURL } from "node:url";
import * as esbuild from "esbuild";
import { host } from "../../scripts/static-host.mjs";
import { repositoryCopy, root, temporaryFolder } from "../support.mjs";
import { assertLogs, browser, COUNTED, EXPECTED, install, run, serve, tarball, tool } from "./app.mjs";

test("publint and arethetypeswrong find nothing", () => {
  assert.match(run(root, tool("newest", "publint"), "run", tarball, "--strict"), /All good/);
  assert.match(run(root, tool("newest", "attw"), tarball), /No problems found/);
});

const installed = [];

for (const [source, specifier] of [
  ["the tarball", () => tarball],
  ["a git URL", () => `git+${pathToFileURL(repositoryCopy())}`],
]) {
  describe(`installed from ${source}`, () => {
    const app = temporaryFolder();
    const at = (...path) => join(app, ...path);
    const prints = (...command) => assert.equal(run(app, ...command), `${EXPECTED}\n`);
    before(() => install(app, specifier()));
    installed.push(at("node_modules", "prime-games"));

    test("Node ESM", () => prints(process.execPath, "print.js"));
    test("Node CommonJS", () => prints(process.execPath, "-p", 'require("./use.cjs").result'));
    test("Deno", () => prints(tool("newest", "deno"), "run", "print.js"));
    test("Bun", () => prints(tool("newest", "bun"), "run", "print.js"));

    const counts = (...command) => assert.equal(run(app, ...command), `${COUNTED}\n`);
    test("prime-games/async starts workers in Node, Deno and Bun", () => {
      counts(process.execPath, "print-count.js");
      counts(process.execPath, "-e", 'require("./count.cjs").counted().then(console.log)');
      for (const runtime of ["deno", "bun"]) counts(tool("newest", runtime), "run", "print-count.js");
    });

    test("prime-games/async starts workers in a page, and counts without them where a policy forbids them", async () => {
      const page = readFileSync(at("import-map.html"), "utf8").replace("print.js", "print-count.js");
      const policy = `<meta http-equiv="Content-Security-Policy" content="worker-src 'none'">`;
      writeFileSync(at("count.html"), page);
      await assertLogs(`${await host(app)}count.html`, COUNTED);
      writeFileSync(at("count.html"), page.replace("<title>", `${policy}<title>`));
      await assertLogs(`${await host(app)}count.html`, `Without workers: ${COUNTED}`);
    });

    test("a module script with an import map", async () => {
      await assertLogs(`${await host(app)}import-map.html`, EXPECTED);
    });

    test("a Web Worker", async () => {
      await assertLogs(`${await host(app)}worker.html`, "Master Qiu\n");
    });

    test("the recipes for a script tag", async () => {
      const recipes = readFileSync(join(root, "docs", "recipes.md"), "utf8");
      const pages = [...recipes.matchAll(/```html\n(.*?)```/gs)];
      assert.ok(pages.length > 0);
      cpSync(at("node_modules", "prime-games", "pkg", "winners.js"), at("winners.js"));
      for (const [, page] of pages) {
        writeFileSync(at("recipe.html"), page);
        await assertLogs(`${await host(app)}recipe.html`, /\/\/ "(.+)"/.exec(page)[1]);
      }
    });

    for (const [entry, condition] of [
      ["use.js", "workerd"],
      ["use.cjs", "workerd"],
      ["use.js", "edge-light"],
    ]) {
      test(`Cloudflare Workers, from ${entry} with the ${condition} condition`, async () => {
        // Bundled as Wrangler does it, with .wasm files left as modules.
        await esbuild.build({
          conditions: [condition, "worker", "browser"],
          loader: { ".wasm": "copy" },
          assetNames: "[name]",
          stdin: { contents: readFileSync(at("cloudflare.js"), "utf8").replace("use.js", entry), resolveDir: app },
          bundle: true,
          format: "esm",
          outfile: at("out", "workerd", "cloudflare.js"),
        });
        assert.ok(run(app, tool("newest", "workerd"), "test", "workerd.capnp").includes(EXPECTED + COUNTED));
      });
    }

    test("npx prime-games, and its page", async (t) => {
      assert.match(run(app, "npx", "--no", "prime-games", "explain", "dota", "2", "4"), /^Master Qiu\n/);
      const page = await browser.newPage();
      await page.goto(`${await serve(t, app, "npx", "--no", "--", "prime-games", "serve", "--port", "0")}#game=shakti`);
      await page.getByRole("status").getByText("Thankyou Shaktiman").waitFor();
    });
  });
}

test("both ways install the same files, so the toolchains' tests of the tarball hold for a git URL", () => {
  assert.equal(run(root, "git", "diff", "--no-index", "--name-only", ...installed), "");
});
