// Builds and tests project/ with the oldest and the newest supported major version of each tool.
import assert from "node:assert/strict";
import { cpSync, existsSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { createRequire } from "node:module";
import { join } from "node:path";
import { before, describe, test } from "node:test";
import { promisify } from "node:util";
import { host } from "../../scripts/static-host.mjs";
import { assertLogs, COUNTED, EXPECTED, install, run, serve, tool, toolsOf, WINNERS } from "./app.mjs";

// The same code is within 55 KB through esbuild. These bundlers add code of their own, or minify less.
const assertSmall = (bytes) => assert.ok(bytes > 30_000 && bytes <= 57_000, `${bytes} bytes gzipped`);

for (const age of ["oldest", "newest"]) {
  describe(`the ${age} tools`, () => {
    // Beside the tools, so that the app finds them as it would its own.
    const app = join(toolsOf(age), "app");
    const at = (...path) => join(app, ...path);
    const use = (name, ...args) => run(app, tool(age, name), ...args);
    const prints = (...args) => assert.equal(run(app, process.execPath, ...args), `${EXPECTED}\n`);
    const { devDependencies: versions } = JSON.parse(readFileSync(join(toolsOf(age), "package.json"), "utf8"));
    const named = (name) => `${name} ${versions[name]}`;
    before(() => install(app));

    /** Each bundles main.js into dist/. */
    const BUNDLERS = {
      vite: () => use("vite", "build"),
      rollup: () => use("rollup", "main.js", "--dir", "dist", "--plugin", "node-resolve", "--failAfterWarnings"),
      esbuild: () => use("esbuild", "main.js", "--bundle", "--minify", "--splitting", "--format=esm", "--outdir=dist"),
      async webpack(isSmall) {
        // The full module is above the size at which webpack starts to give advice.
        const performance = isSmall ? undefined : false;
        const config = { mode: "production", context: app, entry: "./main.js", output: { path: at("dist") } };
        const stats = await promisify(createRequire(at("main.js"))("webpack"))({ ...config, performance });
        assert.deepEqual([stats.toJson().errors, stats.toJson().warnings], [[], []]);
      },
    };

    for (const [name, bundle] of Object.entries(BUNDLERS).filter(([name]) => name in versions)) {
      const hosted = async (entry, isSmall) => {
        rmSync(at("dist"), { recursive: true, force: true });
        cpSync(at(entry), at("main.js"));
        await bundle(isSmall);
        if (!existsSync(at("dist", "index.html"))) cpSync(at("index.html"), at("dist", "index.html"));
        return host(at("dist"));
      };

      test(`${named(name)}: one route has everything, and one with prime-games/winners has 57 KB`, async () => {
        const address = await hosted("routes.js", false);
        await assertLogs(address, EXPECTED);
        assertSmall(await assertLogs(`${address}#winners`, WINNERS));
      });

      test(`${named(name)}: prime-games/async starts its workers`, async () => {
        await assertLogs(await hosted("print-count.js", false), COUNTED);
      });

      test(`${named(name)}: an app that takes only the winner functions from the main entry has 57 KB`, async () => {
        assertSmall(await assertLogs(await hosted("shaken.js", true), WINNERS));
      });
    }

    test(`${named("vite")}: the development server`, async (t) => {
      cpSync(at("print-both.js"), at("main.js"));
      const address = await serve(t, app, tool(age, "vite"), "--host", "127.0.0.1", "--port", "0");
      await assertLogs(address, EXPECTED + COUNTED);
    });

    for (const [way, config] of Object.entries({ external: [], inlined: ["--config", "inlined.config.js"] })) {
      test(`${named("vite")}: on a server, ${way}, in development and built`, () => {
        prints("vite-server.js", ...config.slice(1));
        use("vite", "build", "--ssr", "print.js", ...config);
        assert.equal(readFileSync(at("dist", "print.js"), "utf8").includes("WebAssembly"), way === "inlined");
        prints(at("dist", "print.js"));
        use("vite", "build", "--ssr", "print-count.js", ...config);
        assert.equal(run(app, process.execPath, at("dist", "print-count.js")), `${COUNTED}\n`);
      });

      test(`${named("vitest")}: ${way}`, () => {
        const report = use("vitest", "run", "vitest.spec.js", "--reporter=json", "--outputFile=report.json", ...config);
        assert.equal(JSON.parse(readFileSync(at("report.json"), "utf8")).numPassedTests, 1, report);
      });
    }

    test(`${named("jest")}: with jsdom`, () => {
      const report = use("jest", "--json", "--no-cache", "--env=jsdom", "--testMatch=**/*.spec.cjs");
      assert.equal(JSON.parse(report).numPassedTests, 1);
    });

    test(`${named("typescript")}: under nodenext and bundler resolution`, () => {
      cpSync(at("types.mts"), at("types.cts"));
      for (const [module, moduleResolution, files] of [
        ["nodenext", "nodenext", ["types.mts", "types.cts"]],
        ["esnext", "bundler", ["types.mts"]],
      ]) {
        const compilerOptions = { strict: true, target: "es2022", types: [], outDir: "out", module, moduleResolution };
        writeFileSync(at("types.json"), JSON.stringify({ compilerOptions, files }));
        use("tsc", "--project", "types.json");
        for (const file of files) prints(at("out", file.replace(/ts$/, "js")));
      }
    });

    test(`${named("next")}: in the browser, in Node and at the edge`, async (t) => {
      use("next", "build", "next");
      const address = await serve(t, app, tool(age, "next"), "start", "next", "--hostname", "127.0.0.1", "--port", "0");
      for (const route of ["node", "edge"])
        assert.equal(await (await fetch(`${address}/${route}`)).text(), EXPECTED + COUNTED);
      await assertLogs(address, EXPECTED + COUNTED);
    });
  });
}
