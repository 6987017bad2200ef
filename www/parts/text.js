// Small pieces of text that every view uses.
import { html } from "../../pkg/page/lit.js";

/**
 * Style alone groups the digits, so a copied number is still plain.
 * @type {(digits: string) => unknown}
 */
const thousands = (digits) =>
  html`<span class="thousands">${digits.split(/(?=(?:\d{3})+$)/).map((group) => html`<span>${group}</span>`)}</span>`;

/** @type {(words: string, pattern: RegExp, inside: (part: string) => unknown, outside: (part: string) => unknown) => unknown} */
const setAround = (words, pattern, inside, outside) =>
  words.split(pattern).map((part, i) => (i % 2 ? inside : outside)(part));

/** @type {(words: string) => unknown} */
const withThousands = (words) => setAround(words, /(?<![\w.])(\d{4,})\b/, thousands, String);

/** @type {(words: string) => unknown} */
const withSums = (words) =>
  setAround(
    words,
    /(\S+(?: [=+×] \S+)+)/,
    (sum) => html`<span class="sum">${withThousands(sum)}</span>`,
    withThousands,
  );

/**
 * Sets the package's words unchanged, with their numbers grouped like the page's and each equation kept together.
 * What they quote is the user's own text, and is left as it was typed.
 * @type {(words: string) => unknown}
 */
export const typeset = (words) => setAround(words, /(".*")/, String, withSums);

/** @type {(colour: string) => unknown} */
export const swatch = (colour) => html`<span class="swatch" .style=${`background: var(--${colour})`}></span>`;

/** @type {(colour: string, words: string) => unknown} */
export const headline = (colour, words) => html`<p class="headline">${swatch(colour)}${words}</p>`;

/**
 * A table that scrolls sideways by itself, so that the page never does.
 * @type {(label: string, headings: string[], rows: unknown[][]) => unknown}
 */
export const dataTable = (label, headings, rows) => html`
  <div class="scroller" tabindex="0" role="group" aria-label=${label}>
    <table>
      <thead><tr>${headings.map((heading) => html`<th scope="col">${heading}</th>`)}</tr></thead>
      <tbody>
        ${rows.map(([first, ...rest]) => html`<tr><th scope="row">${first}</th>${rest.map((cell) => html`<td>${cell}</td>`)}</tr>`)}
      </tbody>
    </table>
  </div>`;
