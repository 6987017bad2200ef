// The files of a test set: each NAME.in, and the NAME.ans or NAME.out beside it.
import { readdirSync, realpathSync } from "node:fs";
import { join } from "node:path";
import { causeOf, UsageError } from "./failure.js";
import { isFolder } from "./files.js";

export const isInputName = (path: string): boolean => /\.in$/i.test(path);
export const isAnswersName = (path: string): boolean => /\.(ans|out)$/i.test(path);
export const stemOf = (path: string): string => path.replace(/\.\w+$/, "");

/** `above` holds the real paths of the folders that led here, since a link may lead back to one. */
function filesBelow(folder: string, above: string[], compare: (a: string, b: string) => number): string[] {
  let real: string;
  let names: string[];
  try {
    [real, names] = [realpathSync(folder), readdirSync(folder)];
  } catch (error) {
    throw new UsageError(`Cannot read ${JSON.stringify(folder)}: ${causeOf(error)}.`);
  }
  if (above.includes(real)) return [];
  // Hidden files are a tool's, such as the "._1.in" that macOS puts in an archive.
  return names
    .filter((name) => !name.startsWith("."))
    .sort((a, b) => compare(stemOf(a), stemOf(b)) || compare(a, b))
    .map((name) => join(folder, name))
    .flatMap((path) => (isFolder(path) ? filesBelow(path, [...above, real], compare) : [path]));
}

/** Every file in a folder and below it, in natural order: 2 comes before 10, and letter case comes last. */
export function filesOfSet(folder: string): string[] {
  const files = filesBelow(folder, [], new Intl.Collator("en", { numeric: true }).compare);
  if (files.some(isInputName)) return files;
  throw new UsageError(`There is no .in file in ${JSON.stringify(folder)} or below it.`);
}
