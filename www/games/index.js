// What the page draws and says for one game. All else comes from the package's `games`.
import { chefDivyam } from "./chef-divyam.js";
import { dota } from "./dota.js";
import { shakti } from "./shakti.js";

/** @typedef {import("../../pkg/index.js").Explanation} Explanation */
/** @typedef {import("../../pkg/index.js").Match} Match */
/** @typedef {import("../parts/bars.js").Bar} Bar */
/** @typedef {import("../parts/terms.js").Term} Term */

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
 * How to read the levels that strips.js gives along the axes.
 * @typedef {{ name: string, shades: Shade[], mark: (level: number) => string }} Strip
 */

/**
 * @typedef {object} Look
 * @property {string} gist
 * @property {Term[]} ruleTerms Those that the rules use.
 * @property {Term[]} terms Those that reasons and views add.
 * @property {{ pattern: string, why: string[], answer: string }} proof The last is how the judge's answer follows.
 * @property {bigint[]} example Gives the values that a link leaves out.
 * @property {bigint[]} playExample
 * @property {number[][]} deals The least and the most of each value in a new game.
 * @property {number} zoom The first size of a cell, in pixels.
 * @property {bigint[]} whole The largest case in the map of the whole range.
 * @property {bigint[]} [widest] The same for all 64 bits, where that can be mapped.
 * @property {string} [mapNote] Why the map looks as it does.
 * @property {{ map?: string, table?: string }} [whyGrey] Why a block, or a cell, may be undecided.
 * @property {[string, string]} marks The second player's and the first's, short enough for a cell.
 * @property {string} winnerFunction
 * @property {Colouring} [detail]
 * @property {Strip} [strip]
 * @property {(explanation: Explanation) => { low: bigint, high: bigint }} [boundary]
 *   The rows between which the winner changes, in the explained case's column.
 * @property {(values: bigint[], explanation: Explanation) => Bar[]} reasonBars
 * @property {(values: bigint[], start: Match) => string} [startNote] Where a game starts, if the values do not say.
 * @property {(match: Match, start: Match, isHinted: boolean) => Bar[]} positionBars
 * @property {(position: bigint[]) => string} moveRule
 */

/** @type {Record<import("../../pkg/index.js").GameId, Look>} */
const LOOKS = { shakti, dota, "chef-divyam": chefDivyam };

/** @type {(game: import("../../pkg/index.js").GameInfo) => Look} */
export const lookOf = (game) => LOOKS[game.id];
