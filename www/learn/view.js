// Learn: the rule, small positions to work out, and only then the pattern.
import { html, nothing } from "../../pkg/page/lit.js";
import { linkTo } from "../address.js";
import { lookOf } from "../games/index.js";
import { meanings } from "../parts/terms.js";
import { afresh } from "../parts/text.js";
import { isPrinting } from "../print.js";
import { numberLine } from "./line.js";
import { pattern, tinyGame } from "./text.js";
import { worksheet } from "./worksheet.js";

export { keysOf, open } from "./state.js";

/** @type {(number: number, title: string) => unknown} */
const stepHeading = (number, title) => html`<h2><span class="ordinal">${number}</span> ${title}</h2>`;

/** @type {(store: import("../store.js").Store<import("./state.js").State>) => unknown} */
export const draw = (store) => {
  const { game, lesson, works, isRevealed } = store.state;
  const links = html`
    <p class="row onward">
      <a href=${linkTo(game, "explore", lesson.table)}>See the pattern in Explore's table</a>
      <a href=${linkTo(game, "play")}>Use it to win a game in Play</a>
    </p>`;
  return html`
    <div class="learn stack no-print">
      <section class="card rule" aria-label="The rule">
        <div class="stack">
          ${stepHeading(1, "See how it is played")} ${lesson.rule.map((words) => html`<p>${words}</p>`)}
          ${meanings(lookOf(game).ruleTerms)}
        </div>
        ${tinyGame(game, lesson.example)}
      </section>
      <section class="card stack" aria-label="Small cases">
        <div class="row spread">
          ${stepHeading(2, "Try the small cases")}
          <button type="button" @click=${() => print()}>Print a worksheet and its key</button>
        </div>
        <p class="prose">${lesson.method}</p>
        ${works.map((_, index) => numberLine(store, index))}
      </section>
      <section class="card stack" aria-label="The pattern">
        ${stepHeading(3, "Find the pattern")}
        <p class="prose">Put it in your own words first. ${lesson.questions[0]}</p>
        <div class="row">
          <button type="button" class="primary" aria-expanded=${isRevealed} @click=${() => store.adjust({ isRevealed: !isRevealed })}>
            ${afresh(html`<span>${isRevealed ? "Hide" : "Show"} the pattern</span>`)}
          </button>
        </div>
        ${isRevealed ? [pattern(game, lesson.asked), links] : nothing}
      </section>
    </div>
    ${isPrinting() ? worksheet(game, lesson) : nothing}`;
};
