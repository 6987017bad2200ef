// Paired timing and seeded inputs. Runs in Node and in the browser.

/**
 * Times are milliseconds. `ratio` is the median over pairs of the peer's time over ours.
 * @typedef {{ work: string, beside: string, ours: number, peer?: number, ratio?: number, goal: string, met?: boolean }} Row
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
 * `goal` is the least ratio that meets it.
 * @type {(work: string, beside: string, goal: number | undefined, rounds: number, ours: Timer, peer: Timer) => Promise<Row>}
 */
export const compare = async (work, beside, goal, rounds, ours, peer) => {
  const pairs = [];
  // In a fixed order, a garbage collection that comes every other run would always fall on one side.
  for (let round = 0; round < rounds; round++)
    pairs.push(round % 2 ? [await peer(), await ours()].reverse() : [await ours(), await peer()]);
  const ratio = median(pairs.map(([a, b]) => b / a));
  const times = { ours: median(pairs.map(([a]) => a)), peer: median(pairs.map(([, b]) => b)) };
  return {
    work,
    beside,
    ...times,
    ratio,
    goal: goal?.toFixed(2) ?? "",
    met: goal === undefined ? undefined : ratio >= goal,
  };
};

/** @type {(work: string, mostMs: number | undefined, rounds: number, ours: Timer) => Promise<Row>} */
export const alone = async (work, mostMs, rounds, ours) => {
  const times = [];
  for (let round = 0; round < rounds; round++) times.push(await ours());
  const ms = median(times);
  return {
    work,
    beside: "",
    ours: ms,
    goal: mostMs ? `under ${mostMs} ms` : "",
    met: mostMs ? ms < mostMs : undefined,
  };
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
