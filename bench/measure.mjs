// Paired timing and seeded inputs. Runs in Node and in the browser.

/**
 * Times are milliseconds. `ratio` is a median over pairs, and `table` says what it is of.
 * @typedef {object} Row
 * @property {"peers" | "threads" | "scaling" | "latency"} table
 * @property {string} work
 * @property {string} [beside]
 * @property {number} [ours]
 * @property {number} [other]
 * @property {number} [ratio]
 * @property {string} [goal]
 * @property {boolean} [isMissed]
 */

/** @typedef {() => number | Promise<number>} Timer */

/** @type {(values: number[]) => number} */
export const median = (values) => values.toSorted((a, b) => a - b)[values.length >> 1];

/** @type {(body: () => unknown) => () => number} */
export const timed = (body) => () => {
  const start = performance.now();
  body();
  return performance.now() - start;
};

/**
 * `speedUp` is the other's time over ours.
 * @type {(rounds: number, ours: Timer, other: Timer) => Promise<{ ours: number, other: number, speedUp: number }>}
 */
const inPairs = async (rounds, ours, other) => {
  const pairs = [];
  // In a fixed order, a garbage collection that comes every other run would always fall on one side.
  for (let round = 0; round < rounds; round++)
    pairs.push(round % 2 ? [await other(), await ours()].reverse() : [await ours(), await other()]);
  return {
    ours: median(pairs.map(([ms]) => ms)),
    other: median(pairs.map(([, ms]) => ms)),
    speedUp: median(pairs.map(([our, their]) => their / our)),
  };
};

/** @typedef {(work: string, beside: string, goal: number | undefined, rounds: number, ours: Timer, other: Timer) => Promise<Row>} Comparison */

/**
 * How many times as fast we are as another program. `least` is the goal.
 * @type {Comparison}
 */
export const besidePeer = async (work, beside, least, rounds, ours, peer) => {
  const { speedUp, ...times } = await inPairs(rounds, ours, peer);
  const goal = least === undefined ? {} : { goal: `at least ${least}`, isMissed: speedUp < least };
  return { table: "peers", work, beside, ...times, ratio: speedUp, ...goal };
};

/**
 * How many times as fast two threads are as one.
 * @type {(work: string, least: number, rounds: number, two: Timer, one: Timer) => Promise<Row>}
 */
export const onTwoThreads = async (work, least, rounds, two, one) => ({
  ...(await besidePeer(work, "one thread", least, rounds, two, one)),
  table: "threads",
});

/**
 * How many times as long this takes as other work of ours. `most` is the goal.
 * @type {Comparison}
 */
export const scaling = async (work, beside, most, rounds, ours, base) => {
  const { speedUp, ...times } = await inPairs(rounds, ours, base);
  const ratio = 1 / speedUp;
  const goal = most === undefined ? {} : { goal: `at most ${most}`, isMissed: ratio > most };
  return { table: "scaling", work, beside, ...times, ratio, ...goal };
};

/** @type {(work: string, mostMs: number | undefined, rounds: number, ours: Timer) => Promise<Row>} */
export const alone = async (work, mostMs, rounds, ours) => {
  const times = [];
  for (let round = 0; round < rounds; round++) times.push(await ours());
  const ms = median(times);
  const goal = mostMs === undefined ? {} : { goal: `under ${mostMs} ms`, isMissed: ms >= mostMs };
  return { table: "latency", work, ours: ms, ...goal };
};

/** @type {(holds: boolean, who: string) => void} */
export const ensureRight = (holds, who) => {
  if (!holds) throw new Error(`Wrong answers: ${who}`);
};

/** @type {(a: Uint8Array, b: Uint8Array) => boolean} */
export const same = (a, b) => a.length === b.length && a.every((byte, i) => byte === b[i]);

/** Y stays near π(X), so that neither verdict can be predicted. */
export const LIMITS = { shakti: [1e6], dota: [1e8, 1e8], "chef-divyam": [1e6, 8e4] };

let state = 1;

/** @type {(limit: number) => number} */
export const upTo = (limit) => {
  state = (state * 48271) % 2147483647;
  return 1 + (state % limit);
};

/** @type {(game: keyof typeof LIMITS, cases: number, lineEnd?: string) => Uint8Array} */
export const judgeInput = (game, cases, lineEnd = "\n") => {
  state = 1;
  const lines = Array.from({ length: cases }, () => LIMITS[game].map(upTo).join(" "));
  return new TextEncoder().encode([cases, ...lines, ""].join(lineEnd));
};
