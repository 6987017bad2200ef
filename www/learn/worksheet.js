// Learn on paper: a blank worksheet, whatever the screen shows, and its key on a second page.
import { html } from "../../pkg/page/lit.js";
import { lookOf } from "../games/index.js";
import { meanings } from "../parts/terms.js";
import { box } from "./line.js";
import { numbersOf, positionOf } from "./state.js";
import { pattern, tinyGame } from "./text.js";

/** @typedef {import("./state.js").Line} Line */

/** @type {(line: Line, isKey: boolean) => unknown} */
const printedLine = (line, isKey) => html`
  <div>
    <div class="task row"><h3>${line.title}</h3><p class="hint">${isKey ? "" : line.task}</p></div>
    <div class="line">${numbersOf(line).map((number) => box(number, isKey ? positionOf(line, number).answer : undefined))}</div>
  </div>`;

/** @type {(game: import("../../pkg/index.js").GameInfo, lesson: import("../games/lessons/index.js").Lesson) => unknown} */
export const worksheet = (game, { example, method, lines, questions, asked }) => html`
  <section class="paper stack" aria-label="Worksheet">
    <p class="signature">Name</p>
    <div class="rule">${meanings(lookOf(game).ruleTerms)} ${tinyGame(game, example)}</div>
    <h2>Try the small cases</h2>
    <p>${method}</p>
    ${lines.map((line) => printedLine(line, false))}
    <h2>Find the pattern</h2>
    <ol class="questions">${questions.map((question) => html`<li>${question}</li>`)}</ol>
  </section>
  <section class="paper stack" aria-label="Key">
    <h2>Key: ${game.title}</h2>
    ${lines.map((line) => printedLine(line, true))} ${pattern(game, asked)}
  </section>`;
