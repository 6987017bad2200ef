// Batch has two jobs: judge input in and answers out, then the user's own output checked against them.
import { html } from "../../pkg/page/lit.js";
import { progressBar, tickBox } from "../parts/controls.js";
import { answersOf, takeAway } from "./answers.js";
import { bytesOf, isEmpty, LARGEST_SHOWN_MB } from "./content.js";
import { generatorControls } from "./generator.js";
import { caseList, reportOf } from "./lists.js";
import { editors } from "./state.js";
import { textBox } from "./text-box.js";
import { ask, queries } from "./work.js";

export { keysOf, open } from "./state.js";

/** @type {(store: import("../store.js").Store<import("./state.js").State>) => unknown} */
export const draw = (store) => {
  const { state } = store;
  ask(state);
  editors.input.mark(queries.solution.task?.error);
  const arrivals = Object.values(state.arriving).filter((arrival) => arrival?.task.status === "working");
  const tasks = [...arrivals, ...Object.values(queries)].flatMap(({ task }) => task ?? []);
  return html`
    <div class="batch" tabindex="-1">
      <section class="card job input" aria-label="Get the answers" tabindex="-1">
        ${textBox("input", "Judge input")}
        <div class="stack result" tabindex="-1">${answersOf(state)} ${caseList(state)}</div>
        <div class="tools">
          ${generatorControls(state)}
          <div class="row">${takeAway(state, "input", "in", () => bytesOf(state.input), !isEmpty(state.input))}</div>
          ${tickBox("Strict: only what a judge would accept", state.isStrict, (isStrict) => store.adjust({ isStrict }))}
        </div>
      </section>
      <section class="card job output" aria-label="Check a solution" tabindex="-1">
        ${textBox("output", "Your output")}
        <div class="stack result" tabindex="-1">
          <h2 class="heading">What is wrong</h2>
          <div class="status" aria-live="polite">${reportOf(state)}</div>
        </div>
        <p class="hint tools">A file above ${LARGEST_SHOWN_MB} MB is answered or checked without being shown.</p>
      </section>
      ${progressBar(arrivals[0]?.label ?? "Working…", tasks)}
    </div>`;
};
