// `npm run bench`: prints the tables of docs/performance.md. Every peer's answers are checked.
import { cpus } from "node:os";
import { ensurePackages, root } from "../scripts/toolchain.mjs";
import {
  lastReleaseRows,
  newProcessRows,
  primecountRows,
  responsivenessRows,
  sieveRows,
  wholeProcessRows,
} from "./cold.mjs";
import { boundedRows, countRows } from "./instances.mjs";
import { nativeRows } from "./native.mjs";
import { batchRows, otherRows, refusalRows, tableRows, valueRows } from "./warm.mjs";

/** @typedef {import("./measure.mjs").Row & { where: string }} PlacedRow */

/** @type {(value: number | undefined, digits: number) => string} */
const shown = (value, digits) => value?.toFixed(digits) ?? "";

/** @type {(row: PlacedRow) => string[]} */
const paired = ({ ours, other, ratio }) => [shown(ours, 1), shown(other, 1), shown(ratio, 2)];

/** @type {{ table: PlacedRow["table"], title: string, names: string[], cells: (row: PlacedRow) => (string | undefined)[] }[]} */
const TABLES = [
  {
    table: "peers",
    title: "Beside other programs",
    names: ["Peer", "Ours, ms", "Peer, ms", "Times as fast"],
    cells: (row) => [row.beside, ...paired(row)],
  },
  { table: "threads", title: "Two threads", names: ["Two, ms", "One, ms", "Times as fast"], cells: paired },
  {
    table: "scaling",
    title: "Scaling",
    names: ["Beside", "This, ms", "That, ms", "Times as long"],
    cells: (row) => [row.beside, ...paired(row)],
  },
  { table: "latency", title: "Latency", names: ["ms"], cells: ({ ours }) => [shown(ours, 1)] },
];

/** @type {PlacedRow[]} */
const rows = [];

/** @type {(where: string, ...parts: (() => Promise<import("./measure.mjs").Row[]>)[]) => Promise<void>} */
const measure = async (where, ...parts) => {
  console.error(`Measuring: ${where}`);
  for (const part of parts) rows.push(...(await part()).map((row) => ({ ...row, where })));
};

/** @type {(cells: (string | undefined)[]) => void} */
const printLine = (cells) => console.log(`| ${cells.join(" | ")} |`);

function printTables() {
  for (const { table, title, names, cells } of TABLES) {
    console.log(`\n## ${title}\n`);
    printLine(["Where", "Work", ...names, "Goal"]);
    printLine(["---", "---", ...names.map((name) => (["Peer", "Beside"].includes(name) ? "---" : "--:")), "---"]);
    for (const row of rows.filter((each) => each.table === table))
      printLine([row.where, row.work, ...cells(row), row.isMissed ? `${row.goal}, **missed**` : row.goal]);
  }
}

ensurePackages(root);
// These import npm packages, so they load only once those are installed.
const { findChromium, launchChromium } = await import("../scripts/browsers.mjs");
const { pageRows } = await import("./page.mjs");

console.log(`${cpus().length} cores of ${cpus()[0].model.trim()}, Node ${process.versions.node}`);
// The rows that start processes come first, while this one is small and quick to fork.
await measure("Whole process", wholeProcessRows);
await measure("New process", newProcessRows, primecountRows, lastReleaseRows, responsivenessRows);
await measure("Native", nativeRows);
await measure("New instance", sieveRows, countRows);
await measure("`countLimit: 0`", boundedRows);
await measure("Warm", batchRows, tableRows, refusalRows, valueRows, otherRows);
if (await findChromium()) {
  const browser = await launchChromium();
  await measure(`Chromium ${browser.version().split(".")[0]}`, () => pageRows(browser));
  await browser.close();
} else {
  console.log("Chromium: not run, because it is not installed.");
}
printTables();
