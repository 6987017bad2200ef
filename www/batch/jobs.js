// Batch's jobs, which run in the worker. Texts come as buffers: from disk, WebKit lets a worker read no Blob.
import * as api from "../../pkg/index.js";

/** @typedef {{ game: api.GameId, options: api.ReadOptions & api.CountOptions }} Reading */
/** @typedef {{ report: (progress: number) => void }} Reporter What a job gets as `this`. */
/** @typedef {{ parts: Uint8Array<ArrayBuffer>[], cases: number, notes: api.Note[] }} Answers */
/** @typedef {{ output: Blob, preview: string, cases: number, notes: api.Note[], ms: number }} Solution */
/** @typedef {api.Mismatch & { reason: string }} WrongCase */
/** @typedef {Omit<api.Report, "mismatches" | "smallest"> & { mismatches: WrongCase[], smallest: WrongCase | null }} Report */

const PREVIEW_BYTES = 4000;
const PIECE_BYTES = 1 << 22;
const LINE_FEED = 10;

/** @type {(game: api.GameId, options: api.GenerateOptions) => Blob} */
export const generate = (game, options) => new Blob([api.generate(game, options)]);

/** @type {(reading: Reading, input: Uint8Array) => Answers} */
const solveWhole = ({ game, options }, input) => {
  const { output, cases, notes } = api.solve(game, input, options);
  return { parts: [output], cases, notes };
};

/** @type {(reading: Reading, input: Uint8Array, reporter: Reporter) => Promise<Answers>} */
const solveInPieces = async ({ game, options }, input, reporter) => {
  /** @type {Answers} */
  const answers = { parts: [], cases: 0, notes: [] };
  let read = 0;
  const pieces = new ReadableStream({
    pull(to) {
      if (read >= input.length) return to.close();
      reporter.report(read / input.length);
      to.enqueue(input.subarray(read, read + PIECE_BYTES));
      read += PIECE_BYTES;
    },
  });
  const collector = new WritableStream({
    write(part) {
      answers.parts.push(part);
      for (let at = 0; at < part.length; at++) if (part[at] === LINE_FEED) answers.cases++;
    },
  });
  await pieces
    .pipeThrough(api.solveStream(game, { ...options, onNote: (note) => answers.notes.push(note) }))
    .pipeTo(collector);
  return answers;
};

/**
 * A stream takes any number of cases, but only a whole text gives fixes that are sure to work.
 * @this {Reporter}
 * @param {Reading} reading
 * @param {ArrayBuffer} input
 * @param {boolean} isStreamed
 * @returns {Promise<Solution>}
 */
export async function solve(reading, input, isStreamed) {
  const start = performance.now();
  const { parts, cases, notes } = await (isStreamed ? solveInPieces : solveWhole)(reading, new Uint8Array(input), this);
  const ms = performance.now() - start;
  const [output, head] = [new Blob(parts), new TextDecoder().decode(parts[0]?.subarray(0, PREVIEW_BYTES))];
  return { output, cases, notes, ms, preview: output.size > head.length ? head.replace(/.*$/, "…") : head };
}

/** @type {(reading: Reading, input: ArrayBuffer, from: number, count: number) => (api.Case & { answer: string })[]} */
export const listCases = ({ game, options }, input, from, count) =>
  api
    .readCases(game, new Uint8Array(input), { ...options, from, count })
    .map((listed) => ({ ...listed, answer: api.explain(game, ...listed.values, options).verdict }));

/** @type {(reading: Reading, input: ArrayBuffer, output: ArrayBuffer) => Report} */
export const check = ({ game, options }, input, output) => {
  const report = api.check(game, new Uint8Array(input), new Uint8Array(output), options);
  /** @type {(wrong: api.Mismatch) => WrongCase} */
  const withReason = (wrong) => ({ ...wrong, reason: api.explain(game, ...wrong.values, options).reason });
  // Of the cases with no answer, only the first is shown.
  const mismatches = report.mismatches.slice(0, report.mistaken + 1).map(withReason);
  return { ...report, mismatches, smallest: report.smallest && withReason(report.smallest) };
};
