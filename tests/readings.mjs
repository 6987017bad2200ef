// Judge input as people paste, save and type it. The crate's own tests run the same file.
//
// Each line of readings.jsonl has a `name`, a `game`, an `input` and perhaps `countLine` or `columns`. The input is
// text, or a list of texts, `{ hex }` and `{ repeat, times }`. It gives `cases`, or an `error` with its line and
// column. The error's message, or one of the notes, has the words in `says`. `lines` are the lines of the cases.
import { readFileSync } from "node:fs";

const bytesOf = (part) =>
  part.hex ? Buffer.from(part.hex, "hex") : Buffer.from(part.times ? part.repeat.repeat(part.times) : part);

export const readings = readFileSync(new URL("readings.jsonl", import.meta.url), "utf8")
  .trim()
  .split("\n")
  .map((line) => JSON.parse(line))
  .map(({ input, countLine, columns, ...reading }) => ({
    ...reading,
    input: typeof input === "string" ? input : Buffer.concat(input.map(bytesOf)),
    options: { countLine, columns },
  }));
