// Everything that can take long runs here, where it can be cancelled.
import { check, explain, generate, outcomeTable, readCases, solve, solveStream } from "../pkg/index.js";

/** @typedef {import("../pkg/index.js").GameId} GameId */
/** @typedef {{ game: GameId, input: Blob, countLine: boolean | undefined }} Batch */

/** Characters shown on each side of an error. */
const EXCERPT = 60;
const LINE_END = /\r\n|[\n\r\x85\u2028\u2029]/g;

/** @type {(blob: Blob) => Promise<Uint8Array>} */
const bytesOf = async (blob) => new Uint8Array(await blob.arrayBuffer());

/** @type {(blob: Blob) => Promise<string>} */
const textOf = async (blob) => {
  const bytes = await bytesOf(blob);
  const [little, big] = [bytes[0] === 0xff || bytes[1] === 0, bytes[0] === 0xfe || bytes[0] === 0];
  return new TextDecoder(little ? "utf-16le" : big ? "utf-16be" : "utf-8").decode(bytes);
};

export const jobs = {
  explain,
  outcomeTable,
  textOf,

  /** @type {(game: GameId, options: import("../pkg/index.js").GenerateOptions) => Blob} */
  generate: (game, options) => new Blob([generate(game, options)]),

  /** @type {(batch: Batch) => Promise<{ output: Blob, cases: number, notes: import("../pkg/index.js").Note[], ms: number }>} */
  solve: async ({ game, input, countLine }) => {
    const start = performance.now();
    /** @type {import("../pkg/index.js").Note[]} */
    const notes = [];
    let [read, cases] = [0, 0];
    const meter = new TransformStream({
      transform(chunk, to) {
        postMessage({ progress: read / input.size });
        read += chunk.length;
        to.enqueue(chunk);
      },
    });
    const stream = solveStream(game, { countLine, onNote: (note) => notes.push(note) });
    const reader = input.stream().pipeThrough(meter).pipeThrough(stream).getReader();
    const parts = [];
    for (let part = await reader.read(); !part.done; part = await reader.read()) {
      const bytes = /** @type {Uint8Array<ArrayBuffer>} */ (part.value);
      for (let at = 0; at < bytes.length; at++) if (bytes[at] === 10) cases++;
      parts.push(bytes);
    }
    return { ms: performance.now() - start, output: new Blob(parts), cases, notes };
  },

  /** @type {(batch: Batch, from: number, count: number) => Promise<(import("../pkg/index.js").Case & { answer: string })[]>} */
  window: async ({ game, input, countLine }, from, count) => {
    const cases = readCases(game, await bytesOf(input), { from, count, countLine });
    const answers = solve(game, `${cases.length} ${cases.flatMap(({ values }) => values).join(" ")}`, {
      countLine: true,
    }).output.split("\n");
    return cases.map((listed, i) => ({ ...listed, answer: answers[i] }));
  },

  /** @type {(batch: Batch, answers: Blob) => Promise<import("../pkg/index.js").Report>} */
  check: async ({ game, input, countLine }, answers) =>
    check(game, await bytesOf(input), await bytesOf(answers), { countLine }),

  /**
   * The text before, at and after a place, and where the place starts in the whole text.
   * @type {(input: Blob, line: number, column: number) => Promise<{ parts: string[], start: number }>}
   */
  excerpt: async (input, line, column) => {
    const text = (await textOf(input)).replace(LINE_END, "\n");
    let lineStart = 0;
    for (let number = 1; number < line; number++) lineStart = text.indexOf("\n", lineStart) + 1 || text.length;
    let start = lineStart;
    for (let number = 1; number < column; number++) start += Number(text.codePointAt(start)) > 0xffff ? 2 : 1;
    const [, spot, after] = /** @type {string[]} */ (/^([^\s,;|]*)(.*)/.exec(text.slice(start, start + EXCERPT)));
    const before =
      start - lineStart > EXCERPT ? `…${text.slice(start - EXCERPT, start)}` : text.slice(lineStart, start);
    return { parts: [before, spot, after], start };
  },
};

addEventListener("message", async ({ data: { name, args } }) => {
  try {
    postMessage({ result: await Reflect.apply(Reflect.get(jobs, name), undefined, args) });
  } catch (error) {
    // Cloning an error would drop its code, line and column.
    postMessage({ error: { ...Object(error), message: Object(error).message } });
  }
});
