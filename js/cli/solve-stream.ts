// `solve` on input that is too long to hold.
import type { GameId } from "prime-games";
import { startParts } from "../async/parts.js";
import { watching } from "../async/watch.js";
import { type Options, onEveryCore } from "./counting.js";
import { sayNotes, write } from "./output.js";
import { showProgress } from "./progress.js";

/** Output is held back up to this size, so that a judge-size input with an error prints no answers. */
const HELD_BYTES = 32 << 20;

const PROGRESS_MS = 250;

async function* withProgress(start: Buffer, rest: AsyncIterable<Buffer>): AsyncGenerator<Buffer> {
  let [read, shownAt] = [start.length, Date.now()];
  yield start;
  for await (const chunk of rest) {
    yield chunk;
    read += chunk.length;
    if (Date.now() - shownAt < PROGRESS_MS) continue;
    showProgress(`${(read / 1e6).toFixed(0)} MB read`);
    shownAt = Date.now();
  }
}

async function writeHeldBack(answers: AsyncIterable<Uint8Array>): Promise<void> {
  const held: Uint8Array[] = [];
  const release = async (): Promise<void> => {
    // The input may never end, so a closed pipe ends the command.
    for (const chunk of held.splice(0)) if (!(await write(chunk))) process.exit();
  };
  let length = 0;
  for await (const chunk of answers) {
    held.push(chunk);
    length += chunk.length;
    if (length > HELD_BYTES) await release();
  }
  await release();
}

async function* answersTo(game: GameId, chunks: AsyncIterable<Buffer>, options: Options): AsyncGenerator<Uint8Array> {
  const parts = startParts(game, options);
  const answer = async (part: Uint8Array, isEnd: boolean): Promise<Uint8Array> => {
    const { output, notes } = await onEveryCore(options, (_, watched) =>
      watching(watched, (watch) => parts.answer(part, isEnd, watch)),
    );
    sayNotes(notes);
    return output;
  };
  for await (const chunk of chunks) yield await answer(chunk, false);
  yield await answer(new Uint8Array(), true);
}

export const solveAsStream = (game: GameId, start: Buffer, rest: AsyncIterable<Buffer>, options: Options) =>
  writeHeldBack(answersTo(game, withProgress(start, rest), options));
