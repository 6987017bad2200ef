// The site as it is deployed: what a first visit loads, the page as one file, and every way in which loading fails.
import assert from "node:assert/strict";
import { spawn } from "node:child_process";
import { once } from "node:events";
import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { pathToFileURL } from "node:url";
import { host } from "../../scripts/static-host.mjs";
import { SLOW } from "../slow.mjs";
import { CLI, root, temporaryFolder } from "../support.mjs";
import {
  allowFailedLoads,
  becomes,
  field,
  follow,
  hold,
  holdingJobs,
  newPage,
  open,
  PHONE,
  press,
  says,
  settled,
} from "./browser.mjs";
import { COUNTED, linkOf, steerCounts } from "./counting.mjs";
import { textOf, typeOver } from "./editor.mjs";
import { builtSite, folder, fromDisk, makeSite } from "./site.mjs";

const read = (...path) => readFileSync(join(...path), "utf8");
const assets = readdirSync(join(folder, "assets"));
const assetWith = (text) => assets.find((name) => read(folder, "assets", name).includes(text));
const gone = (route) => route.fulfill({ status: 404, body: "Not found" });
const alerts = (page, words) => page.getByRole("alert").getByText(words).waitFor();

test("the markup names all that Explore needs, the module is compiled once, and a view loads when it is opened", async (t) => {
  const page = await newPage(t, builtSite);
  const loaded = new Set();
  page.on("request", (request) => request.url().includes("/assets/") && loaded.add(request.url().split("/").at(-1)));
  await page.addInitScript(() => {
    const { compile } = WebAssembly;
    window.compilations = 0;
    WebAssembly.compile = (bytes) => ++window.compilations && compile(bytes);
  });
  const held = [];
  await page.route("**/*.wasm", (route) => held.push(route));
  await page.goto(`${builtSite}#view=explore`, { waitUntil: "commit" });
  await alerts(page, "Loading the games");
  await becomes(() => held.length, 1);
  await held[0].continue();
  await says(page, "Shaktiman wins");
  assert.deepEqual(
    [...loaded].filter((name) => !read(folder, "index.html").includes(name)),
    [],
  );
  assert.doesNotMatch(
    read(
      folder,
      "assets",
      assets.find((name) => name.startsWith("worker-")),
    ),
    /fetch\(|WebAssembly\.compile/,
  );

  for (const [view, words] of Object.entries({ Learn: "Show all", Batch: "cm-editor" })) {
    assert.ok(!loaded.has(assetWith(words)), view);
    await follow(page, view);
    await becomes(() => loaded.has(assetWith(words)), true);
  }
  await says(page, "2 cases answered");
  assert.equal(await page.evaluate(() => window.compilations), 1);
});

test("a link to Batch asks for its code beside the module, and is answered before the editor comes", async (t) => {
  const page = await newPage(t, builtSite);
  const held = {};
  await page.route("**/*.wasm", (route) => Object.assign(held, { module: route }));
  await page.route(`**/${assetWith("cm-editor")}`, (route) => Object.assign(held, { editor: route }));
  const request = page.waitForRequest(`**/${assetWith("Copy a test")}`);
  await page.goto(`${builtSite}#view=batch`, { waitUntil: "commit" });
  await request;
  await becomes(() => Object.keys(held), ["module"]);
  await held.module.continue();
  await says(page, "2 cases answered");
  await press(page, "Random");
  await says(page, "100 cases answered");
  await held.editor.continue();
  await page.locator(".input .cm-line").first().getByText("100", { exact: true }).waitFor();
});

test("every asset is named by its content, and both copies of the page carry the licences", () => {
  for (const name of assets) assert.match(name, /-\w{8}\.\w+$/);
  const words = (text) => text.replace(/\W/g, "");
  for (const copy of ["LICENSES.txt", "prime-games.html"])
    for (const source of ["LICENSE", "pkg/LICENSES.txt", "pkg/page/LICENSES.txt"])
      assert.ok(words(read(folder, copy)).includes(words(read(root, source))), `${source} in ${copy}`);
});

for (const [screen, device] of Object.entries({ desktop: {}, phone: PHONE }))
  test(`nothing jumps as the page loads, on a ${screen}`, async (t) => {
    const page = await newPage(t, builtSite, device);
    await page.addInitScript(() => {
      // However slow this machine is, the page does not give up waiting for its answer.
      const { setTimeout } = window;
      window.setTimeout = (then, ms) => (ms >= 1000 ? 0 : setTimeout(then, ms));
      window.jumped = [];
      new PerformanceObserver((list) => {
        for (const { sources } of list.getEntries()) window.jumped.push(...sources.map(({ node }) => node?.outerHTML));
      }).observe({ type: "layout-shift" });
    });
    for (const [i, link] of [
      "game=chef-divyam&x=2021&y=42",
      "game=dota&view=batch",
      "view=batch&show=check",
    ].entries()) {
      await page.goto(`${builtSite}?${i}#${link}`);
      await page.locator("#notice").waitFor({ state: "detached" });
      await settled(page);
      await page.evaluate(() => new Promise(requestAnimationFrame).then(() => new Promise(requestAnimationFrame)));
      assert.deepEqual(await page.evaluate(() => window.jumped), [], link);
    }
  });

test("links work through npm start", async (t) => {
  const server = spawn(process.execPath, [CLI, "serve", "--port", "0"]);
  t.after(() => server.kill());
  const [printed] = await once(server.stdout, "data");
  const page = await open(t, "game=dota&a=2&b=4", { address: `${printed}`.trim() });
  await says(page, "Master Qiu wins");
  await follow(page, "Batch");
  await says(page, "3 cases answered");
});

test("the hosted page hands out one file, in which every view and Cancel work from disk", async (t) => {
  const hosted = await open(t, "", { address: builtSite });
  const [download] = await Promise.all([hosted.waitForEvent("download"), follow(hosted, "as one file")]);
  const path = join(temporaryFolder(), download.suggestedFilename());
  await download.saveAs(path);

  const page = await open(t, "game=chef-divyam&x=1000&y=30", {
    address: `file://${path}`,
    offline: true,
    ...holdingJobs(),
  });
  await hold(page, "explain");
  await field(page, "X").fill("500");
  await press(page, "Cancel");
  await says(page, "Cancelled");
  await hold(page);
  await field(page, "X").fill("100");
  await says(page, "π(100) = 25");
  await follow(page, "Batch");
  await press(page, "Random");
  await says(page, "100 cases answered");
  await follow(page, "Play");
  await says(page, "Your turn");
  assert.notEqual(
    await page
      .locator("nav")
      .first()
      .evaluate((nav) => getComputedStyle(nav).display),
    "block",
  );
});

test("the hosted page and the one-file page count in workers, under their policies", SLOW, async (t) => {
  const before = (page) => page.addInitScript(steerCounts, true);
  for (const address of [builtSite, fromDisk("prime-games.html")]) {
    const page = await open(t, linkOf(COUNTED), { address, before });
    await page.getByRole("button", { name: /^Count it/ }).waitFor();
    assert.ok(await page.evaluate(() => window.hasSentChunk));
  }
});

test("the front page works from disk, with the link's fragment", async (t) => {
  const page = await open(t, "game=dota&a=2&b=4", { address: fromDisk("index.html"), before: allowFailedLoads });
  await says(page, "Master Qiu wins");
});

test("where the page cannot run, it says why and what to do", async (t) => {
  const under = (policy) => host(folder, "/", { "content-security-policy": policy });
  for (const [address, script, advice] of [
    [pathToFileURL(join(root, "www", "index.html")).href, "", "prime-games.html"],
    [builtSite, "delete window.TransformStream", "too old"],
    [await under("script-src 'self'"), "", "'wasm-unsafe-eval'"],
    [await under("connect-src 'none'"), "", "'self' in connect-src"],
  ])
    await t.test(advice, async (t) => {
      const page = await newPage(t, address);
      allowFailedLoads(page);
      await page.addInitScript({ content: `${script};` });
      await page.goto(address);
      await alerts(page, advice);
      assert.equal(await page.getByRole("status").count(), 0);
    });
});

test("whichever file is gone at the start, the page says so", SLOW, async (t) => {
  const page = await newPage(t, builtSite);
  allowFailedLoads(page);
  const needed = assets.filter((name) => read(folder, "index.html").includes(name) && !name.endsWith(".svg"));
  assert.equal(needed.length, 5);
  for (const name of needed) {
    await page.route(`**/${name}`, gone);
    await page.goto(`${builtSite}?${name}#view=explore`);
    await page
      .getByText(name.startsWith("boot") ? "a file did not load" : "Part of the page did not load")
      .first()
      .waitFor();
    await page.unrouteAll();
  }
  // Some hosts answer every unknown address with the front page.
  await page.route("**/*.wasm", (route) => route.fulfill({ path: join(folder, "index.html") }));
  await page.goto(builtSite);
  await alerts(page, "Part of the page did not load");
});

test("after a new deployment, a view that is gone says so, and Batch keeps its text and works on", SLOW, async (t) => {
  const page = await open(t, "game=dota&view=batch", { address: builtSite });
  await typeOver(page, "7 9");
  await says(page, "1 case answered");
  await becomes(() => page.workers().length, 2);
  allowFailedLoads(page);
  await page.route("**/assets/*", gone);
  await follow(page, "Play");
  await alerts(page, "This view did not load");
  const [tab] = await Promise.all([page.context().waitForEvent("page"), follow(page, "new tab")]);
  await says(tab, "Your turn");
  await tab.close();
  await follow(page, "Explore");
  await says(page, "wins");
  await follow(page, "Batch");
  assert.equal(await textOf(page), "7 9");
  await press(page, "Random");
  await says(page, "100 cases answered");
});

test("npm run site explains itself, and refuses a file or an option without a stack trace", () => {
  const cwd = temporaryFolder();
  writeFileSync(join(cwd, "taken"), "");
  assert.match(makeSite(["--help"], cwd).stdout, /^Usage/);
  for (const [argument, cause] of [
    ["taken", /it is a file/],
    ["--fast", /Usage/],
  ]) {
    const { status, stderr } = makeSite([argument], cwd);
    assert.equal(status, 1);
    assert.match(stderr, cause);
    assert.doesNotMatch(stderr, / {4}at /);
  }
  assert.deepEqual(readdirSync(cwd), ["taken"]);
});
