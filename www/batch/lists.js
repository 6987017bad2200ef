// Lists of cases: a window onto all of them, and the ones answered wrongly.
import { html, live, nothing } from "../../pkg/page/lit.js";
import { keysOfCase, linkTo } from "../address.js";
import { grouped, plural } from "../numbers.js";
import { tryAgainButton } from "../parts/controls.js";
import { numberField, rangeProblem, readNumber } from "../parts/fields.js";
import { dataTable, typeset } from "../parts/text.js";
import { isEmpty } from "./content.js";
import { store } from "./state.js";
import { CASES_LISTED, queries } from "./work.js";

/** @typedef {import("./state.js").State} State */

/** @type {(task: import("../work/task.js").Task<unknown>, label: string) => unknown} */
export const unfinished = (task, label) =>
  task.status === "working"
    ? html`<div class="hint">${label}</div>`
    : html`<p class=${task.error ? "bad" : ""}>${task.error?.message ?? "Cancelled."}</p>${task.canRetry ? tryAgainButton([task]) : nothing}`;

/** @type {(notes: import("../../pkg/index.js").Note[]) => unknown} */
export const noteList = (notes) =>
  notes.length > 0
    ? html`<ul class="notes">${notes.map(({ line, message }) => html`<li>Line ${grouped(line)}: ${typeset(message)}</li>`)}</ul>`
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
  const [total, { shown }] = [queries.solution.shown?.value?.cases, queries.cases];
  if (!total) return nothing;
  const rows = shown?.value?.map((listed) => [
    caseLink(game, listed, grouped(listed.case)),
    ...[listed.line, ...listed.values].map(grouped),
    listed.answer,
  ]);
  const headings = ["Case", "Line", ...game.fields.map(({ name }) => name), "Answer"];
  return html`
    <details
      class="cases"
      ?open=${isListOpen}
      @toggle=${(/** @type {{ target: HTMLDetailsElement }} */ { target }) => store.adjust({ isListOpen: target.open })}
    >
      <summary>Case by case</summary>
      ${total > CASES_LISTED || firstCaseText !== "1" ? pager(state, total) : nothing}
      ${rows ? dataTable("Cases", headings, rows) : shown && unfinished(shown, "Reading…")}
    </details>`;
};

/**
 * Every verdict is plain ASCII. Anything else is marked, and what cannot be seen is spelt out.
 * @type {(answer: string) => unknown}
 */
const revealed = (answer) =>
  answer.split(/([^ -~])/u).map((part, i) => {
    if (i % 2 === 0) return part;
    const code = `U+${part.codePointAt(0)?.toString(16).toUpperCase().padStart(4, "0")}`;
    return html`<mark title=${code}>${/[\p{Z}\p{C}]/u.test(part) ? `⟨${code}⟩` : part}</mark>`;
  });

/** @type {(game: State["game"], wrong: import("./jobs.js").Report["mismatches"][number]) => unknown} */
const wrongCase = (game, wrong) => html`
  <li>
    <p>
      ${caseLink(game, wrong, `Case ${grouped(wrong.case)}`)} <span class="hint">line ${grouped(wrong.line)}</span>
      ${game.fields.map(({ name }, i) => `${name} = ${grouped(wrong.values[i])}`).join(", ")}
    </p>
    <p class="answers">
      <span>Expected <b class="good">${wrong.expected}</b></span>
      <span>Yours <b class="bad">${wrong.got === null ? "(missing)" : revealed(wrong.got)}</b></span>
    </p>
    <p class="hint">${typeset(wrong.reason)}</p>
  </li>`;

/** @type {(state: State) => unknown} */
export const reportOf = ({ game, output, arriving }) => {
  const { shown } = queries.report;
  const arrival = [arriving.input, arriving.output].find((one) => one?.task.status === "working");
  if (isEmpty(output) && !arriving.output)
    return html`<p class="hint">Add what your program prints for this input, and each case that it gets wrong is listed here with the reason.</p>`;
  if (arrival) return html`<p class="hint">Your output is checked once both texts have been read.</p>`;
  if (!shown) return html`<p class="hint">Your output is checked once the input has its answers.</p>`;
  if (!shown.value) return unfinished(shown, "Checking…");
  const { ok, cases, wrong, notes, mismatches, pattern } = shown.value;
  const listed = wrong > mismatches.length ? ` The first ${grouped(mismatches.length)} are listed.` : "";
  const faults =
    wrong > 0
      ? `${grouped(wrong)} of ${plural(cases, "answer")} wrong.${listed}`
      : "Every case is right, but there are extra answers.";
  const common =
    pattern &&
    html`<p class="lesson"><strong>What they share:</strong> ${typeset(pattern.description)} (${grouped(pattern.wrong)} of ${plural(pattern.cases, "such case")} wrong)</p>`;
  return html`
    <p class=${ok ? "good" : "bad"}>${ok ? `All right: ${plural(cases, "answer")} checked.` : faults}</p>
    ${noteList(notes.slice(queries.solution.shown?.value?.notes.length))} ${common}
    ${wrong > 0 ? html`<div role="group" aria-label="Wrong cases"><ol class="wrong">${mismatches.map((one) => wrongCase(game, one))}</ol></div>` : nothing}`;
};
