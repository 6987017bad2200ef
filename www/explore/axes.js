// Draws the table's margins: each axis's title, its numbers, and the strip of what decides the game.
import { lookOf } from "../games/index.js";
import { divideUp, grouped } from "../numbers.js";
import { font, scaleOf, themed } from "./colours.js";
import { blockOf } from "./grid.js";

/** @typedef {import("./scene.js").Scene} Scene */

/** Room for the margins, left and above, in CSS pixels. */
export const GUTTERS = [72, 48];

const STRIP = { width: 12, gap: 2, markedFrom: 12 };
const TITLE_HEIGHT = 16;
const LONGEST_UPRIGHT = 3;
const UNITS = ["", "thousands", "millions", "billions", "trillions", "quadrillions", "quintillions"];

/** @type {(lens: Scene["lens"], axis: number) => bigint} */
const longestLabel = ({ isMap }, axis) => (isMap ? 99_999n : axis ? 999_999n : 999_999_999n);

/**
 * The first of 1, 2, 5, 10, 20, 50, … that is enough.
 * @type {(enough: number) => bigint}
 */
const roundStep = (enough) => {
  for (let power = 1n; ; power *= 10n) {
    const step = [power, 2n * power, 5n * power].find((step) => step >= enough);
    if (step) return step;
  }
};

/**
 * Labels stay short at any magnitude, because the title takes what they have in common: a unit and a base.
 * @type {(scene: Scene, axis: number, room: number) => { title: string, ticks: { offset: number, label: string }[] }}
 */
const ticksOf = ({ game, lens }, axis, room) => {
  const { grid, isMap } = lens;
  const { first, count, size } = lens.axes[axis];
  const [low, high] = [grid.heading(axis, first), grid.heading(axis, first + count - 1n)];
  const stride = grid.heading(axis, 1n) - grid.heading(axis, 0n);
  const pitch = isMap ? roundStep((room / size) * Number(stride)) : roundStep(room / size) * stride;
  const longest = longestLabel(lens, axis);
  let [unit, power] = [1n, 0];
  while (high / unit > longest && pitch % (unit * 1000n) === 0n) [unit, power] = [unit * 1000n, power + 1];
  const base = high / unit > longest ? low - (low % (unit * 1000n)) : 0n;
  const ticks = [];
  for (let value = divideUp(low, pitch) * pitch; value <= high; value += pitch) {
    const offset = lens.offsetOf(axis, first + (value - low) / stride) + size / 2;
    ticks.push({ offset, label: grouped((value - base) / unit) });
  }
  const name = isMap && grid.rowWidth ? game.fields[0].name : grid.axes[axis];
  return { title: `${name}${base ? ` − ${grouped(base)}` : ""}${power ? `, in ${UNITS[power]}` : ""}`, ticks };
};

/** @type {(context: CanvasRenderingContext2D, scene: Scene, axis: number, title: string) => void} */
const paintTitle = (context, { lens }, axis, title) => {
  const length = lens.screen.extent[axis];
  context.save();
  Object.assign(context, { font: font(12, 600), fillStyle: themed("ink"), textAlign: "left" });
  if (axis === 0) context.fillText(`${title} →`, 0, TITLE_HEIGHT / 2 - GUTTERS[1], length);
  else if (title.length <= LONGEST_UPRIGHT)
    context.fillText(`${title} ↓`, TITLE_HEIGHT - GUTTERS[0], -TITLE_HEIGHT / 2 - 2);
  else {
    Object.assign(context, { textAlign: "right" }).rotate(-Math.PI / 2);
    context.fillText(`← ${title}`, 0, TITLE_HEIGHT / 2 - GUTTERS[0], length);
  }
  context.restore();
};

/** @type {(context: CanvasRenderingContext2D, scene: Scene, axis: number, inset: number) => void} */
const paintNumbers = (context, scene, axis, inset) => {
  const { game, lens } = scene;
  const { grid, isMap, screen, axes } = lens;
  if (axis === 0 && isMap && grid.rowWidth)
    return paintTitle(context, scene, 0, `each line is a run of ${game.fields[0].name}`);
  Object.assign(context, { font: font(11), fillStyle: themed("muted"), textAlign: axis ? "right" : "center" });
  const last = grid.heading(axis, axes[axis].first + axes[axis].count - 1n);
  const widest = context.measureText(grouped(last > longestLabel(lens, axis) ? 9999n : last)).width;
  const room = axis ? (isMap ? 28 : 16) : widest + (isMap ? 14 : 8);
  const { title, ticks } = ticksOf(scene, axis, room);
  for (const { offset, label } of ticks) {
    if (offset < 0 || offset > screen.extent[axis] - (axis ? 5 : context.measureText(label).width / 2)) continue;
    if (axis) context.fillText(label, -inset - 5, offset, GUTTERS[0] - TITLE_HEIGHT - inset - 5);
    else context.fillText(label, offset, -inset - 9);
    if (axes[axis].size >= room) continue;
    if (axis) context.fillRect(-inset - 3, Math.floor(offset), 3, 1);
    else context.fillRect(Math.floor(offset), -inset - 3, 1, 3);
  }
  paintTitle(context, scene, axis, axis === 0 && grid.rowWidth ? `${game.fields[0].name} = row + column` : title);
};

/** @type {(context: CanvasRenderingContext2D, scene: Scene, survey: import("./survey.js").Survey, axis: number) => void} */
const paintStrip = (context, { game, lens }, { request, strips }, axis) => {
  const scale = scaleOf(["strip-low", "strip-middle", "strip-high"], 1);
  const [{ extent, ratio }, near] = [lens.screen, -STRIP.width - STRIP.gap];
  const isRoomy = !request.isMap && lens.axes[axis].size >= STRIP.markedFrom;
  /** @type {(index: bigint) => number} */
  const edge = (index) => Math.round(Math.min(Math.max(lens.offsetOf(axis, index), 0), extent[axis]) * ratio) / ratio;
  Object.assign(context, { font: font(9, 600), textAlign: "center" });
  for (const [block, level] of strips[axis].entries()) {
    const { first, count } = blockOf(request.ranges[axis], block);
    const [start, { fill, ink }] = [edge(first), scale(level)];
    const length = Math.max(0, edge(first + count) - start - Number(isRoomy));
    const [x, y, width, height] = axis ? [near, start, STRIP.width, length] : [start, near, length, STRIP.width];
    Object.assign(context, { fillStyle: fill }).fillRect(x, y, width, height);
    if (!isRoomy || length < STRIP.markedFrom - 1 || Number.isNaN(level)) continue;
    const mark = lookOf(game).strip?.mark(level) ?? "";
    Object.assign(context, { fillStyle: ink }).fillText(mark, x + width / 2, y + height / 2 + 0.5);
  }
};

/** @type {(context: CanvasRenderingContext2D, scene: Scene) => void} */
export const paintAxes = (context, scene) => {
  for (const axis of [0, 1]) {
    const hasStrip = Boolean(scene.survey?.strips[axis].length);
    if (scene.survey && hasStrip) paintStrip(context, scene, scene.survey, axis);
    paintNumbers(context, scene, axis, hasStrip ? STRIP.width + STRIP.gap : 0);
  }
};
