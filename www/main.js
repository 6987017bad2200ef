// Joins the views to the address: a link opens a state, and each state gives the link and the drawing.
import { isPrime } from "../pkg/index.js";
import { linkTo, readLink } from "./address.js";
import * as explore from "./explore/view.js";
import { drawFrame, notice } from "./frame.js";
import { listenForTravel, record } from "./history.js";
import { guardDoubleClicks } from "./parts/clicks.js";
import * as play from "./play/view.js";
import { listenForChanges } from "./store.js";

/** @typedef {import("../pkg/index.js").GameInfo} GameInfo */
/** @typedef {import("./address.js").Keys} Keys */
/** @typedef {import("./address.js").ViewName} ViewName */

/**
 * @template State
 * @typedef {object} View
 * @property {(game: GameInfo, keys: Keys) => import("./store.js").Store<State>} open
 * @property {(state: State) => Keys} keysOf
 * @property {(store: import("./store.js").Store<State>) => unknown} draw
 */

/** @typedef {{ game: GameInfo, name: ViewName, store?: import("./store.js").Store<any> }} Place */

/**
 * Batch brings the editor with it, so it is loaded when it is first opened.
 * @type {Partial<Record<ViewName, View<any>>>}
 */
const views = { explore, play };

/**
 * The last link to each view of each game, so that its tab leads back there.
 * @type {Map<string, string>}
 */
const lastLinks = new Map();

/** @type {Place} */
let place;
let standIn = "Loading the editor…";

/** @type {(game: GameInfo, name: ViewName) => string} */
const linkBackTo = (game, name) => lastLinks.get(linkTo(game, name)) ?? linkTo(game, name);

/** @param {import("./store.js").Step} [step] */
function update(step) {
  const { game, name, store } = place;
  const link = linkTo(game, name, store && views[name]?.keysOf(store.state));
  lastLinks.set(linkTo(game, name), link);
  record(link, step);
  drawFrame(game, name, linkBackTo, store ? views[name]?.draw(store) : notice(standIn));
}

async function loadBatch() {
  try {
    views.batch = await import("./batch/view.js");
    if (place.name === "batch") open(linkTo(place.game, "batch"));
  } catch {
    standIn = "The editor did not load. Check the connection, and reload the page.";
    update();
  }
}

/**
 * @param {string} link
 * @param {import("./store.js").Step} [step]
 */
function open(link, step) {
  const { game, name, keys } = readLink(link);
  place = { game, name, store: views[name]?.open(game, keys) };
  update(step);
  if (!place.store) loadBatch();
}

/** @param {MouseEvent} event */
function followLink(event) {
  const anchor = /** @type {Element} */ (event.target).closest("a[href^='#']");
  if (!anchor || event.ctrlKey || event.metaKey || event.shiftKey) return;
  event.preventDefault();
  if (anchor.matches("[aria-current=page]")) return;
  open(`${anchor.getAttribute("href")}`, {});
  scrollTo(0, 0);
  // The page kept its height for the old scroll position, and can now shrink.
  update();
}

function start() {
  listenForChanges((change) => update(change && change.store === place.store ? change.step : undefined));
  listenForTravel(() => open(location.hash));
  guardDoubleClicks();
  addEventListener("click", followLink);
  open(location.hash);
}

const loading = /** @type {HTMLElement} */ (document.getElementById("notice"));
try {
  // Any call compiles the module, and its error says what this browser lacks.
  isPrime(2);
  start();
  loading.remove();
} catch (error) {
  loading.textContent = /** @type {Error} */ (error).message;
}
