// Positions as bars: what is left of a number, and what has been taken.
import { grouped } from "../numbers.js";

/** @typedef {import("../parts/bars.js").Piece} Piece */

/** @type {(size: bigint, whole: bigint, colour: Piece["colour"]) => Piece[]} */
export const partOf = (size, whole, colour) => [
  { size, colour },
  { size: whole - size, colour: "spent" },
];

/**
 * For a game in which both players take from one number.
 * @type {(name: string) => import("./index.js").Look["positionBars"]}
 */
export const boardBars =
  (name) =>
  ({ position: [board], nearestLost }, { position: [whole] }, isHinted) => [
    { name, value: grouped(board), pieces: partOf(board, whole, "plain") },
    ...(isHinted && nearestLost !== null
      ? [{ name: "Nearest lost position", value: grouped(nearestLost), pieces: partOf(nearestLost, whole, "second") }]
      : []),
  ];
