// Explore's state, its link, and the changes that it goes through.
import { keysOfCase, textsOfCase } from "../address.js";
import { lookOf } from "../games/index.js";
import { clamp, MAX } from "../numbers.js";
import { readCase, readNumber } from "../parts/fields.js";
import { Store } from "../store.js";
import { Lens } from "./camera.js";
import { gridOf } from "./grid.js";

/** @typedef {import("./camera.js").Screen} Screen */

/**
 * @typedef {object} State
 * @property {import("../../pkg/index.js").GameInfo} game
 * @property {string[]} texts What the fields hold.
 * @property {bigint[]} values The last case that they spelt.
 * @property {string[]} [refusedTexts] The link's case, if it is none. The link keeps it until the user gives a case.
 * @property {string} widthText
 * @property {bigint} rowWidth
 * @property {"winner" | "detail"} show
 * @property {import("./camera.js").Camera} camera
 * @property {number[]} [pointer] Where the mouse is on the plot.
 */

export const WIDEST_ROW = 2048n;

/** The usual rows would not fit a phone or a tablet, and would leave half of a large screen empty. */
const SCALES = [
  { query: "(width < 36rem)", zoom: 24, rowWidth: 10n },
  { query: "(width < 75rem)", zoom: 28, rowWidth: 16n },
  { query: "(width >= 114rem)", zoom: 40, rowWidth: 32n },
];

/** @type {(game: State["game"]) => { zoom: number, rowWidth: bigint }} What a link that leaves them out gets. */
export const usualScale = (game) =>
  SCALES.find(({ query }) => matchMedia(query).matches) ?? { zoom: lookOf(game).zoom, rowWidth: 16n };

/** @type {(part?: number) => string} */
const decimalsOf = (part = 0) => `${Math.min(Math.trunc(part * 1000), 999) / 1000}`.slice(1);

/** @type {(game: State["game"], keys: import("../address.js").Keys) => Store<State>} */
export const open = (game, keys) => {
  const look = lookOf(game);
  const usual = usualScale(game);
  const texts = textsOfCase(game, keys, look.example);
  const values = texts.map((text, i) => readNumber(text) ?? look.example[i]);
  const widthText = keys.width ?? `${usual.rowWidth}`;
  const rowWidth = readNumber(widthText, 1n, WIDEST_ROW) ?? usual.rowWidth;
  const [at, span] = [keys.at, keys.span].map((pair) => (pair ? pair.split(",") : undefined));
  const camera = {
    at: at?.map((place) => BigInt(place.split(".")[0]) - 1n) ?? gridOf(game, rowWidth).cellOf(values),
    shift: at?.map((place) => Number(place.replace(/^\d+/, "0"))),
    zoom: Number(keys.zoom || usual.zoom),
    span: span?.map(BigInt),
  };
  /** @type {State["show"]} */
  const show = keys.show === "detail" && look.detail ? "detail" : "winner";
  const refusedTexts = readCase(texts) ? undefined : texts;
  return new Store(/** @type {State} */ ({ game, texts, values, refusedTexts, widthText, rowWidth, show, camera }));
};

/** @type {(state: State) => boolean} */
export const refusesLink = ({ refusedTexts, widthText }) =>
  refusedTexts !== undefined || readNumber(widthText, 1n, WIDEST_ROW) === undefined;

/**
 * Leaves nothing to a default, because those depend on the screen.
 * @type {(state: State) => import("../address.js").Keys}
 */
export const keysOf = ({ game, values, refusedTexts, rowWidth, show, camera }) => ({
  ...keysOfCase(game, refusedTexts?.map(encodeURIComponent) ?? values),
  show: show === "detail" ? show : undefined,
  width: gridOf(game, rowWidth).rowWidth?.toString(),
  zoom: camera.span ? undefined : `${Math.round(camera.zoom)}`,
  span: camera.span?.join(),
  at: camera.at.map((index, axis) => `${index + 1n}${decimalsOf(camera.shift?.[axis])}`).join(),
});

/** @type {(state: State, screen: Screen) => Lens} */
export const lensOf = ({ camera, game, rowWidth }, screen) => new Lens(camera, gridOf(game, rowWidth), screen);

/** @type {(values: bigint[]) => Partial<State>} */
export const withCase = (values) => ({ values, texts: values.map(String), refusedTexts: undefined });

/** @type {(state: State, screen: Screen, texts: string[]) => Partial<State>} */
export const withTexts = (state, screen, texts) => {
  const values = readCase(texts);
  const lens = lensOf(state, screen);
  return values ? { ...withCase(values), texts, camera: lens.revealing(lens.grid.cellOf(values)) } : { texts };
};

/**
 * The table around the current case.
 * @type {(state: State, screen: Screen) => Partial<State>}
 */
export const backAtCase = ({ game, rowWidth, values, camera }, screen) => {
  const grid = gridOf(game, rowWidth);
  const zoom = camera.span ? usualScale(game).zoom : camera.zoom;
  return { camera: new Lens({ at: camera.at, zoom }, grid, screen).around(grid.cellOf(values)) };
};

/**
 * What a command acts on: the current case while it is in view, or else the one in the middle.
 * @type {(state: State, lens: Lens) => bigint[]}
 */
export const caseInView = ({ values }, lens) => lens.grid.caseAt(lens.inView(lens.grid.cellOf(values))) ?? [MAX];

/** @type {(state: State, screen: Screen, widthText: string) => Partial<State>} */
export const withRowWidth = (state, screen, widthText) => {
  const rowWidth = readNumber(widthText, 1n, WIDEST_ROW);
  if (!rowWidth) return { widthText };
  const lens = lensOf(state, screen);
  const grid = gridOf(state.game, rowWidth);
  const { zoom } = state.camera;
  if (!lens.isMap) return { widthText, rowWidth, camera: { zoom, at: grid.cellOf(caseInView(state, lens)) } };
  // A map goes on showing the same run of values.
  const [before, run] = [lens.axes[1].first, lens.axes[1].count].map((rows) => rows * state.rowWidth);
  return { widthText, rowWidth, camera: { zoom, at: grid.cellOf([before + run / 2n + 1n]), span: grid.spanTo([run]) } };
};

/**
 * Rows as long as the view is wide. A map has no columns, so it becomes the finest table.
 * @type {(state: State, screen: Screen) => Partial<State>}
 */
export const withFittingRows = (state, screen) => {
  const lens = lensOf(state, screen);
  const zoom = lens.isMap ? 1 : state.camera.zoom;
  const { size } = new Lens({ at: state.camera.at, zoom }, lens.grid, screen).axes[0];
  const rowWidth = clamp(BigInt(Math.floor(screen.extent[0] / size)), 1n, WIDEST_ROW);
  const at = gridOf(state.game, rowWidth).cellOf(caseInView(state, lens));
  return { widthText: `${rowWidth}`, rowWidth, camera: { zoom, at } };
};

/**
 * The spans of the map's whole range and, where there is one, of all 64 bits.
 * @type {(state: State) => import("./grid.js").Cell[]}
 */
export const stopsOf = ({ game, rowWidth }) => {
  const { whole, widest } = lookOf(game);
  return (widest ? [whole, widest] : [whole]).map(gridOf(game, rowWidth).spanTo);
};
