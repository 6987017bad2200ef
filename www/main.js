// Joins the views to the address: a link opens a state, and each state gives the link and the drawing.
import { isPrime } from "../pkg/index.js";
import { linkTo, readLink } from "./address.js";
import { drawFrame, notice } from "./frame.js";
import { listenForTravel, record } from "./history.js";
import { guardDoubleClicks } from "./parts/clicks.js";
import { listenForChanges } from "./store.js";
import { views } from "./views.js";

/** @typedef {import("../pkg/index.js").GameInfo} GameInfo */
/** @typedef {import("./address.js").ViewName} ViewName */

/**
 * @typedef {object} Place
 * @property {GameInfo} game
 * @property {ViewName} name
 * @property {import("./address.js").Keys} keys
 * @property {{ view: import("./views.js").View<any>, store: import("./store.js").Store<any> }} [opened]
 * @property {boolean} [hasFailed] Whether the view's code did not load.
 */

/**
 * The last link to each view of each game, so that its tab leads back there.
 * @type {Map<string, string>}
 */
const lastLinks = new Map();

/** @type {Place} */
let place;

/** @type {(game: GameInfo, name: ViewName) => string} */
const linkBackTo = (game, name) => lastLinks.get(linkTo(game, name)) ?? linkTo(game, name);

/** @param {import("./store.js").Step} [step] */
function update(step) {
  const { game, name, keys, opened, hasFailed } = place;
  const link = linkTo(game, name, opened ? opened.view.keysOf(opened.store.state) : keys);
  lastLinks.set(linkTo(game, name), link);
  record(link, step);
  const standIn = hasFailed ? "This view did not load. Check the connection, and reload the page." : "Loading…";
  drawFrame(game, name, linkBackTo, opened ? opened.view.draw(opened.store) : notice(standIn));
}

/**
 * @param {string} link
 * @param {import("./store.js").Step} [step]
 */
function open(link, step) {
  const { game, name, keys } = readLink(link);
  const view = views[name];
  const opened = typeof view === "function" ? undefined : { view, store: view.open(game, keys) };
  const here = { game, name, keys, opened };
  place = here;
  update(step);
  if (typeof view !== "function") return;
  view().then(
    (loaded) => {
      views[name] = loaded;
      if (place === here) open(link);
    },
    () => {
      Object.assign(here, { hasFailed: true });
      update();
    },
  );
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
  listenForChanges((change) => update(change && change.store === place.opened?.store ? change.step : undefined));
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
  document.querySelector("footer")?.removeAttribute("hidden");
} catch (error) {
  loading.textContent = /** @type {Error} */ (error).message;
}
