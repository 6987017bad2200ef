import { games, isPrime } from "../pkg/index.js";
import { linkTo, readAddress, VIEWS } from "./address.js";
import { showBatch } from "./batch/view.js";
import { el, fill, messageOf } from "./dom.js";
import { showExplore } from "./explore/view.js";
import { lookOf } from "./games/index.js";
import { showPlay } from "./play.js";

/** @typedef {import("../pkg/index.js").GameInfo} GameInfo */

/**
 * Fills `root`, and stops its work when `signal` aborts.
 * @typedef {(root: HTMLElement, game: GameInfo, keys: import("./address.js").Keys, signal: AbortSignal) => void} View
 */

/** @type {Record<(typeof VIEWS)[number], [string, View]>} */
const TABS = { explore: ["Explore", showExplore], batch: ["Batch", showBatch], play: ["Play", showPlay] };

/** @type {(id: string) => HTMLElement} */
const byId = (id) => /** @type {HTMLElement} */ (document.getElementById(id));

/** @type {(link: HTMLAnchorElement, href: string, isCurrent: boolean) => void} */
const point = (link, href, isCurrent) => {
  link.href = href;
  link.setAttribute("aria-current", isCurrent ? "page" : "false");
};

/** @type {(game: GameInfo) => void} */
const showIntro = (game) => {
  const { name, url } = game.source;
  const limits = game.fields.map((field) => `${field.name} ≤ ${field.judgeLimit.toLocaleString("en-US")}`).join(", ");
  const source = el(
    "p",
    { class: "hint" },
    "Source: ",
    url ? el("a", { href: url, rel: "noreferrer" }, name) : name,
    `, with ${limits}.`,
  );
  const proof = el(
    "details",
    {},
    el("summary", {}, "Who wins, and why"),
    ...lookOf(game).proof.map((step) => el("p", {}, step)),
    source,
  );
  fill(byId("intro"), el("h1", {}, game.title), el("p", {}, game.rules), proof);
};

function start() {
  const gameLinks = games.map(({ id }) => el("a", {}, id));
  const viewLinks = VIEWS.map((view) => el("a", {}, TABS[view][0]));
  fill(byId("games"), ...gameLinks);
  fill(byId("views"), ...viewLinks);
  let leaving = new AbortController();
  /** @type {GameInfo | undefined} */
  let introduced;

  /** Where the user last was in each view, so that its tab leads back there. */
  const lastLinks = new Map();
  /** @type {(game: GameInfo, view: string) => string} */
  const linkBackTo = (game, view) => lastLinks.get(linkTo(game, view)) ?? linkTo(game, view);

  const show = () => {
    const { game, view, keys } = readAddress();
    for (const [i, other] of games.entries()) point(gameLinks[i], linkBackTo(other, view), other === game);
    for (const [i, other] of VIEWS.entries()) point(viewLinks[i], linkBackTo(game, other), other === view);
    document.title = `${game.title}: ${TABS[view][0]} · prime-games`;
    if (game !== introduced) showIntro(game);
    introduced = game;
    leaving.abort();
    leaving = new AbortController();
    const root = el("div", { class: view });
    const hadFocus = byId("view").contains(document.activeElement);
    fill(byId("view"), root);
    TABS[view][1](root, game, keys, leaving.signal);
    if (hadFocus) viewLinks[VIEWS.indexOf(view)].focus();
  };
  addEventListener("hashchange", ({ oldURL }) => {
    const { hash } = new URL(oldURL);
    const { game, view } = readAddress(hash);
    if (hash) lastLinks.set(linkTo(game, view), hash);
    show();
  });
  show();
}

try {
  // Any call compiles the module, and its error says what this browser lacks.
  isPrime(2);
  start();
} catch (error) {
  fill(byId("notice"), messageOf(error));
}
