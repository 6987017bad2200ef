// A stream counts primes on its own thread. So the lines that may be close calls are first solved as a list, on every
// core, and the stream then finds their counts remembered. No answer rests on this: what it misses, the stream counts.
import { type GameId, InputError } from "prime-games";
import { type Options, onEveryCore } from "./counting.js";

/** Where a count takes longer than starting a worker, Y has this many digits. */
const LARGE = /\d{11}/;

/** Has a bit of each of four bytes that every digit has, and no space, comma or line end. */
const DIGIT_BITS = 0x10101010;

/** This few bytes hold about as many close calls as the module remembers counts. */
const PIECE_BYTES = 1 << 17;

const LINE_FEED = 10;

/** Rules out `LARGE` in a thirtieth of its time: eleven digits cover two whole words. */
function mayHoldLarge(bytes: Buffer): boolean {
  const words = new DataView(bytes.buffer, bytes.byteOffset, bytes.length);
  for (let at = 0; at + 8 <= bytes.length; at += 4)
    if ((words.getInt32(at, true) & words.getInt32(at + 4, true) & DIGIT_BITS) === DIGIT_BITS) return true;
  return false;
}

async function countFor(game: GameId, header: string, lines: Buffer, options: Options): Promise<void> {
  const all = mayHoldLarge(lines) ? lines.toString().split("\n") : [];
  const large = all.filter((line) => LARGE.test(line));
  if (large.length === 0) return;
  const reading = { columns: options.columns, countLine: false };
  try {
    await onEveryCore(options, (api, watched) =>
      api.solve(game, header + large.join("\n"), { ...watched, ...reading }),
    );
  } catch (error) {
    // The stream says what is wrong with the text, and where.
    if (!(error instanceof InputError)) throw error;
  }
}

/** Passes the bytes on unchanged. */
export async function* countingAhead(
  game: GameId,
  chunks: AsyncIterable<Buffer>,
  options: Options,
): AsyncGenerator<Buffer> {
  let [header, unfinished]: [string | undefined, Buffer] = [undefined, Buffer.alloc(0)];
  for await (const chunk of chunks) {
    header ??= /^[^\d\s].*\r?\n/.exec(chunk.toString("utf8", 0, PIECE_BYTES).trimStart())?.[0] ?? "";
    for (let at = 0; at < chunk.length; at += PIECE_BYTES) {
      const piece = chunk.subarray(at, at + PIECE_BYTES);
      const [first, last] = [piece.indexOf(LINE_FEED) + 1, piece.lastIndexOf(LINE_FEED) + 1];
      if (first > 0) await countFor(game, header, Buffer.concat([unfinished, piece.subarray(0, first)]), options);
      await countFor(game, header, piece.subarray(first, last), options);
      unfinished = last > 0 ? piece.subarray(last) : Buffer.concat([unfinished, piece]).subarray(-PIECE_BYTES);
      yield piece;
    }
  }
  await countFor(game, header ?? "", unfinished, options);
}
