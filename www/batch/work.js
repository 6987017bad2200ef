// What Batch asks of its worker.
import { solve } from "../../pkg/async.js";
import { MAX } from "../numbers.js";
import { readNumber } from "../parts/fields.js";
import { longCount } from "../work/counts.js";
import { Runner } from "../work/runner.js";
import { Query, Task } from "../work/task.js";
import { bytesOf, contentOfBytes, isEmpty } from "./content.js";
import { earlierInputOf } from "./origin.js";
import { sourceOf } from "./plan.js";
import { fill, isArriving, optionsOf } from "./state.js";

/** @typedef {import("./state.js").State} State */
/** @typedef {import("../work/runner.js").Watch} Watch */
/** @typedef {import("./jobs.js").Solution & { countLimit?: bigint }} Solution */
/** @typedef {import("./jobs.js").Report & { earlierInput?: import("./state.js").Input }} Finding */
/** @typedef {ReturnType<typeof import("./jobs.js").listCases>} Cases */

export const CASES_LISTED = 10;

const runner = new Runner();

export const queries = {
  solution: /** @type {Query<Solution>} */ (new Query()),
  cases: /** @type {Query<Cases>} */ (new Query()),
  report: /** @type {Query<Finding>} */ (new Query()),
};

/** @type {(content: import("./content.js").Content, watch: Watch) => Promise<ArrayBuffer>} */
const bufferOf = async (content, { signal }) => (await bytesOf(content, signal)).arrayBuffer();

/** @type {(one: State["input"], other: State["input"], watch: Watch) => Promise<boolean>} */
const areSame = async (one, other, { signal }) => {
  if (one === other) return true;
  const [a, b] = [await bytesOf(one, signal), await bytesOf(other, signal)];
  return a.size === b.size && (await a.text()) === (await b.text());
};

/**
 * The count for an input's close calls, which gives the time that it took. It outlasts an edit or a switch of game.
 * @type {{ input: State["input"], reading: string, task: Task<number> } | undefined}
 */
export let count;

/** @type {(task: Task<unknown> | undefined) => boolean} */
export const needsCount = (task) => task?.error?.code === "undecided";

/**
 * Close calls that are more than a moment's work are counted first, on every core.
 * @type {(subject: unknown[], reading: import("./jobs.js").Reading, input: State["input"]) => void}
 */
const askSolution = (subject, { game, options }, input) => {
  const reading = JSON.stringify([game, options]);
  const own = count?.input === input && count.reading === reading ? count.task : undefined;
  const countLimit = own?.status === "done" ? MAX : undefined;
  const task = queries.solution.ask(subject, [input, countLimit], async (watch) => {
    const [counted, bytes] = [{ game, options: { ...options, countLimit } }, await bufferOf(input, watch)];
    const solution = await runner.run(watch, "solve", counted, bytes, Boolean(input.source.isHeld));
    return { ...solution, countLimit, ms: solution.ms + (own?.value ?? 0) };
  });
  if (!needsCount(task) || own || count?.task.status === "working") return;
  /** @param {Watch} watch */
  const countAll = async (watch) => solve(game, new Uint8Array(await bufferOf(input, watch)), { ...options, ...watch });
  count = { input, reading, task: new Task(longCount(countAll)) };
};

/**
 * Brings each query up to date with the state.
 * @param {State} state
 */
export function ask(state) {
  const { game, input, output, claim } = state;
  if (count && (isArriving(state, "input") || isEmpty(input) || count.input.source !== input.source)) {
    count.task.cancel();
    count = undefined;
  }
  if (isArriving(state, "input")) {
    // A generator must not wait behind work on the text that it is about to replace.
    for (const query of Object.values(queries)) if (query.task?.status === "working") query.forget();
    return;
  }
  const { solution, cases, report } = queries;
  const reading = { game: game.id, options: optionsOf(state) };
  const subject = [game, input.source, ...Object.values(reading.options)];

  if (isEmpty(input)) solution.forget();
  else askSolution(subject, reading, input);
  // The counts that the answers took are known, so the same input is not refused again.
  const countLimit = solution.task?.value?.countLimit;
  const counted = { ...reading, options: { ...reading.options, countLimit } };

  const answered = solution.shown?.value;
  const first = answered && readNumber(state.firstCaseText, 1n, BigInt(answered.cases));
  if (!first || !state.isListOpen) cases.forget();
  else
    cases.ask(subject, [input, first, countLimit], async (watch) =>
      runner.run(watch, "listCases", counted, await bufferOf(input, watch), Number(first), CASES_LISTED),
    );

  if (!answered || isEmpty(output)) report.forget();
  else
    report.ask([...subject, output.source], [input, output, claim, countLimit], async (watch) => {
      /** @type {(read: import("./jobs.js").Reading, text: State["input"]) => Promise<Finding>} */
      const check = async (read, text) =>
        runner.run(watch, "check", read, await bufferOf(text, watch), await bufferOf(output, watch));
      const finding = await check(counted, input);
      const earlierInput = await earlierInputOf(state, finding, async ({ game, options, content }) => {
        if (await areSame(content, input, watch)) return undefined;
        return check({ game: game.id, options: { ...options, countLimit: 0 } }, content).catch(() => undefined);
      });
      return { ...finding, earlierInput };
    });
}

/**
 * Puts generated text in the input, and gives it too. If that is cancelled or fails, the promise waits for another try.
 * @type {(game: State["game"], plan: import("./plan.js").Plan) => Promise<Blob>}
 */
export const generate = (game, plan) =>
  new Promise((resolve) => {
    const source = sourceOf(game, plan);
    /** @type {Parameters<typeof fill>[2]} */
    const make = async (watch) => {
      const bytes = await runner.run(watch, "generate", game.id, plan);
      const content = await contentOfBytes(bytes, source, watch.signal);
      if (!watch.signal.aborted) resolve(bytes);
      return content;
    };
    fill("input", "Generating…", make, source);
  });
