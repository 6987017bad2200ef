// Adds files to a user's folder: all of them or none, and never over one that is there.
import { lstatSync, mkdtempSync, renameSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { setImmediate } from "node:timers/promises";
import { atEnd } from "./cleanup.js";
import { quoted } from "./text.js";

/** Starts the name of the folder that holds the files until all are written. It is hidden, so no set includes it. */
export const UNFINISHED = ".prime-games-unfinished-";

export async function addFiles(folder: string, files: [name: string, content: string | Uint8Array][]): Promise<void> {
  const moved: string[] = [];
  const unfinished = mkdtempSync(join(folder, UNFINISHED));
  const undo = atEnd(() => {
    for (const path of [unfinished, ...moved]) rmSync(path, { recursive: true, force: true });
  });
  try {
    for (const [name, content] of files) {
      writeFileSync(join(unfinished, name), content);
      // Ctrl-C is heard here, and not in the loop below.
      await setImmediate();
    }
    for (const [name] of files) {
      if (lstatSync(join(folder, name), { throwIfNoEntry: false })) throw new Error(`${quoted(name)} is there already`);
      renameSync(join(unfinished, name), join(folder, name));
      moved.push(join(folder, name));
    }
    moved.length = 0;
  } finally {
    undo();
  }
}
