import { createReadStream, fstatSync } from "node:fs";
import { type GameId, solve, solveStream } from "prime-games";
import { COUNT_LINE_FLAGS, type Command, countLineOf, gameOf } from "./command.js";
import { clearProgress, openInput, print, readWhole, sayNote, showProgress } from "./terminal.js";

/** Output is held back up to this size, so that a judge-size input with an error prints no answers. */
const HELD_BYTES = 32 << 20;

/** A file up to this size is solved whole, which saves loading Node's streams. */
const WHOLE_FILE_BYTES = 16 << 20;

const PROGRESS_MS = 250;

async function solveAsStream(game: GameId, descriptor: number, countLine: boolean | undefined): Promise<void> {
  const source =
    descriptor === 0 && !fstatSync(0).isFile()
      ? process.stdin
      : createReadStream("", { fd: descriptor, highWaterMark: 1 << 20 });
  const { readable, writable } = solveStream(game, { countLine, onNote: sayNote });
  const feed = async (): Promise<void> => {
    const writer = writable.getWriter();
    let [read, shownAt] = [0, Date.now()];
    for await (const chunk of source) {
      await writer.write(chunk);
      read += chunk.length;
      if (Date.now() - shownAt < PROGRESS_MS) continue;
      showProgress(`${(read / 1e6).toFixed(0)} MB read`);
      shownAt = Date.now();
    }
    await writer.close();
  };
  const held: Uint8Array[] = [];
  const drain = async (): Promise<void> => {
    let written = 0;
    for await (const chunk of readable) {
      held.push(chunk);
      written += chunk.length;
      if (written > HELD_BYTES) held.splice(0).forEach(print);
    }
  };
  await Promise.all([feed(), drain()]);
  clearProgress();
  held.forEach(print);
}

export const solveCommand: Command = {
  usage: "solve <game> [file] [--no-count-line]",
  summary: "Answer judge input, from a file or standard input.",
  positionals: [1, 2],
  flags: COUNT_LINE_FLAGS,
  run(invocation) {
    const [game, countLine] = [gameOf(invocation).id, countLineOf(invocation)];
    const descriptor = openInput(invocation.positionals[1] ?? "-");
    const file = fstatSync(descriptor);
    if (!file.isFile() || file.size > WHOLE_FILE_BYTES) return solveAsStream(game, descriptor, countLine);
    const { output, notes } = solve(game, readWhole(descriptor), { countLine });
    notes.forEach(sayNote);
    print(output);
  },
};
