// Every Chromium test of the page in one process, so that they share one site, one browser and its tabs.
import { basename } from "node:path";
import { test } from "node:test";
import { pageFiles } from "../../scripts/test-files.mjs";
import { IS_QUICK } from "../slow.mjs";

// A test in a browser takes over a second of processor time. So `npm test` has the main file of each view, and leaves
// these to `test:all`.
const SLOW_FILES = [
  "batch-origin.test.mjs",
  "batch-steps.test.mjs",
  "editor.test.mjs",
  "frame.test.mjs",
  "history.test.mjs",
  "map.test.mjs",
  "seen.test.mjs",
  "steady.test.mjs",
  "translation.test.mjs",
  "work.test.mjs",
];

const leftOut = pageFiles.filter((file) => IS_QUICK && SLOW_FILES.includes(basename(file)));
const files = pageFiles.filter((file) => !leftOut.includes(file));

// The runner closes the browser once it has no test left, so the first one lasts until all the others are known.
const loading = Promise.all(files.map((file) => import(`../../${file}`)));
test("every file of tests loads", async (t) => {
  for (const file of leftOut) t.diagnostic(`Left to test:all: ${file}`);
  await loading;
});
