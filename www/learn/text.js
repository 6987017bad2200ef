// What is read before the lines and after them, on the screen and on paper.
import { explain, startMatch } from "../../pkg/index.js";
import { html } from "../../pkg/page/lit.js";
import { attempt } from "../attempt.js";
import { lookOf } from "../games/index.js";
import { grouped } from "../numbers.js";
import { glossary } from "../parts/terms.js";
import { typeset } from "../parts/text.js";

/** @typedef {import("../../pkg/index.js").GameInfo} GameInfo */
/** @typedef {import("../../pkg/index.js").Match} Match */

/** @type {(bar: import("../parts/bars.js").Bar) => unknown} */
const counters = ({ value, pieces }) => html`
  <td>
    <b>${value}</b>
    <span class="counters">
      ${pieces.map(({ size, colour }) => Array.from({ length: Number(size) }, () => html`<i class=${colour}></i>`))}
    </span>
  </td>`;

/** @type {(game: GameInfo, example: import("../games/lessons/index.js").Lesson["example"]) => unknown} */
export const tinyGame = (game, { title, values, refused, moves }) => {
  const start = startMatch(game.id, ...values);
  const rows = [{ event: "Start", match: start }];
  let match = start;
  for (const move of moves) {
    const event = `${game.players[match.turn]} takes ${move}`;
    match = match.play(move);
    rows.push({ event, match });
  }
  /** @type {(match: Match) => import("../parts/bars.js").Bar[]} */
  const barsOf = (match) => lookOf(game).positionBars(match, start, false);
  return html`
    <div class="tiny-game">
      <h3>A tiny game: ${title}</h3>
      <p class="hint">Why not take ${refused} at once? ${typeset(`${attempt(() => start.play(refused)).problem}`)}</p>
      <table>
        <thead><tr><th scope="col">Move</th>${barsOf(start).map(({ name }) => html`<th scope="col">${name}</th>`)}</tr></thead>
        <tbody>
          ${rows.map(({ event, match }) => html`<tr><th scope="row">${event}</th>${barsOf(match).map(counters)}</tr>`)}
        </tbody>
      </table>
      <p>${match.reason} <b>${game.players[match.favourite]} wins.</b></p>
    </div>`;
};

/** @type {(game: GameInfo) => string} */
const wording = ({ players, verdicts }) =>
  players.first === verdicts.first
    ? "The answer is the winner's name."
    : `The answer is “${verdicts.first}” if ${players.first} wins, and “${verdicts.second}” if not.`;

/** @type {(game: GameInfo, asked: number[][]) => unknown} */
const judgeAnswers = (game, asked) => {
  const rows = asked.map((values) => {
    const words = game.fields.map(({ name }, i) => `${name} = ${grouped(values[i])}`).join(", ");
    return html`<tr><td>${words}</td><td translate="no">${explain(game.id, ...values).verdict}</td></tr>`;
  });
  return html`
    <table>
      <thead><tr><th scope="col">The judge asks</th><th scope="col">The answer</th></tr></thead>
      <tbody>${rows}</tbody>
    </table>`;
};

/** @type {(game: GameInfo, asked: number[][]) => unknown} */
export const pattern = (game, asked) => {
  const { proof, terms } = lookOf(game);
  return html`
    <div class="pattern">
      <div class="stack"><h3>The pattern</h3><div class="lesson"><p>${typeset(proof.pattern)}</p></div></div>
      <div class="stack"><h3>Why it holds for every size</h3>${proof.why.map((words) => html`<p>${typeset(words)}</p>`)}</div>
      <div class="stack">
        <h3>The judge's answer</h3>
        <p>${typeset(proof.answer)} ${wording(game)}</p>
        ${glossary(terms, "judge", proof.answer)} ${judgeAnswers(game, asked)}
      </div>
    </div>`;
};
