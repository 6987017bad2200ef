// What surrounds every view: the games, the rules and the tabs. A redraw keeps the user's focus and scroll position.
import { games } from "../pkg/index.js";
import { cache, html, render } from "../pkg/page/lit.js";
import { VIEW_NAMES, VIEW_TITLES } from "./address.js";
import { lookOf } from "./games/index.js";
import { grouped } from "./numbers.js";

/** @typedef {import("../pkg/index.js").GameInfo} GameInfo */
/** @typedef {import("./address.js").ViewName} ViewName */

const [gameLinks, main] = ["games", "main"].map((id) => /** @type {HTMLElement} */ (document.getElementById(id)));

/** @type {(href: string, isCurrent: boolean, label: unknown) => unknown} */
const tab = (href, isCurrent, label) => html`<a href=${href} aria-current=${isCurrent ? "page" : "false"}>${label}</a>`;

/** @type {(game: GameInfo) => unknown} */
const intro = (game) => {
  const { name, url } = game.source;
  const limits = game.fields.map((field) => `${field.name} ≤ ${grouped(field.judgeLimit)}`).join(", ");
  return html`
    <div class="title">
      <h1>${game.title}</h1>
      <p class="hint">${url ? html`<a href=${url} rel="noreferrer">${name}</a>` : name}<span class="limits">, with ${limits}</span></p>
    </div>
    <p class="rules">${game.rules}</p>`;
};

/** @type {(words: string) => unknown} */
export const notice = (words) => html`<p class="notice" role="alert">${words}</p>`;

/**
 * If drawing removes or disables what has the focus, the nearest region around it takes over.
 * @param {() => void} draw
 */
function keepingFocus(draw) {
  const holders = [];
  for (let element = document.activeElement; element; element = element.parentElement) holders.push(element);
  draw();
  if (holders[0] === document.body || !document.activeElement?.matches("body, :disabled")) return;
  const heir = holders.find((element) => element.isConnected && element.matches("[tabindex]"));
  if (heir instanceof HTMLElement) heir.focus({ preventScroll: true });
}

/** @type {(game: GameInfo, view: ViewName, linkTo: (game: GameInfo, view: ViewName) => string, content: unknown) => void} */
export const drawFrame = (game, view, linkTo, content) => {
  document.title = `${game.title}: ${VIEW_TITLES[view]} · prime-games`;
  // If the page became shorter than where it is scrolled to, everything would slide under the pointer.
  document.body.style.minHeight = `${scrollY + document.documentElement.clientHeight}px`;
  const gameTabs = games.map((other) =>
    tab(linkTo(other, view), other === game, html`${other.title} <small>${lookOf(other).gist}</small>`),
  );
  const viewTabs = VIEW_NAMES.map((name) => tab(linkTo(game, name), name === view, VIEW_TITLES[name]));
  keepingFocus(() => {
    render(gameTabs, gameLinks);
    render(
      html`<div class="intro">${intro(game)}<nav class="tabs" aria-label="Views">${viewTabs}</nav></div>${cache(content)}`,
      main,
    );
  });
};
