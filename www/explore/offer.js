// The way on, when the table is incomplete, has lost the case, is all one colour, or is only a sliver.
import { html, nothing } from "../../pkg/page/lit.js";
import { lookOf } from "../games/index.js";
import { countButton, tryAgainButton } from "../parts/progress.js";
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

/**
 * `jumpNeed` is that of a jump that waits for a count.
 * @type {(store: Store, scene: import("./scene.js").Scene, jumpNeed?: import("../work/watch.js").Need) => unknown}
 */
export const offer = (store, scene, jumpNeed) => {
  const { state } = store;
  const { game, lens, survey, current } = scene;
  const { boundary } = lookOf(game);
  const values = caseInView(state, lens);
  /** @type {(label: string, mayCount: boolean) => unknown} */
  const jump = (label, mayCount) =>
    boundary ? button(label, () => jumpToBoundary(store, values[0], boundary, mayCount)) : nothing;
  if (jumpNeed)
    return html`
      <p class="stopped">${jumpNeed.offer ? "The boundary is found by counting the primes up to X." : "Counting the primes, to find the boundary…"}</p>
      ${countButton(jumpNeed)} ${jumpNeed.offer ? jump("Only go near it", false) : nothing}`;
  const back = lens.shows(current) ? nothing : button("Back to the case", actionsOn(store, lens.screen).home);
  if (isMostlyUndecided(scene)) {
    const zoomIn = () => store.step(backAtCase({ ...state, values }, lens.screen));
    const wayOn = lens.isMap ? button("Zoom in to the table", zoomIn) : jump("Go to a case that is decided", false);
    return [html`<p class="stopped">${whyUndecided(scene)}</p>`, back, wayOn];
  }
  const isOneColour = survey && !lens.isMap && survey.tally.open === 0 && survey.tally.won % 1 === 0;
  const isSliver = !lens.isMap && Number(lens.grid.rowWidth) * lens.axes[0].size < lens.screen.extent[0] / 4;
  return [
    back,
    isOneColour ? jump("Jump to the boundary", true) : nothing,
    isSliver ? button("Widen the rows", () => store.step(withFittingRows(state, lens.screen))) : nothing,
  ];
};
