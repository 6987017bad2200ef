// What Batch asks of its worker and, for close calls, of the page's count.
import * as counting from "../../pkg/async.js";
import { download } from "../parts/controls.js";
import { readNumber } from "../parts/fields.js";
import { redraw } from "../store.js";
import { counted } from "../work/count.js";
import { Runner } from "../work/runner.js";
import { Query } from "../work/task.js";
import { bufferOf, contentOfBytes } from "./bytes.js";
import { isEmpty } from "./content.js";
import { doubtAbout } from "./origin.js";
import { prefixIn } from "./output.js";
import { sourceOf } from "./plan.js";
import { answersBy, withReasons } from "./results.js";
import { fill, isArriving, readingOf } from "./state.js";
import { noteTest, testNumberOf } from "./tests.js";

/** @typedef {import("./state.js").State} State */
/** @typedef {import("./content.js").Content} Content */
/** @typedef {import("./jobs.js").Reading} Reading */
/** @typedef {import("../work/watch.js").Watch} Watch */
/** @typedef {import("./results.js").Answers & import("./jobs.js").Read & { closeCalls?: BigUint64Array }} Solution */
/** @typedef {import("./results.js").Report & { doubt?: import("./origin.js").Doubt, prefix?: string }} Finding */
/** @typedef {ReturnType<typeof import("./jobs.js").listCases>} Cases */

export const CASES_LISTED = 10;

/** So much of an output is searched for a prefix. */
const OPENING_LENGTH = 5000;

const runner = new Runner();

export const queries = {
  solution: /** @type {Query<Solution>} */ (new Query()),
  cases: /** @type {Query<Cases>} */ (new Query()),
  report: /** @type {Query<Finding>} */ (new Query()),
  /** The last that was downloaded, with its notes that the answers do not show. */
  table: /** @type {Query<import("../../pkg/index.js").Note[]>} */ (new Query()),
};

/** @type {{ game?: State["game"], source?: Content["source"], names: string[] }} As it was last read. */
let header = { names: [] };

/** @type {() => string[]} They stay while the same table is read again, and so its selects keep the focus. */
export const headerNames = () => header.names;

/** @type {(reading: Reading, input: Content, watch: Watch, onRead?: (names: string[]) => void) => Promise<Solution>} */
const solve = async (reading, input, watch, onRead) => {
  const isStreamed = Boolean(input.source.isHeld) && !reading.options.append;
  const { answers, ...read } = await runner
    .run(watch, "solve", reading, await bufferOf(input, watch), isStreamed)
    .catch((/** @type {import("./jobs.js").Refusal} */ refusal) => {
      onRead?.(refusal.names ?? []);
      throw refusal;
    });
  onRead?.(read.names);
  if (answers) return { ...read, ...answers };

  const bytes = new Uint8Array(await bufferOf(input, watch));
  const countedAnswers = await counted(/** @type {BigUint64Array} */ (read.closeCalls), watch, (options) =>
    answersBy(async () => {
      const { output, cases, notes } = await counting.solve(reading.game, bytes, { ...read.options, ...options });
      return { parts: [output], cases, notes };
    }),
  );
  return { ...read, ...countedAnswers };
};

/**
 * The counts that the answers took are remembered where they were made, so that is where the output is checked.
 * @type {(state: State, solution: Solution, watch: Watch) => Promise<import("./results.js").Report>}
 */
const check = async ({ game, input, output }, { options, closeCalls }, watch) => {
  const cases = await bufferOf(input, watch);
  const answers = await bufferOf(output, watch);
  if (!closeCalls) return runner.run(watch, "check", { game: game.id, options }, cases, answers);
  const { signal } = watch;
  const report = await counting.check(game.id, new Uint8Array(cases), new Uint8Array(answers), { ...options, signal });
  return withReasons(report, (values) => counting.explain(game.id, ...values, { signal }));
};

/** @type {(state: State, solution: Solution, watch: Watch) => Promise<Finding>} */
const findingOn = async (state, solution, watch) => {
  const report = await check(state, solution, watch);
  const { document } = state.output;
  return {
    ...report,
    doubt: await doubtAbout(state, report, solution.output, runner, watch),
    prefix: prefixIn(state.game.id, document.slice(0, Math.min(document.length, OPENING_LENGTH)).toString()),
  };
};

/** @type {(state: State, subject: unknown[], reading: Reading) => void} */
const askSolution = ({ game, input }, subject, reading) => {
  const { source } = input;
  if (header.game !== game || header.source !== source || isEmpty(input)) header = { game, source, names: [] };
  if (isEmpty(input)) {
    queries.solution.forget();
    queries.table.forget();
    return;
  }
  queries.solution.ask(subject, [input], (watch) => {
    queries.table.forget();
    return solve(reading, input, watch, (names) => {
      if (!watch.signal.aborted) header.names = names;
    });
  });
};

/**
 * Brings each query up to date with the state.
 * @param {State} state
 */
export function ask(state) {
  if (isArriving(state, "input")) {
    // A generator must not wait behind work on the text that it is about to replace.
    for (const query of Object.values(queries)) if (query.task?.status === "working") query.forget();
    return;
  }
  const { game, input, output, claim } = state;
  const { solution, cases, report } = queries;
  const reading = readingOf(state);
  const subject = [game, input.source, reading.chosen, ...Object.values(reading.options)];
  askSolution(state, subject, reading);

  // For a moment after an edit, what is shown is about the text before it. It stays, but nothing more is asked of it.
  const answered = solution.task?.value;
  if (!answered && solution.shown?.value) return;

  const first = answered && readNumber(state.firstCaseText, 1n, BigInt(answered.cases));
  if (!first || !state.isListOpen) cases.forget();
  else
    cases.ask(subject, [input, first], async (watch) => {
      const read = { game: game.id, options: answered.options };
      return runner.run(watch, "listCases", read, await bufferOf(input, watch), Number(first), CASES_LISTED);
    });

  if (!answered || isEmpty(output)) report.forget();
  else report.ask([...subject, output.source], [input, output, claim], (watch) => findingOn(state, answered, watch));
}

/** @type {(content: Content, watch: Watch) => Promise<Content>} */
const inOwnBytes = async (content, watch) => {
  if (!content.original) return content;
  const { bytes, changes } = content.original;
  /** @type {import("./splice.js").Edit[]} */
  const edits = [];
  changes.iterChanges((from, to, _, __, text) => edits.push({ from, to, text: text.toString() }));
  return { ...content, bytes: await runner.run(watch, "splice", await bytes.arrayBuffer(), edits) };
};

/** @type {(state: State, stem: string) => void} Downloads the input with its winners. */
export const saveTable = (state, stem) => {
  const reading = readingOf(state);
  const hasNotes = queries.solution.task?.value !== undefined;
  queries.table.forget();
  queries.table.ask([], [], async (watch) => {
    const options = { ...reading.options, append: true };
    const { output, preview, notes } = await solve(
      { ...reading, options },
      await inOwnBytes(state.input, watch),
      watch,
    );
    if (!watch.signal.aborted) download(`${stem}.${/\t"?Winner/.test(preview) ? "tsv" : "csv"}`, output);
    return hasNotes ? [] : notes;
  });
  redraw();
};

/**
 * Puts generated text in the input, and gives it too. If that is cancelled or fails, the promise waits for another try.
 * @type {(game: State["game"], plan: import("./plan.js").Plan) => Promise<Blob>}
 */
export const generate = (game, plan) =>
  new Promise((resolve) => {
    const source = sourceOf(game, plan);
    noteTest(testNumberOf(plan) ?? 0);
    /** @type {Parameters<typeof fill>[2]} */
    const make = async (watch) => {
      const bytes = await runner.run(watch, "generate", game.id, plan);
      const content = await contentOfBytes(bytes, source, watch.signal);
      if (!watch.signal.aborted) resolve(bytes);
      return content;
    };
    fill("input", "Generating…", make, source);
  });
