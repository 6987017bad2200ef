import { check, type GameInfo, type Mismatch } from "prime-games";
import { COUNT_LINE_FLAGS, type Command, countLineOf, gameOf } from "./command.js";
import { EXIT, openInput, print, printable, readWhole, sayNote, UsageError } from "./terminal.js";

export function describeMismatch(game: GameInfo, { case: number, line, values, expected, got }: Mismatch): string {
  const named = values.map((value, i) => `${game.fields[i].name} = ${value}`).join(", ");
  return `Case ${number} (line ${line}), ${named}: expected "${expected}", got ${got === null ? "nothing" : `"${printable(got)}"`}`;
}

export const checkCommand: Command = {
  usage: "check <game> <input> <answers> [--no-count-line]",
  summary: 'List the cases that a file of answers gets wrong ("-" is standard input).',
  positionals: [3, 3],
  flags: COUNT_LINE_FLAGS,
  run(invocation) {
    const game = gameOf(invocation);
    const paths = invocation.positionals.slice(1);
    if (paths.every((path) => path === "-")) throw new UsageError("Only one of the two files can be standard input.");
    const [input, answers] = paths.map(openInput).map(readWhole);
    const { ok, cases, wrong, notes, mismatches } = check(game.id, input, answers, {
      countLine: countLineOf(invocation),
    });
    notes.forEach(sayNote);
    process.exitCode = ok ? EXIT.success : EXIT.wrongAnswers;
    const unlisted = wrong > mismatches.length ? `; the first ${mismatches.length} are listed` : "";
    const right = `${cases} of ${cases} right${ok ? "" : ", but there are extra answers"}.`;
    const summary = wrong > 0 ? `${wrong} of ${cases} wrong${unlisted}.` : right;
    print([...mismatches.map((mismatch) => describeMismatch(game, mismatch)), summary, ""].join("\n"));
  },
};
