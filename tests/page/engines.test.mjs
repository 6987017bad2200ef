// Each view's main job in Firefox and in Safari's engine, hosted and from the single file.
import assert from "node:assert/strict";
import { after, before, describe, test } from "node:test";
import { setTimeout as sleep } from "node:timers/promises";
import { findWebKitDriver } from "../../scripts/browsers.mjs";
import { host } from "../../scripts/static-host.mjs";
import { COUNTED, linkOf, steerCounts } from "./counting.mjs";
import { startFirefox, startWebKit } from "./engines.mjs";
import { folder, fromDisk, site } from "./site.mjs";

const PATIENCE_MS = 60_000;

const ENGINES = [
  ["Firefox", startFirefox, false],
  ["WebKit", startWebKit, !findWebKitDriver() && "WebKitWebDriver or xvfb-run is not installed"],
];

for (const [name, start, skip] of ENGINES) {
  describe(name, { skip }, () => {
    let engine;
    let visits = 0;
    before(async () => {
      engine = await start();
    });
    after(() => engine.close());

    const visit = (fragment, address = site) => engine.goto(`${address}?${++visits}#${fragment}`);

    async function until(script, ...args) {
      for (const end = Date.now() + PATIENCE_MS; Date.now() < end; await sleep(50)) {
        const found = await engine.evaluate(script, ...args);
        if (found) return found;
      }
      assert.fail(
        `Never found ${args} in: ${await engine.evaluate(() => document.querySelector("[role=alert], [role=status]")?.textContent)}`,
      );
    }

    const shows = (words, within = "[role=status]") =>
      until((words, within) => document.querySelector(within)?.textContent.includes(words), words, within);

    async function click(selector, label = "") {
      const middle = await until(
        (selector, label) => {
          const all = [...document.querySelectorAll(`${selector}:not(:disabled, [aria-disabled])`)];
          const element = all.find(({ textContent }) => !label || textContent.trim() === label);
          element?.scrollIntoView({ block: "nearest" });
          const box = element?.getBoundingClientRect();
          return box && [box.x + box.width / 2, box.y + box.height / 2].map(Math.round);
        },
        selector,
        label,
      );
      await engine.clickAt(...middle);
    }

    /** The word "Copied" is shown only for a moment, so the test waits for the clipboard itself. */
    async function copy(label) {
      await engine.evaluate(() => {
        window.isCopied = false;
        navigator.clipboard.write = async (items) => {
          await Clipboard.prototype.write.call(navigator.clipboard, items);
          window.isCopied = true;
        };
      });
      await click("button", label);
      await until(() => window.isCopied);
    }

    test("Explore explains a case, and maps the whole range", async () => {
      await visit("game=chef-divyam&x=3&y=1");
      await shows("Divyam wins");
      await click("button", "Whole range");
      await shows("of 80,000,000,000 cases", ".caption");
      await click("canvas");
      await until(() => location.hash.includes("zoom=24"));
    });

    test("after 130 quick steps, the verdict and the link are the field's", async () => {
      await visit("game=shakti&n=61&width=16");
      await shows("Kilwish wins");
      await engine.evaluate(() => document.querySelector("canvas").focus());
      await engine.keys(Array(130).fill("ArrowDown"), "Shift");
      await shows(`${61 + 130 * 16} is odd`);
      await until((n) => location.hash.includes(`n=${n}&`), 61 + 130 * 16);
    });

    test("Play takes moves to the end", async () => {
      await visit("game=shakti&view=play&n=6");
      await click("button", "3");
      await shows("Kilwish took 1");
      await click("button", "1");
      await shows("You win");
    });

    test("a game outlasts a reload in another view", async () => {
      await engine.evaluate(() => sessionStorage.clear());
      await visit("game=shakti&view=play&n=6&moves=3,1");
      await click(".tabs a[href*=explore]");
      await shows("60 is even");
      await engine.reload();
      await shows("60 is even");
      await click(".tabs a[href*=play]");
      await shows("Kilwish took 1");
    });

    test("the single file explains a case, and cancels a count", async () => {
      await visit("game=chef-divyam&x=3&y=1", fromDisk("prime-games.html"));
      await shows("Divyam wins");
      await engine.evaluate(() => {
        const { postMessage } = Worker.prototype;
        // This case is never answered, like a count that is slower than the test on any machine.
        Worker.prototype.postMessage = function (job, ...rest) {
          if (job.args?.[1]?.[0] !== 1000n) postMessage.call(this, job, ...rest);
        };
        location.hash = "game=chef-divyam&x=1000&y=1";
      });
      await click("button", "Cancel");
      await shows("Cancelled");
      await click(".tabs a[href*=batch]");
      await shows("3 cases answered");
    });

    for (const [where, address] of Object.entries({ hosted: site, "single file": fromDisk("prime-games.html") }))
      test(`the ${where} page has one count, in workers, which goes on in every view until Cancel`, async () => {
        await visit("game=chef-divyam&x=3&y=1", address);
        await shows("Divyam wins");
        await engine.evaluate(steerCounts, true);
        await engine.evaluate((link) => location.assign(`#${link}`), linkOf(COUNTED));
        await shows("Count it: about");
        await engine.evaluate(() => {
          window.isPaused = true;
        });
        await click(".verdict .count-button");
        await until(() => document.activeElement.textContent === "Cancel");
        await click(".tabs a[href*=play]");
        await shows(COUNTED[0].toLocaleString("en-US"), ".count-bar");
        await click("button", "Cancel");
        await click(".tabs a[href*=explore]");
        await click(".verdict .count-button");
        await click(".tabs a[href*=learn]");
        await engine.evaluate(() => window.resume());
        await until(() => !document.querySelector("progress"));
        await click(".tabs a[href*=explore]");
        await shows("Chef wins");
        assert.ok(await engine.evaluate(() => window.hasSentChunk));
      });

    test("the module is fetched once", async () => {
      await visit("view=explore");
      await shows("Shaktiman wins");
      const fetches = () =>
        performance.getEntriesByType("resource").filter(({ name }) => name.endsWith(".wasm")).length;
      assert.equal(await engine.evaluate(fetches), 1);
    });

    test("a host whose policy blocks the module is named as the cause", async () => {
      await visit("", await host(folder, "/", { "content-security-policy": "connect-src 'none'" }));
      await shows("'self' in connect-src", "[role=alert]");
    });

    // Last, because leaving a page that has the user's text asks first.
    test("Batch takes typing and undo, and the Copy buttons copy", async () => {
      await visit("game=dota&view=batch");
      await shows("3 cases answered");
      await until(() => document.querySelector(".editor").shadowRoot !== null);
      await click(".input .editor");
      await engine.keys("27 4");
      await shows("1 case answered");
      await copy("Copy answers");
      await click(".output .editor");
      await engine.keys("v", "Control");
      await shows("All right: 1 answer", ".output");

      await click("button", "Random");
      await shows("100 cases answered");
      await copy("Copy input");
      await click(".input .editor");
      await engine.keys("z", "Control");
      await shows("1 case answered");
      await engine.keys("av", "Control");
      await shows("100 cases answered");

      await copy("Copy a test");
      await click(".output .editor");
      await engine.keys("v", "Control");
      await shows("There is no answer", ".output");
    });

    // It goes on in the same page, for the same reason.
    test("Batch takes a table's columns by the keys, and gives it back in its own bytes", async () => {
      await engine.evaluate(() => {
        const bytes = Uint8Array.from("name,li,qiu\r\nZoë,2,4\r\nRené,,\r\n", (letter) => letter.charCodeAt(0));
        const dataTransfer = new DataTransfer();
        dataTransfer.items.add(new File([bytes], "class.csv"));
        const picker = document.querySelector(".input [type=file]");
        picker.files = dataTransfer.files;
        picker.dispatchEvent(new Event("change"));
        URL.createObjectURL = (blob) => {
          blob.arrayBuffer().then((saved) => {
            window.saved = String.fromCharCode(...new Uint8Array(saved));
          });
          return "#";
        };
        HTMLAnchorElement.prototype.click = () => {};
      });
      for (const [field, steps] of [2, 3].entries()) {
        await until((field) => document.querySelectorAll("select")[field]?.value === "", field);
        await engine.evaluate((field) => document.querySelectorAll("select")[field].focus(), field);
        await engine.keys(Array(steps).fill("ArrowDown"));
      }
      await click("button", "Download table");
      assert.equal(await until(() => window.saved), "name,li,qiu,Winner\r\nZoë,2,4,Master Qiu\r\nRené,,,\r\n");
    });
  });
}
