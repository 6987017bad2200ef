// Putting text into Batch's editors, and getting it out.
import assert from "node:assert/strict";
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { temporaryFolder } from "../support.mjs";
import { becomes, clipboardOf, downloaded, field, press, settled } from "./browser.mjs";

export const openFile = (page, box, content, name = "cases.txt") =>
  page.getByLabel(`Open a file: ${box}`).setInputFiles({ name, mimeType: "text/plain", buffer: Buffer.from(content) });

/** The editor draws only the lines in view, so the whole input is read by downloading it. */
export const textOf = async (page) => (await downloaded(page, "Download input")).text;

export const editorOf = (page, box) => page.locator(".editor").filter({ has: field(page, box) });

export async function paste(page, text, box = "Judge input") {
  await page.evaluate((text) => navigator.clipboard.writeText(text), text);
  await field(page, box).press("ControlOrMeta+V");
}

/** Enters the box afresh, as on a return from another window, which selects the output that is there. */
export async function pasteOutput(page, text) {
  await field(page, "Your output").blur();
  await paste(page, text, "Your output");
}

export async function drop(page, target, data) {
  const session = await page.context().newCDPSession(page);
  const { x, y } = await target.boundingBox();
  for (const type of ["dragEnter", "dragOver", "drop"])
    await session.send("Input.dispatchDragEvent", {
      type,
      x: x + 3,
      y: y + 12,
      data: { items: [], dragOperationsMask: 1, ...data },
    });
}

/** Files on disk, from their names and their texts, to be dropped. */
export function filesOf(texts) {
  const folder = temporaryFolder();
  for (const [name, text] of Object.entries(texts)) writeFileSync(join(folder, name), text);
  return { files: Object.keys(texts).map((name) => join(folder, name)) };
}

export async function typeOver(page, text) {
  await field(page, "Judge input").press("ControlOrMeta+A");
  await page.keyboard.type(text);
}

export async function copyTest(page, act = () => press(page, "Copy a test")) {
  await page.evaluate(() => navigator.clipboard.writeText(""));
  await act();
  await becomes(async () => /^\d{3}\n/.test(await clipboardOf(page)), true);
  await settled(page);
  const input = await clipboardOf(page);
  assert.ok(input.length < 4000);
  return input;
}
