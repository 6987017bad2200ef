// `solve` on a folder: writes the answers that a test set lacks.
import { basename, dirname } from "node:path";
import type { GameId } from "prime-games";
import { type Options, solveCounting } from "./counting.js";
import { causeOf, EXIT, raiseStatus, UsageError } from "./failure.js";
import { addFiles } from "./new-files.js";
import { print, say, sayNotes } from "./output.js";
import { showProgress } from "./progress.js";
import { unreadable } from "./reading.js";
import { readFromSet, type TestFiles, testsIn } from "./test-set.js";
import { nameOf, plural, quoted } from "./text.js";

async function answersFor(game: GameId, { inputs: [path, twin] }: TestFiles, options: Options) {
  try {
    if (twin) throw new UsageError(`${nameOf(path)} and ${nameOf(twin)} would share their answers. Rename one.`);
    const { output, notes } = await solveCounting(game, await readFromSet(path), options);
    sayNotes(notes, nameOf(path));
    return output;
  } catch (error) {
    say(unreadable(path, error).message);
    raiseStatus(EXIT.badInput);
  }
}

export async function solveSet(game: GameId, folder: string, options: Options): Promise<void> {
  const tests = testsIn(folder).filter(({ inputs }) => inputs.length > 0);
  const lacking = tests.filter(({ answers }) => answers.length === 0);
  let written = 0;
  for (const [i, test] of lacking.entries()) {
    showProgress(`Solving ${i + 1} of ${lacking.length}: ${nameOf(test.inputs[0])}`);
    const path = `${test.stem}.ans`;
    const answers = await answersFor(game, test, options);
    if (!answers) continue;
    await addFiles(dirname(path), [[basename(path), answers]]).catch((error) => {
      throw new UsageError(`Cannot write ${quoted(path)}: ${causeOf(error)}.`);
    });
    written++;
  }
  const kept = tests.length - lacking.length;
  const refused = lacking.length - written;
  const sentences = [`Wrote answers for ${written} of ${plural(tests.length, "input")}.`];
  if (kept > 0) sentences.push(`${kept} had answers already.`);
  if (refused > 0) sentences.push(`${refused} could not be answered.`);
  print(`${sentences.join(" ")}\n`);
}
