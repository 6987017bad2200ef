// Words that a learner may not know, with their meanings.
import { html, nothing } from "../../pkg/page/lit.js";
import { redraw } from "../store.js";
import { afresh } from "./text.js";

/**
 * A text uses a term if it holds the name, or else `sign`.
 * @typedef {{ name: string, meaning: string, sign?: string }} Term
 */

/** @type {Term | undefined} */
let asked;

/** @param {Term} [term] */
function ask(term) {
  if (term === asked) return;
  asked = term;
  redraw();
}

addEventListener("click", ({ target }) => (target instanceof Element && target.closest(".term")) || ask());
addEventListener("keydown", ({ key }) => (key === "Escape" || key === "Tab") && ask());

/**
 * A text in which a press on a term shows its meaning.
 * @type {(text: string, terms: Term[]) => unknown}
 */
export const withTerms = (text, terms) => {
  const names = terms.map(({ name }) => name);
  const parts = text.split(new RegExp(`\\b((?:${names.join("|")})s?)\\b`)).map((part, i) => {
    const term = i % 2 === 1 && terms.find(({ name }) => part === name || part === `${name}s`);
    if (!term) return part;
    const toggle = () => ask(term === asked ? undefined : term);
    return html`<button type="button" class="term" aria-expanded=${term === asked} @click=${toggle}>${part}</button>`;
  });
  const shown = terms.find((term) => term === asked);
  return html`
    <p>${parts}</p>
    <div class="bubble" aria-live="polite">${afresh(shown && html`<p><b>${shown.name}:</b> ${shown.meaning}</p>`)}</div>`;
};

/** @type {(terms: Term[]) => unknown} */
export const meanings = (terms) =>
  terms.length > 0
    ? html`<dl class="glossary">${terms.map(({ name, meaning }) => html`<div><dt>${name}</dt> <dd>${meaning}</dd></div>`)}</dl>`
    : nothing;

/**
 * The meanings of those terms that some texts use.
 * @type {(terms: Term[], ...texts: (string | undefined)[]) => unknown}
 */
export const glossary = (terms, ...texts) =>
  afresh(meanings(terms.filter(({ name, sign }) => texts.some((text) => text?.includes(sign ?? name)))));
