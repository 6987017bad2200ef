// Every Chromium test of the page in one process, so that they share one site, one browser and its tabs.
import { test } from "node:test";
import { pageFiles } from "../../scripts/test-files.mjs";

// The runner closes the browser once it has no test left, so the first one lasts until all the others are known.
const loading = Promise.all(pageFiles.map((file) => import(`../../${file}`)));
test("every file of tests loads", () => loading);
