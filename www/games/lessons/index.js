// What Learn says for each game, and the small positions that it asks about. Every fact is the package's.
import { chefDivyam } from "./chef-divyam.js";
import { dota } from "./dota.js";
import { shakti } from "./shakti.js";

/**
 * `mark` stands in a position's box, and is its key. `colour` is a class in the styles.
 * @typedef {{ label: string, claim: string, mark: string, colour: string }} Answer
 */

/**
 * @typedef {object} Position
 * @property {Answer} answer
 * @property {{ move: number, to: number }[]} moves
 * @property {(guess: Answer) => string} reason Proves the answer, or refutes another, and keeps the pattern back.
 */

/**
 * The positions from 1 to `last`.
 * @typedef {object} Line
 * @property {string} title
 * @property {string} task
 * @property {number} last
 * @property {Answer[]} answers
 * @property {string} atZero What to call a move that leaves 0, which is not on the line.
 * @property {(number: number) => string} question
 * @property {(number: number) => Position} positionAt
 */

/**
 * @typedef {object} Lesson
 * @property {string[]} rule
 * @property {{ title: string, values: number[], refused: number, moves: number[] }} example
 *   A tiny game, with a first move that is not allowed.
 * @property {string} method How to work out a position from smaller ones.
 * @property {Line[]} lines
 * @property {string[]} questions For the worksheet.
 * @property {number[][]} asked Cases that a judge might ask, with both verdicts among them.
 * @property {import("../../address.js").Keys} table Where Explore shows the pattern.
 */

/** @type {Record<import("../../../pkg/index.js").GameId, Lesson>} */
export const LESSONS = { shakti, dota, "chef-divyam": chefDivyam };
