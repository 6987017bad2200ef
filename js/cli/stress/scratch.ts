// Files in the system's temporary folder.
import { fstatSync, mkdtempSync, openSync, rmSync, writeFileSync, writeSync } from "node:fs";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import { atEnd } from "../cleanup.js";
import { causeOf, UsageError } from "../failure.js";
import { quoted } from "../text.js";

type Files = Record<string, string | Uint8Array>;

export function temporaryFolderFault(cause: string): UsageError {
  const variable = process.platform === "win32" ? "TEMP" : "TMPDIR";
  return new UsageError(`Cannot use the temporary folder ${quoted(tmpdir())}: ${cause}. Set ${variable} to another.`);
}

function attempt<T>(work: () => T): T {
  try {
    return work();
  } catch (error) {
    throw temporaryFolderFault(causeOf(error));
  }
}

export function addToScratch(folder: string, files: Files): void {
  for (const [name, content] of Object.entries(files)) attempt(() => writeFileSync(join(folder, name), content));
}

export const openInScratch = (folder: string, name: string, flags: string): number =>
  attempt(() => openSync(join(folder, name), flags));

/** Writes the files into a new folder, which is removed by the function that comes with it, or when the command ends. */
export function writeScratch(files: Files): [string, () => void] {
  const folder = attempt(() => mkdtempSync(resolve(tmpdir(), "prime-games-")));
  const remove = atEnd(() => rmSync(folder, { recursive: true, force: true, maxRetries: 3 }));
  addToScratch(folder, files);
  return [folder, remove];
}

/** Writes a file that outlasts the command, and returns its path. */
export function keep(name: string, content: string | Uint8Array): string {
  const folder = attempt(() => mkdtempSync(resolve(tmpdir(), "prime-games-")));
  try {
    addToScratch(folder, { [name]: content });
  } catch (error) {
    rmSync(folder, { recursive: true });
    throw error;
  }
  return join(folder, name);
}

/** More than a file system leaves unused when it refuses a write. */
const PROBE = Buffer.alloc(1 << 16);

/**
 * Few programs notice that a write failed, so a full disk is found by writing on where they stopped, which spoils
 * the files. One that does notice may have freed the space again, and then only what it `said` tells.
 */
export function faultOfDisk(descriptors: number[], said = ""): UsageError | undefined {
  const [cause] = /No space left on device|Disk quota exceeded/i.exec(said) ?? [];
  if (cause) return temporaryFolderFault(cause.toLowerCase());
  try {
    for (const descriptor of descriptors)
      for (let left = PROBE.length; left > 0; )
        left -= writeSync(descriptor, PROBE, 0, left, fstatSync(descriptor).size);
  } catch (error) {
    return temporaryFolderFault(causeOf(error));
  }
}
