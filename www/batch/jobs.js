// Batch's jobs, which run in the worker and count no primes. Texts come as buffers: from disk, WebKit lets a worker
// read no Blob.
import * as api from "../../pkg/index.js";
import { MAX } from "../numbers.js";
import { winnersIn } from "./output.js";
import { answersBy, withReasons } from "./results.js";

export { splice } from "./splice.js";
export { winnersIn };

/** @typedef {{ game: api.GameId, options: api.ReadOptions, chosen?: string[] }} Reading `chosen` is the selects'. */
/** @typedef {{ report: (progress: number) => void }} Reporter What a job gets as `this`. */
/** @typedef {{ parts: Uint8Array<ArrayBuffer>[], cases: number, notes: api.Note[] }} Parts */

/**
 * How an input was read.
 * @typedef {object} Read
 * @property {api.ReadOptions} options With the chosen columns, if the header has them.
 * @property {string[]} names The header's, if it does not name the fields.
 */

/** @typedef {{ answers?: import("./results.js").Answers, closeCalls?: BigUint64Array }} Outcome One or the other. */

/** @typedef {import("../work/task.js").Failure & Partial<Read>} Refusal */

const PIECE_BYTES = 1 << 22;
const LINE_FEED = 10;
const NO_COUNT = { countLimit: 0 };

/** @type {(game: api.GameId, options: api.GenerateOptions) => Blob} */
export const generate = (game, options) => new Blob([api.generate(game, options)]);

/** @type {(game: api.GameId, options: api.ReadOptions, input: Uint8Array) => api.InputError | undefined} */
const faultIn = (game, options, input) => {
  try {
    api.readCases(game, input, { ...options, count: 1 });
  } catch (error) {
    if (error instanceof api.InputError) return error;
  }
};

/** @type {(reading: Reading, input: Uint8Array) => Read} */
const withColumns = ({ game, options, chosen }, input) => {
  if (!chosen) return { options, names: [] };
  const names = faultIn(game, options, input)?.names ?? [];
  const isUsable = chosen.every((name, field) => names.includes(name) && chosen.indexOf(name) === field);
  return { options: isUsable ? { ...options, columns: chosen } : options, names };
};

/** @type {(game: api.GameId, options: api.ReadOptions, input: Uint8Array) => Promise<Parts>} */
const solveWhole = async (game, options, input) => {
  const { output, cases, notes } = api.solve(game, input, { ...options, ...NO_COUNT });
  return { parts: [output], cases, notes };
};

/** @type {(game: api.GameId, options: api.ReadOptions, input: Uint8Array, reporter: Reporter) => Promise<Parts>} */
const solveInPieces = async (game, options, input, reporter) => {
  /** @type {Parts} */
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
    .pipeThrough(api.solveStream(game, { ...options, ...NO_COUNT, onNote: (note) => answers.notes.push(note) }))
    .pipeTo(collector);
  return answers;
};

/**
 * A stream takes any number of cases, but only a whole text gives fixes that are sure to work.
 * @type {(game: api.GameId, options: api.ReadOptions, input: Uint8Array, streamer: Reporter | false) => Promise<Outcome>}
 */
const answersOrCloseCalls = async (game, options, input, streamer) => {
  const parts = () => (streamer ? solveInPieces(game, options, input, streamer) : solveWhole(game, options, input));
  try {
    return { answers: await answersBy(parts) };
  } catch (error) {
    if (!api.isPrimeGamesError(error, "undecided")) throw error;
    return { closeCalls: api.internals.closeCalls(game, input, options) };
  }
};

/**
 * A row that is no case can stay in a table, so a fault below it is the one that stands in the way.
 * @type {(game: api.GameId, options: api.ReadOptions, input: Uint8Array, first: api.InputError) => api.InputError}
 */
const faultToMend = (game, options, input, first) => {
  if (first.fixes.length > 0 || first.names.length > 0) return first;
  const fault = faultIn(game, { ...options, append: true }, input);
  return fault && fault.line > first.line ? fault : first;
};

/**
 * @this {Reporter}
 * @param {Reading} reading
 * @param {ArrayBuffer} buffer
 * @param {boolean} isStreamed
 * @returns {Promise<Read & Outcome>}
 */
export async function solve(reading, buffer, isStreamed) {
  const { game } = reading;
  const input = new Uint8Array(buffer);
  const { options, names } = withColumns(reading, input);
  try {
    return { options, names, ...(await answersOrCloseCalls(game, options, input, isStreamed && this)) };
  } catch (error) {
    if (!(error instanceof api.InputError)) throw error;
    throw Object.assign(faultToMend(game, options, input, error), { options }, options.columns && { names });
  }
}

/** @type {(reading: Reading, buffer: ArrayBuffer) => Uint8Array} */
export const rightWinners = (reading, buffer) => {
  const input = new Uint8Array(buffer);
  const { output } = api.solve(reading.game, input, { ...withColumns(reading, input).options, ...NO_COUNT });
  return winnersIn(reading.game, new TextDecoder().decode(output));
};

/**
 * The input has been answered, so the worker has been sent its counts.
 * @type {(reading: Reading, input: ArrayBuffer, from: number, count: number) => (api.Case & { answer: string })[]}
 */
export const listCases = ({ game, options }, input, from, count) =>
  api
    .readCases(game, new Uint8Array(input), { ...options, from, count })
    .map((listed) => ({ ...listed, answer: api.explain(game, ...listed.values, { countLimit: MAX }).verdict }));

/** @type {(reading: Reading, input: ArrayBuffer, output: ArrayBuffer) => Promise<import("./results.js").Report>} */
export const check = ({ game, options }, input, output) =>
  withReasons(api.check(game, new Uint8Array(input), new Uint8Array(output), options), async (values) =>
    api.explain(game, ...values),
  );
