// Everything that a picture of the table needs, and what its colours mean.
import { lookOf } from "../games/index.js";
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

/**
 * The colours of the blocks, from the value 0 to `high`. A share has the same colour in every map, and going through
 * green keeps a half apart from the undecided grey.
 * @type {(scene: Scene) => { name: string, shades: Shade[], high: number }}
 */
export const rampOf = (scene) => {
  if (!scene.lens.isMap) {
    const { name, shades } = colouringOf(scene);
    return { name, shades, high: shades.length - 1 };
  }
  const { first, second } = scene.game.players;
  const shades = [
    { colour: "second", label: `${second} wins all` },
    { colour: "even", label: "half each" },
    { colour: "first", label: `${first} wins all` },
  ];
  return { name: "Share of wins", shades, high: 1 };
};

/** @type {(scene: Scene) => boolean} */
export const isMostlyUndecided = ({ survey }) => survey !== undefined && survey.tally.open > 0.9;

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
