// Files in the system's temporary folder.
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { join, resolve } from "node:path";
import { causeOf, UsageError } from "../failure.js";
import { atEnd } from "./cleanup.js";

/** Writes the files into a new folder, and returns its path. */
export function writeTemporary(files: Record<string, string | Uint8Array>): string {
  const parent: string = require("node:os").tmpdir();
  let folder: string | undefined;
  try {
    folder = mkdtempSync(resolve(parent, "prime-games-"));
    for (const [name, content] of Object.entries(files)) writeFileSync(join(folder, name), content);
    return folder;
  } catch (error) {
    if (folder) rmSync(folder, { recursive: true });
    const variable = process.platform === "win32" ? "TEMP" : "TMPDIR";
    const problem = `Cannot write to the temporary folder ${JSON.stringify(parent)}: ${causeOf(error)}.`;
    throw new UsageError(`${problem} Set ${variable} to a folder that can be written.`);
  }
}

/** As `writeTemporary`, but the folder is removed by the function that comes with it, or when the command ends. */
export function writeScratch(files: Record<string, string | Uint8Array>): [string, () => void] {
  const folder = writeTemporary(files);
  return [folder, atEnd(() => rmSync(folder, { recursive: true, force: true, maxRetries: 3 }))];
}
