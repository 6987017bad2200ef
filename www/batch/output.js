// What the page looks for in an output's own text, beyond the package's report on it.
import { games } from "../../pkg/index.js";

/** @typedef {import("../../pkg/index.js").GameId} GameId */

const LONGEST_PREFIX = 60;

/** @type {(id: GameId) => string} A pattern whose one group is the first player's verdict. */
const eitherVerdict = (id) => {
  const [{ verdicts }] = games.filter((game) => game.id === id);
  return `(?:(${verdicts.first})|${verdicts.second})`;
};

/**
 * For each verdict on a line that has nothing else, 1 if it is the first player's.
 * @type {(game: GameId, text: string) => Uint8Array}
 */
export const winnersIn = (game, text) => {
  const verdict = new RegExp(eitherVerdict(game), "gi");
  const winners = [];
  for (const line of text.split("\n")) {
    if (line.replace(verdict, "").trim() !== "") continue;
    for (const [, first] of line.matchAll(verdict)) winners.push(first ? 1 : 0);
  }
  return Uint8Array.from(winners);
};

/**
 * The other words on the first line that ends in a verdict, such as "Case #1:".
 * @type {(game: GameId, text: string) => string | undefined}
 */
export const prefixIn = (game, text) => {
  const verdict = eitherVerdict(game);
  const line = new RegExp(`^[ \\t]*(?!${verdict})(?<prefix>\\S.{0,${LONGEST_PREFIX}}?)[ \\t]*${verdict}[ \\t]*$`, "im");
  return line.exec(text)?.groups?.prefix;
};
