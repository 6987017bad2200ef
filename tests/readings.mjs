// Judge input as people paste, save and type it. The crate's own tests run the same file.
//
// Each line of readings.jsonl has a `name`, a `game`, an `input` and perhaps `countLine`, `columns` or `append`. The
// input is text, or a list of texts, `{ hex }` and `{ repeat, times }`. It gives one of two results:
// - `cases`, perhaps with their `lines` and the lines of the `notes`;
// - an `error` with its line and column, perhaps with its `fixes`, its `names`, and words that its message `says`.
import { readFileSync } from "node:fs";

const bytesOf = (part) =>
  part.hex ? Buffer.from(part.hex, "hex") : Buffer.from(part.times ? part.repeat.repeat(part.times) : part);

export const readings = readFileSync(new URL("readings.jsonl", import.meta.url), "utf8")
  .trim()
  .split("\n")
  .map((line) => JSON.parse(line))
  .map(({ input, countLine, columns, append, ...reading }) => ({
    ...reading,
    input: typeof input === "string" ? input : Buffer.concat(input.map(bytesOf)),
    options: { countLine, columns, append },
  }));
