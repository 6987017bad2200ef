// The view in other forms: a picture, a spreadsheet, and text.
import { grouped } from "../numbers.js";
import { dataTable } from "../parts/text.js";
import { font, themed } from "./colours.js";
import { captionOf, describeValue, whyUndecided } from "./describe.js";
import { blockOf, blocksIn, cornersOf } from "./grid.js";
import { paint } from "./paint.js";
import { legendOf, valueAt } from "./scene.js";

/** @typedef {import("./scene.js").Scene & { survey: import("./survey.js").Survey }} Scene */

const TEXT_BLOCKS = 10;

/** A spreadsheet would round a longer number, so such a heading is written with its name, as text. */
const SPREADSHEET_DIGITS = 15;

const PICTURE = { margin: 20, line: 22, narrowest: 680 };

/**
 * Headings, then a row of blocks under each row's heading.
 * @type {(scene: Scene, most: number, write: (value: bigint, name: string) => string, describe: (value: number | undefined) => string) => string[][]}
 */
const asRows = ({ game, lens: { grid, isMap }, survey }, most, write, describe) => {
  const { ranges, seen } = survey.request;
  const [left, top] = seen.map(({ first }, axis) => Number(first - ranges[axis].first));
  const isRuns = isMap && grid.rowWidth !== undefined;
  const [columns, rows] = seen.map((range, axis) =>
    Array.from({ length: Math.min(most, blocksIn(range)) }, (_, i) => {
      const block = blockOf(range, i);
      const ends = isRuns
        ? cornersOf(grid, [seen[0], block]).flat()
        : [block.first, block.first + block.count - 1n].map((index) => grid.heading(axis, index));
      return [...new Set(ends)].map((end) => write(end, isRuns ? game.fields[0].name : grid.axes[axis])).join(" to ");
    }),
  );
  const share = `${game.players.first}'s share`;
  const headings = isRuns
    ? [game.fields[0].name, share]
    : [`${isMap ? `${share}: ` : ""}${grid.axes[1]} \\ ${grid.axes[0]}`, ...columns];
  return [
    headings,
    ...rows.map((heading, row) => [heading, ...columns.map((_, i) => describe(valueAt(survey, left + i, top + row)))]),
  ];
};

/** @type {(scene: Scene) => unknown} */
export const asTextTable = (scene) => {
  const [headings, ...rows] = asRows(scene, TEXT_BLOCKS, grouped, (value) => describeValue(scene, value));
  return dataTable("The first cells in view", headings, rows);
};

/** @type {(scene: Scene) => Blob} */
const asCsv = (scene) => {
  /** @type {Map<number | undefined, string>} */
  const words = new Map();
  const rows = asRows(
    scene,
    Number.POSITIVE_INFINITY,
    (value, name) => (`${value}`.length > SPREADSHEET_DIGITS ? `${name} = ${value}` : `${value}`),
    (value) => {
      if (scene.lens.isMap && !Number.isNaN(value)) return `${value}`;
      if (!words.has(value)) words.set(value, describeValue(scene, value));
      return `${words.get(value)}`;
    },
  );
  // In the corner, so that the file is still one grid.
  const why = whyUndecided(scene, "Some cells are");
  if (why) rows[0][0] = `"${rows[0][0]}. ${why}"`;
  return new Blob([rows.map((row) => `${row.join(",")}\n`).join("")], { type: "text/csv" });
};

/**
 * The table between its caption and its legend, so that the picture stands alone.
 * @type {(scene: Scene) => Promise<Blob>}
 */
const asPng = (scene) => {
  const table = document.createElement("canvas");
  const picture = document.createElement("canvas");
  paint(table, scene);
  const { ratio } = scene.lens.screen;
  const { margin, line, narrowest } = PICTURE;
  const above = [scene.game.title, ...captionOf(scene), ...(whyUndecided(scene)?.split(/(?<=:) /) ?? [])];
  const legend = legendOf(scene);
  const width = Math.max(narrowest, table.width / ratio);
  const tableTop = margin + (above.length + 0.5) * line;
  const legendTop = tableTop + table.height / ratio + line;
  picture.width = (width + 2 * margin) * ratio;
  picture.height = (legendTop + legend.length * line + margin / 2) * ratio;
  const context = /** @type {CanvasRenderingContext2D} */ (picture.getContext("2d"));
  Object.assign(context, { fillStyle: themed("surface") }).fillRect(0, 0, picture.width, picture.height);
  context.drawImage(table, Math.round(margin * ratio), Math.round(tableTop * ratio));
  context.scale(ratio, ratio);
  context.textBaseline = "middle";
  /** @type {(text: string, x: number, y: number, weight?: number) => number} */
  const write = (text, x, y, weight) => {
    Object.assign(context, { font: font(12, weight), fillStyle: themed("ink") }).fillText(text, x, y, width);
    return x + context.measureText(text).width + 12;
  };
  for (const [i, text] of above.entries()) write(text, margin, margin + (i + 0.5) * line, i === 0 ? 700 : 400);
  for (const [i, { name, shades }] of legend.entries()) {
    const y = legendTop + i * line;
    let x = write(name, margin, y, 700);
    for (const { colour, label } of shades) {
      Object.assign(context, { fillStyle: themed(colour) }).fillRect(x, y - 6, 12, 12);
      x = write(label, x + 16, y);
    }
  }
  return new Promise((resolve, reject) =>
    picture.toBlob((blob) => (blob ? resolve(blob) : reject(new Error("The browser could not make the picture.")))),
  );
};

export const FORMATS = { png: asPng, csv: asCsv };

/** @type {(scene: Scene, format: keyof typeof FORMATS) => string} */
export const fileNameOf = ({ game, lens }, format) => {
  const [low, high] = cornersOf(lens.grid, lens.seen);
  const ranges = game.fields.map(({ name }, i) => `${name.toLowerCase()}${low[i]}-${high[i]}`);
  return `${[game.id, ...ranges].join("-")}.${format}`;
};
