// The view in other forms: a picture, a spreadsheet, and text.
import { dataTable } from "../dom.js";
import { cellsOf, UNDECIDED } from "./grid.js";
import { font, themed, UNDECIDED_SHADE } from "./paint.js";

/** @typedef {import("./paint.js").Scene} Scene */

const TEXT_CELLS = 10;

/** @type {(scene: Scene, cell: number | undefined) => string} */
export const describeCell = ({ colouring }, cell) =>
  cell === undefined ? "" : cell === UNDECIDED ? UNDECIDED_SHADE.label : colouring.describe(cell);

/** @type {(scene: Scene) => import("../games/index.js").Shade[]} */
export const legendOf = ({ colouring, outcomes }) => [
  ...colouring.shades,
  ...(outcomes?.cells.includes(UNDECIDED) ? [UNDECIDED_SHADE] : []),
];

/**
 * Headings, then a row of cells under each row's heading.
 * @type {(scene: Scene, span: import("./grid.js").Span) => string[][]}
 */
const asRows = (scene, span) => {
  const { grid } = scene;
  const cellAt = cellsOf(scene.outcomes, span);
  const columns = Array.from({ length: span.width }, (_, across) => across);
  const rows = Array.from({ length: span.height }, (_, down) => [
    `${grid.heading(1, span.row + BigInt(down))}`,
    ...columns.map((across) => describeCell(scene, cellAt(across, down))),
  ]);
  return [
    [
      `${grid.axes[1]} \\ ${grid.axes[0]}`,
      ...columns.map((across) => `${grid.heading(0, span.column + BigInt(across))}`),
    ],
    ...rows,
  ];
};

/** @type {(scene: Scene) => Blob} */
export const asCsv = (scene) =>
  new Blob(
    asRows(scene, scene.camera.span).map((row) => `${row.join(",")}\n`),
    { type: "text/csv" },
  );

/** @type {(scene: Scene) => HTMLElement} */
export const asTextTable = (scene) => {
  const { span } = scene.camera;
  const [headings, ...rows] = asRows(scene, {
    ...span,
    width: Math.min(span.width, TEXT_CELLS),
    height: Math.min(span.height, TEXT_CELLS),
  });
  return dataTable("The first cells in view", headings, rows);
};

/**
 * The canvas with a margin and its legend, so that the picture stands alone.
 * @type {(canvas: HTMLCanvasElement, scene: Scene) => Promise<Blob | null>}
 */
export const asPng = (canvas, scene) => {
  const [unit, shades] = [Math.round(20 * scene.camera.ratio), legendOf(scene)];
  const size = { width: canvas.width + 2 * unit, height: canvas.height + (shades.length + 2.5) * unit };
  const picture = Object.assign(document.createElement("canvas"), size);
  const context = /** @type {CanvasRenderingContext2D} */ (picture.getContext("2d"));
  Object.assign(context, { fillStyle: themed("surface"), font: font(scene, 13), textBaseline: "middle" });
  context.fillRect(0, 0, picture.width, picture.height);
  context.drawImage(canvas, unit, unit);
  for (const [i, { colour, label }] of shades.entries()) {
    const top = canvas.height + (i + 1.75) * unit;
    Object.assign(context, { fillStyle: themed(colour) }).fillRect(unit, top, 0.7 * unit, 0.7 * unit);
    Object.assign(context, { fillStyle: themed("ink") }).fillText(label, 2.1 * unit, top + 0.38 * unit);
  }
  return new Promise((resolve) => picture.toBlob(resolve));
};
