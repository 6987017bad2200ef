// What the input comes to: its answers, or its error with the ways to mend it.
import { games } from "../../pkg/index.js";
import { html, nothing } from "../../pkg/page/lit.js";
import { linkTo } from "../address.js";
import { grouped, plural } from "../numbers.js";
import { once } from "../parts/clicks.js";
import { copyButton, download } from "../parts/controls.js";
import { afresh, typeset } from "../parts/text.js";
import { columnSelects } from "./columns.js";
import { isOfOtherGame, openingOf } from "./content.js";
import { noteList, unfinished } from "./lists.js";
import { isArriving, readingOf, store } from "./state.js";
import { editorOf } from "./text-box.js";
import { queries, saveTable } from "./work.js";

/** @typedef {import("./state.js").State} State */
/** @typedef {import("../../pkg/index.js").Fix} Fix */
/** @typedef {import("./jobs.js").Refusal} Refusal */

/** @type {(state: State) => string} */
const fileStem = ({ game, input: { source, isEdited } }) => {
  const parts = [
    source.stem ?? game.id,
    source.stem && isEdited && "edited",
    isOfOtherGame(source, game) && `as-${game.id}`,
  ];
  return parts.filter(Boolean).join("-");
};

/** @type {(state: State, noun: string, extension: string, blobOf: () => Promise<Blob>, isReady: boolean) => unknown} */
export const takeAway = (state, noun, extension, blobOf, isReady) => {
  const name = `${fileStem(state)}.${extension}`;
  const isDisabled = !isReady || isArriving(state, "input");
  return html`
    ${copyButton(`Copy ${noun}`, blobOf, isDisabled)}
    <button type="button" ?disabled=${isDisabled} @click=${async () => download(name, await blobOf())}>Download ${noun}</button>`;
};

/** @type {(state: State, isPrimary: boolean) => unknown} */
const tableButton = (state, isPrimary) => {
  const { task, shown } = queries.solution;
  const save = () => saveTable(state, `${fileStem(state)}-winners`);
  return html`<button type="button" class=${isPrimary ? "primary" : ""} ?disabled=${task !== shown} @click=${save}>Download table</button>`;
};

/** @type {(state: State, fix: Fix, isFirst: boolean) => unknown} The selects stand for every choice of columns. */
const fixButton = (state, fix, isFirst) => {
  /** @type {(label: string, apply: () => void) => unknown} */
  const button = (label, apply) =>
    html`<button type="button" class=${isFirst ? "primary" : ""} @click=${apply}>${label}</button>`;
  if ("append" in fix) return tableButton(state, isFirst);
  if ("countLine" in fix)
    return button(fix.countLine ? "The first line is the count" : "There is no count line", () =>
      store.adjust({ countChoice: { countLine: fix.countLine, opening: openingOf(state.input) } }),
    );
  const game = games.find(({ id }) => "game" in fix && id === fix.game);
  return game && button(`Switch to ${game.title} (${game.id})`, () => location.assign(linkTo(game, "batch")));
};

/** @type {(state: State) => string} */
const choiceInWords = (state) => {
  const { countLine } = readingOf(state).options;
  return countLine === undefined ? "" : `read ${countLine ? "with" : "without"} a count line`;
};

/** @type {(state: State) => unknown} */
const undoChoice = (state) =>
  choiceInWords(state)
    ? html`<button type="button" @click=${once(() => store.adjust({ countChoice: undefined }))}>Undo that choice</button>`
    : nothing;

/** @type {(refusal: Refusal) => boolean} */
const waitsForColumns = ({ names, options }) => Boolean(names?.length) && !options?.columns;

/**
 * The error to mark in the text. A header with other names is none.
 * @type {(task: import("../work/task.js").Task<unknown> | undefined) => Refusal | undefined}
 */
export const faultOf = (task) => (task?.error && !waitsForColumns(task.error) ? task.error : undefined);

/** @type {(state: State, refusal: Refusal) => unknown} */
const refusalOf = (state, refusal) => {
  const { game, input } = state;
  const choice = choiceInWords(state);
  const fixes = refusal.fixes?.filter((fix) => !("columns" in fix)) ?? [];
  const buttons = fixes.map((fix, index) => fixButton(state, fix, index === 0));
  if (waitsForColumns(refusal)) {
    const fields = game.fields.map(({ name }) => name).join(" and ");
    const wanted = game.fields.length > 1 ? `a different column for each of ${fields}` : `the column for ${fields}`;
    return html`
      <p>If this is a table, choose ${wanted}.</p>
      <p class="hint">${typeset(refusal.message)}</p>
      <div class="row">${buttons} ${undoChoice(state)}</div>`;
  }
  return html`
    <p class="bad">${typeset(refusal.message)}</p>
    ${choice ? html`<p class="hint">The text was ${choice}.</p>` : nothing}
    ${fixes.some((fix) => "append" in fix) ? html`<p>“Download table” gives your table back, with the winner beside each row that is a case.</p>` : nothing}
    <div class="row">
      ${buttons}
      ${input.source.isHeld ? nothing : html`<button type="button" @click=${() => editorOf("input")?.showFault()}>Show in the input</button>`}
      ${undoChoice(state)}
    </div>`;
};

/** @type {(state: State) => unknown} */
const statusOf = (state) => {
  const { shown } = queries.solution;
  const { source } = state.input;
  if (isArriving(state, "input")) return html`<div class="hint">${state.arriving.input?.label}</div>`;
  if (!shown && source.kind === "file") return html`<p class="bad">${source.name} is empty.</p>`;
  if (!shown) return html`<p class="hint">Paste, drop or open judge input, and its answers appear here.</p>`;
  if (shown.error?.line) return refusalOf(state, shown.error);
  if (shown.need)
    return html`<p>The input has ${plural(shown.need.xs.length, "close call")}.</p> ${unfinished(shown, "")}`;
  if (!shown.value) return unfinished(shown, "Solving…");
  const { cases, ms, notes } = shown.value;
  const choice = choiceInWords(state);
  return html`
    <p class="good">${plural(cases, "case")} answered in ${grouped(Math.ceil(ms))} ms${choice && `, ${choice}`}.</p>
    ${noteList(notes, "the input")} ${undoChoice(state)}`;
};

/** @returns {unknown} */
const tableProgress = () => {
  const { task } = queries.table;
  if (!task || task.isImminent) return nothing;
  return task.value ? noteList(task.value, "the input") : unfinished(task, "Writing the table…");
};

/** @type {(state: State) => unknown} */
export const answersOf = (state) => {
  const { task, shown } = queries.solution;
  const isWaiting = isArriving(state, "input");
  const solution = isWaiting ? undefined : shown?.value;
  const answers =
    solution &&
    html`
      <pre tabindex="0" role="group" aria-label="Answers" translate="no">${solution.preview}</pre>
      <div class="row">${takeAway(state, "answers", "out", async () => solution.output, task === shown)} ${tableButton(state, false)}</div>`;
  return html`
    <h2 class="heading">Answers</h2>
    ${isWaiting ? nothing : columnSelects(state)}
    <div class="status" role="status" aria-busy=${isWaiting || Boolean(task?.isBusy)}>${afresh(statusOf(state))}</div>
    ${answers}
    <div class="status table-note" aria-live="polite">${afresh(tableProgress())}</div>`;
};
