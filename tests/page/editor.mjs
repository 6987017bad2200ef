// Putting text into Batch's editors, and getting it out.
import { downloaded, field } from "./browser.mjs";

export const openFile = (page, box, content, name = "cases.txt") =>
  page.getByLabel(`Open a file: ${box}`).setInputFiles({ name, mimeType: "text/plain", buffer: Buffer.from(content) });

/** The editor draws only the lines in view, so the whole input is read by downloading it. */
export const textOf = async (page) => (await downloaded(page, "Download input")).text;

export async function paste(page, text) {
  await page.evaluate((text) => navigator.clipboard.writeText(text), text);
  await field(page, "Judge input").press("ControlOrMeta+V");
}

export async function typeOver(page, text) {
  await field(page, "Judge input").press("ControlOrMeta+A");
  await page.keyboard.type(text);
}
