// What stands under the table: its caption, its legend, and its text.
import { html, nothing } from "../../pkg/page/lit.js";
import { lookOf } from "../games/index.js";
import { grouped, percent } from "../numbers.js";
import { swatch } from "../parts/text.js";
import { isPrinting } from "../print.js";
import { redraw } from "../store.js";
import { captionOf, whyUndecided } from "./describe.js";
import { asTextTable } from "./export.js";
import { isMostlyUndecided, legendOf } from "./scene.js";
import { stopsOf } from "./state.js";
import { askJudgeShare } from "./work.js";

/** @typedef {import("./state.js").State} State */
/** @typedef {import("./scene.js").Scene} Scene */
/** @typedef {import("./survey.js").Survey} Survey */

let isHelpOpen = false;

/** @type {(state: State, scene: Scene) => unknown} */
export const caption = (state, scene) => {
  const { game } = state;
  const [[whole], limits] = [stopsOf(state), game.fields.map(({ judgeLimit }) => BigInt(judgeLimit))];
  const isWhole =
    scene.lens.isMap && scene.lens.axes.every(({ first, count }, axis) => first === 0n && count === whole[axis]);
  // The map may stop short of the judge's last row, where nothing changes any more.
  const share = isWhole && limits[1] > whole[1] ? askJudgeShare(game) : undefined;
  const rest = share && `With ${game.fields[1].name} to the judge's ${grouped(limits[1])}: ${percent(share)}.`;
  const { mapNote, detail } = lookOf(game);
  const notes = scene.lens.isMap ? [mapNote, state.show === "detail" ? `Zoom in for “${detail?.name}”.` : ""] : [];
  // On a screen where nearly all is grey, the reason stands on the table itself.
  const grey = isMostlyUndecided(scene) && !isPrinting() ? "" : whyUndecided(scene);
  return html`<p class="caption">${[...captionOf(scene), rest, grey ?? notes.join(" ")].join(" ")}</p>`;
};

/** @type {(scene: Scene) => unknown} */
export const legend = (scene) => html`
  <div class="legend row" role="group" aria-label="Legend">
    ${legendOf(scene).map(
      ({ name, shades }) =>
        html`<p class="row"><b>${name}</b> ${shades.map(({ colour, label }) => html`<span>${swatch(colour)}${label}</span> `)}</p>`,
    )}
  </div>`;

/** @type {(scene: Scene, survey: Survey | undefined) => unknown} */
export const help = (scene, survey) => {
  /** @param {{ target: HTMLDetailsElement }} event */
  const onToggle = ({ target }) => {
    isHelpOpen = target.open;
    redraw();
  };
  return html`
    <details class="help" ?open=${isHelpOpen} @toggle=${onToggle}>
      <summary>Controls, and the table as text</summary>
      <p id="table-help">
        Drag or use the arrow keys to pan. To zoom, pinch, press + and −, or hold Ctrl or ⌘ and scroll. Click a cell,
        or press Shift and an arrow, to explain it. Home returns to the case.
      </p>
      ${isHelpOpen && survey ? asTextTable({ ...scene, survey }) : nothing}
    </details>`;
};
