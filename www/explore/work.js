// What Explore asks of its worker.
import * as counting from "../../pkg/async.js";
import { download } from "../parts/controls.js";
import { readCase } from "../parts/fields.js";
import { redraw } from "../store.js";
import { counted } from "../work/count.js";
import { known, noteCount } from "../work/known.js";
import { Runner } from "../work/runner.js";
import { Query, Task } from "../work/task.js";
import { FORMATS, fileNameOf } from "./export.js";
import { withCase } from "./state.js";

/** @typedef {import("./state.js").State} State */
/** @typedef {import("./camera.js").Lens} Lens */
/** @typedef {import("./survey.js").Request} Request */
/** @typedef {import("./survey.js").Survey} Survey */

/** While a view is worked out, one whose blocks are up to this many times as large stands in for it. */
const COARSEST_STAND_IN = 8n;

const runner = new Runner();
/** @type {Query<import("./verdict.js").Verdict>} */
const verdicts = new Query();
/** @type {Query<Survey>} */
const surveys = new Query();
/** @type {Query<Survey>} */
const judgeSurveys = new Query();
/** @type {Survey | undefined} */
let latestSurvey;

/**
 * Work that a button started, with the state in which it did. A file that is being saved outlives its case.
 * @type {{ task: Task<void>, from: State, outlivesCase: boolean }[]}
 */
let errands = [];

/** @type {(game: State["game"], values: bigint[], watch: import("../work/watch.js").Watch) => Promise<import("../../pkg/index.js").Explanation>} */
const explain = async (game, values, watch) => {
  try {
    return await runner.run(watch, "explain", game.id, values);
  } catch (error) {
    if (/** @type {import("../work/task.js").Failure} */ (error).code !== "undecided") throw error;
  }
  const [x] = values;
  return counted(BigUint64Array.of(x), watch, async (options) => {
    noteCount(x, await counting.primeCount(x, options));
    return counting.explain(game.id, ...values);
  });
};

/** @type {(state: State) => { task?: Task<import("./verdict.js").Verdict>, shown?: Task<import("./verdict.js").Verdict> }} */
export const askVerdict = ({ game, texts, values }) => {
  if (!readCase(texts)) {
    verdicts.forget();
    return {};
  }
  const task = verdicts.ask([game], values, async (watch) => ({
    game,
    values,
    explanation: await explain(game, values, watch),
  }));
  return { task, shown: verdicts.shown };
};

export const isBusy = () => [verdicts, surveys].some(({ task }) => task?.isBusy);

/** @type {(state: State, lens: Lens) => Request} */
const requestOf = ({ game, show }, { grid, axes, seen, isMap }) => ({
  game: game.id,
  rowWidth: grid.rowWidth,
  ranges: axes.map(({ first, count, step }) => ({ first, count, step })),
  seen,
  isMap,
  hasDetail: show === "detail" && !isMap,
});

/** @type {(known: Request, wanted: Request) => boolean} */
const standsIn = (known, wanted) =>
  known.game === wanted.game &&
  known.rowWidth === wanted.rowWidth &&
  known.isMap === wanted.isMap &&
  known.hasDetail === wanted.hasDetail &&
  known.ranges.every(({ first, count, step }, axis) => {
    const range = wanted.ranges[axis];
    return first < range.first + range.count && range.first < first + count && step <= range.step * COARSEST_STAND_IN;
  });

/** @type {(state: State, lens: Lens) => { task: Task<Survey>, survey: Survey | undefined }} */
export const askSurvey = (state, lens) => {
  const request = requestOf(state, lens);
  const { ranges, seen, ...rest } = request;
  // A count may decide a table's cells, and changes no map.
  const subject = [...Object.values(rest), !lens.isMap && known];
  const task = surveys.ask(subject, [...ranges, ...seen].flatMap(Object.values), async (watch) => {
    latestSurvey = await runner.run(watch, "survey", request);
    // During a drag every result comes too late to be the answer, but it is the best picture so far.
    if (watch.signal.aborted) redraw();
    return latestSurvey;
  });
  return {
    task,
    survey:
      task.value ??
      (task.isImminent && latestSurvey && standsIn(latestSurvey.request, request) ? latestSurvey : undefined),
  };
};

/**
 * The first player's share of all that the judge may send.
 * @type {(game: State["game"]) => number | undefined}
 */
export const askJudgeShare = (game) => {
  const ranges = game.fields.map(({ judgeLimit }) => ({
    first: 0n,
    count: BigInt(judgeLimit),
    step: BigInt(judgeLimit),
  }));
  const request = { game: game.id, ranges, seen: ranges, isMap: true, hasDetail: false };
  return judgeSurveys.ask([game], [], (watch) => runner.run(watch, "survey", request)).value?.tally.won;
};

/** @type {(state: State) => Task<void>[]} */
export const errandsFor = (state) => {
  errands = errands.filter(({ task, from, outlivesCase }) => {
    // A jump, like the offer to try again, lasts until the user moves on.
    const isUnmoved = from.values === state.values && from.camera === state.camera;
    const isWanted = isUnmoved || (outlivesCase && task.status === "working");
    if (!isWanted) task.cancel();
    return isWanted && task.status !== "done";
  });
  return errands.map(({ task }) => task);
};

/** @type {(state: State, scene: import("./scene.js").Scene, format: keyof typeof FORMATS) => void} */
export const save = (state, { game, lens, current }, format) => {
  const task = new Task(async (watch) => {
    const scene = { game, lens, current, survey: await runner.run(watch, "survey", requestOf(state, lens)) };
    const file = await FORMATS[format](scene);
    if (!watch.signal.aborted) download(fileNameOf(scene, format), file);
  });
  errands.push({ task, from: state, outlivesCase: true });
};

/**
 * Goes to the row at which the winner changes in a column or, with no count, to the first that is proved.
 * @type {(store: import("../store.js").Store<State>, x: bigint, boundaryOf: NonNullable<import("../games/index.js").Look["boundary"]>, mayCount: boolean) => void}
 */
export const jumpToBoundary = (store, x, boundaryOf, mayCount) => {
  const { game, camera } = store.state;
  const task = new Task(async (watch) => {
    /** @type {(y: bigint) => Promise<{ low: bigint, high: bigint }>} */
    const boundsAt = async (y) => boundaryOf(await explain(game, [x, y || 1n], watch));
    const proved = await boundsAt(1n);
    // A case between the bounds is a close call, so its explanation has the exact count.
    const { high } = mayCount ? await boundsAt(proved.low) : proved;
    const next = [x, high || 1n];
    if (!watch.signal.aborted)
      store.step({ ...withCase(next), camera: { zoom: camera.zoom, at: next.map((value) => value - 1n) } });
  });
  errands.push({ task, from: store.state, outlivesCase: false });
  redraw();
};
