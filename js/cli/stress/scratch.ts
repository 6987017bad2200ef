// Files in the system's temporary folder.
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { causeOf, UsageError } from "../failure.js";

/** Writes the files into a new folder, and returns its path. */
export function writeTemporary(files: Record<string, string | Uint8Array>): string {
  const parent: string = require("node:os").tmpdir();
  let folder: string | undefined;
  try {
    folder = mkdtempSync(join(parent, "prime-games-"));
    for (const [name, content] of Object.entries(files)) writeFileSync(join(folder, name), content);
    return folder;
  } catch (error) {
    if (folder) rmSync(folder, { recursive: true });
    const variable = process.platform === "win32" ? "TEMP" : "TMPDIR";
    const problem = `Cannot write to the temporary folder ${JSON.stringify(parent)}: ${causeOf(error)}.`;
    throw new UsageError(`${problem} Set ${variable} to a folder that can be written.`);
  }
}
