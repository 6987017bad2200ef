// The table in words.
import { lookOf } from "../games/index.js";
import { grouped, percent, plural } from "../numbers.js";
import { blockOf, cornersOf } from "./grid.js";
import { colouringOf, undecidedLabel, valueAt } from "./scene.js";

/** @typedef {import("./scene.js").Scene} Scene */
/** @typedef {import("./grid.js").Range} Range */
/** @typedef {import("./survey.js").Survey} Survey */

/** @type {(scene: Scene, ranges: Range[]) => string} */
const describeCases = ({ game, lens: { grid } }, ranges) => {
  const [low, high] = cornersOf(grid, ranges);
  const parts = game.fields.map(({ name }, i) =>
    low[i] === high[i] ? `${name} = ${grouped(low[i])}` : `${name} from ${grouped(low[i])} to ${grouped(high[i])}`,
  );
  const [{ first, count }] = ranges;
  if (grid.rowWidth && count < grid.rowWidth && low[0] < high[0])
    parts.push(`in columns ${grouped(first + 1n)} to ${grouped(first + count)}`);
  return parts.join(", ");
};

/** @type {(scene: Scene, tally: import("./survey.js").Tally) => string} */
const describeTally = ({ game: { players } }, { won, open, exact }) => {
  if (open > 0.99) return "The winners here are not worked out.";
  const [low, high] = [won, won + open].map((share) => percent(share, exact?.cases));
  if (open > 0) return `${players.first} wins from ${low} to ${high} of these cases.`;
  if (!exact) return `${players.first} wins ${low} of these cases.`;
  return `${players.first} wins ${low}: ${grouped(exact.wins)} of ${plural(exact.cases, "case")}.`;
};

/** @type {(scene: Scene, subject?: string) => string | undefined} */
export const whyUndecided = ({ game, lens: { isMap }, survey }, subject = "Grey is") => {
  const reason = survey?.tally.open ? lookOf(game).whyGrey?.[isMap ? "map" : "table"] : undefined;
  return reason && `${subject} ${undecidedLabel(isMap).toLowerCase()}: ${reason}`;
};

/** @type {(scene: Scene, value: number | undefined) => string} */
export const describeValue = (scene, value) => {
  if (value === undefined) return "";
  if (Number.isNaN(value)) return undecidedLabel(scene.lens.isMap);
  return scene.lens.isMap ? `${scene.game.players.first} wins ${percent(value)}` : colouringOf(scene).describe(value);
};

/**
 * The block that holds a cell in view, and its outcome.
 * @type {(scene: Scene, survey: Survey, cell: bigint[]) => string}
 */
export const describeBlock = (scene, survey, cell) => {
  const { ranges } = survey.request;
  const blocks = ranges.map(({ first, step }, axis) => Number((cell[axis] - first) / step));
  const cases = describeCases(
    scene,
    ranges.map((range, axis) => blockOf(range, blocks[axis])),
  );
  return `${cases}: ${describeValue(scene, valueAt(survey, blocks[0], blocks[1]))}`;
};

/**
 * Where the table is, and who wins how much of it.
 * @type {(scene: Scene) => string[]}
 */
export const captionOf = (scene) => [
  `${describeCases(scene, scene.survey?.request.seen ?? scene.lens.seen)}.`,
  scene.survey ? describeTally(scene, scene.survey.tally) : "",
];
