// What Batch asks of its worker.
import { readNumber } from "../parts/fields.js";
import { Runner } from "../work/runner.js";
import { Query } from "../work/task.js";
import { bytesOf, contentOfBytes, isEmpty } from "./content.js";
import { fill, optionsOf } from "./state.js";

/** @typedef {import("./state.js").State} State */
/** @typedef {import("./jobs.js").Solution} Solution */
/** @typedef {import("./jobs.js").Report} Report */
/** @typedef {ReturnType<typeof import("./jobs.js").listCases>} Cases */

export const CASES_LISTED = 10;

const runner = new Runner();

export const queries = {
  solution: /** @type {Query<Solution>} */ (new Query()),
  cases: /** @type {Query<Cases>} */ (new Query()),
  report: /** @type {Query<Report>} */ (new Query()),
};

/** @type {(content: import("./content.js").Content, watch: import("../work/runner.js").Watch) => Promise<ArrayBuffer>} */
const bufferOf = async (content, { signal }) => (await bytesOf(content, signal)).arrayBuffer();

/**
 * Brings each query up to date with the state.
 * @param {State} state
 */
export function ask(state) {
  const { game, input, output, arriving } = state;
  if (arriving.input?.task.status === "working") {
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
      runner.run(watch, "solve", reading, await bufferOf(input, watch), input.source.isHeld === true),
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
    report.ask([...subject, output.source], [input, output], async (watch) =>
      runner.run(watch, "check", reading, await bufferOf(input, watch), await bufferOf(output, watch)),
    );
}

/** @type {(game: State["game"], label: string, options: { kind: "edge" | "random" | "max", seed: number, cases?: number }) => void} */
export const generate = ({ id }, label, options) => {
  const { kind, seed, cases } = options;
  const [name, stem] = [`${label}, seed ${seed}`, `${id}-${kind}-seed${seed}${cases ? `-cases${cases}` : ""}`];
  fill("input", "Generating…", async (watch) =>
    contentOfBytes(
      await runner.run(watch, "generate", id, options),
      { kind: "generated", name, stem, game: id },
      watch.signal,
    ),
  );
};
