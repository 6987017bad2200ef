// A select for each field, whenever a table's header does not name them.
import { html, live, nothing } from "../../pkg/page/lit.js";
import { afresh } from "../parts/text.js";
import { store } from "./state.js";
import { headerNames } from "./work.js";

/** @typedef {import("./state.js").State} State */

/** @type {(state: State) => unknown} */
export const columnSelects = (state) => {
  const { game, columnChoices } = state;
  const names = [...new Set(headerNames())];
  if (names.length === 0) return nothing;
  const chosen = game.fields.map((_, field) => names.find((name) => name === columnChoices[game.id]?.[field]) ?? "");
  const selects = game.fields.map(({ name: fieldName }, field) => {
    /** @param {{ target: HTMLSelectElement }} event */
    const choose = ({ target }) =>
      store.adjust({ columnChoices: { ...columnChoices, [game.id]: chosen.with(field, target.value) } });
    /** @type {(name: string) => unknown} */
    const option = (name) =>
      html`<option value=${name} translate="no" .selected=${live(name === chosen[field])}>${name}</option>`;
    return html`
      <div class="field">
        <div class="label"><label for="column-${field}">${afresh(html`<span>Column for ${fieldName}</span>`)}</label></div>
        <select id="column-${field}" @change=${choose}>
          <option value="" .selected=${live(chosen[field] === "")}>Choose…</option>
          ${names.map(option)}
        </select>
      </div>`;
  });
  return html`<div class="columns">${selects}</div>`;
};
