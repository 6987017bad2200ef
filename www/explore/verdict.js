// The verdict on one case, with its reason.
import { startMatch } from "../../pkg/index.js";
import { keysOf, linkTo } from "../address.js";
import { el, messageOf, swatch } from "../dom.js";

/** @typedef {import("../../pkg/index.js").GameInfo} GameInfo */
/** @typedef {import("../dom.js").Child} Child */

/** @type {(game: GameInfo, values: bigint[]) => boolean} */
const isPlayable = (game, values) => {
  try {
    return startMatch(game.id, ...values).winner === null;
  } catch {
    return false;
  }
};

/**
 * Spaces long numbers in threes by style alone, so that a copied one is still plain digits.
 * @type {(text: string) => Child[]}
 */
const spacingDigits = (text) =>
  text
    .split(/(\d{6,})/)
    .map((part, i) =>
      i % 2
        ? el("span", { class: "thousands" }, ...part.split(/(?=(?:\d{3})+$)/).map((group) => el("span", {}, group)))
        : part,
    );

/**
 * Lets a line break before an equation rather than inside it.
 * @type {(text: string) => Child[]}
 */
const typeset = (text) =>
  text
    .split(/(\S+(?: [=+] \S+)+)/)
    .flatMap((part, i) => (i % 2 ? [el("span", { class: "sum" }, ...spacingDigits(part))] : spacingDigits(part)));

/** @type {(game: GameInfo, values: bigint[], explanation: import("../../pkg/index.js").Explanation) => Child[]} */
export const verdictOf = (game, values, { verdict, winner, reason }) => [
  el("p", { class: "headline" }, swatch(winner), `${game.players[winner]} wins`),
  el("p", {}, ...typeset(reason)),
  verdict !== game.players[winner] && el("p", { class: "hint" }, `The judge's answer is “${verdict}”.`),
  isPlayable(game, values) &&
    el("p", {}, el("a", { href: linkTo(game, "play", keysOf(game, values)) }, "Play this case")),
];

/** @type {(error: unknown) => Child[]} */
export const refusalOf = (error) => [
  Object(error).code === "undecided" && el("p", { class: "headline" }, swatch("undecided"), "Too close to call"),
  el("p", {}, ...typeset(messageOf(error))),
];
