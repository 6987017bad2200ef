import { check, type GameInfo, type ReadOptions, type Report } from "prime-games";
import { audit } from "./audit.js";
import { type Command, gameOf, misuseOf } from "./command.js";
import { EXIT, UsageError } from "./failure.js";
import { isFolder, nameOf, openInput, readWhole } from "./files.js";
import { describeCause, describeCount, describeMismatch, describePattern, worthListing } from "./findings.js";
import { naming, READING_FLAGS, readOptionsOf } from "./reading.js";
import { print, sayNotes } from "./terminal.js";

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

function checkFile(game: GameInfo, paths: string[], options: ReadOptions): void {
  if (paths.every((path) => path === "-")) throw new UsageError("Only one of the two files can be standard input.");
  const [[input, answers], [inputName, answersName]] = [paths.map(readWhole), paths.map(nameOf)];
  let findings: Report;
  try {
    findings = check(game.id, input, answers, options);
  } catch (error) {
    throw naming(inputName, error);
  }
  process.exitCode = findings.ok ? EXIT.success : EXIT.wrongAnswers;
  print(describeCause(game, findings, answersName));
  for (const note of findings.notes) sayNotes([note], note.about === "input" ? inputName : answersName);
  print(describeWrong(game, findings));
}

export const checkCommand: Command = {
  usage: "check <game> (<input> <answers> | <folder>) [options]",
  summary: 'List the cases that a file of answers gets wrong ("-" is standard input), or audit a test set.',
  positionals: [2, 3],
  flags: READING_FLAGS,
  run(invocation) {
    const [game, options] = [gameOf(invocation), readOptionsOf(invocation)];
    const paths = invocation.positionals.slice(1);
    if (paths.length === 2) return checkFile(game, paths, options);
    if (isFolder(paths[0])) return audit(game, paths[0], options);
    if (paths[0] !== "-") openInput(paths[0]);
    throw misuseOf(
      checkCommand,
      `${JSON.stringify(paths[0])} is not a folder, so an argument is missing: the answers.`,
    );
  },
};
