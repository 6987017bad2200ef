// Explore: one case with its reason, beside the table of its neighbours.
import { html, nothing } from "../../pkg/page/lit.js";
import { lookOf } from "../games/index.js";
import { caseFields, readCase } from "../parts/fields.js";
import { countButton, progressBar } from "../parts/progress.js";
import { glossary } from "../parts/terms.js";
import { afresh, typeset } from "../parts/text.js";
import { actionsOn } from "./actions.js";
import { GUTTERS } from "./axes.js";
import { captionOf, describeBlock } from "./describe.js";
import { obeyKey } from "./gestures.js";
import { caption, help, legend } from "./key.js";
import { offer, offerToRetry } from "./offer.js";
import { Plot } from "./plot.js";
import { backAtCase, lensOf, open as openState, withTexts } from "./state.js";
import { settings, zoomControls } from "./toolbar.js";
import { codePanel, judgeNote, verdictBody, verdictHeadline } from "./verdict.js";
import { askSurvey, askVerdict, errandsFor, save } from "./work.js";

export { keysOf, refusesLink } from "./state.js";
export { isBusy } from "./work.js";

/** @typedef {import("./state.js").State} State */
/** @typedef {import("../store.js").Store<State>} Store */
/** @typedef {import("./scene.js").Scene} Scene */
/** @typedef {import("./survey.js").Survey} Survey */

/** For the first draw, which puts the canvas in the page so that it can be measured. */
const UNMEASURED = { extent: [1, 1], ratio: 1 };

const plot = new Plot("table-help");

/** @type {typeof openState} */
export const open = (game, keys) => {
  const store = openState(game, keys);
  // Where the table starts depends on the plot's size, which is known once the view has been drawn.
  if (!keys.at && !keys.span)
    queueMicrotask(() => {
      plot.measure();
      if (plot.screen) store.settle(backAtCase(store.state, plot.screen));
    });
  return store;
};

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

/** @type {(store: Store) => unknown} */
export const draw = (store) => {
  const { state } = store;
  const { game, texts, values, pointer } = state;
  const { terms, proof, detail } = lookOf(game);
  const screen = plot.screen ?? UNMEASURED;
  const lens = lensOf(state, screen);
  const actions = actionsOn(store, screen);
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

  const errands = errandsFor(state);
  const tasks = [verdict.task ?? [], table?.task ?? [], errands].flat();
  const stopped = tasks.filter(({ canRetry }) => canRetry);
  // A verdict that was stopped alone says so in its own place, and leaves a finished table clear.
  const isTableStopped = stopped.some((task) => task !== verdict.task);
  const isCaseLow = lens.shows(scene.current) && lens.middleOf(scene.current)[1] > screen.extent[1] / 2;
  const { value, error, need } = verdict.shown ?? {};
  const jumpNeed = errands.find((task) => task.need && task.isSlow)?.need;
  // On a narrow screen the verdict is far below, so its button stands on the table.
  const verdictOffer = need?.offer && !jumpNeed ? html`<span class="count">${countButton(need)}</span>` : nothing;
  return html`
    <div class="explore">
      <section class="case" aria-label="The case">
        ${caseFields(store, (before, texts) => withTexts(before, screen, texts))}
        <div class="glance" aria-hidden="true">${afresh(verdictHeadline(verdict.shown))}</div>
      </section>
      <section class="card table" aria-label="Outcome table" aria-busy=${!table || table.task.status === "working"} tabindex="-1"
        @keydown=${(/** @type {KeyboardEvent} */ event) => obeyKey(event, actions)}>
        ${settings(store, scene)} ${zoomControls(store, actions)}
        <div class="plot ${lens.isMap ? "map" : ""}" tabindex="-1">
          ${plot.canvas} ${afresh(readout(scene, table?.task.value, pointer))}
          <div class="offer ${isCaseLow ? "above" : ""}" aria-live="polite"><div class="row">${afresh(isTableStopped ? offerToRetry(stopped) : [verdictOffer, offer(store, scene, jumpNeed)])}</div></div>
          ${progressBar("Working it out…", tasks)}
        </div>
        <div class="key">
          <div class="row save">
            <button type="button" @click=${() => save(state, scene, "png")}>Save PNG</button>
            <button type="button" @click=${() => save(state, scene, "csv")}>Save CSV</button>
          </div>
          ${afresh([legend(scene), caption(state, scene)])}
        </div>
      </section>
      ${help(scene, table?.task.value)}
      <section class="why stack" aria-label="Why">
        <div class="verdict stack" role="status" aria-busy=${Boolean(verdict.task?.isBusy)} tabindex="-1">
          ${afresh([verdictHeadline(verdict.shown), verdictBody(verdict.shown, !isTableStopped)])}
        </div>
        ${glossary(terms, value?.explanation.reason ?? error?.message, proof.answer, detail?.name, value && judgeNote(value))}
        <p class="hint no-print">Click any cell to explain it, or type a value such as 10^9+7. Drag to pan.</p>
        <details><summary>Who wins, and why</summary>${[proof.pattern, ...proof.why, proof.answer].map((words) => html`<p>${typeset(words)}</p>`)}</details>
        ${codePanel(game, readCase(texts))}
      </section>
    </div>`;
};
