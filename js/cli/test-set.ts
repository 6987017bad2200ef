// The tests of a folder: each NAME.in, and the NAME.ans or NAME.out beside it.
import { type Dirent, readdirSync, realpathSync } from "node:fs";
import { join, sep } from "node:path";
import { causeOf, UsageError } from "./failure.js";
import { cannotRead, isFolder, readWhole, statsOf } from "./files.js";
import { say } from "./output.js";
import { nameOf, quoted } from "./text.js";

/** The files that share a path but for its ending. */
export interface TestFiles {
  stem: string;
  inputs: string[];
  answers: string[];
}

export const isInputName = (path: string): boolean => /\.in$/i.test(path);
const isAnswersName = (path: string): boolean => /\.(ans|out)$/i.test(path);

/** Where a Kattis package keeps the files that test its validators. */
const WRONG_BY_DESIGN = /^invalid_(input|answer|output)s?$/;

/** Hidden files are a tool's, such as the "._1.in" that macOS puts in an archive. */
function entriesOf(folder: string, seen: Set<string>): Dirent[] {
  try {
    const real = realpathSync(folder);
    if (seen.has(real)) return [];
    seen.add(real);
    return readdirSync(folder, { withFileTypes: true }).filter(({ name }) => !name.startsWith("."));
  } catch (error) {
    throw cannotRead(folder, causeOf(error));
  }
}

/** Links may cross, which `readdir` cannot follow by itself. Each folder is read once, by its own name if it can be. */
function filesBelow(top: string): string[] {
  const [files, folders, links, seen]: [string[], string[], string[], Set<string>] = [[], [top], [], new Set()];
  for (let folder = folders.pop(); folder !== undefined; folder = folders.pop() ?? links.shift()) {
    for (const entry of entriesOf(folder, seen)) {
      const path = join(folder, entry.name);
      if (!isFolder(path)) files.push(path);
      else if (!WRONG_BY_DESIGN.test(entry.name)) (entry.isSymbolicLink() ? links : folders).push(path);
      else if (!seen.has(realpathSync(path))) {
        seen.add(realpathSync(path));
        say(`note: ${nameOf(path)} is passed over, since its files are wrong by design.`);
      }
    }
  }
  return files;
}

/** In natural order: 2 comes before 10, and letter case comes last. */
export function testsIn(folder: string): TestFiles[] {
  const tests = new Map<string, TestFiles>();
  for (const path of filesBelow(folder).sort()) {
    if (!isInputName(path) && !isAnswersName(path)) continue;
    const stem = path.replace(/\.\w+$/, "");
    const test = tests.get(stem) ?? { stem, inputs: [], answers: [] };
    (isInputName(path) ? test.inputs : test.answers).push(path);
    tests.set(stem, test);
  }
  if (![...tests.values()].some(({ inputs }) => inputs.length > 0))
    throw new UsageError(`There is no .in file in ${quoted(folder)} or below it.`);
  const { compare } = new Intl.Collator("en", { numeric: true });
  // A tab comes before any character of a name, which keeps a folder's tests together.
  const key = ({ stem }: TestFiles): string => stem.replaceAll(sep, "\t");
  return [...tests.values()].sort((a, b) => compare(key(a), key(b)));
}

/** Nobody writes to a named pipe that merely lies in a folder, so reading it would never end. */
export async function readFromSet(path: string): Promise<Buffer> {
  if (statsOf(path)?.isFile() === false) throw cannotRead(path, "it is a pipe or a device, and not a plain file");
  return readWhole(path);
}
