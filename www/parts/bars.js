// Numbers as bars on one scale, each cut into pieces.
import { html } from "../../pkg/page/lit.js";
import { afresh } from "./text.js";

/**
 * `colour` is a class in styles/pieces.css.
 * @typedef {{ size: bigint, colour: "first" | "second" | "plain" | "spent", label?: string }} Piece
 * @typedef {{ name: string, value: string, pieces: Piece[] }} Bar
 */

/** @type {(bar: Bar) => number} */
const lengthOf = ({ pieces }) => pieces.reduce((sum, { size }) => sum + Number(size), 0);

/**
 * The longest bar has the whole width.
 * @param {Bar[]} list
 * @returns {unknown}
 */
export function bars(list) {
  const full = Math.max(1, ...list.map(lengthOf));
  /** @type {(piece: Piece) => unknown} */
  const piece = ({ size, colour, label }) =>
    html`<span class=${colour} .style=${`flex-basis: ${((100 * Number(size)) / full).toFixed(2)}%`}>${label}</span>`;
  return html`
    <dl class="bars">
      ${list.map(
        ({ name, value, pieces }) => html`
          <div class="row">
            ${afresh(html`<dt>${name}</dt> <dd class="value">${value}</dd>`)}
            <dd class="bar" aria-hidden="true">${pieces.filter(({ size }) => size > 0n).map(piece)}</dd>
          </div>`,
      )}
    </dl>`;
}
