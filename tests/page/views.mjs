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

export async function sheetsOf(page, format) {
  const pdf = await page.pdf({ format });
  return pdf.toString("latin1").match(/\/Type \/Page\b/g).length;
}

export async function showAs(page, media) {
  await page.emulateMedia({ media });
  await page.waitForFunction((isPrint) => Boolean(document.querySelector(".printing")) === isPrint, media === "print");
}
