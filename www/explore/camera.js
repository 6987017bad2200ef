// What part of the grid is in view. Its position is in device pixels, as bigints, so nothing is rounded.

/** @typedef {import("./grid.js").Cell} Cell */

/** Cell sizes in CSS pixels. None is below 1, so no cell is ever skipped. */
export const ZOOMS = [1, 2, 3, 4, 6, 8, 12, 16, 24, 32, 48, 64];

export class Camera {
  /** @type {Cell} */
  position = [0n, 0n];
  /** The plot's width and height, in device pixels. */
  extent = [1, 1];
  ratio = 1;

  /**
   * @param {Cell} limits The grid's size.
   * @param {number} zoom
   */
  constructor(limits, zoom) {
    this.limits = limits;
    this.zoom = zoom;
  }

  /** A whole number of device pixels, which keeps edges sharp. */
  get cellSize() {
    return Math.max(1, Math.round(this.zoom * this.ratio));
  }

  /** @param {(axis: number) => bigint} place */
  #moveTo(place) {
    const clamped = [0, 1].map((axis) => {
      const [wanted, last] = [place(axis), this.limits[axis] * BigInt(this.cellSize) - BigInt(this.extent[axis])];
      return wanted < 0n || last < 0n ? 0n : wanted < last ? wanted : last;
    });
    this.position = [clamped[0], clamped[1]];
  }

  /** @param {number[]} distance In device pixels. */
  pan(distance) {
    this.#moveTo((axis) => this.position[axis] + BigInt(Math.round(distance[axis])));
  }

  /** @returns {number[]} */
  get middle() {
    return this.extent.map((length) => length >> 1);
  }

  /** @param {Cell} cell */
  centreOn(cell) {
    const size = BigInt(this.cellSize);
    this.#moveTo((axis) => (cell[axis] - BigInt(this.middle[axis]) / size) * size);
  }

  /**
   * Keeps what is under `point` in its place.
   * @param {number} steps
   * @param {number[]} point
   */
  zoomBy(steps, point) {
    const before = BigInt(this.cellSize);
    this.zoom = ZOOMS[Math.max(0, Math.min(ZOOMS.length - 1, ZOOMS.indexOf(this.zoom) + steps))];
    this.#moveTo((axis) => {
      const offset = BigInt(Math.round(point[axis]));
      return ((this.position[axis] + offset) * BigInt(this.cellSize)) / before - offset;
    });
  }

  /**
   * @param {number[]} point In device pixels from the plot's corner.
   * @returns {Cell}
   */
  cellAt(point) {
    const [column, row] = [0, 1].map(
      (axis) => (this.position[axis] + BigInt(Math.floor(point[axis]))) / BigInt(this.cellSize),
    );
    return [column, row];
  }

  /**
   * Where a column or row starts, from the plot's corner.
   * @param {number} axis
   * @param {bigint} index
   * @returns {number}
   */
  offsetOf(axis, index) {
    return Number(index * BigInt(this.cellSize) - this.position[axis]);
  }

  /**
   * @param {Cell} cell
   * @returns {boolean}
   */
  shows(cell) {
    return cell.every(
      (index, axis) => this.offsetOf(axis, index) >= 0 && this.offsetOf(axis, index + 1n) <= this.extent[axis],
    );
  }

  /** @returns {import("./grid.js").Span} Every cell that is at least partly in view. */
  get span() {
    const [first, last] = [this.cellAt([0, 0]), this.cellAt(this.extent.map((length) => length - 1))];
    const [width, height] = [0, 1].map((axis) =>
      Number((last[axis] < this.limits[axis] ? last[axis] + 1n : this.limits[axis]) - first[axis]),
    );
    return { column: first[0], row: first[1], width, height };
  }
}
