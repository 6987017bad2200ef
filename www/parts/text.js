// Small pieces of text that every view uses.
import { html, keyed } from "../../pkg/page/lit.js";

/**
 * For elements whose words change. A browser's translation replaces what is inside them, and the renderer would go on
 * writing to the old nodes. So they are made anew whenever they differ, and the browser translates them again.
 * @type {(content: unknown) => unknown}
 */
export const afresh = (content) => {
  const key = JSON.stringify(content, (_, value) => (typeof value === "bigint" ? `${value}` : value));
  // It is no part of the key of what surrounds it, so a button keeps the focus while its own note changes.
  return Object.assign(keyed(key, content), { toJSON: () => null });
};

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

/** @type {(words: string) => string} */
const withPowers = (words) =>
  words.replace(/(?<=\d)\^(\d+)/g, (_, power) => Array.from(power, (digit) => "⁰¹²³⁴⁵⁶⁷⁸⁹"[Number(digit)]).join(""));

/**
 * Sets the package's words with their numbers grouped like the page's, powers raised and each equation kept together.
 * What they quote is the user's own text, and is left as it was typed.
 * @type {(words: string) => unknown}
 */
export const typeset = (words) => setAround(words, /(".*")/, String, (own) => withSums(withPowers(own)));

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
    ${afresh(html`<table>
      <thead><tr>${headings.map((heading) => html`<th scope="col">${heading}</th>`)}</tr></thead>
      <tbody>
        ${rows.map(([first, ...rest]) => html`<tr><th scope="row">${first}</th>${rest.map((cell) => html`<td>${cell}</td>`)}</tr>`)}
      </tbody>
    </table>`)}
  </div>`;
