// The one canvas, which knows its size and paints the latest scene once a frame.
import { isPrinting } from "../print.js";
import { redraw } from "../store.js";
import { GUTTERS } from "./axes.js";
import { Lens } from "./camera.js";
import { listenForGestures } from "./gestures.js";
import { paint } from "./paint.js";

/** @typedef {import("./gestures.js").Actions} Actions */
/** @typedef {import("./scene.js").Scene} Scene */

/** @type {(scene: Scene) => Scene} */
const sharpened = (scene) => {
  const { camera, grid, screen } = scene.lens;
  return { ...scene, lens: new Lens(camera, grid, { ...screen, ratio: 2 * screen.ratio }), hovered: undefined };
};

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
    new ResizeObserver(() => this.measure()).observe(this.canvas);
    // Zooming the browser changes the pixel ratio, and not always the canvas's size.
    addEventListener("resize", () => this.measure());
    matchMedia("(prefers-color-scheme: dark)").addEventListener("change", redraw);
  }

  measure() {
    const { clientWidth, clientHeight } = this.canvas;
    // Paper gets the same cases as the screen, scaled to fit.
    if (clientWidth === 0 || isPrinting()) return;
    const extent = [clientWidth, clientHeight].map((length, axis) => Math.max(1, length - GUTTERS[axis]));
    this.screen = { extent, ratio: devicePixelRatio };
    redraw();
  }

  /**
   * @param {string} label
   * @param {Actions} actions
   * @param {Scene | undefined} scene Without one, the last picture stays.
   */
  show(label, actions, scene) {
    this.canvas.setAttribute("aria-label", label);
    this.#actions = actions;
    if (!scene) return;
    cancelAnimationFrame(this.#frame);
    // No frame comes before the page is printed.
    if (isPrinting()) paint(this.canvas, sharpened(scene));
    else this.#frame = requestAnimationFrame(() => paint(this.canvas, scene));
  }
}
