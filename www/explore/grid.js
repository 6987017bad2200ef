// Which case sits in which cell. Columns and rows count from 0, and are bigints.
import { divideUp, least, MAX } from "../numbers.js";

/** @typedef {bigint[]} Cell */

/**
 * The columns or rows in view, in blocks of `step`. The last block may be short.
 * @typedef {{ first: bigint, count: bigint, step: bigint }} Range
 */

/**
 * Equal blocks of values, as the package takes them.
 * @typedef {{ from: bigint, step: bigint, blocks: number }} Run
 */

/**
 * @typedef {object} Grid
 * @property {Cell} size
 * @property {bigint} [rowWidth] Present if a game's one value is written in rows.
 * @property {string[]} axes
 * @property {(axis: number, index: bigint) => bigint} heading The number that labels a column or a row.
 * @property {(cell: Cell) => bigint[] | undefined} caseAt
 * @property {(values: bigint[]) => Cell} cellOf
 * @property {(values: bigint[]) => Cell} spanTo The columns and rows that hold every case up to this one.
 */

/** @type {(names: string[]) => Grid} */
const planeGrid = (names) => ({
  size: [MAX, MAX],
  axes: names,
  heading: (_, index) => index + 1n,
  caseAt: (cell) => (cell.every((index) => index >= 0n && index < MAX) ? cell.map((index) => index + 1n) : undefined),
  cellOf: (values) => values.map((value) => value - 1n),
  spanTo: (values) => values,
});

/**
 * A case is its row's heading plus its column's.
 * @type {(width: bigint) => Grid}
 */
const wrappedGrid = (width) => ({
  size: [width, divideUp(MAX, width)],
  rowWidth: width,
  axes: ["column", "row"],
  heading: (axis, index) => (axis ? index * width : index + 1n),
  caseAt: ([column, row]) => {
    const value = row * width + column + 1n;
    return column >= 0n && column < width && row >= 0n && value <= MAX ? [value] : undefined;
  },
  cellOf: ([value]) => [(value - 1n) % width, (value - 1n) / width],
  spanTo: ([value]) => [width, divideUp(value, width)],
});

/** @type {(game: import("../../pkg/index.js").GameInfo, rowWidth: bigint) => Grid} */
export const gridOf = ({ fields }, rowWidth) =>
  fields.length === 1 ? wrappedGrid(rowWidth) : planeGrid(fields.map(({ name }) => name));

/** @type {(range: Range) => number} */
export const blocksIn = ({ count, step }) => Number(divideUp(count, step));

/**
 * The columns or rows of one block.
 * @type {(range: Range, block: number) => Range}
 */
export const blockOf = ({ first, count, step }, block) => {
  const before = BigInt(block) * step;
  return { first: first + before, count: least(step, count - before), step };
};

/**
 * The least and the greatest case in some columns and rows.
 * @type {(grid: Grid, ranges: Range[]) => bigint[][]}
 */
export const cornersOf = ({ caseAt }, ranges) => {
  const [[left, top], [right, bottom]] = [
    ranges.map(({ first }) => first),
    ranges.map(({ first, count }) => first + count - 1n),
  ];
  // The last row of all is short, and may end to the left of these columns.
  const last = caseAt([right, bottom]) ?? (caseAt([left, bottom]) ? undefined : caseAt([right, bottom - 1n]));
  return [caseAt([left, top]) ?? [MAX], last ?? [MAX]];
};
