// What Batch asks of its worker.
import { readNumber } from "../parts/fields.js";
import { Runner } from "../work/runner.js";
import { Query } from "../work/task.js";
import { bytesOf, contentOfBytes, isEmpty } from "./content.js";
import { fill, optionsOf } from "./state.js";

/** @typedef {import("./state.js").State} State */
/** @typedef {import("./jobs.js").Solution} Solution */
/** @typedef {import("./jobs.js").Report} Report */
/** @typedef {Awaited<ReturnType<typeof import("./jobs.js").listCases>>} Cases */

export const CASES_LISTED = 10;

const runner = new Runner();

export const queries = {
  solution: /** @type {Query<Solution>} */ (new Query()),
  cases: /** @type {Query<Cases>} */ (new Query()),
  report: /** @type {Query<Report>} */ (new Query()),
};

/** @type {(state: State, signal: AbortSignal) => Promise<import("./jobs.js").Batch>} */
const batchOf = async (state, signal) => ({
  game: state.game.id,
  input: await bytesOf(state.input, signal),
  options: optionsOf(state),
});

/**
 * Brings each query up to date with the state.
 * @param {State} state
 */
export function ask(state) {
  const { game, input, output, arriving } = state;
  const { solution, cases, report } = queries;
  const subject = [game, input.source, ...Object.values(optionsOf(state))];

  // A generator must not wait for the answers to the text that it is about to replace.
  if (isEmpty(input) || (arriving.input?.task.status === "working" && !solution.task?.value)) solution.forget();
  else
    solution.ask(subject, [input], async (watch) =>
      runner.run(watch, "solve", await batchOf(state, watch.signal), input.source.isHeld === true),
    );

  const isReadable = solution.shown?.value !== undefined;
  const first = readNumber(state.firstCaseText, 1n, BigInt(solution.shown?.value?.cases ?? 0));
  if (!isReadable || !state.isListOpen || !first) cases.forget();
  else
    cases.ask(subject, [input, first], async (watch) =>
      runner.run(watch, "listCases", await batchOf(state, watch.signal), Number(first), CASES_LISTED),
    );

  if (!isReadable || isEmpty(output)) report.forget();
  else
    report.ask([...subject, output.source], [input, output], async (watch) =>
      runner.run(watch, "check", await batchOf(state, watch.signal), await bytesOf(output, watch.signal)),
    );
}

/** @type {(game: State["game"], label: string, options: { kind: "edge" | "random" | "max", seed: number, cases?: number }) => void} */
export const generate = ({ id }, label, options) => {
  const { kind, seed, cases } = options;
  const [name, stem] = [`${label}, seed ${seed}`, `${id}-${kind}-seed${seed}${cases ? `-cases${cases}` : ""}`];
  fill("input", "Generating…", async (watch) =>
    contentOfBytes(await runner.run(watch, "generate", id, options), { kind: "generated", name, stem }, watch.signal),
  );
};
