// An editor with its heading and its tools.
import { html, nothing } from "../../pkg/page/lit.js";
import { grouped } from "../numbers.js";
import { once } from "../parts/clicks.js";
import { letterOf } from "../parts/controls.js";
import { tryAgainButton } from "../parts/progress.js";
import { afresh } from "../parts/text.js";
import { Query } from "../work/task.js";
import { LARGEST_SHOWN_MB } from "./bytes.js";
import { isEmpty, isOfOtherGame } from "./content.js";
import { isInBatch, openFile } from "./files.js";
import { put, store } from "./state.js";

/** @typedef {import("./state.js").Box} Box */

const BOXES = {
  input: { label: "Judge input", placeholder: "Paste or drop judge input" },
  output: { label: "Your output", placeholder: "Paste or drop your answers", isPastedWhole: true },
};

/** @type {Query<Record<Box, import("./editor.js").Editor>>} */
const editors = new Query();

/** They are large, so Batch asks for them only once it has its first answer. */
export function loadEditors() {
  editors.ask([], [], async () => {
    const { Editor } = await import("./editor.js");
    /** @type {(box: Box) => import("./editor.js").Editor} */
    const make = (box) =>
      new Editor(BOXES[box], (content, canRedo) => content === store.state[box] || put(box, content, canRedo));
    return { input: make("input"), output: make("output") };
  });
}

/** @type {(box: Box) => import("./editor.js").Editor | undefined} */
export const editorOf = (box) => editors.task?.value?.[box];

/** @returns {unknown} */
const standIn = () =>
  html`<div class="editor"><p class="held hint">${editors.task?.error ? "The editor did not load. Check the connection, and reload the page." : "Loading the editor…"}</p></div>`;

// After a button has replaced the text, the focus is on that button, and Ctrl+Z should still bring the text back.
addEventListener("keydown", (event) => {
  const command = { z: event.shiftKey ? "redo" : "undo", y: "redo" }[letterOf(event).toLowerCase()];
  const isTyping = event.target instanceof Element && event.target.matches(".editor, .field input");
  if (!command || !(event.ctrlKey || event.metaKey) || event.altKey || isTyping || !isInBatch()) return;
  event.preventDefault();
  editorOf(store.state.lastEdited)?.travel(/** @type {"undo" | "redo"} */ (command));
});

/** @type {(arrival: import("./state.js").Arrival | undefined) => unknown} */
const arrivalProblem = (arrival) => {
  if (!arrival || arrival.task.status === "working") return nothing;
  const { task } = arrival;
  return html`
    <p class="row" tabindex="-1">
      <span class=${task.error ? "bad" : ""}>${task.error?.message ?? "Cancelled."} The text is unchanged.</span>
      ${task.canRetry ? tryAgainButton([task]) : nothing}
    </p>`;
};

/** @type {(content: import("./content.js").Content) => string} */
const whyHeld = ({ bytes }) =>
  `${grouped(Math.round((bytes?.size ?? 0) / 1e6))} MB. Above ${LARGEST_SHOWN_MB} MB, a file is used without being shown.`;

/** @type {(box: Box, heading: unknown) => unknown} */
export const textBox = (box, heading) => {
  const editor = editorOf(box);
  const content = store.state[box];
  const { source, isEdited } = content;
  /** @param {{ target: HTMLInputElement }} event */
  const pick = ({ target }) => {
    if (target.files?.[0]) openFile(box, target.files[0]);
    target.value = "";
  };
  /** @type {(command: "undo" | "redo", label: string, symbol: string) => unknown} */
  const travelButton = (command, label, symbol) => html`
    <button type="button" class="square" title=${label} aria-label=${label} ?disabled=${!editor?.can(command)}
      @click=${once(() => editor?.travel(command))}>${symbol}</button>`;
  return html`
    <div class="text-box">
      <div class="heading">
        ${heading}
        ${afresh(html`<span class="hint source">${source.name}${isOfOtherGame(source, store.state.game) ? `, for ${source.game}` : ""}${source.name && isEdited ? ", edited" : ""}</span>`)}
        ${travelButton("undo", "Undo", "↶")} ${travelButton("redo", "Redo", "↷")}
        <button type="button" class="square" title="Clear" aria-label="Clear" ?disabled=${isEmpty(content)}
          @click=${() => editor?.clear()}>×</button>
        <label class="button">
          <input type="file" class="unseen" aria-label="Open a file: ${BOXES[box].label}" @change=${pick}>Open<span class="wide"> a file</span>
        </label>
      </div>
      <div class="sheet">${editor?.element ?? afresh(standIn())} ${source.isHeld ? afresh(html`<p class="held">${whyHeld(content)}</p>`) : nothing}</div>
      <div aria-live="polite">${afresh([arrivalProblem(store.state.arriving[box]), source.note && !isEdited ? html`<p class="file-note">${source.note}</p>` : nothing])}</div>
    </div>`;
};
