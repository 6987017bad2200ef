// Lists of cases: a window onto all of them, and the ones answered wrongly.
import { html, live, nothing } from "../../pkg/page/lit.js";
import { keysOfCase, linkTo } from "../address.js";
import { grouped, plural } from "../numbers.js";
import { numberField, rangeProblem, readNumber } from "../parts/fields.js";
import { closeCallNote, countButton, tryAgainButton } from "../parts/progress.js";
import { afresh, dataTable, typeset } from "../parts/text.js";
import { isArriving, store } from "./state.js";
import { CASES_LISTED, queries } from "./work.js";

/** @typedef {import("./state.js").State} State */
/** @typedef {import("./results.js").WrongCase} WrongCase */

/** @type {(task: import("../work/task.js").Task<unknown>, label: string) => unknown} */
export const unfinished = (task, label) => {
  if (task.need) return [closeCallNote(task.need), countButton(task.need)];
  if (task.status === "working") return html`<div class="hint">${label}</div>`;
  return html`
    <p class=${task.error ? "bad" : ""}>${task.error?.message ?? "Cancelled."}</p>
    ${task.canRetry ? tryAgainButton([task]) : nothing}`;
};

/** @type {(notes: import("../../pkg/index.js").Note[], box: string) => unknown} */
export const noteList = (notes, box) =>
  notes.length > 0
    ? html`<ul class="notes">${notes.map(({ line, message }) => html`<li>Line ${grouped(line)} of ${box}: ${typeset(message)}</li>`)}</ul>`
    : nothing;

/** @type {(game: State["game"], listed: import("../../pkg/index.js").Case, label: string) => unknown} */
const caseLink = (game, listed, label) => html`
  <a href=${linkTo(game, "explore", keysOfCase(game, listed.values))} aria-label="Explain case ${grouped(listed.case)}">${label}</a>`;

/** @type {(state: State, total: number) => unknown} */
const pager = ({ firstCaseText }, total) => {
  const first = Number(readNumber(firstCaseText) ?? 1n);
  /** @type {(wanted: number) => void} */
  const go = (wanted) => store.adjust({ firstCaseText: `${Math.max(1, Math.min(wanted, total))}` });
  const field = numberField({
    label: "Go to case",
    text: firstCaseText,
    problem: rangeProblem("The case", firstCaseText, 1n, BigInt(total)),
    onType: (firstCaseText) => store.adjust({ firstCaseText }),
  });
  return html`
    <div class="row inline">
      ${field}
      <div class="row">
        <button type="button" ?disabled=${first === 1} @click=${() => go(first - CASES_LISTED)}>Previous</button>
        <button type="button" ?disabled=${first + CASES_LISTED > total} @click=${() => go(first + CASES_LISTED)}>Next</button>
      </div>
      <input type="range" min="1" max=${total} aria-label="Position in the cases" .value=${live(`${first}`)}
        @input=${(/** @type {{ target: HTMLInputElement }} */ { target }) => go(target.valueAsNumber)}>
    </div>`;
};

/** @type {(state: State) => unknown} */
export const caseList = (state) => {
  const { game, isListOpen, firstCaseText } = state;
  const total = queries.solution.shown?.value?.cases;
  const { shown } = queries.cases;
  if (!total) return nothing;
  const rows = shown?.value?.map((listed) => [
    caseLink(game, listed, grouped(listed.case)),
    ...[listed.line, ...listed.values].map(grouped),
    html`<span translate="no">${listed.answer}</span>`,
  ]);
  const headings = ["Case", "Input line", ...game.fields.map(({ name }) => name), "Answer"];
  return html`
    <details
      class="cases"
      ?open=${isListOpen}
      @toggle=${(/** @type {{ target: HTMLDetailsElement }} */ { target }) => store.adjust({ isListOpen: target.open })}
    >
      <summary>Case by case</summary>
      ${total > CASES_LISTED || firstCaseText !== "1" ? pager(state, total) : nothing}
      ${rows ? dataTable("Cases", headings, rows) : afresh(shown && unfinished(shown, "Reading…"))}
    </details>`;
};

/**
 * Every verdict is plain ASCII. Anything else is marked, and what cannot be seen is spelt out.
 * @type {(answer: string) => unknown}
 */
export const revealed = (answer) =>
  answer.split(/([^ -~])/u).map((part, i) => {
    if (i % 2 === 0) return part;
    const code = `U+${part.codePointAt(0)?.toString(16).toUpperCase().padStart(4, "0")}`;
    return html`<mark title=${code}>${/[\p{Z}\p{C}]/u.test(part) ? `⟨${code}⟩` : part}</mark>`;
  });

/** @type {(game: State["game"], wrong: WrongCase) => unknown} */
export const caseTitle = (game, wrong) => html`
  <p class="case-title">
    <b translate="no">${game.fields.map(({ name }, i) => `${name} = ${grouped(wrong.values[i])}`).join(", ")}</b>
    <span class="hint">${caseLink(game, wrong, `Case ${grouped(wrong.case)}`)}, line ${grouped(wrong.line)} of the input</span>
  </p>`;

/** @type {(wrong: WrongCase) => unknown} */
export const expectedAndGot = ({ expected, got }) => html`
  <p class="answers">
    <span>Expected <b class="good" translate="no">${expected}</b></span>
    <span>Got ${got === null ? html`<b class="bad">nothing</b>` : html`<b class="bad" translate="no">${revealed(got)}</b>`}</span>
  </p>`;

/** @type {(state: State) => unknown} */
export const wrongList = (state) => {
  const { game, isWrongListOpen } = state;
  const finding = queries.report.shown?.value;
  const mismatches = finding?.doubt ? [] : (finding?.mismatches.filter(({ got }) => got !== null) ?? []);
  if (mismatches.length < 2 || isArriving(state, "input") || isArriving(state, "output")) return nothing;
  /** @type {(one: WrongCase) => unknown} */
  const item = (one) =>
    html`<li>${caseTitle(game, one)} ${expectedAndGot(one)} <p class="hint">${typeset(one.reason)}</p></li>`;
  return html`
    <details
      ?open=${isWrongListOpen}
      @toggle=${(/** @type {{ target: HTMLDetailsElement }} */ { target }) => store.adjust({ isWrongListOpen: target.open })}
    >
      <summary>${afresh(html`<span>${mismatches.length === finding?.mistaken ? "All" : "The first"} ${plural(mismatches.length, "wrong case")}</span>`)}</summary>
      <div role="group" aria-label="Wrong cases"><ol class="wrong">${isWrongListOpen ? afresh(mismatches.map(item)) : nothing}</ol></div>
    </details>`;
};
