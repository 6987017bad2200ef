// Batch's jobs, which run in the worker.
import * as api from "../../pkg/index.js";

/** @typedef {{ game: api.GameId, input: Blob, options: api.ReadOptions }} Batch */
/** @typedef {{ report: (progress: number) => void }} Reporter What a job gets as `this`. */
/** @typedef {{ output: Blob, cases: number, notes: api.Note[] }} Answers */
/** @typedef {Answers & { preview: string, ms: number }} Solution */
/** @typedef {Omit<api.Report, "mismatches"> & { mismatches: (api.Mismatch & { reason: string })[] }} Report */

const PREVIEW_BYTES = 4000;
const REPORT_EVERY_MS = 100;
const LINE_FEED = 10;

/** @type {(blob: Blob) => Promise<Uint8Array>} */
const bytesOf = async (blob) => new Uint8Array(await blob.arrayBuffer());

/** @type {(game: api.GameId, options: api.GenerateOptions) => Blob} */
export const generate = (game, options) => new Blob([api.generate(game, options)]);

/** @type {(batch: Batch) => Promise<Answers>} */
const solveWhole = async ({ game, input, options }) => {
  const { output, cases, notes } = api.solve(game, await bytesOf(input), options);
  return { output: new Blob([output]), cases, notes };
};

/** @type {(batch: Batch, reporter: Reporter) => Promise<Answers>} */
const solveInPieces = async ({ game, input, options }, reporter) => {
  /** @type {api.Note[]} */
  const notes = [];
  let [read, cases, reportedAt] = [0, 0, 0];
  const meter = new TransformStream({
    transform(chunk, to) {
      if (performance.now() - reportedAt > REPORT_EVERY_MS) {
        reportedAt = performance.now();
        reporter.report(read / input.size);
      }
      read += chunk.length;
      to.enqueue(chunk);
    },
  });
  const counter = new TransformStream({
    transform(chunk, to) {
      for (let at = 0; at < chunk.length; at++) if (chunk[at] === LINE_FEED) cases++;
      to.enqueue(chunk);
    },
  });
  const solver = api.solveStream(game, { ...options, onNote: (note) => notes.push(note) });
  const reader = input.stream().pipeThrough(meter).pipeThrough(solver).pipeThrough(counter).getReader();
  const parts = [];
  for (let part = await reader.read(); !part.done; part = await reader.read()) parts.push(part.value);
  return { output: new Blob(parts), cases, notes };
};

/**
 * A stream takes any size, but only a whole text gives fixes that are sure to work.
 * @this {Reporter}
 * @param {Batch} batch
 * @param {boolean} isStreamed
 * @returns {Promise<Solution>}
 */
export async function solve(batch, isStreamed) {
  const start = performance.now();
  const answers = await (isStreamed ? solveInPieces(batch, this) : solveWhole(batch));
  const ms = performance.now() - start;
  const head = await answers.output.slice(0, PREVIEW_BYTES).text();
  return { ...answers, ms, preview: answers.output.size > PREVIEW_BYTES ? head.replace(/.*$/, "…") : head };
}

/** @type {(batch: Batch, from: number, count: number) => Promise<(api.Case & { answer: string })[]>} */
export const listCases = async ({ game, input, options }, from, count) =>
  api
    .readCases(game, await bytesOf(input), { ...options, from, count })
    .map((listed) => ({ ...listed, answer: api.explain(game, ...listed.values).verdict }));

/** @type {(batch: Batch, output: Blob) => Promise<Report>} */
export const check = async ({ game, input, options }, output) => {
  const report = api.check(game, await bytesOf(input), await bytesOf(output), options);
  const mismatches = report.mismatches.map((wrong) => ({
    ...wrong,
    reason: api.explain(game, ...wrong.values).reason,
  }));
  return { ...report, mismatches };
};
