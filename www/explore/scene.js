// Everything that a picture of the table needs, and what its colours mean.
import { lookOf } from "../games/index.js";
import { percent } from "../numbers.js";
import { blocksIn } from "./grid.js";
import { NO_CASE } from "./survey.js";

/** @typedef {import("../games/index.js").Shade} Shade */
/** @typedef {import("../games/index.js").Colouring} Colouring */
/** @typedef {import("./grid.js").Cell} Cell */
/** @typedef {import("./survey.js").Survey} Survey */

/**
 * @typedef {object} Scene
 * @property {import("../../pkg/index.js").GameInfo} game
 * @property {import("./camera.js").Lens} lens
 * @property {Survey} [survey] It may be of a view nearby, while this one is worked out.
 * @property {Cell} current
 * @property {Cell} [hovered]
 */

/** @type {(scene: Pick<Scene, "game" | "survey">) => Colouring} */
export const colouringOf = ({ game, survey }) => {
  const [{ detail, marks }, { first, second }] = [lookOf(game), game.players];
  if (detail && survey?.details) return detail;
  return {
    name: "Winner",
    shades: [
      { colour: "second", label: `${second} wins` },
      { colour: "first", label: `${first} wins` },
    ],
    mark: (cell) => marks[cell],
    describe: (cell) => `${cell ? first : second} wins`,
  };
};

/** Going through green keeps a half apart from the undecided grey. */
const FROM_NONE_TO_ALL = ["second", "even", "first"];

/** Where the first player leads in every block, the blues are spread over the shares in view, to show their pattern. */
const LEADING = ["first-1", "first-3", "first-5"];

/**
 * The colours of the blocks, and the values for which the first and the last stand.
 * @type {(scene: Scene) => { name: string, shades: Shade[], low: number, high: number }}
 */
export const rampOf = (scene) => {
  if (!scene.lens.isMap) {
    const { name, shades } = colouringOf(scene);
    return { name, shades, low: 0, high: shades.length - 1 };
  }
  const [least, most] = scene.survey?.extremes ?? [0, 1];
  const isLeading = !scene.survey?.tally.open && least > 0.5 && least < most && most < 1;
  const [low, high] = isLeading ? [Math.floor(least * 200) / 200, Math.ceil(most * 200) / 200] : [0, 1];
  const shades = (isLeading ? LEADING : FROM_NONE_TO_ALL).map((colour, i) => ({
    colour,
    label: percent(low + ((high - low) * i) / 2),
  }));
  return { name: `${scene.game.players.first}'s share`, shades, low, high };
};

/** @type {(isMap: boolean) => string} */
export const undecidedLabel = (isMap) => (isMap ? "Not worked out" : "Too close to call");

/** @type {(scene: Scene) => { name: string, shades: Shade[] }[]} */
export const legendOf = (scene) => {
  const { game, lens, survey } = scene;
  const { strip } = lookOf(game);
  const { name, shades } = rampOf(scene);
  const undecided = survey?.tally.open ? [{ colour: "undecided", label: undecidedLabel(lens.isMap) }] : [];
  return [{ name, shades: [...shades, ...undecided] }, ...(strip && survey?.strips[0].length !== 0 ? [strip] : [])];
};

/**
 * What a block holds: a share in a map, or else a value of the colouring. NaN is undecided.
 * @type {(survey: Survey, column: number, row: number) => number | undefined}
 */
export const valueAt = ({ request, shares, details }, column, row) => {
  const index = row * blocksIn(request.ranges[0]) + column;
  if (shares[index] === NO_CASE) return undefined;
  return details && !Number.isNaN(shares[index]) ? details[index] : shares[index];
};
