// What surrounds every view: the games, the rules and the tabs.
import { games } from "../pkg/index.js";
import { cache, html, keyed, render } from "../pkg/page/lit.js";
import { linkTo, VIEW_NAMES, VIEWS } from "./address.js";
import { lookOf } from "./games/index.js";
import { grouped } from "./numbers.js";
import { countBar } from "./parts/progress.js";
import { withTerms } from "./parts/terms.js";
import { afresh } from "./parts/text.js";
import { steadily } from "./steady.js";

/** @typedef {import("../pkg/index.js").GameInfo} GameInfo */
/** @typedef {import("./address.js").ViewName} ViewName */

const page = /** @type {HTMLElement} */ (document.getElementById("page"));
const icon = document.querySelector("link[rel=icon]")?.getAttribute("href");

/** The browser's own may be a translation of this. */
let title = "";

/** @type {(href: string, isCurrent: boolean, name: string, gist: string) => unknown} */
const tab = (href, isCurrent, name, gist) =>
  html`<a href=${href} aria-current=${isCurrent ? "page" : "false"}><span>${name}</span> <small>${gist}</small></a>`;

/** @type {(game: GameInfo) => unknown} */
const heading = (game) => {
  const { name, url } = game.source;
  const limits = game.fields
    .map(({ name, judgeLimit }, i) =>
      judgeLimit === game.fields[i + 1]?.judgeLimit ? name : `${name} ≤ ${grouped(judgeLimit)}`,
    )
    .join(", ");
  return html`
    <div class="title row">
      <h1>${game.title}</h1>
      <p class="hint">${url ? html`<a href=${url} rel="noreferrer">${name}</a>` : name}<span class="limits">, with ${limits}</span></p>
    </div>`;
};

/** @type {(content: unknown) => unknown} */
export const notice = (content) => html`<p class="notice" role="alert">${content}</p>`;

/** @type {(game: GameInfo, view: ViewName, problems: string[], content: unknown) => void} */
export const drawFrame = (game, view, problems, content) => {
  const wanted = `${game.title}: ${VIEWS[view].title} · prime-games`;
  if (title !== wanted) document.title = title = wanted;
  const gameTabs = games.map((other) => tab(linkTo(other, view), other === game, other.title, lookOf(other).gist));
  const viewTabs = VIEW_NAMES.map((name) =>
    tab(linkTo(game, name), name === view, VIEWS[name].title, VIEWS[name].purpose),
  );
  const intro = html`
    <div class="intro">
      ${heading(game)}
      <div class="rules">${withTerms(game.rules, lookOf(game).ruleTerms)}</div>
      <nav class="tabs" aria-label="Views">${viewTabs}</nav>
    </div>`;
  const warning = problems.length > 0 ? notice(problems.join(" ")) : "";
  const frame = html`
    <header class="masthead row">
      <a class="wordmark row" href=${linkTo(games[0], "learn")} translate="no"><img src=${icon} alt="" width="32" height="32">prime-games</a>
      <a class="button to-check" href=${linkTo(game, "batch", { show: "check" })}>Check your solution</a>
      <p class="tagline">Three contest games, solved: who wins, and why.</p>
      <nav class="games" aria-label="Games">${gameTabs}</nav>
    </header>
    ${countBar()}
    <main id="main" tabindex="-1">${keyed(game, html`${intro} ${afresh(warning)} ${cache(content)}`)}</main>`;
  steadily(() => render(frame, page));
};
