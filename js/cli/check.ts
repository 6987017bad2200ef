import type { GameInfo, Report } from "prime-games";
import { audit } from "./audit.js";
import { type Command, gameOf, misuseOf } from "./command.js";
import { checkCounting, type Options } from "./counting.js";
import { EXIT, UsageError } from "./failure.js";
import { isFolder, readWhole, statsOf } from "./files.js";
import { describeCause, describeCount, describeMismatch, describePattern, worthListing } from "./findings.js";
import { print, printJson, sayNotes } from "./output.js";
import { naming, READING_FLAGS, readOptionsOf } from "./reading.js";
import { nameOf, quoted } from "./text.js";

function describeWrong(game: GameInfo, findings: Report): string {
  const [{ mistaken, smallest, pattern }, mismatches] = [findings, worthListing(findings)];
  const lead = pattern ? "The smallest wrong case that fits it" : "The smallest wrong case";
  return [
    ...mismatches.map((mismatch) => describeMismatch(game, mismatch)),
    describeCount(findings, mistaken > mismatches.length ? `; the first ${mismatches.length} are listed` : ""),
    describePattern(findings),
    smallest && mistaken > 1 ? `${lead}:\n${describeMismatch(game, smallest)}` : "",
  ].join("");
}

async function checkFile(game: GameInfo, paths: string[], options: Options, isJson: boolean): Promise<void> {
  if (paths.every((path) => path === "-")) throw new UsageError("Only one of the two files can be standard input.");
  const [input, answers] = [await readWhole(paths[0]), await readWhole(paths[1])];
  const names = { input: nameOf(paths[0]), answers: nameOf(paths[1]) };
  const findings = await checkCounting(game.id, input, answers, options).catch((error) => {
    throw naming(names.input, error);
  });
  process.exitCode = findings.ok ? EXIT.success : EXIT.wrongAnswers;
  if (isJson) return printJson(findings);
  print(describeCause(game, findings, names.answers));
  for (const note of findings.notes) sayNotes([note], names[note.about]);
  print(describeWrong(game, findings));
}

export const command: Command = {
  usage: "check <game> (<input> <answers> | <folder>) [options]",
  summary: 'List the cases that a file of answers gets wrong ("-" is standard input), or audit a test set.',
  positionals: [2, 3],
  flags: { ...READING_FLAGS, json: "print the report as JSON, with 64-bit values as strings" },
  async run(invocation) {
    const [game, options] = [gameOf(invocation), readOptionsOf(invocation)];
    const [paths, isJson] = [invocation.positionals.slice(1), "json" in invocation.flags];
    if (paths.length === 2) return checkFile(game, paths, options, isJson);
    if (isFolder(paths[0])) return audit(game, paths[0], options, isJson);
    if (paths[0] !== "-" && !statsOf(paths[0])) await readWhole(paths[0]);
    throw misuseOf(command, `${quoted(paths[0])} is not a folder, so an argument is missing: the answers.`);
  },
};
