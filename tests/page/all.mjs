// Every Chromium test of the page in one process, so that they share one site, one browser and its tabs.
import { readdirSync } from "node:fs";
import { test } from "node:test";

const files = readdirSync(new URL(".", import.meta.url)).filter(
  (name) => name.endsWith(".test.mjs") && name !== "engines.test.mjs",
);

// The runner closes the browser once it has no test left, so the first one lasts until all the others are known.
const loading = Promise.all(files.map((name) => import(`./${name}`)));
test("every file of tests loads", () => loading);
