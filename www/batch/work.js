// What Batch asks of its worker.
import { readNumber } from "../parts/fields.js";
import { Runner } from "../work/runner.js";
import { Query } from "../work/task.js";
import { bytesOf, contentOfBytes, isEmpty } from "./content.js";
import { fill, isArriving, optionsOf } from "./state.js";

/** @typedef {import("./state.js").State} State */
/** @typedef {import("./jobs.js").Solution} Solution */
/** @typedef {import("./jobs.js").Finding & { earlierInput: import("./state.js").Input }} Finding */
/** @typedef {ReturnType<typeof import("./jobs.js").listCases>} Cases */

export const CASES_LISTED = 10;

const runner = new Runner();

export const queries = {
  solution: /** @type {Query<Solution>} */ (new Query()),
  cases: /** @type {Query<Cases>} */ (new Query()),
  report: /** @type {Query<Finding>} */ (new Query()),
};

/** @type {(content: import("./content.js").Content, watch: import("../work/runner.js").Watch) => Promise<ArrayBuffer>} */
const bufferOf = async (content, { signal }) => (await bytesOf(content, signal)).arrayBuffer();

/**
 * Brings each query up to date with the state.
 * @param {State} state
 */
export function ask(state) {
  const { game, input, output, otherInputs } = state;
  if (isArriving(state, "input")) {
    // A generator must not wait behind work on the text that it is about to replace.
    for (const query of Object.values(queries)) if (query.task?.status === "working") query.forget();
    return;
  }
  const { solution, cases, report } = queries;
  const reading = { game: game.id, options: optionsOf(state) };
  const subject = [game, input.source, ...Object.values(reading.options)];

  if (isEmpty(input)) solution.forget();
  else
    solution.ask(subject, [input], async (watch) =>
      runner.run(watch, "solve", reading, await bufferOf(input, watch), Boolean(input.source.isHeld)),
    );

  const answered = solution.shown?.value;
  const first = answered && readNumber(state.firstCaseText, 1n, BigInt(answered.cases));
  if (!first || !state.isListOpen) cases.forget();
  else
    cases.ask(subject, [input, first], async (watch) =>
      runner.run(watch, "listCases", reading, await bufferOf(input, watch), Number(first), CASES_LISTED),
    );

  if (!answered || isEmpty(output)) report.forget();
  else
    report.ask([...subject, output.source], [input, output, otherInputs], async (watch) => {
      const others = [];
      for (const other of otherInputs) {
        const isPresent = other.content === input && other.game === game;
        const text = isPresent || isEmpty(other.content) ? undefined : await bufferOf(other.content, watch);
        others.push(text && { game: other.game.id, options: other.options, tie: other.tie, input: text });
      }
      const [given, printed] = [await bufferOf(input, watch), await bufferOf(output, watch)];
      const finding = await runner.run(watch, "check", reading, given, printed, others);
      return { ...finding, earlierInput: otherInputs[finding.earlier ?? -1] };
    });
}

/**
 * Puts generated text in the input, and gives it too. If that is cancelled or fails, the promise waits for another try.
 * @param {State["game"]} game
 * @param {{ kind: "edge" | "random" | "max", seed: number, cases?: number }} options
 * @param {Partial<import("./content.js").Source>} named
 * @returns {Promise<Blob>}
 */
export function generate({ id }, options, named) {
  const { kind, seed, cases } = options;
  const stem = `${id}-${kind}-seed${seed}${cases ? `-cases${cases}` : ""}`;
  return new Promise((resolve) =>
    fill("input", "Generating…", async (watch) => {
      const bytes = await runner.run(watch, "generate", id, options);
      const content = await contentOfBytes(bytes, { kind: "generated", stem, game: id, ...named }, watch.signal);
      if (!watch.signal.aborted) resolve(bytes);
      return content;
    }),
  );
}
