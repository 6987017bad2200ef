// Joins the views to the address: a link opens a state, and each state gives the link and the drawing.
import { isPrime } from "../pkg/index.js";
import { html } from "../pkg/page/lit.js";
import { linkTo, readLink } from "./address.js";
import { drawFrame, notice } from "./frame.js";
import { lastLinks, listenForTravel, record } from "./history.js";
import { notePointer } from "./parts/clicks.js";
import { listenForChanges } from "./store.js";
import { views } from "./views.js";
import { leaveBy, returnTo } from "./way-back.js";

/**
 * @typedef {object} Place
 * @property {ReturnType<typeof readLink>} asked
 * @property {{ view: import("./views.js").View<any>, store: import("./store.js").Store<any> }} [opened]
 * @property {boolean} [hasFailed] Whether the view's code did not load.
 */

/** The page is first shown with its answer in place, so that nothing jumps, unless that takes longer than this. */
const LONGEST_WAIT_MS = 1000;

/** @type {Place} */
let place;

/** @type {(place: Place) => string} */
const linkOf = ({ asked: { game, name, keys }, opened }) =>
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
  const { asked, opened, hasFailed } = place;
  record(linkTo(asked.game, asked.name), linkOf(place), step);
  drawFrame(asked.game, asked.name, asked.problems, opened ? opened.view.draw(opened.store) : standIn(place));
  if (hasFailed || (opened && !opened.view.isBusy?.())) reveal();
}

/**
 * @param {string} link
 * @param {boolean} isFromWithin Whether it is one of the page's own, and not one that the user gave.
 * @param {import("./store.js").Step} [step]
 * @returns {Promise<void>} Once the view's code is there, or has failed to load.
 */
async function open(link, isFromWithin, step) {
  const asked = readLink(link);
  const { game, name, keys } = asked;
  const left = isFromWithin ? readLink(lastLinks[linkTo(game, name)] ?? link).keys : undefined;
  /** @type {Place} */
  const here = { asked };
  place = here;
  const loader = views[name];
  if (typeof loader === "function") {
    update(step);
    views[name] = await loader().catch(() => loader);
  }
  const view = views[name];
  if (place !== here) return;
  if (typeof view === "function") here.hasFailed = true;
  else here.opened = { view, store: view.open(game, keys, left) };
  update(step);
}

/** @param {MouseEvent} event */
function followLink(event) {
  const anchor = /** @type {Element} */ (event.target).closest("a[href^='#']:not([target])");
  if (!(anchor instanceof HTMLElement) || event.ctrlKey || event.metaKey || event.shiftKey) return;
  event.preventDefault();
  if (anchor.matches("[aria-current=page]")) return;
  const href = `${anchor.getAttribute("href")}`;
  const link = lastLinks[href] ?? href;
  leaveBy(linkOf(place), anchor);
  open(link, true, {});
  scrollTo(0, 0);
  returnTo(link);
}

// Any call compiles the module, and its error says what this browser lacks.
isPrime(2);
listenForChanges((change) => update(change && change.store === place.opened?.store ? change.step : undefined));
listenForTravel((isReturn) => {
  const link = location.hash;
  open(link, isReturn);
  returnTo(link);
});
addEventListener("pointerdown", notePointer);
addEventListener("click", followLink);
open(location.hash, false).then(() => setTimeout(reveal, LONGEST_WAIT_MS));
