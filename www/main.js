// Joins the views to the address: a link opens a state, and each state gives the link and the drawing.
import { isPrime } from "../pkg/index.js";
import { html } from "../pkg/page/lit.js";
import { linkTo, readLink } from "./address.js";
import { drawFrame, notice } from "./frame.js";
import { listenForTravel, record } from "./history.js";
import { guardDoubleClicks } from "./parts/clicks.js";
import { listenForChanges } from "./store.js";
import { views } from "./views.js";
import { leaveBy, returnTo } from "./way-back.js";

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

/** The page is first shown with its answer in place, so that nothing jumps, unless that takes longer than this. */
const LONGEST_WAIT_MS = 1000;

/**
 * The last link to each view of each game, so that its tab leads back there.
 * @type {Map<string, string>}
 */
const lastLinks = new Map();

/** @type {Place} */
let place;

/** @type {(game: GameInfo, name: ViewName) => string} */
const linkBackTo = (game, name) => lastLinks.get(linkTo(game, name)) ?? linkTo(game, name);

/** @type {(place: Place) => string} */
const linkOf = ({ game, name, keys, opened }) =>
  linkTo(game, name, opened ? opened.view.keysOf(opened.store.state) : keys);

/** @type {(place: Place) => unknown} */
const standIn = (place) =>
  place.hasFailed
    ? notice(html`This view did not load. The connection may be down, or the site may just have been updated.
        Reload the page or, to keep any text that you have in Batch, <a href=${linkOf(place)} target="_blank">open the view in a new tab</a>.`)
    : html`<p class="hint stand-in">Loading…</p>`;

function reveal() {
  document.getElementById("notice")?.remove();
  document.querySelector("footer")?.removeAttribute("hidden");
}

/** @param {import("./store.js").Step} [step] */
function update(step) {
  const { game, name, opened, hasFailed } = place;
  const link = linkOf(place);
  lastLinks.set(linkTo(game, name), link);
  record(link, step);
  drawFrame(game, name, linkBackTo, opened ? opened.view.draw(opened.store) : standIn(place));
  if (hasFailed || (opened && !document.querySelector("[aria-busy=true]"))) reveal();
}

/**
 * @param {string} link
 * @param {import("./store.js").Step} [step]
 * @returns {Promise<void>} Once the view's code is there, or has failed to load.
 */
async function open(link, step) {
  const { game, name, keys } = readLink(link);
  const view = views[name];
  /** @type {Place} */
  const here = {
    game,
    name,
    keys,
    opened: typeof view === "function" ? undefined : { view, store: view.open(game, keys) },
  };
  place = here;
  update(step);
  if (typeof view !== "function") return;
  views[name] = await view().catch(() => view);
  here.hasFailed = views[name] === view;
  if (place !== here) return;
  if (here.hasFailed) update();
  else await open(link);
}

/** @param {MouseEvent} event */
function followLink(event) {
  const anchor = /** @type {Element} */ (event.target).closest("a[href^='#']:not([target])");
  if (!(anchor instanceof HTMLElement) || event.ctrlKey || event.metaKey || event.shiftKey) return;
  event.preventDefault();
  if (anchor.matches("[aria-current=page]")) return;
  const link = `${anchor.getAttribute("href")}`;
  leaveBy(linkOf(place), anchor);
  open(link, {});
  scrollTo(0, 0);
  // The page kept its height for the old scroll position, and can now shrink.
  update();
  returnTo(link);
}

// Any call compiles the module, and its error says what this browser lacks.
isPrime(2);
listenForChanges((change) => update(change && change.store === place.opened?.store ? change.step : undefined));
listenForTravel(() => {
  const link = location.hash;
  open(link);
  returnTo(link);
});
guardDoubleClicks();
addEventListener("click", followLink);
open(location.hash).then(() => setTimeout(reveal, LONGEST_WAIT_MS));
