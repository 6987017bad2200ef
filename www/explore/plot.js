// The one canvas, which knows its size and paints the latest scene once a frame.
import { redraw } from "../store.js";
import { GUTTERS } from "./axes.js";
import { listenForGestures } from "./gestures.js";
import { paint } from "./paint.js";

/** @typedef {import("./gestures.js").Actions} Actions */

export class Plot {
  canvas = Object.assign(document.createElement("canvas"), { tabIndex: 0 });
  /**
   * Absent until the canvas has been laid out.
   * @type {import("./camera.js").Screen | undefined}
   */
  screen;
  /** @type {Actions | undefined} */
  #actions;
  #frame = 0;

  /** @param {string} helpId */
  constructor(helpId) {
    this.canvas.setAttribute("role", "img");
    this.canvas.setAttribute("aria-describedby", helpId);
    listenForGestures(this.canvas, GUTTERS, () => /** @type {Actions} */ (this.#actions));
    new ResizeObserver(() => this.#measure()).observe(this.canvas);
    // Zooming the browser changes the pixel ratio, and not always the canvas's size.
    addEventListener("resize", () => this.#measure());
    matchMedia("(prefers-color-scheme: dark)").addEventListener("change", redraw);
  }

  #measure() {
    const { clientWidth, clientHeight } = this.canvas;
    if (clientWidth === 0) return;
    const extent = [clientWidth, clientHeight].map((length, axis) => Math.max(1, length - GUTTERS[axis]));
    this.screen = { extent, ratio: devicePixelRatio };
    redraw();
  }

  /**
   * @param {string} label
   * @param {Actions} actions
   * @param {import("./scene.js").Scene | undefined} scene Without one, the last picture stays.
   */
  show(label, actions, scene) {
    this.canvas.setAttribute("aria-label", label);
    this.#actions = actions;
    if (!scene) return;
    cancelAnimationFrame(this.#frame);
    this.#frame = requestAnimationFrame(() => paint(this.canvas, scene));
  }
}
