// Which case sits in which cell. Columns and rows count from 0, and are bigints.
import { MAX } from "../fields.js";

/** @typedef {[bigint, bigint]} Cell */
/** @typedef {{ column: bigint, row: bigint, width: number, height: number }} Span */

/**
 * The package's area for a span, and where its cells start.
 * @typedef {{ area: import("../../pkg/index.js").Area, span: Span }} Request
 */

/**
 * @typedef {object} Grid
 * @property {Cell} size
 * @property {[string, string]} axes
 * @property {(axis: number, index: bigint) => bigint} heading The number that labels a column or a row.
 * @property {(cell: Cell) => bigint[] | undefined} caseAt
 * @property {(values: bigint[]) => Cell} cellOf
 * @property {(span: Span) => Request} request
 */

/** @type {(names: string[]) => Grid} */
export const planeGrid = ([across, down]) => ({
  size: [MAX, MAX],
  axes: [across, down],
  heading: (_, index) => index + 1n,
  caseAt: (cell) => (cell.every((index) => index >= 0n && index < MAX) ? cell.map((index) => index + 1n) : undefined),
  cellOf: ([x, y]) => [x - 1n, y - 1n],
  request: (span) => ({
    span,
    area: { x: span.column + 1n, y: span.row + 1n, width: span.width, height: span.height },
  }),
});

/**
 * One value, written in rows. A case is its row's heading plus its column's.
 * @type {(name: string, width: bigint) => Grid}
 */
export const wrappedGrid = (name, width) => ({
  size: [width, (MAX + width - 1n) / width],
  axes: [`${name} = row + column`, "row"],
  heading: (axis, index) => (axis ? index * width : index + 1n),
  caseAt: ([column, row]) => {
    const value = row * width + column + 1n;
    return column >= 0n && column < width && row >= 0n && value <= MAX ? [value] : undefined;
  },
  cellOf: ([value]) => [(value - 1n) % width, (value - 1n) / width],
  request: ({ row, height }) => {
    // Asked for as one long row, because the last row of all may be short.
    const [wanted, left] = [width * BigInt(height), MAX - row * width];
    return {
      span: { column: 0n, row, width: Number(width), height },
      area: { x: row * width + 1n, width: Number(wanted < left ? wanted : left), height: 1 },
    };
  },
});

/** @typedef {{ span: Span, cells: Uint8Array }} Outcomes */

export const UNDECIDED = 255;

/**
 * Looks up the cells of a span by small offsets. One that is not known gives `undefined`.
 * @type {(outcomes: Outcomes | undefined, span: Span) => (across: number, down: number) => number | undefined}
 */
export const cellsOf = (outcomes, span) => {
  if (!outcomes) return () => undefined;
  const { cells, span: known } = outcomes;
  const [left, top] = [Number(span.column - known.column), Number(span.row - known.row)];
  return (across, down) => {
    const [column, row] = [left + across, top + down];
    return column >= 0 && column < known.width && row >= 0 ? cells[row * known.width + column] : undefined;
  };
};
