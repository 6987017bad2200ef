// Draws the outcome table. All lengths are device pixels unless they are multiplied by `ratio`.
import { cellsOf, UNDECIDED } from "./grid.js";

/** @typedef {import("./grid.js").Cell} Cell */
/** @typedef {import("../games/index.js").Shade} Shade */

/**
 * @typedef {object} Scene
 * @property {import("./grid.js").Grid} grid
 * @property {import("./camera.js").Camera} camera
 * @property {import("../games/index.js").Colouring} colouring
 * @property {boolean} showsValues Whether a large cell shows its case, not its outcome.
 * @property {import("./grid.js").Outcomes} [outcomes]
 * @property {Cell} [current]
 * @property {Cell} [hovered]
 */

/** Room for the axes, left and above, in CSS pixels. */
export const GUTTERS = [62, 42];

const LINED_FROM = 8;
const LABELLED_FROM = 24;

/** @type {Shade} */
export const UNDECIDED_SHADE = { colour: "undecided", label: "Too close to call" };

/** @type {(name: string) => string} */
export const themed = (name) => getComputedStyle(document.documentElement).getPropertyValue(`--${name}`).trim();

/** @type {(scene: Scene, size: number, weight?: number) => string} */
export const font = ({ camera }, size, weight = 400) => `${weight} ${size * camera.ratio}px ${themed("sans")}`;

/** @type {(value: bigint, digits: number) => string} */
const lastDigits = (value, digits) => (`${value}`.length > digits ? `…${`${value}`.slice(1 - digits)}` : `${value}`);

/**
 * For each cell value, its colour as an ImageData pixel, and a text colour that can be read on it.
 * @type {(shades: Shade[]) => { pixel: number, ink: string }[]}
 */
const paletteOf = (shades) => {
  const entries = [...shades, UNDECIDED_SHADE].map(({ colour }) => {
    const [red, green, blue] = [1, 3, 5].map((at) => Number.parseInt(themed(colour).slice(at, at + 2), 16));
    const [pixel] = new Uint32Array(Uint8Array.of(red, green, blue, 255).buffer);
    return { pixel, ink: 0.3 * red + 0.59 * green + 0.11 * blue > 135 ? "#1b1d22" : "#ffffff" };
  });
  return Array.from(
    { length: 256 },
    (_, cell) => entries[cell === UNDECIDED ? shades.length : Math.min(cell, shades.length - 1)],
  );
};

const bitmap = document.createElement("canvas");

/** @type {(context: CanvasRenderingContext2D, scene: Scene) => void} */
const paintCells = (context, scene) => {
  const { camera, colouring, grid } = scene;
  const { span, cellSize, zoom } = camera;
  const [left, top] = [camera.offsetOf(0, span.column), camera.offsetOf(1, span.row)];
  const [palette, cellAt] = [paletteOf(colouring.shades), cellsOf(scene.outcomes, span)];

  const image = new ImageData(span.width, span.height);
  const pixels = new Uint32Array(image.data.buffer);
  for (let down = 0; down < span.height; down++) {
    for (let across = 0; across < span.width; across++) {
      const cell = cellAt(across, down);
      if (cell !== undefined) pixels[down * span.width + across] = palette[cell].pixel;
    }
  }
  Object.assign(bitmap, { width: span.width, height: span.height }).getContext("2d")?.putImageData(image, 0, 0);
  context.imageSmoothingEnabled = false;
  context.drawImage(bitmap, left, top, span.width * cellSize, span.height * cellSize);

  if (zoom < LINED_FROM) return;
  const line = Math.max(1, Math.floor(camera.ratio));
  context.fillStyle = themed("grid-line");
  for (let i = 1; i <= span.width; i++) context.fillRect(left + i * cellSize - line, top, line, span.height * cellSize);
  for (let i = 1; i <= span.height; i++) context.fillRect(left, top + i * cellSize - line, span.width * cellSize, line);

  if (zoom < LABELLED_FROM) return;
  context.font = font(scene, Math.min(13, 6 + zoom / 6), 500);
  for (let down = 0; down < span.height; down++) {
    for (let across = 0; across < span.width; across++) {
      const cell = cellAt(across, down);
      if (cell === undefined) continue;
      const value = scene.showsValues && grid.caseAt([span.column + BigInt(across), span.row + BigInt(down)])?.[0];
      const label = value
        ? lastDigits(value, Math.max(3, Math.floor(zoom / 12)))
        : cell === UNDECIDED
          ? "?"
          : colouring.mark(cell);
      context.fillStyle = palette[cell].ink;
      context.fillText(label, left + (across + 0.5) * cellSize, top + (down + 0.52) * cellSize);
    }
  }
};

/** @type {(context: CanvasRenderingContext2D, scene: Scene, cell: Cell, weight: number) => void} */
const paintRing = (context, { camera }, cell, weight) => {
  // Around a tiny cell the ring stays large enough to find.
  const side = Math.max(camera.cellSize, 12 * camera.ratio);
  const [left, top] = cell.map((index, axis) => camera.offsetOf(axis, index) + (camera.cellSize - side) / 2);
  for (const [colour, width] of Object.entries({ "#ffffff": weight + 2.5, "#14161a": weight })) {
    Object.assign(context, { strokeStyle: colour, lineWidth: width * camera.ratio }).strokeRect(left, top, side, side);
  }
};

/** @type {(context: CanvasRenderingContext2D, scene: Scene, axis: number) => void} */
const paintHeadings = (context, scene, axis) => {
  const { camera, grid } = scene;
  const { span, ratio, cellSize } = camera;
  const [first, count] = axis ? [span.row, span.height] : [span.column, span.width];
  /** @type {(index: bigint) => string} */
  const label = (index) => lastDigits(grid.heading(axis, index), axis ? 6 : 7);
  const room = axis ? 18 * ratio : context.measureText(label(first + BigInt(count - 1))).width + 8 * ratio;
  const step = BigInt([1, 2, 5, 10, 20, 50, 100].find((cells) => cells * cellSize >= room) ?? 200);
  // Steps are counted so that the labelled headings are round numbers.
  const phase = grid.heading(axis, 0n);
  context.textAlign = axis ? "right" : "center";
  for (let index = ((first + phase + step - 1n) / step) * step - phase; index < first + BigInt(count); index += step) {
    const middle = camera.offsetOf(axis, index) + cellSize / 2;
    const margin = axis ? 4 * ratio : room / 2 - 4 * ratio;
    if (middle < 0 || middle > camera.extent[axis] - margin) continue;
    context.fillStyle = themed(index === scene.current?.[axis] ? "ink" : "muted");
    if (axis) context.fillText(label(index), -7 * ratio, middle);
    else context.fillText(label(index), middle, -11 * ratio);
    if (step > 1n && axis) context.fillRect(-4 * ratio, Math.floor(middle), 4 * ratio, ratio);
    if (step > 1n && !axis) context.fillRect(Math.floor(middle), -4 * ratio, ratio, 4 * ratio);
  }
};

/** @type {(canvas: HTMLCanvasElement, scene: Scene) => void} */
export const paint = (canvas, scene) => {
  const context = /** @type {CanvasRenderingContext2D} */ (canvas.getContext("2d"));
  const { camera, grid } = scene;
  const { ratio, extent } = camera;
  context.resetTransform();
  Object.assign(context, { fillStyle: themed("surface"), textAlign: "center", textBaseline: "middle" });
  context.fillRect(0, 0, canvas.width, canvas.height);
  context.translate(canvas.width - extent[0], canvas.height - extent[1]);

  context.save();
  context.beginPath();
  context.rect(0, 0, extent[0], extent[1]);
  context.clip();
  paintCells(context, scene);
  if (scene.hovered) paintRing(context, scene, scene.hovered, 1);
  if (scene.current) paintRing(context, scene, scene.current, 2.5);
  context.restore();

  context.font = font(scene, 11);
  paintHeadings(context, scene, 0);
  paintHeadings(context, scene, 1);
  Object.assign(context, { font: font(scene, 13, 600), fillStyle: themed("ink"), textAlign: "left" });
  context.fillText(`${grid.axes[0]} →`, 0, -32 * ratio);
  context.fillText(`${grid.axes[1]} ↓`, -GUTTERS[0] * ratio + 2, -11 * ratio);
};
