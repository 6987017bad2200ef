// Small pieces of text that every view uses.
import { html } from "../../pkg/page/lit.js";

/**
 * Style alone groups the digits, so a copied number is still plain.
 * @type {(digits: string) => unknown}
 */
const thousands = (digits) =>
  html`<span class="thousands">${digits.split(/(?=(?:\d{3})+$)/).map((group) => html`<span>${group}</span>`)}</span>`;

/** @type {(words: string) => unknown} */
const withThousands = (words) => words.split(/(?<![\d.])(\d{4,})/).map((part, i) => (i % 2 ? thousands(part) : part));

/**
 * Sets the package's words unchanged, with their numbers grouped like the page's and each equation kept together.
 * @type {(words: string) => unknown}
 */
export const typeset = (words) =>
  words
    .split(/(\S+(?: [=+] \S+)+)/)
    .map((part, i) => (i % 2 ? html`<span class="sum">${withThousands(part)}</span>` : withThousands(part)));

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
