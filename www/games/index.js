// What the page draws and says for one game. All else comes from the package's `games`.
import { readCases } from "../../pkg/index.js";
import { chefDivyam } from "./chef-divyam.js";
import { dota } from "./dota.js";
import { shakti } from "./shakti.js";

/** @typedef {import("../../pkg/index.js").GameInfo} GameInfo */

/**
 * One colour of the table. `colour` names a custom property in styles/theme.css.
 * @typedef {{ colour: string, label: string }} Shade
 */

/**
 * @typedef {object} Colouring
 * @property {string} name
 * @property {Shade[]} shades By cell value. The last also stands for all larger values.
 * @property {(cell: number) => string} mark What a large cell shows.
 * @property {(cell: number) => string} describe
 */

/**
 * @typedef {object} Look
 * @property {string[]} proof
 * @property {bigint[]} example
 * @property {bigint[]} playExample
 * @property {number} zoom The first size of a cell, in pixels.
 * @property {[string, string]} marks The second player's and the first's, short enough for a cell.
 * @property {string[]} positionLabels
 * @property {Colouring} [detail]
 * @property {(explanation: import("../../pkg/index.js").Explanation) => { low: bigint, high: bigint }} [boundary]
 *   The rows between which the winner changes, in the explained case's column.
 */

/** @type {Record<string, Partial<Look> | undefined>} */
const LOOKS = { shakti, dota, "chef-divyam": chefDivyam };

/** @type {(game: GameInfo) => Look} */
export const lookOf = (game) => {
  const [{ values }] = readCases(game.id, game.sample);
  return {
    proof: [],
    example: values,
    playExample: values,
    zoom: 32,
    marks: [game.players.second[0], game.players.first[0]],
    positionLabels: game.fields.map(({ name }) => name),
    ...LOOKS[game.id],
  };
};

/** @type {(game: GameInfo, look: Look) => Colouring} */
export const byWinner = ({ players }, { marks }) => ({
  name: "Winner",
  shades: [
    { colour: "second", label: `${players.second} wins` },
    { colour: "first", label: `${players.first} wins` },
  ],
  mark: (cell) => marks[cell],
  describe: (cell) => `${cell ? players.first : players.second} wins`,
});
