// Draws the outcome table. Lengths are CSS pixels from the plot's corner.
import { grouped } from "../numbers.js";
import { GUTTERS, paintAxes } from "./axes.js";
import { font, scaleOf, themed } from "./colours.js";
import { blocksIn } from "./grid.js";
import { colouringOf, rampOf, valueAt } from "./scene.js";
import { NO_CASE } from "./survey.js";

/** @typedef {import("./scene.js").Scene} Scene */
/** @typedef {import("./survey.js").Survey} Survey */
/** @typedef {ReturnType<typeof scaleOf>} Scale */

const LINED_FROM = 8;
const LABELLED_FROM = 24;
const SMALLEST_RING = 12;

/** One pixel a block. It is kept, because most redraws only move it or the rings. */
const bitmap = { canvas: document.createElement("canvas"), survey: {}, theme: "" };

/** @type {(survey: Survey, scale: Scale) => HTMLCanvasElement} */
const bitmapOf = (survey, scale) => {
  const theme = themed("surface");
  if (bitmap.survey === survey && bitmap.theme === theme) return bitmap.canvas;
  const { request, shares, details } = survey;
  const [width, height] = request.ranges.map(blocksIn);
  const image = new ImageData(width, height);
  const pixels = new Uint32Array(image.data.buffer);
  for (let i = 0; i < pixels.length; i++) {
    const share = shares[i];
    if (share !== NO_CASE) pixels[i] = scale(details && share >= 0 ? details[i] : share).pixel;
  }
  Object.assign(bitmap, { survey, theme });
  Object.assign(bitmap.canvas, { width, height }).getContext("2d")?.putImageData(image, 0, 0);
  return bitmap.canvas;
};

/**
 * A value, or as many of its last digits as fit.
 * @type {(context: CanvasRenderingContext2D, value: bigint, room: number) => string}
 */
const fitted = (context, value, room) => {
  const whole = grouped(value);
  const labels = [whole, ...[3, 2, 1].map((digits) => `…${whole.slice(-digits)}`)];
  return labels.find((label) => context.measureText(label).width <= room) ?? "";
};

/** @type {(context: CanvasRenderingContext2D, scene: Scene, survey: Survey, scale: Scale) => void} */
const paintLabels = (context, scene, survey, scale) => {
  const { lens } = scene;
  const [{ size }, [across, down], { mark }] = [lens.axes[0], survey.request.ranges, colouringOf(scene)];
  context.font = font(Math.min(13, 6 + size / 6), 500);
  for (let row = 0; row < down.count; row++) {
    for (let column = 0; column < across.count; column++) {
      const [value, cell] = [valueAt(survey, column, row), [across.first + BigInt(column), down.first + BigInt(row)]];
      if (value === undefined || !lens.shows(cell)) continue;
      const [x, y] = lens.middleOf(cell);
      const own = lens.grid.rowWidth && !survey.details && lens.grid.caseAt(cell)?.[0];
      context.fillStyle = scale(value).ink;
      context.fillText(own ? fitted(context, own, size - 4) : Number.isNaN(value) ? "?" : mark(value), x, y + 0.5);
    }
  }
};

/** @type {(context: CanvasRenderingContext2D, scene: Scene, survey: Survey) => void} */
const paintBlocks = (context, scene, survey) => {
  const { lens } = scene;
  const { ratio, extent } = lens.screen;
  const { ranges } = survey.request;
  const { shades, high } = rampOf(scene);
  const scale = scaleOf(
    shades.map(({ colour }) => colour),
    high,
  );
  /** @type {(axis: number, index: bigint) => number} */
  const edge = (axis, index) => Math.round(lens.offsetOf(axis, index) * ratio) / ratio;
  const [left, top] = ranges.map(({ first }, axis) => edge(axis, first));
  const [right, bottom] = ranges.map(({ first, count }, axis) => edge(axis, first + count));
  const [columns, rows] = ranges.map(({ count, step }) => Number(count) / Number(step));
  context.imageSmoothingEnabled = false;
  context.drawImage(bitmapOf(survey, scale), 0, 0, columns, rows, left, top, right - left, bottom - top);

  const [across, down] = lens.axes;
  if (lens.isMap || across.size < LINED_FROM) return;
  const line = Math.max(1, Math.floor(ratio)) / ratio;
  context.fillStyle = themed("grid-line");
  for (let i = 1n; i <= across.count; i++) context.fillRect(edge(0, across.first + i) - line, 0, line, extent[1]);
  for (let i = 1n; i <= down.count; i++) context.fillRect(0, edge(1, down.first + i) - line, right, line);
  if (Math.round(lens.camera.zoom) >= LABELLED_FROM && columns * rows < 1e4) paintLabels(context, scene, survey, scale);
};

/** @type {(context: CanvasRenderingContext2D, scene: Scene, cell: bigint[], weight: number) => void} */
const paintRing = (context, { lens }, cell, weight) => {
  if (!lens.shows(cell)) return;
  const side = Math.max(lens.isMap ? 0 : lens.axes[0].size, SMALLEST_RING);
  const [left, top] = lens.middleOf(cell).map((middle) => middle - side / 2);
  for (const [strokeStyle, lineWidth] of Object.entries({ "#ffffff": weight + 2.5, "#14161a": weight }))
    Object.assign(context, { strokeStyle, lineWidth }).strokeRect(left, top, side, side);
};

/** @type {(canvas: HTMLCanvasElement, scene: Scene) => void} */
export const paint = (canvas, scene) => {
  const [{ ratio, extent }, { isMap }] = [scene.lens.screen, scene.lens];
  const [width, height] = extent.map((length, axis) => Math.round((length + GUTTERS[axis]) * ratio));
  // Setting the size also clears the canvas and its settings.
  const context = /** @type {CanvasRenderingContext2D} */ (Object.assign(canvas, { width, height }).getContext("2d"));
  context.setTransform(ratio, 0, 0, ratio, Math.round(GUTTERS[0] * ratio), Math.round(GUTTERS[1] * ratio));
  Object.assign(context, { textAlign: "center", textBaseline: "middle" });

  context.save();
  context.beginPath();
  context.rect(0, 0, extent[0], extent[1]);
  context.clip();
  if (scene.survey) paintBlocks(context, scene, scene.survey);
  else Object.assign(context, { fillStyle: themed("paper") }).fillRect(0, 0, extent[0], extent[1]);
  if (scene.hovered && !isMap) paintRing(context, scene, scene.hovered, 1);
  if (!isMap) paintRing(context, scene, scene.current, 2.5);
  context.restore();
  paintAxes(context, scene);
  // In a map a small case is in the very corner, where most of its ring would be cut off.
  if (isMap) paintRing(context, scene, scene.current, 2.5);
};
