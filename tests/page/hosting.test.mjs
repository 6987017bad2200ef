import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { readdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { findActionlint } from "../../scripts/browsers.mjs";
import { host } from "../../scripts/static-host.mjs";
import { root, temporaryFolder } from "../support.mjs";
import { browser, field, follow, open, press, says } from "./browser.mjs";
import { folder, fromDisk, makeSite, site } from "./site.mjs";

test("the hosted page hands out one file, in which every view and Cancel work from disk", async (t) => {
  const hosted = await open(t, "");
  const [download] = await Promise.all([hosted.waitForEvent("download"), follow(hosted, "as one file")]);
  const path = join(temporaryFolder(), download.suggestedFilename());
  await download.saveAs(path);

  const page = await open(t, "game=chef-divyam&x=1e15&y=5", { address: `file://${path}`, offline: true });
  await field(page, "Y").fill("29844570422669");
  await press(page, "Cancel");
  await says(page, "Cancelled");
  await field(page, "X").fill("100");
  await says(page, "π(100) = 25");
  await follow(page, "Batch");
  await press(page, "Random");
  await says(page, "100 cases answered");
  await follow(page, "Play");
  await says(page, "Your turn");
  assert.equal(
    await page
      .locator("nav")
      .first()
      .evaluate((nav) => getComputedStyle(nav).display),
    "flex",
  );
});

test("the front page works from disk, with the link's fragment", async (t) => {
  await says(await open(t, "game=dota&a=2&b=4", { address: fromDisk("index.html") }), "Master Qiu wins");
});

test("where the page cannot run, it says why and what to do", async (t) => {
  const strictHost = await host(folder, "/", { "content-security-policy": "script-src 'self'" });
  const situations = [
    [fromDisk("www/index.html"), "", "prime-games.html"],
    [site, "delete window.TransformStream", "too old"],
    [strictHost, "", "'wasm-unsafe-eval'"],
  ];
  for (const [address, script, advice] of situations) {
    const page = await browser.newPage();
    t.after(() => page.close());
    await page.addInitScript({ content: `${script};` });
    await page.goto(address);
    await page.getByRole("alert").getByText(advice).waitFor();
    assert.equal(await page.getByRole("status").count(), 0);
  }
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

test("the Pages workflow passes actionlint", { skip: !findActionlint() && "actionlint is not installed" }, () => {
  const { status, stdout } = spawnSync(findActionlint(), [".github/workflows/pages.yml"], {
    cwd: root,
    encoding: "utf8",
  });
  assert.deepEqual([status, stdout], [0, ""]);
});
