// Explore: one case with its reason, beside the table of its neighbours.
import { html, nothing } from "../../pkg/page/lit.js";
import { lookOf } from "../games/index.js";
import { progressBar, tryAgainButton } from "../parts/controls.js";
import { caseFields } from "../parts/fields.js";
import { actionsOn } from "./actions.js";
import { GUTTERS } from "./axes.js";
import { captionOf, describeBlock } from "./describe.js";
import { caption, help, legend } from "./key.js";
import { Plot } from "./plot.js";
import { lensOf, withFittingRows, withTexts } from "./state.js";
import { settings, zoomControls } from "./toolbar.js";
import { codePanel, verdictBody, verdictHeadline } from "./verdict.js";
import { askSurvey, askVerdict, errandsFor, jumpToBoundary, save } from "./work.js";

export { keysOf, open } from "./state.js";

/** @typedef {import("./state.js").State} State */
/** @typedef {import("../store.js").Store<State>} Store */
/** @typedef {import("./scene.js").Scene} Scene */
/** @typedef {import("./survey.js").Survey} Survey */
/** @typedef {import("../work/task.js").Task<unknown>} Task */

/** For the first draw, which puts the canvas in the page so that it can be measured. */
const UNMEASURED = { extent: [1, 1], ratio: 1 };

const plot = new Plot("table-help");

/**
 * Names what is under the mouse. It floats, so that its length moves nothing.
 * @type {(scene: Scene, survey: Survey | undefined, pointer: number[] | undefined) => unknown}
 */
const readout = (scene, survey, pointer) => {
  if (!survey || !pointer || !scene.hovered) return nothing;
  const [across, down] = pointer.map((length, axis) => length / scene.lens.screen.extent[axis]);
  const place = `left: ${pointer[0] + GUTTERS[0]}px; top: ${pointer[1] + GUTTERS[1]}px`;
  const lean = `translate: ${-100 * across}% ${down < 0.8 ? "1.5rem" : "calc(-100% - 1rem)"}`;
  return html`<p class="readout" .style="${place}; ${lean}">${describeBlock(scene, survey, scene.hovered)}</p>`;
};

/**
 * The way on, when the table is incomplete, has lost the case, is all one colour, or is only a sliver.
 * @type {(store: Store, scene: Scene, stopped: Task[], verdict: import("./verdict.js").Verdict | undefined) => unknown}
 */
const offer = (store, { game, lens, survey, current }, stopped, verdict) => {
  if (stopped.length > 0)
    return html`<p class="stopped">${stopped[0].error?.message ?? "The work was cancelled."} ${tryAgainButton(stopped)}</p>`;
  const bounds = verdict && lookOf(game).boundary?.(verdict.explanation);
  const isOneColour = survey && !lens.isMap && [survey.tally.won, survey.tally.open].every((share) => share % 1 === 0);
  const isSliver = !lens.isMap && Number(lens.grid.rowWidth) * lens.axes[0].size < lens.screen.extent[0] / 4;
  /** @type {(label: string, action: () => void) => unknown} */
  const button = (label, action) => html`<button type="button" class="primary" @click=${action}>${label}</button>`;
  return [
    lens.shows(current) ? nothing : button("Back to the case", actionsOn(store, lens.screen).home),
    bounds && isOneColour ? button("Jump to the boundary", () => jumpToBoundary(store, bounds)) : nothing,
    isSliver ? button("Widen the rows", () => store.step(withFittingRows(store.state, lens.screen))) : nothing,
  ];
};

/** @type {(store: Store) => unknown} */
export const draw = (store) => {
  const { state } = store;
  const { game, values, pointer } = state;
  const screen = plot.screen ?? UNMEASURED;
  const [lens, actions] = [lensOf(state, screen), actionsOn(store, screen)];
  const verdict = askVerdict(state);
  const table = plot.screen && askSurvey(state, lens);
  const hovered = pointer && lens.cellAt(pointer);
  /** @type {Scene} */
  const scene = {
    game,
    lens,
    survey: table?.survey,
    current: lens.grid.cellOf(values),
    hovered: hovered && lens.shows(hovered) && lens.grid.caseAt(hovered) ? hovered : undefined,
  };
  const isImminent = !table || (!table.survey && table.task.isImminent);
  plot.show(`Outcome table: ${captionOf(scene).join(" ")}`, actions, isImminent ? undefined : scene);

  const tasks = [verdict.task ?? [], table?.task ?? [], errandsFor(state)].flat();
  const stopped = tasks.filter(({ canRetry }) => canRetry);
  return html`
    <div class="explore">
      <section class="case" aria-label="The case">
        ${caseFields(store, (before, texts) => withTexts(before, screen, texts))}
        <div class="glance" aria-hidden="true">${verdictHeadline(verdict.shown)}</div>
      </section>
      <section class="card table" aria-label="Outcome table" aria-busy=${!table || table.task.status === "working"} tabindex="-1">
        ${settings(store, scene)} ${zoomControls(store, actions)}
        <div class="plot ${lens.isMap ? "map" : ""}" tabindex="-1">
          ${plot.canvas} ${readout(scene, table?.task.value, pointer)}
          <div class="offer" aria-live="polite"><div class="row">${offer(store, scene, stopped, verdict.task?.value)}</div></div>
          ${progressBar("Working it out…", tasks)}
        </div>
        <div class="key">${legend(scene)} ${caption(state, scene)}</div>
        <div class="extras">
          ${help(scene, table?.task.value)}
          <div class="row">
            <button type="button" @click=${() => save(state, scene, "png")}>Save PNG</button>
            <button type="button" @click=${() => save(state, scene, "csv")}>Save CSV</button>
          </div>
        </div>
      </section>
      <section class="why stack" aria-label="Why">
        <div class="verdict" role="status" aria-busy=${verdict.task?.status === "working"}>
          ${verdictHeadline(verdict.shown)} ${verdictBody(verdict.shown)}
        </div>
        <p class="hint">
          Click any cell to explain it, or type a value such as 10^9+7 or 2^64-1 to go there. Drag to pan, and pinch or
          Ctrl-scroll to zoom.
        </p>
        <details>
          <summary>Who wins, and why</summary>
          ${lookOf(game).proof.map((step) => html`<p>${step}</p>`)}
        </details>
        ${codePanel(game, values)}
      </section>
    </div>`;
};
