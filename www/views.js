// The views. One that is given as a function is loaded when it is first opened.
import * as explore from "./explore/view.js";

/** @typedef {import("./address.js").Keys} Keys */

/**
 * @template State
 * @typedef {object} View
 * @property {(game: import("../pkg/index.js").GameInfo, keys: Keys, left?: Keys) => import("./store.js").Store<State>} open
 *   `left` is the view as it was left, for a user who comes from within the page.
 * @property {(state: State) => Keys} keysOf
 * @property {(state: State) => boolean} [refusesLink] Whether a state that has just been opened shows a fault of its link.
 * @property {() => boolean} [isBusy] Whether what it last drew still waits for its answer.
 * @property {(store: import("./store.js").Store<State>) => unknown} draw
 */

/** @type {Record<import("./address.js").ViewName, View<any> | (() => Promise<View<any>>)>} */
export const views = {
  learn: () => import("./learn/view.js"),
  explore,
  batch: () => import("./batch/view.js"),
  play: () => import("./play/view.js"),
};
