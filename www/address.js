// The page's state lives in the address's fragment, so that every view can be shared.
import { games } from "../pkg/index.js";

/** @typedef {import("../pkg/index.js").GameInfo} GameInfo */
/** @typedef {Record<string, string | undefined>} Keys */

export const VIEWS = /** @type {const} */ (["explore", "batch", "play"]);

/**
 * @param {string} hash
 * @returns {{ game: GameInfo, view: (typeof VIEWS)[number], keys: Keys }}
 */
export function readAddress(hash = location.hash) {
  // A hand-written link may have "1e9+7" in it, and no key needs a space.
  const keys = Object.fromEntries(new URLSearchParams(hash.slice(1).replaceAll("+", "%2B")));
  return {
    game: games.find(({ id }) => id === keys.game) ?? games[0],
    view: VIEWS.find((view) => view === keys.view) ?? "explore",
    keys,
  };
}

/** @type {(game: GameInfo, view: string, keys?: Keys) => string} */
export const linkTo = (game, view, keys) => {
  const given = Object.entries({ game: game.id, view, ...keys }).filter(([, value]) => value);
  return `#${given.map(([key, value]) => `${key}=${encodeURIComponent(`${value}`).replaceAll("%2C", ",")}`).join("&")}`;
};

/** @type {(game: GameInfo, values: bigint[]) => Keys} */
export const keysOf = (game, values) =>
  Object.fromEntries(game.fields.map(({ name }, i) => [name.toLowerCase(), `${values[i]}`]));

/**
 * Records a change that the view has already made. A `step` is one that Back undoes.
 * @type {(link: string, isStep: boolean) => void}
 */
export const record = (link, isStep) => {
  if (link !== location.hash) history[isStep ? "pushState" : "replaceState"](null, "", link);
};
