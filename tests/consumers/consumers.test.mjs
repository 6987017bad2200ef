// Installs the package outside the checkout, as users do, and runs project/ wherever JavaScript runs.
import assert from "node:assert/strict";
import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { cpSync, existsSync, readFileSync, writeFileSync } from "node:fs";
import { delimiter, join } from "node:path";
import { after, before, describe, test } from "node:test";
import { pathToFileURL } from "node:url";
import { promisify } from "node:util";
import { gzipSync } from "node:zlib";
import * as esbuild from "esbuild";
import * as vite from "vite";
import webpack from "webpack";
import { launchChromium } from "../../scripts/browsers.mjs";
import { host } from "../../scripts/static-host.mjs";
import { repositoryCopy, root, temporaryFolder } from "../support.mjs";

const EXPECTED = "Thankyou Shaktiman,Master Qiu,Divyam,God Li\n";
const here = join(root, "tests", "consumers");
const tool = (name) => join(here, "node_modules", ".bin", name);

// No Rust, and nothing of the npm command or the test runner that started this.
const env = {
  ...Object.fromEntries(Object.entries(process.env).filter(([name]) => !/^(npm_|NODE_TEST)/.test(name))),
  PATH: process.env.PATH.split(delimiter)
    .filter((folder) => !existsSync(join(folder, "cargo")) || existsSync(join(folder, "node")))
    .join(delimiter),
  EXPECTED,
  DENO_NO_UPDATE_CHECK: "1",
  DO_NOT_TRACK: "1",
};
const run = (cwd, command, ...args) => execFileSync(command, args, { cwd, env, encoding: "utf8", stdio: "pipe" });

const packed = temporaryFolder();
const tarball = join(packed, run(root, "npm", "pack", "--silent", "--pack-destination", packed).trim());

const browser = await launchChromium();
after(() => browser.close());

async function assertLogs(address, action = () => {}) {
  const page = await browser.newPage();
  const logged = new Promise((resolve, reject) => {
    page.on("console", (message) => message.type() === "log" && resolve(message.text())).on("pageerror", reject);
  });
  await page.goto(address);
  await action(page);
  assert.equal(await logged, EXPECTED);
  await page.close();
}

test("publint and arethetypeswrong find nothing", () => {
  assert.match(run(packed, tool("publint"), "run", tarball, "--strict"), /All good/);
  assert.match(run(packed, tool("attw"), tarball), /No problems found/);
});

for (const [source, specifier] of [
  ["the tarball", () => tarball],
  ["a git URL", () => `git+${pathToFileURL(repositoryCopy())}`],
]) {
  describe(`installed from ${source}`, { timeout: 600_000 }, () => {
    const project = temporaryFolder();
    const at = (...path) => join(project, ...path);
    const prints = (...command) => assert.equal(run(project, ...command), `${EXPECTED}\n`);
    const bundlerPage = async (name) => {
      cpSync(at("index.html"), at("out", name, "index.html"));
      await assertLogs(await host(at("out", name)));
    };
    before(() => {
      cpSync(join(here, "project"), project, { recursive: true });
      writeFileSync(at("package.json"), '{ "type": "module" }');
      run(project, "npm", "install", "--offline", "--no-audit", specifier());
    });

    test("Node ESM", () => prints(process.execPath, "print.js"));
    test("Node CommonJS", () => prints(process.execPath, "-p", 'require("./use.cjs").result'));
    test("Deno", () => prints(tool("deno"), "run", "print.js"));
    test("Bun", () => prints(tool("bun"), "run", "print.js"));

    test("TypeScript, under nodenext and bundler resolution", () => {
      cpSync(at("types.mts"), at("types.cts"));
      const tsc = [join(root, "node_modules", ".bin", "tsc"), "--strict", "--target", "es2022", "--outDir", "out"];
      run(project, ...tsc, "--module", "nodenext", "types.mts", "types.cts");
      for (const file of ["types.mjs", "types.cjs"]) prints(process.execPath, at("out", file));
      run(project, ...tsc, "--module", "esnext", "--moduleResolution", "bundler", "types.mts");
      prints(process.execPath, at("out", "types.mjs"));
    });

    test("Jest with jsdom", () => {
      const jsdom = join(here, "node_modules", "jest-environment-jsdom");
      const report = run(project, tool("jest"), "--json", "--no-cache", `--env=${jsdom}`, "--testMatch=**/*.spec.cjs");
      assert.equal(JSON.parse(report).numPassedTests, 1);
    });

    test("Vite dev", async (t) => {
      const server = await vite.createServer({
        root: project,
        logLevel: "error",
        server: { host: "127.0.0.1", port: 0 },
      });
      t.after(() => server.close());
      await assertLogs((await server.listen()).resolvedUrls.local[0]);
    });

    test("Vite build", async () => {
      await vite.build({ root: project, logLevel: "error" });
      await assertLogs(await host(at("dist")));
    });

    test("webpack", async () => {
      const output = { path: at("out", "webpack"), filename: "print.js" };
      // The full module is above the size at which webpack starts to give advice.
      const config = { mode: "production", context: project, entry: "./print.js", output, performance: false };
      const stats = await promisify(webpack)(config);
      assert.deepEqual([stats.toJson().errors, stats.toJson().warnings], [[], []]);
      await bundlerPage("webpack");
    });

    test("esbuild", async () => {
      await esbuild.build({ entryPoints: [at("print.js")], bundle: true, outdir: at("out", "esbuild") });
      await bundlerPage("esbuild");
    });

    test("a plain module script, and a Web Worker", async () => {
      for (const file of ["index.html", "print.js", "worker.js"]) cpSync(at(file), at("plain", file));
      const unbundled = readFileSync(at("use.js"), "utf8").replace(
        '"prime-games"',
        '"../node_modules/prime-games/pkg/index.js"',
      );
      writeFileSync(at("plain", "use.js"), unbundled);
      await assertLogs(`${await host(project)}plain/`, async (page) => {
        const fromWorker = () =>
          new Promise((resolve) =>
            new Worker("worker.js", { type: "module" }).addEventListener("message", ({ data }) => resolve(data)),
          );
        assert.equal(await page.evaluate(fromWorker), EXPECTED);
      });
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
          stdin: { contents: readFileSync(at("cloudflare.js"), "utf8").replace("use.js", entry), resolveDir: project },
          bundle: true,
          format: "esm",
          outfile: at("out", "workerd", "cloudflare.js"),
        });
        assert.ok(run(project, tool("workerd"), "test", "workerd.capnp").includes(EXPECTED));
      });
    }

    test("the conditions of Next.js's edge runtime lead to an import that it leaves compiled", async () => {
      for (const mode of ["production", "development"]) {
        const { outputFiles } = await esbuild.build({
          entryPoints: [at("use.js")],
          conditions: ["edge-light", mode],
          external: ["*.wasm?module"],
          bundle: true,
          format: "esm",
          write: false,
        });
        assert.match(outputFiles[0].text, /from "\.\/prime-games\.wasm\?module"/);
      }
    });

    test("an app with only the winner functions ships at most 55 KB gzipped", async () => {
      const [entry, outDir] = [at("winners.js"), at("out", "small")];
      const output = { path: outDir, filename: "webpack.js" };
      await esbuild.build({ entryPoints: [entry], bundle: true, minify: true, outfile: join(outDir, "esbuild.js") });
      const stats = await promisify(webpack)({ mode: "production", context: project, entry, output });
      assert.deepEqual(stats.toJson().warnings, []);
      const rollupOptions = { input: entry, output: { entryFileNames: "vite.js" } };
      await vite.build({ root: project, logLevel: "error", build: { outDir, emptyOutDir: false, rollupOptions } });
      for (const name of ["esbuild.js", "webpack.js", "vite.js"]) {
        const { length } = gzipSync(readFileSync(join(outDir, name)));
        assert.ok(length <= 55_000, `${name} has ${length} bytes`);
        assert.equal(run(project, process.execPath, join(outDir, name)), "Thankyou Shaktiman Master Qiu Divyam\n");
      }
    });

    test("npx prime-games, and its page", async (t) => {
      assert.match(run(project, "npx", "--no", "prime-games", "explain", "dota", "2", "4"), /^Master Qiu\n/);
      const server = spawn("npx", ["--no", "--", "prime-games", "serve", "--port", "0"], {
        cwd: project,
        env,
        detached: true,
      });
      t.after(() => process.kill(-server.pid));
      const page = await browser.newPage();
      await page.goto(`${await once(server.stdout, "data")}`.trim());
      await page.getByRole("status").getByText("Thankyou Shaktiman").waitFor();
    });
  });
}
