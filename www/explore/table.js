// The outcome table on its canvas: keeps the picture, the legend and the caption in step with the camera.
import { el, fill, grouped, newId, swatch } from "../dom.js";
import { asTextTable, describeCell, legendOf } from "./export.js";
import { listenForGestures } from "./gestures.js";
import { cellsOf } from "./grid.js";
import { GUTTERS, paint } from "./paint.js";

/** @typedef {import("./grid.js").Cell} Cell */

/**
 * @typedef {object} Owner
 * @property {string[]} names The game's fields.
 * @property {(area: import("../../pkg/index.js").Area) => Promise<Uint8Array | undefined>} fetch
 * @property {(values: bigint[], isStep: boolean) => void} onPick
 * @property {() => void} onMove The user has panned or zoomed.
 * @property {() => void} onDraw
 */

const HELP =
  "Drag or use the arrow keys to pan, and scroll, pinch or press + and − to zoom. Click a cell, or press Shift and an arrow, to explain it.";

export class OutcomeTable {
  #helpId = newId();
  canvas = el("canvas", { tabindex: 0, role: "img", "aria-describedby": this.#helpId });
  legend = el("ul", { class: "legend", "aria-label": "Legend" });
  caption = el("p", { class: "caption" });
  /** Repeats the verdict under the table, for screens too small to show both. */
  chosen = el("p", { class: "chosen" });
  #text = el("div");
  alternative = el(
    "details",
    { ontoggle: () => this.#draw() },
    el("summary", {}, "Controls, and the table as text"),
    el("p", { id: this.#helpId }, HELP),
    this.#text,
  );
  #asked = "";
  #frame = 0;
  #owner;

  /**
   * @param {import("./paint.js").Scene} scene
   * @param {Owner} owner
   */
  constructor(scene, owner) {
    this.scene = scene;
    this.#owner = owner;
    const { camera } = scene;
    /** @type {(point: number[]) => number[]} */
    const inPlot = (point) => point.map((length, axis) => (length - GUTTERS[axis]) * camera.ratio);
    /** @type {(point: number[] | undefined) => Cell | undefined} */
    const cellAt = (point) => {
      const cell = point && inPlot(point).every((length) => length >= 0) ? camera.cellAt(inPlot(point)) : undefined;
      return cell && scene.grid.caseAt(cell) ? cell : undefined;
    };
    /** @type {(cell: Cell | undefined, isStep: boolean) => void} */
    const pick = (cell, isStep) => {
      const values = cell && scene.grid.caseAt(cell);
      if (values) owner.onPick(values, isStep);
    };
    listenForGestures(this.canvas, {
      pan: (distance) => this.move(() => camera.pan(distance.map((length) => length * camera.ratio))),
      zoom: (steps, point) => this.zoom(steps, point && inPlot(point)),
      home: () => this.move(() => scene.current && camera.centreOn(scene.current)),
      pick: (point) => pick(cellAt(point), true),
      step: ([across, down]) =>
        pick(scene.current && [scene.current[0] + BigInt(across), scene.current[1] + BigInt(down)], false),
      hover: (point) => {
        const before = `${scene.hovered}`;
        scene.hovered = cellAt(point);
        if (`${scene.hovered}` !== before) this.#drawSoon();
      },
    });
  }

  /**
   * Call once the canvas is in the page.
   * @param {AbortSignal} signal
   */
  attach(signal) {
    this.#fit();
    const observer = new ResizeObserver(() => this.#fit());
    observer.observe(this.canvas);
    signal.addEventListener("abort", () => observer.disconnect());
    // Zooming the browser changes the pixel ratio, and not always the canvas's size.
    addEventListener("resize", () => this.#fit(), { signal });
    matchMedia("(prefers-color-scheme: dark)").addEventListener("change", () => this.#draw(), { signal });
  }

  #fit() {
    const { camera } = this.scene;
    const box = this.canvas.getBoundingClientRect();
    const size = [box.width, box.height].map((length) => Math.round(length * devicePixelRatio));
    if (size[0] === 0 || (size[0] === this.canvas.width && size[1] === this.canvas.height)) return;
    const middle = camera.cellAt(camera.middle);
    const isRescaled = camera.ratio !== devicePixelRatio;
    [this.canvas.width, this.canvas.height] = size;
    camera.ratio = devicePixelRatio;
    camera.extent = size.map((length, axis) => Math.max(1, length - Math.round(GUTTERS[axis] * camera.ratio)));
    if (isRescaled) camera.centreOn(middle);
    else camera.pan([0, 0]);
    this.refresh();
  }

  /**
   * Zooms about a point, or else about the current case if that is in view.
   * @param {number} steps
   * @param {number[]} [point]
   */
  zoom(steps, point) {
    const { camera, current } = this.scene;
    const onCase =
      current &&
      camera.shows(current) &&
      current.map((index, axis) => camera.offsetOf(axis, index) + camera.cellSize / 2);
    this.move(() => camera.zoomBy(steps, point ?? (onCase || camera.middle)));
  }

  /** @param {() => void} change A change of the camera that the user asked for. */
  move(change) {
    change();
    this.scene.hovered = undefined;
    this.refresh();
    this.#owner.onMove();
  }

  /** Forgets the cells, because the grid or the colouring has changed. */
  reset() {
    this.scene.outcomes = undefined;
    this.refresh(true);
  }

  /**
   * Draws what is known, and asks for the cells in view.
   * @param {boolean} askAgain Whether an earlier request may have been dropped.
   * @returns {Promise<boolean>} Whether new cells came.
   */
  async refresh(askAgain = false) {
    this.#drawSoon();
    const { grid, colouring, camera } = this.scene;
    const { area, span } = grid.request(camera.span);
    const asked = Object.values(area).join();
    if (asked === this.#asked && !askAgain) return false;
    this.#asked = asked;
    const cells = await this.#owner.fetch(area);
    if (!cells || grid !== this.scene.grid || colouring !== this.scene.colouring) return false;
    this.scene.outcomes = { span, cells };
    this.#drawSoon();
    return true;
  }

  /** @returns {Promise<boolean>} Whether every cell in view is now drawn. A count may come first. */
  async complete() {
    const isComplete = await this.refresh(true);
    this.#draw();
    return isComplete;
  }

  #drawSoon() {
    cancelAnimationFrame(this.#frame);
    this.#frame = requestAnimationFrame(() => this.#draw());
  }

  #draw() {
    const { scene } = this;
    const range = this.#describeRange();
    paint(this.canvas, scene);
    this.canvas.setAttribute(
      "aria-label",
      `Outcome table: ${range}, coloured by ${scene.colouring.name.toLowerCase()}`,
    );
    fill(this.caption, scene.hovered ? this.#describe(scene.hovered) : range);
    fill(this.chosen, scene.current && scene.camera.shows(scene.current) && this.#describe(scene.current));
    fill(this.legend, ...legendOf(scene).map(({ colour, label }) => el("li", {}, swatch(colour), label)));
    if (this.alternative.open && !scene.hovered) fill(this.#text, asTextTable(scene));
    this.#owner.onDraw();
  }

  /** @returns {string} */
  #describeRange() {
    const { grid, camera } = this.scene;
    const { column, row, width, height } = camera.span;
    const [first, last] = [
      grid.caseAt([column, row]),
      grid.caseAt([column + BigInt(width - 1), row + BigInt(height - 1)]),
    ];
    return this.#owner.names
      .map(
        (name, i) =>
          `${name} from ${first ? grouped(first[i]) : "2^64 − 1"} to ${last ? grouped(last[i]) : "2^64 − 1"}`,
      )
      .join("; ");
  }

  /**
   * @param {Cell} cell
   * @returns {string}
   */
  #describe([column, row]) {
    const { scene } = this;
    const named = scene.grid.caseAt([column, row])?.map((value, i) => `${this.#owner.names[i]} = ${grouped(value)}`);
    return `${named?.join(", ")}: ${describeCell(scene, cellsOf(scene.outcomes, { column, row, width: 1, height: 1 })(0, 0)) || "…"}`;
  }
}
