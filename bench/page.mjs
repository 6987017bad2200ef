// Rows in the browser: the batch rows again, and how long a million lines block the page.
import { host } from "../scripts/static-host.mjs";
import { root } from "../scripts/toolchain.mjs";
import { alone, judgeInput } from "./measure.mjs";

/** @type {(page: import("playwright-core").Page) => Promise<number>} */
const longestStall = async (page) => {
  await page.reload();
  await page.evaluate(
    (text) => navigator.clipboard.writeText(text),
    new TextDecoder().decode(judgeInput("chef-divyam", 1e6)),
  );
  const watch = await page.evaluateHandle(() => {
    const watch = { last: performance.now(), longest: 0 };
    setInterval(() =>
      Object.assign(watch, {
        longest: Math.max(watch.longest, performance.now() - watch.last),
        last: performance.now(),
      }),
    );
    return watch;
  });
  await page.getByRole("textbox", { name: "Judge input" }).press("ControlOrMeta+V");
  await page.getByText("1,000,000 cases answered").waitFor();
  await page.getByRole("group", { name: "Cases" }).waitFor();
  return (await watch.jsonValue()).longest;
};

/** @type {(browser: import("playwright-core").Browser) => Promise<import("./measure.mjs").Row[]>} */
export const pageRows = async (browser) => {
  const page = await browser.newPage({ permissions: ["clipboard-read", "clipboard-write"] });
  const site = await host(root);
  await page.goto(`${site}www/#game=chef-divyam&view=batch`);
  await page.getByRole("group", { name: "Cases" }).waitFor();
  const rows = await page.evaluate(async (module) => (await import(module)).batchRows(), `${site}bench/warm.mjs`);
  return [...rows, await alone("The longest stall of the page, pasting 10^6 lines", 200, 5, () => longestStall(page))];
};
