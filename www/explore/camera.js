// What part of the grid is in view. Cells are bigints and pixels are measured from the view's corner, so nothing is
// rounded however far out the view is.
import { clamp, divideUp, least } from "../numbers.js";

/** @typedef {import("./grid.js").Cell} Cell */
/** @typedef {import("./grid.js").Grid} Grid */

/**
 * The same on any screen. A table has cells of `zoom` pixels. A map has a `span`, which is fitted to the screen.
 * @typedef {object} Camera
 * @property {Cell} at The cell in the middle.
 * @property {number} zoom
 * @property {Cell} [span] How many columns and rows are in view.
 * @property {number[]} [shift] The part of a cell by which the view is panned beyond it.
 */

/** @typedef {{ extent: number[], ratio: number }} Screen The plot's size in CSS pixels, and the pixel ratio. */

/**
 * `size` is a cell's, and `shift` is how much of the first is out of view.
 * @typedef {import("./grid.js").Range & { size: number, shift: number }} Axis
 */

/** The sizes of a cell at which the buttons and keys stop. */
const ZOOMS = [1, 2, 3, 4, 6, 8, 12, 16, 24, 32, 48, 64];
export const LARGEST_ZOOM = 64;

/** No more of a cell than this is a rounding error, and not in view. */
const SLIVER = 1e-6;

/** Its square is within what one call of `winShares` takes. */
const MOST_BLOCKS = 2000;

/** @type {(span: Cell, zoom: number) => Camera} */
export const mapFromOrigin = (span, zoom) => ({ at: span.map((length) => length / 2n), zoom, span });

/** A camera on one screen. */
export class Lens {
  /**
   * @param {Camera} camera
   * @param {Grid} grid
   * @param {Screen} screen
   */
  constructor(camera, grid, screen) {
    this.camera = camera;
    this.grid = grid;
    this.screen = screen;
    this.isMap = camera.span !== undefined;
    /** @type {Axis[]} */
    this.axes = [0, 1].map((axis) => (camera.span ? this.#mapAxis(axis, camera.span) : this.#tableAxis(axis)));
  }

  /** @returns {import("./grid.js").Range[]} The columns and rows of which at least half is in view. */
  get seen() {
    return this.axes.map(({ first, count, step, size, shift }, axis) => {
      if (this.isMap || count < 2n) return { first, count, step };
      const before = shift > size / 2 ? 1n : 0n;
      const after = this.offsetOf(axis, first + count) - size / 2 > this.screen.extent[axis] ? 1n : 0n;
      return { first: first + before, count: count - before - after || 1n, step };
    });
  }

  /**
   * @param {number} axis
   * @returns {Axis}
   */
  #tableAxis(axis) {
    const { camera, screen } = this;
    const limit = this.grid.size[axis];
    const length = screen.extent[axis];
    // A whole number of device pixels keeps edges sharp.
    const size = Math.max(1, Math.round(Math.round(camera.zoom) * screen.ratio)) / screen.ratio;
    const wanted = camera.at[axis] - this.#cellsBeforeMiddle(axis, size);
    const fitting = Math.ceil(length / size);
    const lastFirst = limit - BigInt(fitting);
    if (wanted < 0n || lastFirst < 0n)
      return { first: 0n, count: least(limit, BigInt(fitting)), step: 1n, size, shift: 0 };
    const wantedShift = wanted > lastFirst ? size : (camera.shift?.[axis] ?? 0) * size;
    const shift = wanted < lastFirst ? wantedShift : Math.min(wantedShift, fitting * size - length);
    const first = least(wanted, lastFirst);
    const count = BigInt(Math.ceil((length + shift) / size - SLIVER));
    return { first, count: least(limit - first, count), step: 1n, size, shift };
  }

  /**
   * @param {number} axis
   * @param {Cell} span
   * @returns {Axis}
   */
  #mapAxis(axis, span) {
    const limit = this.grid.size[axis];
    const length = this.screen.extent[axis];
    const isWholeRow = axis === 0 && this.grid.rowWidth !== undefined;
    const count = isWholeRow ? limit : least(span[axis], limit);
    return {
      first: clamp(this.camera.at[axis] - count / 2n, 0n, limit - count),
      count,
      // No block is smaller than a pixel, so none is skipped.
      step: isWholeRow ? count : divideUp(count, BigInt(Math.min(MOST_BLOCKS, Math.floor(length)))),
      size: length / Number(count),
      shift: 0,
    };
  }

  /**
   * A table that is narrower than the plot has its own middle, which the blank part does not move.
   * @param {number} axis
   * @param {number} size
   * @returns {bigint}
   */
  #cellsBeforeMiddle(axis, size) {
    return least(BigInt(Math.floor(this.screen.extent[axis] / 2 / size)), this.grid.size[axis] / 2n);
  }

  /**
   * Where a column or row starts.
   * @param {number} axis
   * @param {bigint} index
   * @returns {number}
   */
  offsetOf(axis, index) {
    const { first, size, shift } = this.axes[axis];
    return Number(index - first) * size - shift;
  }

  /**
   * @param {Cell} cell
   * @returns {number[]}
   */
  middleOf(cell) {
    return cell.map((index, axis) => this.offsetOf(axis, index) + this.axes[axis].size / 2);
  }

  /**
   * @param {number[]} point
   * @returns {Cell}
   */
  cellAt(point) {
    return this.axes.map(({ first, size, shift }, axis) => first + BigInt(Math.floor((point[axis] + shift) / size)));
  }

  /**
   * @param {Cell} cell
   * @returns {boolean} Whether any of it is in view.
   */
  shows(cell) {
    return this.axes.every(({ first, count }, axis) => cell[axis] >= first && cell[axis] < first + count);
  }

  /**
   * @param {Cell} cell
   * @returns {Cell} That one if it is in view, or else the one in the middle.
   */
  inView(cell) {
    return this.shows(cell) ? cell : this.axes.map(({ first, count }) => first + (count - 1n) / 2n);
  }

  /**
   * @param {Cell} cell
   * @returns {Camera} This camera if it shows the cell whole, or else one centred on it.
   */
  revealing(cell) {
    const isWhole = cell.every(
      (index, axis) => this.offsetOf(axis, index) >= 0 && this.offsetOf(axis, index + 1n) <= this.screen.extent[axis],
    );
    return isWhole ? this.camera : { ...this.camera, at: cell, shift: undefined };
  }

  /**
   * @param {Cell} cell
   * @returns {Camera} A table centred on the cell, but from the first column or row wherever that shows the cell whole.
   */
  around(cell) {
    const at = this.axes.map(({ size }, axis) =>
      Number(cell[axis] + 1n) * size <= this.screen.extent[axis]
        ? least(cell[axis], this.#cellsBeforeMiddle(axis, size))
        : cell[axis],
    );
    return { at, zoom: this.camera.zoom };
  }

  /**
   * @param {Cell} cell
   * @param {number[]} corner
   * @returns {Camera} This camera, moved so that the cell starts at `corner`, as far as the grid's edges allow.
   */
  #placing(cell, corner) {
    const before = this.axes.map(({ size }, axis) => (this.isMap ? Math.round : Math.ceil)(corner[axis] / size));
    /** @type {(firsts: Cell) => Cell} */
    const middleFrom = (firsts) =>
      this.axes.map(
        ({ count, size }, axis) => firsts[axis] + (this.isMap ? count / 2n : this.#cellsBeforeMiddle(axis, size)),
      );
    const wanted = {
      ...this.camera,
      at: middleFrom(cell.map((index, axis) => index - BigInt(before[axis]))),
      shift: this.axes.map(({ size }, axis) => before[axis] - corner[axis] / size),
    };
    const { axes } = new Lens(wanted, this.grid, this.screen);
    return {
      ...wanted,
      at: middleFrom(axes.map(({ first }) => first)),
      shift: axes.map(({ shift, size }) => shift / size),
    };
  }

  /**
   * @param {number[]} distance
   * @returns {Camera}
   */
  panned(distance) {
    return this.#placing(
      this.axes.map(({ first }) => first),
      this.axes.map(({ shift }, axis) => -shift - distance[axis]),
    );
  }

  /**
   * @param {{ zoom: number, span?: Cell }} scale
   * @param {number[]} point
   * @returns {Camera} One of that scale, with what is under `point` in the same place.
   */
  rescaled(scale, point) {
    const cell = this.cellAt(point);
    const next = new Lens({ at: cell, ...scale }, this.grid, this.screen);
    const corner = point.map((length, axis) => {
      const within = (length - this.offsetOf(axis, cell[axis])) / this.axes[axis].size;
      return length - Math.min(Math.max(within, 0), 0.99) * next.axes[axis].size;
    });
    return next.#placing(cell, corner);
  }

  /**
   * @param {number} factor
   * @param {number[]} point
   * @param {Cell[]} stops The spans that zooming out passes through, the last being the widest.
   * @returns {Camera}
   */
  zoomed(factor, point, stops) {
    const zoom = Math.min(LARGEST_ZOOM, (this.isMap ? this.axes[1].size : this.camera.zoom) * factor);
    const span =
      zoom < 1
        ? spanAlong([this.screen.extent.map(Math.ceil).map(BigInt), ...stops], this.screen.extent[1] / zoom)
        : undefined;
    return this.rescaled({ zoom: Math.max(1, zoom), span }, point);
  }

  /**
   * @param {number} direction 1 to zoom in, or −1 to zoom out.
   * @returns {number} The factor of one press of a button.
   */
  stepFactor(direction) {
    if (this.isMap) return 2 ** direction;
    const shown = Math.round(this.camera.zoom);
    const next = direction > 0 ? ZOOMS.find((size) => size > shown) : ZOOMS.findLast((size) => size < shown);
    return (next ?? shown * 2 ** direction) / this.camera.zoom;
  }
}

/**
 * The axes have different scales in a map. Between two stops, each grows by a steady factor.
 * @param {Cell[]} stops
 * @param {number} rows
 * @returns {Cell}
 */
function spanAlong(stops, rows) {
  const next = stops.findIndex((stop, i) => i > 0 && rows < stop[1]);
  if (next < 0) return stops[stops.length - 1];
  const from = stops[next - 1].map(Number);
  const to = stops[next].map(Number);
  const part = Math.log(rows / from[1]) / Math.log(to[1] / from[1]);
  return [from[0] * (to[0] / from[0]) ** part, rows].map((length) => BigInt(Math.max(1, Math.round(length))));
}
