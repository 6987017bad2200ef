// `solve` on input that is too long to hold.
import type { GameId } from "prime-games";
import { solveStream } from "prime-games/async";
import { CountProgress } from "./count-progress.js";
import { type Options, withFlagNamed } from "./counting.js";
import { sayNotes, write } from "./output.js";
import { showProgress } from "./progress.js";

/** Output is held back up to this size, so that a judge-size input with an error prints no answers. */
const HELD_BYTES = 32 << 20;

const PROGRESS_MS = 250;

async function* withProgress(start: Buffer, rest: AsyncIterable<Buffer>): AsyncGenerator<Buffer> {
  let read = start.length;
  let shownAt = Date.now();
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
  // A stream cannot know what share of its counts is still to come.
  const progress = new CountProgress({ hasBar: false });
  const { readable, writable } = solveStream(game, {
    ...options,
    onProgress: progress.onProgress,
    onNote: (note) => sayNotes([note]),
  });
  void pour(chunks, writable.getWriter());
  try {
    for await (const answers of readable) {
      progress.clear();
      yield answers;
    }
  } catch (error) {
    throw withFlagNamed(error);
  } finally {
    progress.clear();
  }
}

/** Any failure, of the input or of its reading, comes out of the stream's other side. */
async function pour(chunks: AsyncIterable<Buffer>, writer: WritableStreamDefaultWriter<Uint8Array>): Promise<void> {
  try {
    for await (const chunk of chunks) await writer.write(chunk);
    await writer.close();
  } catch (error) {
    await writer.abort(error);
  }
}

export const solveAsStream = (game: GameId, start: Buffer, rest: AsyncIterable<Buffer>, options: Options) =>
  writeHeldBack(answersTo(game, withProgress(start, rest), options));
