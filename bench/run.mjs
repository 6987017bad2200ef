// `npm run bench`: prints the tables of docs/performance.md, each with a column of goals. Every peer's answers are checked.
import { cpus } from "node:os";
import { ensurePackages, root } from "../scripts/toolchain.mjs";
import { newProcessRows, primecountRows, responsivenessRows, sieveRows, wholeProcessRows } from "./cold.mjs";
import { boundedRows, countRows } from "./instances.mjs";
import { nativeRows } from "./native.mjs";
import { batchRows, otherRows, refusalRows, tableRows, valueRows } from "./warm.mjs";

/** @type {(value: number | undefined, digits: number) => string} */
const shown = (value, digits) => (value === undefined || Number.isNaN(value) ? "" : value.toFixed(digits));

/** @type {(title: string, rows: import("./measure.mjs").Row[]) => void} */
const print = (title, rows) => {
  console.log(`\n### ${title}\n\n| Work | Beside | Ours, ms | Peer, ms | Ratio | Goal |\n|---|---|--:|--:|--:|---|`);
  for (const { work, beside, ours, peer, ratio, goal, met } of rows) {
    console.log(
      `| ${[work, beside, shown(ours, 1), shown(peer, 1), shown(ratio, 2), met === false ? `${goal}, **missed**` : goal].join(" | ")} |`,
    );
  }
};

ensurePackages(root);
// These import npm packages, so they load only once those are installed.
const { findChromium, launchChromium } = await import("../scripts/browsers.mjs");
const { pageRows } = await import("./page.mjs");

console.log(`${cpus().length} cores of ${cpus()[0].model.trim()}, Node ${process.versions.node}`);
// The rows that start processes come first, while this one is small and quick to fork.
print("Whole process", await wholeProcessRows());
print("Cold, timed inside a new process", await newProcessRows());
print("Prime counts, each in a new process", [...(await primecountRows()), ...(await responsivenessRows())]);
print("Native, from a dependent crate", await nativeRows());
print("A new instance", [...(await sieveRows()), ...(await countRows())]);
print("With countLimit 0, on a new instance", await boundedRows());
print("Warm, in Node", [
  ...(await batchRows()),
  ...(await tableRows()),
  ...(await refusalRows()),
  ...(await valueRows()),
  ...(await otherRows()),
]);
if (await findChromium()) {
  const browser = await launchChromium();
  print(`In Chromium ${browser.version().split(".")[0]}`, await pageRows(browser));
  await browser.close();
} else {
  console.log("\nChromium: not run, because it is not installed.");
}
