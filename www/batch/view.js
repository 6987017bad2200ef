// Batch has two jobs: judge input in and answers out, then the user's own output checked against them.
import { html } from "../../pkg/page/lit.js";
import { progressBar, tickBox } from "../parts/controls.js";
import { answersOf, takeAway } from "./answers.js";
import { bytesOf, isEmpty, LARGEST_SHOWN_MB } from "./content.js";
import { generatorControls } from "./generator.js";
import { caseList } from "./lists.js";
import { editors, store, switchTo } from "./state.js";
import { goToSteps, showNewFinding, steps } from "./steps.js";
import { textBox } from "./text-box.js";
import { ask, queries } from "./work.js";

/** @typedef {import("./state.js").State} State */

/** @type {import("../views.js").View<State>["open"]} */
export const open = (game, { show }) => {
  switchTo(game);
  // Once the view has been drawn.
  if (show === "check") queueMicrotask(goToSteps);
  return store;
};

export const keysOf = () => ({});

/** @type {import("../views.js").View<State>["draw"]} */
export const draw = ({ state }) => {
  ask(state);
  editors.input.mark(queries.solution.task?.error);
  showNewFinding(state);
  const arrivals = Object.values(state.arriving).filter((arrival) => arrival?.task.status === "working");
  const tasks = [...arrivals, ...Object.values(queries)].flatMap(({ task }) => task ?? []);
  return html`
    <div class="batch" tabindex="-1">
      <section class="card input" aria-label="Get the answers" tabindex="-1">
        ${textBox("input", html`<h2>Judge input</h2>`)}
        <div class="stack result" tabindex="-1">${answersOf(state)} ${caseList(state)}</div>
        <div class="tools">
          ${generatorControls(state)}
          <div class="row">${takeAway(state, "input", "in", () => bytesOf(state.input), !isEmpty(state.input))}</div>
          ${tickBox("Strict: only what a judge would accept", state.isStrict, (isStrict) => store.adjust({ isStrict }))}
          <p class="hint wide">A file above ${LARGEST_SHOWN_MB} MB is not shown.</p>
        </div>
      </section>
      ${steps(state)}
      ${progressBar(arrivals[0]?.label ?? "Working…", tasks)}
    </div>`;
};
