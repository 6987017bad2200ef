import { type Command, gameOf } from "./command.js";
import { solveCounting } from "./counting.js";
import { chunksOf, isFolder, readUpTo } from "./files.js";
import { sayNotes, write } from "./output.js";
import { READING_FLAGS, readOptionsOf } from "./reading.js";

/** Input up to this size is solved whole, which proves an error's fixes. */
const WHOLE_BYTES = 16 << 20;

export const command: Command = {
  usage: "solve <game> [file | folder] [options]",
  summary: "Answer judge input, from a file or standard input, or write the answers that a test set lacks.",
  positionals: [1, 2],
  flags: READING_FLAGS,
  async run(invocation) {
    const [game, options] = [gameOf(invocation).id, readOptionsOf(invocation)];
    const path = invocation.positionals[1] ?? "-";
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
