import { check } from "prime-games";
import { type Command, gameOf } from "./command.js";
import { EXIT, UsageError } from "./failure.js";
import { openInput, readWhole } from "./files.js";
import { describeMismatch, describePattern } from "./findings.js";
import { blamingTheCount, READING_FLAGS, readOptionsOf } from "./reading.js";
import { print, sayNote } from "./terminal.js";

export const checkCommand: Command = {
  usage: "check <game> <input> <answers> [--no-count-line] [--strict]",
  summary: 'List the cases that a file of answers gets wrong ("-" is standard input).',
  positionals: [3, 3],
  flags: READING_FLAGS,
  async run(invocation) {
    const [game, options] = [gameOf(invocation), readOptionsOf(invocation)];
    const paths = invocation.positionals.slice(1);
    if (paths.every((path) => path === "-")) throw new UsageError("Only one of the two files can be standard input.");
    const [input, answers] = paths.map(openInput).map(readWhole);
    const report = await blamingTheCount(game.id, input, options, () => check(game.id, input, answers, options));
    const { ok, cases, wrong, notes, mismatches } = report;
    notes.forEach(sayNote);
    process.exitCode = ok ? EXIT.success : EXIT.wrongAnswers;
    const unlisted = wrong > mismatches.length ? `; the first ${mismatches.length} are listed` : "";
    const right = `${cases} of ${cases} right${ok ? "" : ", but there are extra answers"}.`;
    const summary = wrong > 0 ? `${wrong} of ${cases} wrong${unlisted}.` : right;
    const listed = mismatches.map((mismatch) => describeMismatch(game, mismatch)).join("");
    print(`${listed}${summary}\n${describePattern(report)}`);
  },
};
