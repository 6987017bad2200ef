// Asks the package for everything in view. Runs in the worker.
import { outcomeTable, winShares } from "../../pkg/index.js";
import { STRIPS } from "../games/strips.js";
import { least, MAX } from "../numbers.js";
import { blockOf, blocksIn } from "./grid.js";

/** @typedef {import("./grid.js").Range} Range */
/** @typedef {import("./grid.js").Run} Run */

/**
 * @typedef {object} Request
 * @property {import("../../pkg/index.js").GameId} game
 * @property {bigint} [rowWidth]
 * @property {Range[]} ranges
 * @property {boolean} isMap
 * @property {boolean} hasDetail
 */

/**
 * @typedef {object} Tally
 * @property {bigint} cases
 * @property {number} won The share that the first player is known to win.
 * @property {number} open The share that is not worked out.
 * @property {bigint} [wins] The first player's cases, where the shares are fine enough to give their number.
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
const [UNDECIDED_CELL, NO_CASE_CELL] = [255, 254];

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

/** @type {(request: Request, show: "winner" | "detail") => Uint8Array} */
const cellsOf = ({ game, rowWidth, ranges }, show) => {
  const [[across, down], [width, height]] = [ranges, ranges.map(blocksIn)];
  if (!rowWidth) return outcomeTable(game, { x: across.first + 1n, y: down.first + 1n, width, height, show });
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

/** @type {(ranges: Range[], shares: Float64Array) => Tally} */
const tallyOf = (ranges, shares) => {
  const [widths, heights] = ranges.map((range) =>
    Array.from({ length: blocksIn(range) }, (_, block) => Number(blockOf(range, block).count)),
  );
  let [wins, losses, open, absent] = [0n, 0n, 0n, 0n];
  for (const [row, height] of heights.entries()) {
    let [rowWins, rowLosses, rowOpen] = [0, 0, 0];
    for (let column = 0; column < widths.length; column++) {
      const [share, size] = [shares[row * widths.length + column], widths[column] * height];
      if (share >= 0) {
        rowWins += Math.round(share * size);
        rowLosses += Math.round((1 - share) * size);
      } else if (share === NO_CASE) absent++;
      else rowOpen += size;
    }
    [wins, losses, open] = [wins + BigInt(rowWins), losses + BigInt(rowLosses), open + BigInt(rowOpen)];
  }
  const total = Number(wins + losses + open);
  return {
    cases: ranges[0].count * ranges[1].count - absent,
    won: Number(wins) / total,
    open: Number(open) / total,
    wins: widths[0] * heights[0] <= LARGEST_COUNTED ? wins : undefined,
  };
};

/** @type {(request: Request) => Survey} */
export const survey = (request) => {
  const shares = request.isMap ? sharesOfBlocks(request) : sharesOfCells(cellsOf(request, "winner"));
  return {
    request,
    shares,
    details: request.hasDetail ? cellsOf(request, "detail") : undefined,
    strips: request.ranges.map((range, axis) => STRIPS[request.game]?.(axis, runsOf(range)) ?? []),
    tally: tallyOf(valueRanges(request), shares),
  };
};
