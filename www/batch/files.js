// The ways in which files reach Batch: picked, dropped or pasted.
import { contentOfFile } from "./bytes.js";
import { fill } from "./state.js";

/** @typedef {import("./state.js").Box} Box */

const MOST_NAMED = 3;

/** @returns {boolean} */
export const isInBatch = () => document.querySelector(".batch") !== null;

/** @type {(box: Box, file: File, note?: string) => void} */
export const openFile = (box, file, note) =>
  fill(box, `Opening ${file.name}…`, ({ signal }) => contentOfFile(file, note, signal));

/** @type {(file: File) => boolean} */
const isNamedAsOutput = ({ name }) => /(^|[^a-z])(out|output|ans|answers?)($|[^a-z])/i.test(name);

/** @type {(opened: File, others: File[]) => string} */
const leftOut = (opened, others) => {
  const names = others.slice(0, MOST_NAMED).map(({ name }) => name);
  if (others.length > MOST_NAMED) names.push(`${others.length - MOST_NAMED} more`);
  return `A box takes one file at a time, so ${opened.name} was opened, and not ${names.join(" or ")}.`;
};

/** @type {(event: Event, list: FileList | undefined) => void} */
const takeFiles = (event, list) => {
  const files = Array.from(list ?? []);
  if (files.length === 0 || !isInBatch()) return;
  event.preventDefault();
  event.stopPropagation();
  const [first, ...others] = files;
  const box = event.target instanceof Element && event.target.closest(".output") ? "output" : "input";
  if (files.length === 2 && files.filter(isNamedAsOutput).length === 1)
    for (const file of files) openFile(isNamedAsOutput(file) ? "output" : "input", file);
  else openFile(box, first, others.length > 0 ? leftOut(first, others) : undefined);
};

// A file that misses the editor must not make the browser leave the page.
addEventListener(
  "dragover",
  (event) => isInBatch() && event.dataTransfer?.types.includes("Files") && event.preventDefault(),
);
addEventListener("drop", (event) => takeFiles(event, event.dataTransfer?.files), { capture: true });

// A spreadsheet copies its cells as a picture too, so text comes first.
addEventListener(
  "paste",
  (event) => event.clipboardData?.types.includes("text/plain") || takeFiles(event, event.clipboardData?.files),
  { capture: true },
);
