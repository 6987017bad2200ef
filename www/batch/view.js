// Batch has two jobs: judge input in and answers out, then the user's own output checked against them.
import { html } from "../../pkg/page/lit.js";
import { tickBox } from "../parts/controls.js";
import { progressBar } from "../parts/progress.js";
import { answersOf, faultOf, takeAway } from "./answers.js";
import { bytesOf, LARGEST_SHOWN_MB } from "./bytes.js";
import { isEmpty } from "./content.js";
import { goToSteps } from "./finding.js";
import { generateFromLink, generatorControls } from "./generator.js";
import { caseList } from "./lists.js";
import { isArriving, store, switchTo } from "./state.js";
import { showNewFinding, steps } from "./steps.js";
import { editorOf, loadEditors, textBox } from "./text-box.js";
import { ask, queries } from "./work.js";

/** @typedef {import("./state.js").State} State */

/** @type {import("../views.js").View<State>["open"]} */
export const open = (game, keys, left) => {
  switchTo(game);
  // "Check your solution" names no test, and leads to the one that was there.
  generateFromLink(game, keys.show === "check" && !keys.kind ? { ...left, ...keys } : keys, left !== undefined);
  // Once the view has been drawn.
  if (keys.show === "check") queueMicrotask(goToSteps);
  return store;
};

export { keysOf } from "./generator.js";

export const isBusy = () => isArriving(store.state, "input") || Boolean(queries.solution.task?.isBusy);

addEventListener("beforeunload", (event) => {
  if (!store.state.hasOwnText) return;
  event.preventDefault();
  // Chrome asks only for this before version 119.
  event.returnValue = true;
});

/** @type {import("../views.js").View<State>["draw"]} */
export const draw = ({ state }) => {
  ask(state);
  if (!queries.solution.task?.isBusy) loadEditors();
  editorOf("input")?.show(state.input);
  editorOf("output")?.show(state.output);
  editorOf("input")?.mark(faultOf(queries.solution.task));
  showNewFinding(state);
  const arrivals = Object.values(state.arriving).filter((arrival) => arrival?.task.status === "working");
  const tasks = [...arrivals, ...Object.values(queries)].flatMap((work) => work?.task ?? []);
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
