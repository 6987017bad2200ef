// `solve` on input that is too long to hold.
import { Writable } from "node:stream";
import { pipeline } from "node:stream/promises";
import { type GameId, solveStream } from "prime-games";
import { countingAhead } from "./count-ahead.js";
import { type Options, withFlagNamed } from "./counting.js";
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

export async function solveAsStream(
  game: GameId,
  start: Buffer,
  rest: AsyncIterable<Buffer>,
  options: Options,
): Promise<void> {
  const { readable, writable } = solveStream(game, { ...options, onNote: (note) => sayNotes([note]) });
  const chunks = withProgress(start, rest);
  // Only this game has close calls.
  const source = game === "chef-divyam" ? countingAhead(game, chunks, options) : chunks;
  await Promise.all([pipeline(source, Writable.fromWeb(writable)), writeHeldBack(readable)]).catch((error) => {
    throw withFlagNamed(error);
  });
}
