import { createReadStream, fstatSync } from "node:fs";
import { type GameId, type ReadOptions, solve, solveStream } from "prime-games";
import { type Command, gameOf } from "./command.js";
import { openInput, readUpTo } from "./files.js";
import { READING_FLAGS, readOptionsOf } from "./reading.js";
import { clearProgress, print, sayNotes, showProgress } from "./terminal.js";

/** Output is held back up to this size, so that a judge-size input with an error prints no answers. */
const HELD_BYTES = 32 << 20;

/** Input up to this size is solved whole, which proves an error's fixes and saves loading Node's streams. */
const WHOLE_BYTES = 16 << 20;

const PROGRESS_MS = 250;

async function solveAsStream(game: GameId, start: Uint8Array, descriptor: number, options: ReadOptions): Promise<void> {
  const source =
    descriptor === 0 && !fstatSync(0).isFile()
      ? process.stdin
      : createReadStream("", { fd: descriptor, highWaterMark: 1 << 20 });
  const { readable, writable } = solveStream(game, { ...options, onNote: (note) => sayNotes([note]) });
  const feed = async (): Promise<void> => {
    const writer = writable.getWriter();
    let [read, shownAt] = [start.length, Date.now()];
    await writer.write(start);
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
  usage: "solve <game> [file] [options]",
  summary: "Answer judge input, from a file or standard input.",
  positionals: [1, 2],
  flags: READING_FLAGS,
  async run(invocation) {
    const [game, options] = [gameOf(invocation).id, readOptionsOf(invocation)];
    const descriptor = openInput(invocation.positionals[1] ?? "-");
    const input = readUpTo(descriptor, WHOLE_BYTES);
    if (input.length > WHOLE_BYTES) return solveAsStream(game, input, descriptor, options);
    const { output, notes } = solve(game, input, options);
    sayNotes(notes);
    print(output);
  },
};
