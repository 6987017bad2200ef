// The controls above the table.
import { html, nothing } from "../../pkg/page/lit.js";
import { lookOf } from "../games/index.js";
import { choice } from "../parts/controls.js";
import { numberField, rangeProblem } from "../parts/fields.js";
import { mapFromOrigin } from "./camera.js";
import { stopsOf, WIDEST_ROW, withFittingRows, withRowWidth } from "./state.js";

/** @typedef {import("../store.js").Store<import("./state.js").State>} Store */
/** @typedef {import("./scene.js").Scene} Scene */

/** @type {(store: Store, scene: Scene) => unknown} */
const rowWidthControls = (store, { lens }) => {
  const { widthText } = store.state;
  const field = numberField({
    label: "Row width",
    text: widthText,
    problem: rangeProblem("Row width", widthText, 1n, WIDEST_ROW),
    onType: (text) => store.type("width", (before) => withRowWidth(before, lens.screen, text)),
    onFinish: () => store.finishTyping(),
  });
  const fit = () => store.step(withFittingRows(store.state, lens.screen));
  return html`
    <div class="row inline">
      ${field}<button type="button" aria-label="Fit the row width to the view" @click=${fit}>Fit</button>
    </div>`;
};

/** @type {(store: Store, scene: Scene) => unknown} */
export const settings = (store, scene) => {
  const { game, show } = store.state;
  const { detail } = lookOf(game);
  if (!detail) return html`<h2 class="settings">Who wins each case</h2>`;
  return html`
    <div class="settings row">
      ${choice("Colour by", { winner: "Winner", detail: detail.name }, show, (show) => store.step({ show }))}
      ${scene.lens.grid.rowWidth ? rowWidthControls(store, scene) : nothing}
    </div>`;
};

/** @type {(store: Store, actions: import("./gestures.js").Actions) => unknown} */
export const zoomControls = (store, actions) => {
  const { state } = store;
  const maps = stopsOf(state).map((span, i) => {
    const go = () => store.step({ camera: mapFromOrigin(span, state.camera.zoom) });
    return html`<button type="button" @click=${go}>${["Whole range", "64 bits"][i]}</button>`;
  });
  return html`
    <div class="row zoom">
      ${maps}
      <button type="button" class="square" aria-label="Zoom out" @click=${() => actions.zoomStep(-1)}>−</button>
      <button type="button" class="square" aria-label="Zoom in" @click=${() => actions.zoomStep(1)}>+</button>
    </div>`;
};
