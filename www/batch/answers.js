// What the input comes to: its answers, or its error with the ways to mend it.
import { games } from "../../pkg/index.js";
import { html, nothing } from "../../pkg/page/lit.js";
import { linkTo } from "../address.js";
import { grouped, plural } from "../numbers.js";
import { once } from "../parts/clicks.js";
import { copyButton, download } from "../parts/controls.js";
import { afresh, typeset } from "../parts/text.js";
import { isOfOtherGame, openingOf } from "./content.js";
import { noteList, unfinished } from "./lists.js";
import { isArriving, optionsOf, store } from "./state.js";
import { editorOf } from "./text-box.js";
import { count, needsCount, queries } from "./work.js";

/** @typedef {import("./state.js").State} State */
/** @typedef {import("../../pkg/index.js").Fix} Fix */

/** @type {(state: State, noun: string, extension: string, blobOf: () => Promise<Blob>, isReady: boolean) => unknown} */
export const takeAway = (state, noun, extension, blobOf, isReady) => {
  const { game, input } = state;
  const { source, isEdited } = input;
  const parts = [
    source.stem ?? game.id,
    source.stem && isEdited && "edited",
    isOfOtherGame(source, game) && `as-${game.id}`,
  ];
  const name = `${parts.filter(Boolean).join("-")}.${extension}`;
  const isDisabled = !isReady || isArriving(state, "input");
  return html`
    ${copyButton(`Copy ${noun}`, blobOf, isDisabled)}
    <button type="button" ?disabled=${isDisabled} @click=${async () => download(name, await blobOf())}>Download ${noun}</button>`;
};

/** @type {(game: State["game"], columns: readonly string[]) => string[]} */
const pairings = ({ fields }, columns) => columns.map((name, i) => `${name} is ${fields[i].name}`);

/** @type {(state: State, fix: Fix, fixes: Fix[]) => string} */
const labelOf = (state, fix, fixes) => {
  if ("game" in fix) return `Switch to ${games.find(({ id }) => id === fix.game)?.title} (${fix.game})`;
  if ("countLine" in fix) return fix.countLine ? "The first line is the count" : "There is no count line";
  // Of two columns, naming one says it all.
  const isEnough = fixes.filter((other) => "columns" in other).length <= 2;
  return pairings(state.game, fix.columns)
    .slice(0, isEnough ? 1 : undefined)
    .join(", ");
};

/** @type {(state: State, fix: Fix, fixes: Fix[]) => unknown} */
const fixButton = (state, fix, fixes) => {
  const apply = () => {
    const game = games.find(({ id }) => "game" in fix && id === fix.game);
    if (game) location.hash = linkTo(game, "batch");
    else store.adjust({ choice: { ...optionsOf(state), ...fix, game: state.game, opening: openingOf(state.input) } });
  };
  // No order of columns is likelier than another.
  const isLikeliest = fix === fixes[0] && !("columns" in fix);
  return html`<button type="button" class=${isLikeliest ? "primary" : ""} @click=${apply}>${labelOf(state, fix, fixes)}</button>`;
};

/** @type {(state: State) => string} */
const readingOf = (state) => {
  const { countLine, columns } = optionsOf(state);
  const count = countLine === undefined ? "" : ` ${countLine ? "with" : "without"} a count line`;
  const names = columns ? ` so that ${pairings(state.game, columns).join(" and ")}` : "";
  return count || names ? `read${count}${names}` : "";
};

/** @type {(state: State) => unknown} */
const undoChoice = (state) =>
  readingOf(state)
    ? html`<button type="button" @click=${once(() => store.adjust({ choice: undefined }))}>Undo that choice</button>`
    : nothing;

/** @type {(state: State) => unknown} */
const statusOf = (state) => {
  const { task, shown } = queries.solution;
  const reading = readingOf(state);
  const { source } = state.input;
  if (isArriving(state, "input")) return html`<div class="hint">${state.arriving.input?.label}</div>`;
  if (!shown && source.kind === "file") return html`<p class="bad">${source.name} is empty.</p>`;
  if (!shown) return html`<p class="hint">Paste, drop or open judge input, and its answers appear here.</p>`;
  if (count && needsCount(shown))
    return html`
      <p>Line ${grouped(shown.error?.line ?? 1)} has a close call.</p>
      ${unfinished(count.task.status === "done" ? (task ?? shown) : count.task, "Counting the primes…")}`;
  if (shown.error?.line)
    return html`
      <p class="bad">${typeset(shown.error.message)}</p>
      ${reading ? html`<p class="hint">The text was ${reading}.</p>` : nothing}
      <div class="row">
        ${shown.error.fixes?.map((fix, _, fixes) => fixButton(state, fix, fixes))}
        ${source.isHeld ? nothing : html`<button type="button" @click=${() => editorOf("input")?.showFault()}>Show in the input</button>`}
        ${undoChoice(state)}
      </div>`;
  if (!shown.value) return unfinished(shown, "Solving…");
  const { cases, ms, notes } = shown.value;
  return html`
    <p class="good">${plural(cases, "case")} answered in ${grouped(Math.ceil(ms))} ms${reading && `, ${reading}`}.</p>
    ${noteList(notes, "the input")} ${undoChoice(state)}`;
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
      <div class="row">${takeAway(state, "answers", "out", async () => solution.output, task === shown)}</div>`;
  return html`
    <h2 class="heading">Answers</h2>
    <div class="status" role="status" aria-busy=${isWaiting || (needsCount(task) ? count?.task : task)?.status === "working"}>${afresh(statusOf(state))}</div>
    ${answers}`;
};
