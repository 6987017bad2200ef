// The way on, when the table is incomplete, has lost the case, is all one colour, or is only a sliver.
import { html, nothing } from "../../pkg/page/lit.js";
import { lookOf } from "../games/index.js";
import { tryAgainButton } from "../parts/controls.js";
import { actionsOn } from "./actions.js";
import { whyUndecided } from "./describe.js";
import { isMostlyUndecided } from "./scene.js";
import { backAtCase, caseInView, withFittingRows } from "./state.js";
import { jumpToBoundary } from "./work.js";

/** @typedef {import("../store.js").Store<import("./state.js").State>} Store */
/** @typedef {import("../work/task.js").Task<unknown>} Task */

/** @type {(label: string, action: () => void) => unknown} */
const button = (label, action) => html`<button type="button" class="primary" @click=${action}>${label}</button>`;

/** @type {(stopped: Task[]) => unknown} */
export const offerToRetry = (stopped) =>
  html`<p class="stopped">${stopped[0].error?.message ?? "The work was cancelled."} ${tryAgainButton(stopped)}</p>`;

/** @type {(store: Store, scene: import("./scene.js").Scene) => unknown} */
export const offer = (store, scene) => {
  const [{ state }, { game, lens, survey, current }] = [store, scene];
  const [{ boundary }, values] = [lookOf(game), caseInView(state, lens)];
  /** @type {(label: string) => unknown} */
  const jump = (label) => (boundary ? button(label, () => jumpToBoundary(store, values[0], boundary)) : nothing);
  const back = lens.shows(current) ? nothing : button("Back to the case", actionsOn(store, lens.screen).home);
  if (isMostlyUndecided(scene)) {
    const zoomIn = () => store.step(backAtCase({ ...state, values }, lens.screen));
    const wayOn = lens.isMap ? button("Zoom in to the table", zoomIn) : jump("Go to a case that is decided");
    return [html`<p class="stopped">${whyUndecided(scene)}</p>`, back, wayOn];
  }
  const isOneColour = survey && !lens.isMap && survey.tally.open === 0 && survey.tally.won % 1 === 0;
  const isSliver = !lens.isMap && Number(lens.grid.rowWidth) * lens.axes[0].size < lens.screen.extent[0] / 4;
  return [
    back,
    isOneColour ? jump("Jump to the boundary") : nothing,
    isSliver ? button("Widen the rows", () => store.step(withFittingRows(state, lens.screen))) : nothing,
  ];
};
