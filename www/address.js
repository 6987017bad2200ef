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

/** The keys that name one of a few things, in either letter case. */
const CHOICES = {
  game: games.map(({ id }) => id),
  view: VIEW_NAMES,
  side: ["first", "second", "both"],
  show: ["winner", "detail", "check"],
};

/** The keys that have a form, each with its form and that form in words. */
const FORMS = /** @type {const} */ ([
  ["zoom", /^([1-9]|[1-5]\d|6[0-4])$/, "a whole number from 1 to 64"],
  ["at", /^\d{1,20}(\.\d+)?,\d{1,20}(\.\d+)?$/, "a column and a row, as in at=40,12"],
  ["span", /^[1-9]\d{0,19},[1-9]\d{0,19}$/, "the columns and the rows, as in span=1000000,80000"],
  ["filled", /^(\d+(-\d+)?([,/]|$)|\/)+$/, "positions, as in filled=1-12,15"],
  ["hint", /^[01]$/, "1 or 0"],
  ["pattern", /^[01]$/, "1 or 0"],
]);

/** A view says what is wrong with these, as it does for a game's fields. */
const OTHER_KEYS = ["width", "moves", "undo", "kind", "seed", "cases"];

/** @type {(game: GameInfo) => string[]} */
const fieldKeys = ({ fields }) => fields.map(({ name }) => name.toLowerCase());

/** @type {(link: string) => { game: GameInfo, name: ViewName, keys: Keys, problems: string[] }} */
export const readLink = (link) => {
  // A hand-written link may have "1e9+7" in it, and no key needs a space.
  const given = [...new URLSearchParams(link.slice(1).replaceAll("+", "%2B"))];
  /** @type {Keys} */
  const keys = Object.fromEntries(given.map(([key, value]) => [key.toLowerCase(), value]));
  const problems = [];
  for (const [key, names] of Object.entries(CHOICES)) {
    const name = names.find((name) => name === keys[key]?.toLowerCase());
    if (keys[key] && !name)
      problems.push(`The link's ${key}, “${keys[key]}”, was left out. Use one of: ${names.join(", ")}.`);
    if (key in keys) keys[key] = name;
  }
  for (const [key, form, words] of FORMS) {
    if (!keys[key] || form.test(keys[key])) continue;
    problems.push(`The link's ${key}, “${keys[key]}”, was left out. Give ${words}.`);
    keys[key] = undefined;
  }
  const known = [...Object.keys(CHOICES), ...FORMS.map(([key]) => key), ...OTHER_KEYS, ...games.flatMap(fieldKeys)];
  for (const key of Object.keys(keys))
    if (keys[key] && !known.includes(key))
      problems.push(`The link's “${key}” was left out, since it is no key of this page.`);
  const game = games.find(({ id }) => id === keys.game) ?? games[0];
  const foreign = games.flatMap(fieldKeys).filter((key) => keys[key] && !fieldKeys(game).includes(key));
  if (foreign.length > 0)
    problems.push(`The link's ${foreign.join(" and ")} cannot be used in ${game.id}. Name the game, as in game=dota.`);
  // Explore would give the rule away to someone who has asked for nothing yet.
  const name = /** @type {ViewName} */ (keys.view ?? (given.length > 0 ? "explore" : "learn"));
  return { game, name, keys, problems };
};

/** @type {(game: GameInfo, view: ViewName, keys?: Keys) => string} */
export const linkTo = (game, view, keys) => {
  const given = Object.entries({ game: game.id, view, ...keys }).filter(([, value]) => value);
  return `#${given.map(([key, value]) => `${key}=${value}`).join("&")}`;
};

/** @type {(game: GameInfo, values: (bigint | string)[]) => Keys} */
export const keysOfCase = (game, values) => Object.fromEntries(fieldKeys(game).map((key, i) => [key, `${values[i]}`]));

/** @type {(game: GameInfo, keys: Keys, example: bigint[]) => string[]} */
export const textsOfCase = (game, keys, example) => fieldKeys(game).map((key, i) => keys[key] ?? `${example[i]}`);
