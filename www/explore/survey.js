// Asks the package for everything in view. Runs in the worker.
import { internals, outcomeTable, winShares } from "../../pkg/index.js";
import { STRIPS } from "../games/strips.js";
import { least, MAX } from "../numbers.js";
import { isBrief } from "../work/brief.js";
import { blockOf, blocksIn } from "./grid.js";

/** @typedef {import("./grid.js").Range} Range */
/** @typedef {import("./grid.js").Run} Run */

/**
 * @typedef {object} Request
 * @property {import("../../pkg/index.js").GameId} game
 * @property {bigint} [rowWidth]
 * @property {Range[]} ranges All that is painted.
 * @property {Range[]} seen The part that is described and counted. In a map it is the whole.
 * @property {boolean} isMap
 * @property {boolean} hasDetail
 */

/**
 * @typedef {object} Tally
 * @property {number} won The share that the first player is known to win.
 * @property {number} open The share that is not worked out.
 * @property {{ wins: bigint, cases: bigint }} [exact] Where the shares are fine enough to give whole numbers.
 */

/**
 * @typedef {object} Survey
 * @property {Request} request
 * @property {Float64Array} shares The first player's, row by row. NaN is undecided.
 * @property {Uint8Array} [details]
 * @property {number[][]} strips
 * @property {Tally} tally
 */

/** The share of a cell past the last value, in a short last row. */
export const NO_CASE = -1;
const UNDECIDED_CELL = internals.limits.undecidedCell;
const NO_CASE_CELL = UNDECIDED_CELL - 1;

/** Up to this many cases, a block's share times its size rounds to its exact number of wins. */
const LARGEST_COUNTED = 1e11;

/**
 * The whole blocks of a range, then its short one.
 * @type {(range: Range) => Run[]}
 */
const runsOf = ({ first, count, step }) =>
  [
    { from: first + 1n, step, blocks: Number(count / step) },
    { from: first + 1n + count - (count % step), step: count % step, blocks: 1 },
  ].filter((run) => run.step > 0n && run.blocks > 0);

/** @type {(x: bigint) => bigint | undefined} None close to a known count, and otherwise the package's default. */
const countLimitAt = (x) => {
  const route = internals.routeTo(x);
  return route.kind !== "count" && isBrief(route) ? MAX : undefined;
};

/** @type {(request: Request, show: "winner" | "detail") => Uint8Array} */
const cellsOf = ({ game, rowWidth, ranges }, show) => {
  const [across, down] = ranges;
  const [width, height] = ranges.map(blocksIn);
  if (!rowWidth) {
    const x = across.first + 1n;
    return outcomeTable(game, { x, y: down.first + 1n, width, height, show, countLimit: countLimitAt(x) });
  }
  const cells = new Uint8Array(width * height).fill(NO_CASE_CELL);
  for (let row = 0; row < height; row++) {
    const before = (down.first + BigInt(row)) * rowWidth + across.first;
    const length = Number(least(across.count, MAX - before));
    if (length > 0) cells.set(outcomeTable(game, { x: before + 1n, width: length, height: 1, show }), row * width);
  }
  return cells;
};

/** @type {(cells: Uint8Array) => Float64Array} */
const sharesOfCells = (cells) =>
  new Float64Array(cells).map((cell) =>
    cell === UNDECIDED_CELL ? Number.NaN : cell === NO_CASE_CELL ? NO_CASE : cell,
  );

/**
 * In the map of a game with one value, a block is some whole rows: a run of consecutive values.
 * @type {(request: Request) => Range[]}
 */
const valueRanges = ({ rowWidth, ranges, isMap }) => {
  if (!rowWidth || !isMap) return ranges;
  const [first, count, step] = [ranges[1].first, ranges[1].count, ranges[1].step].map((rows) => rows * rowWidth);
  return [
    { first, count: least(count, MAX - first), step },
    { first: 0n, count: 1n, step: 1n },
  ];
};

/** @type {(request: Request) => Float64Array} */
const sharesOfBlocks = (request) => {
  const ranges = valueRanges(request);
  const [width, height] = ranges.map(blocksIn);
  const shares = new Float64Array(width * height);
  let top = 0;
  for (const down of runsOf(ranges[1])) {
    let left = 0;
    for (const across of runsOf(ranges[0])) {
      const area = { x: across.from, stepX: across.step, width: across.blocks, height: down.blocks };
      const part = winShares(request.game, request.rowWidth ? area : { ...area, y: down.from, stepY: down.step });
      for (let row = 0; row < down.blocks; row++)
        shares.set(part.subarray(row * across.blocks, (row + 1) * across.blocks), (top + row) * width + left);
      left += across.blocks;
    }
    top += down.blocks;
  }
  return shares;
};

/**
 * How many of one row's cases are won, are not worked out, and exist.
 * @type {(shares: Float64Array, widths: number[], height: number) => bigint[]}
 */
const tallyOfRow = (shares, widths, height) => {
  let wins = 0;
  let open = 0;
  let cases = 0;
  for (let column = 0; column < shares.length; column++) {
    const share = shares[column];
    const size = share === NO_CASE ? 0 : widths[column] * height;
    if (Number.isNaN(share)) open += size;
    else wins += Math.floor(share * size + 0.5);
    cases += size;
  }
  return [wins, open, cases].map(BigInt);
};

/** @type {(ranges: Range[], shares: Float64Array) => Tally} */
const tallyOf = (ranges, shares) => {
  const [widths, heights] = ranges.map((range) =>
    Array.from({ length: blocksIn(range) }, (_, block) => Number(blockOf(range, block).count)),
  );
  const [wins, open, cases] = heights
    .map((height, row) => tallyOfRow(shares.subarray(row * widths.length, (row + 1) * widths.length), widths, height))
    .reduce((sums, row) => sums.map((sum, i) => sum + row[i]));
  return {
    won: Number(wins) / Number(cases),
    open: Number(open) / Number(cases),
    exact: widths[0] * heights[0] <= LARGEST_COUNTED ? { wins, cases } : undefined,
  };
};

/** @type {(request: Request, shares: Float64Array) => Float64Array} */
const seenShares = ({ ranges, seen }, shares) => {
  const [left, top] = seen.map(({ first }, axis) => Number(first - ranges[axis].first));
  const [width, height] = seen.map(blocksIn);
  const part = new Float64Array(width * height);
  for (let row = 0; row < height; row++) {
    const start = (top + row) * blocksIn(ranges[0]) + left;
    part.set(shares.subarray(start, start + width), row * width);
  }
  return part;
};

/** @type {(request: Request, axis: number) => number[]} */
const stripOf = ({ game, ranges }, axis) => {
  const levels = runsOf(ranges[axis]).flatMap(STRIPS[game]?.[axis] ?? (() => []));
  return levels.every(Number.isNaN) ? [] : levels;
};

/** @type {(request: Request) => Survey} */
export const survey = (request) => {
  const shares = request.isMap ? sharesOfBlocks(request) : sharesOfCells(cellsOf(request, "winner"));
  return {
    request,
    shares,
    details: request.hasDetail ? cellsOf(request, "detail") : undefined,
    strips: [stripOf(request, 0), stripOf(request, 1)],
    tally: request.isMap ? tallyOf(valueRanges(request), shares) : tallyOf(request.seen, seenShares(request, shares)),
  };
};
