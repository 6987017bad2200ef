// The position of a game in which both players take from one number.
import { grouped } from "../numbers.js";
import { partOf } from "../parts/bars.js";

/** @type {(name: string) => import("./index.js").Look["positionBars"]} */
export const boardBars =
  (name) =>
  ({ position: [board], nearestLost }, { position: [whole] }, isHinted) => [
    { name, value: grouped(board), pieces: partOf(board, whole, "plain") },
    ...(isHinted && nearestLost !== null
      ? [{ name: "Nearest lost position", value: grouped(nearestLost), pieces: partOf(nearestLost, whole, "second") }]
      : []),
  ];
