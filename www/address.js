// The format of the address's fragment, through which every view can be shared.
import { games } from "../pkg/index.js";

/** @typedef {import("../pkg/index.js").GameInfo} GameInfo */
/** @typedef {Record<string, string | undefined>} Keys */
/** @typedef {keyof typeof VIEWS} ViewName */

export const VIEWS = {
  learn: { title: "Learn", purpose: "Find the rule" },
  explore: { title: "Explore", purpose: "See who wins" },
  play: { title: "Play", purpose: "Try to win" },
  batch: { title: "Batch", purpose: "Solve in bulk" },
};
export const VIEW_NAMES = /** @type {ViewName[]} */ (Object.keys(VIEWS));

/** @type {(link: string) => { game: GameInfo, name: ViewName, keys: Keys }} */
export const readLink = (link) => {
  // A hand-written link may have "1e9+7" in it, and no key needs a space.
  const keys = Object.fromEntries(new URLSearchParams(link.slice(1).replaceAll("+", "%2B")));
  return {
    game: games.find(({ id }) => id === keys.game) ?? games[0],
    name: VIEW_NAMES.find((name) => name === keys.view) ?? "explore",
    keys,
  };
};

/** @type {(game: GameInfo, view: ViewName, keys?: Keys) => string} */
export const linkTo = (game, view, keys) => {
  const given = Object.entries({ game: game.id, view, ...keys }).filter(([, value]) => value);
  return `#${given.map(([key, value]) => `${key}=${value}`).join("&")}`;
};

/** @type {(game: GameInfo, values: bigint[]) => Keys} */
export const keysOfCase = (game, values) =>
  Object.fromEntries(game.fields.map(({ name }, i) => [name.toLowerCase(), `${values[i]}`]));

/** @type {(game: GameInfo, keys: Keys, example: bigint[]) => string[]} */
export const textsOfCase = (game, keys, example) =>
  game.fields.map(({ name }, i) => keys[name.toLowerCase()] ?? `${example[i]}`);
