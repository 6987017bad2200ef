// What surrounds every view: the games, the rules and the tabs.
import { games } from "../pkg/index.js";
import { cache, html, render } from "../pkg/page/lit.js";
import { VIEW_NAMES, VIEW_TITLES } from "./address.js";
import { lookOf } from "./games/index.js";
import { grouped } from "./numbers.js";
import { steadily } from "./steady.js";

/** @typedef {import("../pkg/index.js").GameInfo} GameInfo */
/** @typedef {import("./address.js").ViewName} ViewName */

const page = /** @type {HTMLElement} */ (document.getElementById("page"));
const icon = document.querySelector("link[rel=icon]")?.getAttribute("href");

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

/** @type {(game: GameInfo, view: ViewName, linkTo: (game: GameInfo, view: ViewName) => string, content: unknown) => void} */
export const drawFrame = (game, view, linkTo, content) => {
  document.title = `${game.title}: ${VIEW_TITLES[view]} · prime-games`;
  const gameTabs = games.map((other) =>
    tab(linkTo(other, view), other === game, html`${other.title} <small>${lookOf(other).gist}</small>`),
  );
  const viewTabs = VIEW_NAMES.map((name) => tab(linkTo(game, name), name === view, VIEW_TITLES[name]));
  const frame = html`
    <header class="masthead">
      <a class="wordmark" href="#view=explore"><img src=${icon} alt="" width="24" height="24">prime-games</a>
      <p class="tagline">Three contest games, solved: who wins, and why.</p>
      <nav class="games" aria-label="Games">${gameTabs}</nav>
    </header>
    <main id="main" tabindex="-1">
      <div class="intro">${intro(game)}<nav class="tabs" aria-label="Views">${viewTabs}</nav></div>${cache(content)}
    </main>`;
  steadily(() => render(frame, page));
};
