// Slow work: none is dropped, none goes stale, and all of it can be cancelled.
import assert from "node:assert/strict";
import { test } from "node:test";
import { generate } from "../../pkg/index.js";
import { SLOW } from "../slow.mjs";
import {
  allowFailedLoads,
  becomes,
  button,
  downloaded,
  field,
  follow,
  hold,
  holdingJobs,
  holds,
  inSight,
  open,
  PHONE,
  press,
  release,
  says,
} from "./browser.mjs";
import { openFile, paste, textOf } from "./editor.mjs";
import { caption, captioned } from "./table.mjs";

const countingReadyWorkers = (page) =>
  page.addInitScript(() => {
    window.ready = 0;
    window.Worker = class extends Worker {
      constructor(...args) {
        super(...args);
        this.addEventListener("message", () => window.ready++, { once: true });
      }
    };
  });

test("two files that are saved during slow work both arrive", async (t) => {
  const page = await open(t, "game=chef-divyam", holdingJobs("survey"));
  const names = [];
  page.on("download", (download) => names.push(download.suggestedFilename().slice(-3)));
  await press(page, "Save PNG");
  await press(page, "Save CSV");
  await field(page, "X").fill("500");
  await release(page);
  await becomes(() => names.toSorted(), ["csv", "png"]);
});

test("Try again redoes a cancelled jump, and on a phone Cancel is in sight", async (t) => {
  const page = await open(t, "game=chef-divyam&x=1e12&y=3", { ...PHONE, ...holdingJobs() });
  await button(page, "Jump to the boundary").waitFor();
  await hold(page, "explain");
  await press(page, "Jump to the boundary");
  await inSight(page.getByRole("progressbar"));
  await inSight(button(page, "Cancel"));
  await button(page, "Cancel").press("Enter");
  await says(page, "Divyam wins");
  await hold(page);
  await button(page, "Try again").press("Enter");
  await holds(page, "Y", "37607912018");
  await says(page, "Chef wins");
  assert.ok(await page.evaluate(() => document.activeElement.matches(".plot")), "the focus stays by the table");
});

test("Try again redoes both a cancelled verdict and its table", async (t) => {
  const page = await open(t, "game=chef-divyam", holdingJobs());
  await hold(page, "explain");
  await field(page, "X").fill("1000");
  await press(page, "Cancel");
  await says(page, "Cancelled");
  await hold(page);
  await press(page, "Try again");
  await says(page, "π(1000) = 168");
  assert.match(await caption(page), /Chef wins 0%/);
});

test("with the network off, slow work can be cancelled again and again", async (t) => {
  const before = (page) => Promise.all([countingReadyWorkers(page), holdingJobs().before(page)]);
  const page = await open(t, "game=chef-divyam&x=1e15&y=5000", { before });
  await page.waitForFunction(() => window.ready === 2);
  allowFailedLoads(page);
  await page.route("**", (route) => route.abort());
  for (const x of ["100", "1000"]) {
    await hold(page, "explain");
    await field(page, "X").fill("500");
    await press(page, "Cancel");
    await says(page, "Cancelled");
    // The first job never ends, so the spare must take over. With no spare left, the second is left to finish.
    await (x === "100" ? hold : release)(page);
    await field(page, "X").fill(x);
    await says(page, `π(${x}) =`);
    await captioned(page, "Chef wins 100%");
  }
});

test("files that are opened during a slow batch are both used", async (t) => {
  const page = await open(t, "game=chef-divyam&view=batch", holdingJobs());
  await hold(page, "solve");
  await field(page, "Judge input").fill("5 5");
  await button(page, "Cancel").waitFor();
  await hold(page);
  await openFile(page, "Judge input", "2\n1 2\n3 1\n");
  await openFile(page, "Your output", "Chef\nDivyam\n");
  await page.getByText("All right: 2 answers checked.").waitFor();
});

test("the result for one output never stands under another", async (t) => {
  const page = await open(t, "game=shakti&view=batch", holdingJobs());
  await openFile(page, "Your output", "Thankyou Shaktiman\n".repeat(2));
  await page.getByText("All right").waitFor();
  await hold(page, "check");
  await openFile(page, "Your output", "Sorry Shaktiman\n".repeat(2), "second.txt");
  await page.getByText("second.txt", { exact: true }).waitFor();
  assert.equal(await page.getByText("All right").count(), 0);
  await release(page);
  await page.getByText("2 of 2 answers wrong").waitFor();
});

test("a cancelled generation keeps the answers, and a download waits for one that runs", async (t) => {
  const page = await open(t, "game=dota&view=batch", holdingJobs("generate"));
  await press(page, "Random");
  assert.ok(await button(page, "Download input").isDisabled());
  await press(page, "Cancel");
  await says(page, "3 cases answered");
  assert.match(await page.getByRole("group", { name: "Answers", exact: true }).textContent(), /^Master Qiu\nGod Li/);
  await hold(page);
  await press(page, "Try again");
  assert.equal((await downloaded(page, "Download input")).text, generate("dota"));
});

test("a cancelled batch stays cancelled after a visit to another view", async (t) => {
  const page = await open(t, "game=dota&view=batch", holdingJobs());
  await hold(page, "solve");
  await field(page, "Judge input").fill("4 4");
  await press(page, "Cancel");
  await says(page, "Cancelled");
  await hold(page);
  await follow(page, "Explore");
  await says(page, "God Li wins");
  await follow(page, "Batch");
  await says(page, "Cancelled");
  await press(page, "Try again");
  await says(page, "1 case answered");
  assert.equal(await textOf(page), "4 4");
});

test("a text that is on its way survives a switch of game, and its answers are named for both", async (t) => {
  const page = await open(t, "game=dota&view=batch", holdingJobs("generate"));
  await field(page, "Cases").fill("7");
  await press(page, "Edge cases");
  await follow(page, "Chef and Divyam");
  await release(page);
  await says(page, "7 cases answered");
  assert.equal((await downloaded(page, "Download answers")).name, "dota-edge-seed1-cases7-as-chef-divyam.out");
});

test("a long text that arrives out of sight is not drawn whole", SLOW, async (t) => {
  const page = await open(t, "game=shakti&view=batch", { ...PHONE, ...holdingJobs() });
  const [input, lines] = [generate("shakti", { cases: 30_000 }), page.locator(".input .cm-line")];
  // Each leaves in the task that starts the work, and so before any of it is done.
  const leaveOn = (type) =>
    page.evaluate(
      (type) => addEventListener(type, () => document.querySelector(".tabs [href*=explore]").click(), { once: true }),
      type,
    );
  const comeBack = async () => {
    await says(page, "wins");
    await follow(page, "Batch");
    await says(page, "30,000 cases answered");
    assert.ok((await lines.count()) < 1000);
    assert.ok((await textOf(page)) === input);
    await press(page, "Sample");
  };
  await lines.first().waitFor();

  await leaveOn("change");
  await openFile(page, "Judge input", input);
  await comeBack();

  await hold(page, "generate");
  await field(page, "Cases").fill("30000");
  await press(page, "Random");
  await follow(page, "Explore");
  await release(page);
  await comeBack();

  await leaveOn("paste");
  await paste(page, input);
  await comeBack();

  // Scrolled out of sight is the same to the editor.
  await button(page, "Copy a test").evaluate((button) => button.scrollIntoView());
  await button(page, "Copy a test").focus();
  await page.evaluate(() => new Promise(requestAnimationFrame).then(() => new Promise(requestAnimationFrame)));
  await page.keyboard.press("ControlOrMeta+Z");
  await says(page, "30,000 cases answered");
  assert.ok((await lines.count()) < 1000);
});

test("answers, a list and a finding that are finished in another view are there on return", async (t) => {
  const page = await open(t, "game=dota&view=batch", holdingJobs());
  for (const [job, start, result] of [
    ["solve", () => paste(page, "2\n2 4\n4 4\n"), page.getByText("2 cases answered")],
    ["listCases", () => page.getByText("Case by case").click(), page.getByRole("link", { name: "Explain case 2" })],
    ["check", () => openFile(page, "Your output", "God Li\nGod Li\n"), page.getByText("1 of 2 answers wrong")],
  ]) {
    await hold(page, job);
    await start();
    await button(page, "Cancel").waitFor();
    await follow(page, "Explore");
    await release(page);
    await says(page, "wins");
    await page.goBack();
    await result.waitFor();
  }
});
