// An editor with its heading and its tools, and the ways in which a file reaches it.
import { html, nothing } from "../../pkg/page/lit.js";
import { grouped } from "../numbers.js";
import { tryAgainButton } from "../parts/controls.js";
import { contentOfFile, isEmpty, isOfOtherGame, LARGEST_SHOWN_MB } from "./content.js";
import { editors, fill, store } from "./state.js";

/** @typedef {import("./state.js").Box} Box */

/** @type {(box: Box, file: File) => void} */
const openFile = (box, file) => fill(box, `Opening ${file.name}…`, ({ signal }) => contentOfFile(file, signal));

/** @returns {boolean} */
const isInBatch = () => editors.input.element.isConnected;

/** @type {(event: Event) => Box} */
const boxAt = ({ target }) => (target instanceof Element && target.closest(".output") ? "output" : "input");

/** @type {(event: Event, file: File | undefined) => void} */
const takeFile = (event, file) => {
  if (!file || !isInBatch()) return;
  event.preventDefault();
  event.stopPropagation();
  openFile(boxAt(event), file);
};

// A file that misses the editor must not make the browser leave the page.
addEventListener(
  "dragover",
  (event) => isInBatch() && event.dataTransfer?.types.includes("Files") && event.preventDefault(),
);
addEventListener("drop", (event) => takeFile(event, event.dataTransfer?.files[0]), { capture: true });

// A spreadsheet copies its cells as a picture too, so text comes first.
addEventListener(
  "paste",
  (event) => event.clipboardData?.types.includes("text/plain") || takeFile(event, event.clipboardData?.files[0]),
  { capture: true },
);

// After a button has replaced the text, the focus is on that button, and Ctrl+Z should still bring the text back.
addEventListener("keydown", (event) => {
  const command = { z: event.shiftKey ? "redo" : "undo", y: "redo" }[event.key.toLowerCase()];
  const isTyping = event.target instanceof Element && event.target.matches(".editor, .field input");
  if (!command || !(event.ctrlKey || event.metaKey) || isTyping || !isInBatch()) return;
  event.preventDefault();
  editors[store.state.lastEdited].travel(/** @type {"undo" | "redo"} */ (command));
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

/** @type {(box: Box, title: string) => unknown} */
export const textBox = (box, title) => {
  const [editor, content] = [editors[box], store.state[box]];
  const { source, bytes, isEdited } = content;
  /** @param {{ target: HTMLInputElement }} event */
  const pick = ({ target }) => {
    if (target.files?.[0]) openFile(box, target.files[0]);
    target.value = "";
  };
  /** @type {(command: "undo" | "redo", label: string, symbol: string) => unknown} */
  const travelButton = (command, label, symbol) => html`
    <button type="button" class="square" title=${label} aria-label=${label} ?disabled=${!editor.can(command)}
      @click=${() => editor.travel(command)}>${symbol}</button>`;
  const held = html`
    <p class="held">
      ${grouped(Math.round((bytes?.size ?? 0) / 1e6))} MB. Above ${LARGEST_SHOWN_MB} MB, a file is used without being shown.
    </p>`;
  return html`
    <div class="text-box">
      <div class="heading">
        <h2>${title}</h2>
        <span class="hint source">${source.name}${isOfOtherGame(source, store.state.game) ? `, for ${source.game}` : ""}${source.name && isEdited ? ", edited" : ""}</span>
        ${travelButton("undo", "Undo", "↶")} ${travelButton("redo", "Redo", "↷")}
        <button type="button" class="square" title="Clear" aria-label="Clear" ?disabled=${isEmpty(content)}
          @click=${() => editor.clear()}>×</button>
        <label class="button">
          <input type="file" class="unseen" aria-label="Open a file: ${title}" @change=${pick}>Open<span class="wide"> a file</span>
        </label>
      </div>
      <div class="sheet">${editor.element} ${source.isHeld ? held : nothing}</div>
      <div aria-live="polite">${arrivalProblem(store.state.arriving[box])}</div>
    </div>`;
};
