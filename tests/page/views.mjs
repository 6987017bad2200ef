// Moving about one page, and reading its link and its paper.
import { becomes, keysOf } from "./browser.mjs";

/** Opens another link in the same page, which costs far less than a new one. */
export async function visit(page, fragment) {
  await page.goto(new URL(`#${fragment}`, page.url()).href);
  await page.evaluate(() => scrollTo(0, 0));
  await page.getByRole("status").locator("p").first().waitFor();
}

/** Waits until the link has these keys. It is written late during a burst of changes. */
export const linked = (page, keys) =>
  becomes(() => Object.fromEntries(Object.keys(keys).map((key) => [key, keysOf(page)[key]])), keys);

/** Waits until what a draw left for the next frame has been done. */
export const nextFrame = (page) => page.evaluate(() => new Promise(requestAnimationFrame));

/** On A4, on Letter, and in landscape. */
export async function sheetsOf(page) {
  const counts = [];
  for (const paper of [{ format: "A4" }, { format: "Letter" }, { format: "Letter", landscape: true }])
    counts.push((await page.pdf(paper)).toString("latin1").match(/\/Type \/Page\b/g).length);
  return counts;
}

export async function showAs(page, media) {
  await page.emulateMedia({ media });
  await page.waitForFunction((isPrint) => Boolean(document.querySelector(".printing")) === isPrint, media === "print");
}
