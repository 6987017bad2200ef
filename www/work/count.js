// The page's one count of primes. It runs from this thread on every core, so it holds up no job.
// It begins as a trial, which ends in an offer if the count proves long. After that only the user ends it.
import { internals } from "../../pkg/index.js";
import { redraw } from "../store.js";
import { isBrief } from "./brief.js";
import { gatherKnown } from "./known.js";
import { countWorker } from "./start-worker.js";

internals.workerAddress = countWorker;

/** @typedef {import("./brief.js").Route} Route */
/** @typedef {import("./watch.js").CountOptions} CountOptions */
/** @typedef {import("./watch.js").Need} Need */
/** @typedef {import("./watch.js").Offer} Offer */
/** @typedef {import("./watch.js").Watch} Watch */

/**
 * @typedef {object} Count
 * @property {Need} need The one that started it, which may have been given up since.
 * @property {Route} route
 * @property {AbortController} controller
 * @property {boolean} isTrial
 * @property {boolean} isShown A trial is not, unless it is itself slow.
 * @property {number} [seconds] From start to end.
 * @property {number} [share]
 * @property {number} [secondsLeft]
 */

/** A count that would take longer waits to be asked for. */
const UNASKED_SECONDS = 4;

/** The package's first estimates are rough. */
const TRIAL_MS = 900;
const SLOW_TRIAL_MS = 4000;
const REDRAW_MS = 200;

/** @type {Count | undefined} */
let count;

/** @type {Set<Need>} */
const needs = new Set();

/** @type {Offer[]} So that a count that was timed or cancelled does not start again by itself. */
let offers = [];

/** @type {Error | undefined} Why the last count failed, if its case was no longer there to say so. */
export let failure;

/** @returns {Count | undefined} */
export const shownCount = () => (count?.isShown ? count : undefined);

/** @type {(route: Route) => number} */
const costOf = (route) => (route.kind === "known" ? 0 : route.cost);

/**
 * Whether counts to `counted` would shorten the way to `xs`, and leave no full count on it.
 * @type {(counted: BigUint64Array, xs: BigUint64Array) => boolean}
 */
const serves = (counted, xs) => {
  const route = internals.routeToAll(xs, /** @type {BigUint64Array<ArrayBuffer>} */ (counted));
  return route.kind !== "count" && costOf(route) < costOf(internals.routeToAll(xs));
};

/** @type {(one: BigUint64Array, other: BigUint64Array) => boolean} */
const areAlike = (one, other) =>
  (one.length === other.length && one.every((x, index) => x === other[index])) ||
  (serves(one, other) && serves(other, one));

/** @type {(xs: BigUint64Array) => Offer | undefined} */
const offerFor = (xs) => offers.findLast((offer) => areAlike(offer.xs, xs));

/**
 * A trial would slow the count that is running, so the time is that count's, in proportion to the package's costs.
 * @type {(xs: BigUint64Array, beside: Count) => Offer}
 */
const offerBeside = (xs, { route, seconds }) => {
  const own = internals.routeToAll(xs);
  const offer = {
    xs,
    seconds: seconds && own.kind === route.kind ? (seconds * costOf(own)) / costOf(route) : undefined,
  };
  offers.push(offer);
  return offer;
};

/** @param {Need} need */
function workAtOnce(need) {
  needs.delete(need);
  const { signal, onProgress, onNeed } = need.watch;
  onNeed(undefined);
  need.settle(need.work({ signal, onProgress }).finally(gatherKnown));
}

/**
 * Gives a need what it can have now: its answer, an offer, a trial, or else a wait for the count.
 * @param {Need} need
 */
function attendTo(need) {
  const { xs } = need;
  const route = internals.routeToAll(xs);
  need.offer = undefined;
  if (route.kind === "known") return workAtOnce(need);
  if (count && serves(count.need.xs, xs)) return;
  need.offer = offerFor(xs);
  if (need.offer) return;
  if (!count) begin(need, true);
  else if (isBrief(route)) workAtOnce(need);
  else if (!count.isTrial) need.offer = offerBeside(xs, count);
}

function attend() {
  for (const need of needs) if (need !== count?.need) attendTo(need);
  redraw();
}

/** Ends the count, and leaves an offer with each case that waited for it. */
function stop() {
  const stopped = count;
  if (!stopped) return;
  count = undefined;
  stopped.controller.abort();
  gatherKnown();
  offers.push({ xs: stopped.need.xs, seconds: stopped.seconds });
  for (const { xs } of needs) if (!offerFor(xs) && serves(stopped.need.xs, xs)) offerBeside(xs, stopped);
}

/** @type {(own: Count) => CountOptions["onProgress"]} */
const progressOf = (own) => {
  const start = performance.now();
  let drawnAt = start;
  return (share, secondsLeft) => {
    const now = performance.now();
    own.share = share;
    if (secondsLeft !== null && share < 1 && now - start >= TRIAL_MS) {
      own.secondsLeft = secondsLeft;
      own.seconds ??= (now - start) / 1000 + secondsLeft;
      if (own.isTrial) return endTrial(own, secondsLeft);
    }
    if (now - drawnAt < REDRAW_MS) return;
    drawnAt = now;
    redraw();
  };
};

/** @type {(own: Count, secondsLeft: number) => void} */
const endTrial = (own, secondsLeft) => {
  // The neighbour of a counted case is not asked about again, even on a slow device.
  const isNeighbour = own.route.kind === "walk" && isBrief(own.route);
  if (secondsLeft > UNASKED_SECONDS && !isNeighbour) stop();
  else Object.assign(own, { isTrial: false, isShown: true });
  attend();
};

/**
 * @param {Need} need
 * @param {boolean} isTrial
 */
async function begin(need, isTrial) {
  const route = internals.routeToAll(need.xs);
  const controller = new AbortController();
  /** @type {Count} */
  const own = { need, route, controller, isTrial, isShown: !isTrial, seconds: need.offer?.seconds };
  count = own;
  failure = undefined;
  need.offer = undefined;
  const timer = setTimeout(() => {
    own.isShown = true;
    redraw();
  }, SLOW_TRIAL_MS);

  const outcome = need.work({ signal: controller.signal, onProgress: progressOf(own) });
  const error = await outcome.then(
    () => undefined,
    (error) => error,
  );
  clearTimeout(timer);
  if (count !== own) return;
  count = undefined;
  gatherKnown();
  // What is now a walk away is timed afresh.
  offers = offers.filter(({ xs }) => internals.routeToAll(xs).kind === "count");
  if (needs.delete(need)) need.settle(outcome);
  else failure = error;
  attend();
}

/** @param {Need} need */
export function startCount(need) {
  stop();
  begin(need, false);
  attend();
}

export function cancelCount() {
  stop();
  failure = undefined;
  attend();
}

/**
 * The result of `work`, which needs the counts to the rising `xs`. It may first wait for the user to ask for them.
 * A task that is given up stops waiting, and the count goes on.
 * @template Value
 * @param {BigUint64Array} xs
 * @param {Watch} watch
 * @param {(options: CountOptions) => Promise<Value>} work
 * @returns {Promise<Value>}
 */
export function counted(xs, watch, work) {
  const { signal } = watch;
  return new Promise((settle, reject) => {
    signal.throwIfAborted();
    /** @type {Need} */
    const need = { xs, work, settle, watch };
    signal.addEventListener("abort", () => {
      needs.delete(need);
      reject(signal.reason);
      if (count?.need !== need || count.isShown) return;
      count.controller.abort();
      count = undefined;
      // A task is given up during a drawing, which must not start another.
      queueMicrotask(attend);
    });
    needs.add(need);
    watch.onNeed(need);
    attend();
  }).finally(() => watch.onNeed(undefined));
}
