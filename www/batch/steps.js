// From a solution to its bug, in three steps.
import { html, nothing } from "../../pkg/page/lit.js";
import { copyButton } from "../parts/controls.js";
import { afresh } from "../parts/text.js";
import { bytesOf } from "./bytes.js";
import { isOfOtherGame } from "./content.js";
import { findingOf } from "./finding.js";
import { makeTest } from "./generator.js";
import { wrongList } from "./lists.js";
import { isArriving } from "./state.js";
import { testNumberOf } from "./tests.js";
import { editorOf, textBox } from "./text-box.js";
import { queries } from "./work.js";

/** @typedef {import("./state.js").State} State */

/** @type {import("./content.js").Source | undefined} */
let lastJudged;

/**
 * On a small screen, the finding on a newly pasted output is below the window. Typing must not scroll, and neither
 * must a finding that comes after the user has gone elsewhere.
 * @param {State} state
 */
export function showNewFinding({ output: { source, isEdited } }) {
  if (source === lastJudged || !queries.report.task?.value) return;
  lastJudged = source;
  const { top, bottom } = editorOf("output")?.element.getBoundingClientRect() ?? new DOMRect();
  if (!isEdited && bottom > 0 && top < innerHeight)
    queueMicrotask(() => document.querySelector(".finding .status")?.scrollIntoView({ block: "nearest" }));
}

/** @type {(state: State) => unknown} */
const firstStep = ({ game, input }) => {
  const { source, isEdited } = input;
  const hasTest = testNumberOf(source.plan) && !isEdited && !isOfOtherGame(source, game);
  return html`
    <div class="row">
      <div class="main-action">${copyButton("Copy a test", () => makeTest(game))}</div>
      ${hasTest ? copyButton("Copy it again", () => bytesOf(input)) : nothing}
    </div>
    <div aria-live="polite">${afresh(html`<p class="hint">${hasTest ? `${source.name} is now in “Judge input” above.` : "Or put your own input in “Judge input” above."}</p>`)}</div>`;
};

/** @type {(state: State) => unknown} */
export const steps = (state) => html`
  <section class="card output" aria-labelledby="steps-title" tabindex="-1">
    <h2 id="steps-title">Check your solution</h2>
    <ol class="steps">
      <li>
        <h3>Get a test</h3>
        <p>Cases of ${state.game.title}, aimed at likely bugs, in under 4\u00a0KB.</p>
        ${firstStep(state)}
      </li>
      <li>
        <h3>Run your program on it</h3>
        <p>Run it anywhere, and paste what it printed.</p>
        ${textBox("output", html`<h4>Your output</h4>`)}
      </li>
      <li class="finding" tabindex="-1">
        <h3>Find the bug</h3>
        <div class="status" role="status" aria-busy=${isArriving(state, "output") || [queries.solution, queries.report].some(({ task }) => task?.isBusy)}>${afresh(findingOf(state))}</div>
        ${wrongList(state)}
      </li>
    </ol>
  </section>`;
