import type { GameId } from "prime-games";
import { type Command, gameOf } from "./command.js";
import { type Options, solveCounting } from "./counting.js";
import { UsageError } from "./failure.js";
import { chunksOf, isFolder, readUpTo, readWhole } from "./files.js";
import { print, sayNotes, write } from "./output.js";
import { isTerminal } from "./progress.js";
import { READING_FLAGS, readOptionsOf } from "./reading.js";
import { quoted } from "./text.js";

/** Input up to this size is solved whole, which proves an error's fixes. */
const WHOLE_BYTES = 16 << 20;

export const command: Command = {
  usage: "solve <game> [file | folder] [options]",
  summary: "Answer judge input, from a file or standard input, or write the answers that a test set lacks.",
  positionals: [1, 2],
  flags: { append: "give the input back as a table, with a column of winners", ...READING_FLAGS },
  async run(invocation) {
    const game = gameOf(invocation).id;
    const options = readOptionsOf(invocation);
    const path = invocation.positionals[1] ?? "-";
    if ("append" in invocation.flags) return appendWinners(game, path, options);
    if (isFolder(path)) return (await import("./solve-set.js")).solveSet(game, path, options);
    const chunks = chunksOf(path, WHOLE_BYTES);
    const input = await readUpTo(chunks, WHOLE_BYTES);
    if (input.length > WHOLE_BYTES)
      return (await import("./solve-stream.js")).solveAsStream(game, input, chunks, options);
    const { output, notes } = await solveCounting(game, input, options);
    sayNotes(notes);
    await write(output);
  },
};

async function appendWinners(game: GameId, path: string, options: Options): Promise<void> {
  if (isFolder(path)) throw new UsageError(`--append takes one table, but ${quoted(path)} is a folder. Name a file.`);
  const { output, notes } = await solveCounting(game, await readWhole(path), { ...options, append: true });
  sayNotes(notes);
  // The table has the user's text in it, which must not steer a terminal.
  if (isTerminal(1)) print(new TextDecoder().decode(output).replace(/\r\n?/g, "\n"));
  else await write(output);
}
