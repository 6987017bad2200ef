// `prime-games/async` in Chromium, whose limits and streams differ from Node's.
import assert from "node:assert/strict";
import { join } from "node:path";
import { test } from "node:test";
import { findChromium, launchChromium } from "../scripts/browsers.mjs";
import { SLOW } from "./slow.mjs";
import { root } from "./support.mjs";

const IN_CHROMIUM = { skip: SLOW.skip || (!(await findChromium()) && "Chromium is not installed") };

/** A page with both entries, on a machine that claims 128 cores. `workers` has each that it started. */
async function pageWithPackage(t) {
  const browser = await launchChromium();
  t.after(() => browser.close());
  const page = await browser.newPage();
  await page.route("**/", (route) => route.fulfill({ contentType: "text/html", body: "" }));
  await page.route("**/*.js", (route) => route.fulfill({ path: join(root, new URL(route.request().url()).pathname) }));
  await page.goto("http://localhost/");
  await page.evaluate(async () => {
    Object.defineProperties(navigator, { hardwareConcurrency: { value: 128 }, deviceMemory: { value: 32 } });
    window.workers = [];
    window.Worker = class extends Worker {
      constructor(address) {
        super(address);
        workers.push(this);
      }
      terminate() {
        this.hasEnded = true;
        super.terminate();
      }
    };
    window.main = await import("/pkg/index.js");
    window.promised = await import("/pkg/async.js");
    main.solve("shakti", "0");
  });
  return page;
}

test("it counts with any number of cores, and with few or no memories left", IN_CHROMIUM, async (t) => {
  const page = await pageWithPackage(t);
  const count = (x) =>
    page.evaluate(async (x) => {
      const result = await promised.primeCount(x);
      return { result, started: workers.splice(0).length };
    }, x);
  assert.deepEqual(await count(1e14), { result: 3204941750802n, started: 32 });
  await page.evaluate(() => {
    window.memories = [];
    try {
      while (memories.length < 10_000) memories.push(new WebAssembly.Memory({ initial: 1 }));
    } catch {}
  });
  assert.equal((await count(1e13)).result, 346065536839n);
});

test("a stream that is cancelled or aborted is freed, and its count stops", IN_CHROMIUM, async (t) => {
  const page = await pageWithPackage(t);
  await page.evaluate(async () => {
    const { prototype } = main.internals.call((wasm) => wasm.StreamedText);
    const { free } = prototype;
    window.frees = 0;
    prototype.free = function countedFree() {
      frees++;
      free.call(this);
    };
    await main.solveStream("dota").readable.cancel();
    await main.solveStream("dota").writable.abort();
    const input = new Blob(["1e18 24739954287740860\n"]).stream();
    window.reader = input.pipeThrough(promised.solveStream("chef-divyam", { threads: 1 })).getReader();
    reader.read();
  });
  await page.waitForFunction(() => workers.length === 1);
  await page.evaluate(() => reader.cancel());
  await page.waitForFunction(() => workers[0].hasEnded);
  assert.equal(await page.evaluate(() => frees), 3);
});
