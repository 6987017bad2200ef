// Joins the views to the address: a link opens a state, and each state gives the link and the drawing.
import { isPrime } from "../pkg/index.js";
import { html } from "../pkg/page/lit.js";
import { linkTo, readLink } from "./address.js";
import { drawFrame, notice } from "./frame.js";
import { isOwnEntry, listenForTravel, presentLink, record } from "./history.js";
import { newestLink, noteArrival, noteLink } from "./newest.js";
import { listenForPresses } from "./parts/clicks.js";
import { listenForChanges } from "./store.js";
import { views } from "./views.js";
import { leaveBy, returnTo } from "./way-back.js";

/**
 * @typedef {object} Place
 * @property {ReturnType<typeof readLink>} asked
 * @property {{ view: import("./views.js").View<any>, store: import("./store.js").Store<any> }} [opened]
 * @property {string} [given] The link that led here, until the user changes something.
 * @property {string} [lastLink] What `linkOf` gave at the last drawing.
 * @property {boolean} [hasFailed] Whether the view's code did not load.
 */

/** The page is first shown with its answer in place, so that nothing jumps, unless that takes longer than this. */
const LONGEST_WAIT_MS = 1000;

/** @type {Place} */
let place;

/** @type {(place: Place) => string} */
const linkOf = ({ asked: { game, name, keys }, opened }) =>
  linkTo(game, name, opened ? opened.view.keysOf(opened.store.state) : keys);

/**
 * A link that cannot all be used stays in the address as it is, for the user to mend.
 * @type {(place: Place) => string}
 */
const addressOf = (place) => {
  const { asked, opened, given } = place;
  const isUsed = opened && asked.problems.length === 0 && !opened.view.refusesLink?.(opened.store.state);
  return given === undefined || isUsed ? linkOf(place) : given;
};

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

/** @param {{ step?: import("./store.js").Step, isChange?: boolean }} [cause] A change is one of the view's state. */
function update({ step, isChange = false } = {}) {
  const { asked, opened, hasFailed, lastLink } = place;
  place.lastLink = linkOf(place);
  const isEdit = isChange && place.lastLink !== lastLink;
  if (isEdit) place.given = undefined;
  record(addressOf(place), step);
  noteLink(place.lastLink, isEdit);
  drawFrame(asked.game, asked.name, asked.problems, opened ? opened.view.draw(opened.store) : standIn(place));
  if (hasFailed || (opened && !opened.view.isBusy?.())) reveal();
}

/**
 * @param {string} link
 * @param {boolean} isFromWithin Whether it is one of the page's own, and not one that the user gave.
 * @param {import("./store.js").Step} [step] Present if it makes a new entry in the history.
 * @returns {Promise<void>} Once the view's code is there, or has failed to load.
 */
async function open(link, isFromWithin, step) {
  const asked = readLink(link);
  const { game, name, keys } = asked;
  const left = isFromWithin ? readLink(newestLink(linkTo(game, name)) ?? link).keys : undefined;
  noteArrival(linkTo(game, name), link, !step && isOwnEntry());
  /** @type {Place} */
  const here = { asked, given: link };
  place = here;
  const loader = views[name];
  if (typeof loader === "function") {
    update({ step });
    views[name] = await loader().catch(() => loader);
  }
  const view = views[name];
  if (place !== here) return;
  if (typeof view === "function") here.hasFailed = true;
  else here.opened = { view, store: view.open(game, keys, left) };
  update({ step });
}

/** @param {MouseEvent} event */
function followLink(event) {
  const anchor = /** @type {Element} */ (event.target).closest("a[href^='#']:not([target])");
  if (!(anchor instanceof HTMLElement) || event.ctrlKey || event.metaKey || event.shiftKey) return;
  event.preventDefault();
  if (anchor.matches("[aria-current=page]")) return;
  const href = `${anchor.getAttribute("href")}`;
  const link = newestLink(href) ?? href;
  leaveBy(linkOf(place), anchor);
  open(link, true, {});
  scrollTo(0, 0);
  returnTo(link);
}

// Any call compiles the module, and its error says what this browser lacks.
isPrime(2);
listenForChanges((change) =>
  update(change && change.store === place.opened?.store ? { ...change, isChange: true } : {}),
);
listenForTravel(() => {
  const link = presentLink();
  open(link, isOwnEntry());
  returnTo(link);
});
listenForPresses();
addEventListener("click", followLink);
open(presentLink(), false).then(() => setTimeout(reveal, LONGEST_WAIT_MS));
