// Slow work, and the buttons that start and end it: the page's count, and a view's own tasks.
import { internals } from "../../pkg/index.js";
import { html, nothing } from "../../pkg/page/lit.js";
import { grouped, plural } from "../numbers.js";
import { redraw } from "../store.js";
import { cancelCount, failure, shownCount, startCount } from "../work/count.js";
import { once } from "./clicks.js";
import { afresh } from "./text.js";

/** @typedef {import("../work/watch.js").Need} Need */
/** @typedef {import("../work/task.js").Task<unknown>} Task */

const { duration } = internals;

/** @type {(xs: BigUint64Array, isTrial: boolean) => string[]} In pieces, of which the second must not be broken. */
const subjectOf = (xs, isTrial) => [
  `${isTrial ? "Timing a count of" : "Counting"} the primes up to `,
  `X = ${grouped(xs[xs.length - 1])}`,
  xs.length > 1 ? `, for ${plural(xs.length, "close call")}` : "",
];

/** @type {(selector: string) => void} */
const focusOn = (selector) => {
  /** @type {HTMLElement[]} */
  const elements = Array.from(document.querySelectorAll(selector));
  elements.find((element) => element.getClientRects().length > 0)?.focus({ preventScroll: true });
};

/** @type {(event: KeyboardEvent) => void} The focus passes between two buttons, so a held key would press both. */
const ignoreRepeat = (event) => {
  if (event.repeat && event.key === "Enter") event.preventDefault();
};

/** @type {(need: Need) => unknown} */
export const countButton = (need) => {
  if (!need.offer) return nothing;
  const { seconds } = need.offer;
  const start = () => {
    startCount(need);
    focusOn(".count-bar button");
  };
  return html`
    <button type="button" class="primary count-button" @click=${once(start)} @keydown=${ignoreRepeat}
      >Count it${shownCount() ? " instead" : ""}${seconds ? `: about ${duration(seconds)}` : ""}</button>`;
};

/** @type {(need: Need) => unknown} Why a close call has no verdict yet. */
export const closeCallNote = (need) => {
  if (!need.offer) return html`<div class="hint">Counting the primes…</div>`;
  const ending = shownCount() ? " That ends the count that is running." : "";
  return html`<p>Y is so near the number of primes up to X that they must all be counted.${ending}</p>`;
};

/** @returns {unknown} */
const countBarContent = () => {
  const count = shownCount();
  if (!count && !failure) return nothing;
  const cancel = () => {
    cancelCount();
    focusOn(".count-button");
  };
  if (!count)
    return html`
      <div class="working">
        ${afresh(html`<span class="subject bad">${failure?.message}</span>`)}
        <button type="button" @click=${cancel}>Close</button>
      </div>`;
  const { need, isTrial, share, secondsLeft } = count;
  const [doing, largest, rest] = subjectOf(need.xs, isTrial);
  return html`
    <div class="working">
      ${afresh(html`<span class="subject">${doing}<b translate="no">${largest}</b>${rest}</span>`)}
      <progress aria-label=${doing + largest + rest} value=${share ?? nothing}></progress>
      <span aria-live="off">${afresh(secondsLeft === undefined ? nothing : html`<span>${duration(secondsLeft)} left</span>`)}</span>
      <button type="button" @click=${once(cancel)} @keydown=${ignoreRepeat}>Cancel</button>
    </div>`;
};

/** @returns {unknown} It floats over every view, so that Cancel is in sight wherever the user is. */
export const countBar = () =>
  html`<section class="count-bar" aria-label="The count" aria-live="polite" tabindex="-1">${countBarContent()}</section>`;

/**
 * Floats over the page while any of a view's own tasks is slow. During a count it stands above the count's bar, which
 * keeps the name Cancel to itself.
 * @type {(label: string, tasks: Task[]) => unknown}
 */
export const progressBar = (label, tasks) => {
  const own = tasks.filter(({ need }) => !need);
  const slow = own.find(({ status, isSlow }) => status === "working" && isSlow);
  const cancel = () => {
    for (const task of own) task.cancel();
    redraw();
  };
  const isSecond = shownCount() !== undefined;
  const bar = html`
    <div class="working ${isSecond ? "raised" : ""}">
      ${afresh(html`<span>${label}</span>`)}
      ${isSecond ? nothing : html`<progress aria-label="Progress" value=${slow?.progress ?? nothing}></progress>`}
      ${afresh(html`<button type="button" @click=${cancel}>${isSecond ? "Stop" : "Cancel"}</button>`)}
    </div>`;
  return html`<div aria-live="polite">${slow ? bar : nothing}</div>`;
};

/** @type {(tasks: Task[]) => unknown} */
export const tryAgainButton = (tasks) => {
  const retry = () => {
    for (const task of tasks) task.retry();
    redraw();
  };
  return html`<button type="button" @click=${retry}>Try again</button>`;
};
