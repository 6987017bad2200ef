// The page's one count: it is in every view, only the user ends it, and no close call is left without a way on.
import assert from "node:assert/strict";
import { test } from "node:test";
import { explain } from "../../pkg/index.js";
import { SLOW } from "../slow.mjs";
import {
  becomes,
  button,
  downloaded,
  field,
  follow,
  holds,
  inSight,
  open,
  PHONE,
  press,
  says,
  violationsOf,
} from "./browser.mjs";
import { COUNTED, linkOf, OTHER_COUNTED, steerCounts } from "./counting.mjs";
import { openFile } from "./editor.mjs";
import { caption } from "./table.mjs";

const [X, COUNT] = COUNTED;
const [OTHER_X, OTHER_COUNT] = OTHER_COUNTED;

const openSteered = (t, link, areLong, device) =>
  open(t, link, { ...device, before: (page) => page.addInitScript(steerCounts, areLong) });
const steer = (page, change) => page.evaluate((change) => void Object.assign(window, change), change);
const resume = (page) => page.evaluate(() => window.resume());

const offer = (page) => page.getByRole("button", { name: /^Count.*\d/ });
const barOf = (page, x) => page.getByRole("progressbar", { name: x.toLocaleString("en-US") });
const hasFocus = (locator) => becomes(() => locator.evaluate((element) => element === document.activeElement), true);

/** It then runs until `resume`. */
async function startPaused(page, x) {
  await offer(page).waitFor();
  await steer(page, { isPaused: true });
  await offer(page).press("Enter");
  await barOf(page, x).waitFor();
}

async function typeCase(page, [x, y]) {
  await field(page, "X").fill(`${x}`);
  await field(page, "Y").fill(`${y}`);
}

test("a count goes on in every view and past other close calls, and then decides its case and its table", async (t) => {
  const page = await openSteered(t, linkOf(COUNTED), true, PHONE);
  await inSight(offer(page));
  await startPaused(page, X);

  await field(page, "X").fill(`${X + 10n ** 6n}`);
  await says(page, "Too close to call");
  assert.equal(await offer(page).count(), 0, "the running count serves a neighbour");
  await typeCase(page, OTHER_COUNTED);
  await field(page, "X").fill("1000");
  await says(page, "Chef wins");

  for (const name of ["Learn", "Play", "Batch", "God Li and Master Qiu", "Chef and Divyam", "Explore"]) {
    await follow(page, name);
    await inSight(barOf(page, X));
    await inSight(button(page, "Cancel"));
  }
  assert.deepEqual(await violationsOf(page, ".count-bar"), []);

  await typeCase(page, COUNTED);
  await resume(page);
  await says(page, `= ${COUNT}`);
  await barOf(page, X).waitFor({ state: "detached" });
  await becomes(async () => /Chef wins \d/.test(await caption(page)) && !/Grey/.test(await caption(page)), true);
  await field(page, "X").fill(`${X + 10n ** 6n}`);
  await says(page, "Divyam wins");
});

test("Cancel takes the focus and gives the same offer back, and another count takes the place of the first", async (t) => {
  const page = await openSteered(t, linkOf(COUNTED), true);
  const label = await offer(page).textContent();
  await startPaused(page, X);
  await hasFocus(button(page, "Cancel"));
  await page.keyboard.press("Enter");
  await hasFocus(offer(page));
  assert.equal(await offer(page).textContent(), label);

  // A neighbour that waited for it is left with an offer too, and nothing starts by itself.
  await startPaused(page, X);
  await field(page, "X").fill(`${X + 1000n}`);
  await says(page, "Too close to call");
  await press(page, "Cancel");
  assert.equal(await offer(page).textContent(), label);
  assert.equal(await page.getByRole("progressbar").count(), 0);
});

test("a far close call is offered during a count, and asking for it ends the first", async (t) => {
  const far = [10n ** 18n, 24739954287740860n];
  const page = await openSteered(t, linkOf(COUNTED), true);
  await startPaused(page, X);
  await typeCase(page, far);
  await offer(page).waitFor();
  assert.equal(await barOf(page, X).count(), 1);
  await startPaused(page, far[0]);
  assert.equal(await barOf(page, X).count(), 0);
  await page.goBack();
  await page.goBack();
  await holds(page, "X", `${X}`);
  await barOf(page, far[0]).waitFor();
  await press(page, "Cancel");
  await offer(page).waitFor();
});

test("a short count needs no button, finds the boundary, and decides close calls at any distance", SLOW, async (t) => {
  const page = await openSteered(t, `game=chef-divyam&x=${X}&y=5`, false);
  await press(page, "Jump to the boundary");
  await holds(page, "Y", `${COUNT}`);
  for (const [distance, winner] of [
    [1000n, "Divyam"],
    [-5_000_000n, "Chef"],
    [10_000_000n, "Divyam"],
  ]) {
    await field(page, "X").fill(`${X + distance}`);
    await says(page, `${winner} wins`);
  }
  await becomes(async () => /Grey/.test(await caption(page)), false);
});

test("a jump that takes a long count is offered, with a way that takes none", SLOW, async (t) => {
  const page = await openSteered(t, `game=chef-divyam&x=${X}&y=5`, true);
  await press(page, "Jump to the boundary");
  await press(page, "Only go near it");
  await holds(page, "Y", `${explain("chef-divyam", X, 1).primeCount.high}`);
  await field(page, "Y").fill("5");
  await press(page, "Jump to the boundary");
  await offer(page).click();
  await holds(page, "Y", `${COUNT}`);
});

test("Batch's count outlasts its text, and its answers are checked and listed with no second count", async (t) => {
  const page = await openSteered(t, "game=chef-divyam&view=batch", true);
  const input = `5 5\n${OTHER_X} ${OTHER_COUNT}\n${OTHER_X} ${OTHER_COUNT - 1n}\n`;
  await openFile(page, "Judge input", input);
  await startPaused(page, OTHER_X);
  await press(page, "Sample");
  await says(page, "3 cases answered");
  await barOf(page, OTHER_X).waitFor();

  await openFile(page, "Judge input", input);
  await openFile(page, "Your output", "Chef\nChef\nChef\n");
  await says(page, "2 close calls");
  await steer(page, { jobs: [] });
  await resume(page);
  await says(page, "1 of 3 answers wrong");
  const jobs = await page.evaluate(() => window.jobs);
  assert.ok(!jobs.includes("solve") && !jobs.includes("check"), `${jobs}`);

  await steer(page, { hasSentChunk: false });
  await page.getByText("Case by case").click();
  await page.getByRole("link", { name: "Explain case 2" }).waitFor();
  assert.match((await downloaded(page, "Download table")).text, /5,5,Chef\r?\n.*,Chef\r?\n.*,Divyam\r?\n$/);
  assert.equal(await page.evaluate(() => window.hasSentChunk), false);
});

test("a link to a count of minutes waits for a button, and then shows the time left", SLOW, async (t) => {
  const page = await open(t, "game=chef-divyam&x=2^64-1&y=425656284035217743", PHONE);
  await offer(page).tap();
  await inSight(page.getByText(/^\d+ (s|min|h) left$/));
  assert.ok((await page.getByRole("progressbar").evaluate((bar) => bar.value)) > 0);
  await button(page, "Cancel").tap();
  await inSight(offer(page));
});
