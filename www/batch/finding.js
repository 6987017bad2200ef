// The third step: the one thing that the user most needs to know about their output, and what to do about it.
import { html, nothing } from "../../pkg/page/lit.js";
import { lookOf } from "../games/index.js";
import { grouped, plural } from "../numbers.js";
import { copyButton } from "../parts/controls.js";
import { glossary } from "../parts/terms.js";
import { typeset } from "../parts/text.js";
import { contentOfCase, isEmpty } from "./content.js";
import { caseTitle, expectedAndGot, noteList, revealed, unfinished } from "./lists.js";
import { copyAnotherTest, downloadLargest, removeStrayLines } from "./remedies.js";
import { claimOutput, isArriving, returnToInput, store } from "./state.js";
import { queries } from "./work.js";

/** @typedef {import("./state.js").State} State */
/** @typedef {import("./work.js").Finding} Finding */

const STRAY_LINES_NAMED = 5;
const LONGEST_QUOTE = 80;

/** @type {(kind: "good" | "bad" | "", words: unknown) => unknown} */
const lead = (kind, words) => html`<p class="lead ${kind}">${words}</p>`;

/** @type {(line: string) => unknown} */
const quoted = (line) =>
  html`<pre translate="no">${revealed(line.slice(0, LONGEST_QUOTE))}${line.length > LONGEST_QUOTE ? "…" : ""}</pre>`;

/** @type {(game: State["game"]) => unknown} */
const verdictsOf = ({ verdicts }) =>
  html`The judge accepts only <b translate="no">${verdicts.first}</b> or <b translate="no">${verdicts.second}</b> for each case, one to a line.`;

/** @type {(finding: Finding) => unknown} */
const notesOnOutput = ({ notes }) => noteList(notes.slice(queries.solution.shown?.value?.notes.length), "your output");

/**
 * An answer that is no verdict is wrong whoever wins, so the case's reason would not explain it.
 * @type {(game: State["game"], wrong: import("./jobs.js").WrongCase) => string | undefined}
 */
const reasonFor = ({ verdicts }, { got, reason }) =>
  got === null || Object.values(verdicts).includes(got) ? reason : undefined;

/** @type {(game: State["game"], title: string, wrong: import("./jobs.js").WrongCase) => unknown} */
const chosenCase = (game, title, wrong) => {
  const copy = () => {
    const content = contentOfCase(game, wrong);
    store.adjust({ copiedCase: { game, content, options: {} } });
    return new Blob([content.document.toString()]);
  };
  const reason = reasonFor(game, wrong);
  return html`
    <div class="chosen">
      <h4>${title}</h4>
      ${caseTitle(game, wrong)} ${expectedAndGot(wrong)}
      <p>${reason ? typeset(reason) : verdictsOf(game)}</p>
      <div class="main-action">${copyButton("Copy this case", copy)}</div>
    </div>`;
};

/** @type {(finding: Finding) => unknown} */
const patternOf = ({ pattern, wrong, cases }) => {
  if (pattern)
    return html`<strong>What they share:</strong> ${typeset(pattern.description)} (${grouped(pattern.wrong)} of ${plural(pattern.cases, "such case")} wrong)`;
  if (wrong > 1 && wrong === cases)
    return html`<strong>Every answer is wrong.</strong> Check exactly what the program prints, and that its two answers are not swapped.`;
  return html`<strong>No pattern:</strong> ${wrong === 1 ? "one wrong case is too few to show one." : "nothing was found that sets the wrong cases apart from the right ones."}`;
};

/** @type {(state: State) => unknown} */
const emptyFinding = ({ output: { source, isEdited } }) => html`
  ${lead("bad", source.kind === "file" && !isEdited ? `${source.name} is empty.` : "Your output is blank.")}
  <p>The program printed nothing. It may have crashed at once, or have read from a file in place of standard input.</p>`;

/** @type {Record<Finding["cause"], (state: State, finding: Finding) => unknown>} */
const FINDINGS = {
  right: ({ game }, { cases }) => {
    const command = `npx prime-games stress ${game.id} solution.cpp`;
    return html`
      ${lead("good", `All right: ${plural(cases, "answer")} checked.`)}
      <p>That proves little. A bug can hide in any case that was not tried, and nothing here measures time or memory.</p>
      <div class="row">
        <button type="button" class="primary" @click=${copyAnotherTest}>Copy another test</button>
        <button type="button" @click=${() => downloadLargest(game)}>Download the largest input</button>
      </div>
      <p>With the package installed, one command runs your solution on thousands of cases, within a judge's limits:</p>
      <div class="row command"><pre translate="no">${command}</pre>${copyButton("Copy the command", () => new Blob([command]))}</div>`;
  },

  empty: emptyFinding,

  code: () => html`
    ${lead("bad", "This looks like source code, not its output.")}
    <p>This page never runs your code. Run it on the input yourself, on your computer or in an online IDE, and paste what it prints.</p>`,

  input: () => html`
    ${lead("bad", "This is the input, not your program's output.")}
    <p>Give it to your program as standard input, and paste what that prints.</p>`,

  earlier: ({ input }, { earlierInput }) => {
    const { source, isEdited } = earlierInput.content;
    const isNamed = source.name && !isEdited && source !== input.source;
    return html`
      ${lead("", `This output belongs to an earlier input${isNamed ? `: ${source.name}` : ""}.`)}
      <p>Run your program on the input that is there now, and paste what it prints. That replaces this output.</p>
      <div class="row">
        <button type="button" @click=${() => returnToInput(earlierInput)}>Go back to that input</button>
        <button type="button" @click=${claimOutput}>Check it anyway</button>
      </div>`;
  },

  stray: ({ game, output }, { strayLines }) => {
    const [first] = strayLines;
    const isOne = strayLines.length === 1;
    const named = strayLines.slice(0, STRAY_LINES_NAMED).map(grouped);
    const list = new Intl.ListFormat("en-GB").format(strayLines.length > named.length ? [...named, "others"] : named);
    const isCurrent = queries.report.task === queries.report.shown;
    return html`
      ${lead("bad", isOne ? `Line ${list} of your output is not an answer.` : `Lines ${list} of your output are not answers.`)}
      ${output.source.isHeld || first > output.document.lines ? nothing : quoted(output.document.line(first).text)}
      <p>A judge would take a stray line for an answer, and every later answer would be out of step. Print such lines to standard error, or not at all.</p>
      ${
        output.source.isHeld
          ? nothing
          : html`<button type="button" class="primary" ?disabled=${!isCurrent} @click=${() => removeStrayLines(game, output, strayLines)}>${isOne ? "Remove that line" : "Remove those lines"}</button>`
      }`;
  },

  "no-verdict": ({ game }, { otherLine = "" }) => html`
    ${lead("bad", "There is no answer in this output. It begins:")}
    ${quoted(otherLine)}
    <p>${verdictsOf(game)}</p>`,

  stops: ({ game }, { cases, answered = 0, otherLine, smallest, unanswered }) => html`
    ${lead("bad", `Your output stops early, after ${grouped(answered)} of ${plural(cases, "answer")}.`)}
    ${otherLine ? html`<p>It also has this line, which is not an answer:</p>${quoted(otherLine)}` : nothing}
    <p>Check that you copied all of it. If so, the program crashed, ended or ran out of time, on the next case or a later one.</p>
    ${smallest && !otherLine ? chosenCase(game, "The smallest wrong case so far", smallest) : unanswered && chosenCase(game, "The first case with no answer", unanswered)}`,

  extra: (_, finding) => html`
    ${lead("bad", finding.wrong > 0 ? "Your output has more answers than there are cases." : "Every case is right, but there are extra answers.")}
    ${notesOnOutput(finding)}
    <p>Does the program answer the count on the first line as if it were a case, or go on past the last case? Or are two outputs in the box?</p>`,

  wrong: ({ game }, finding) => {
    const { wrong, cases, smallest, pattern } = finding;
    return html`
      ${lead("bad", `${grouped(wrong)} of ${plural(cases, "answer")} wrong.`)}
      ${notesOnOutput(finding)}
      ${smallest && chosenCase(game, wrong === 1 ? "The wrong case" : "The smallest wrong case", smallest)}
      <p class="lesson">${patternOf(finding)}</p>
      ${glossary(lookOf(game).terms, smallest && reasonFor(game, smallest), pattern?.description)}`;
  },
};

/** @type {(state: State) => unknown} */
export const findingOf = (state) => {
  const [{ output }, { shown }] = [state, queries.report];
  if (isArriving(state, "output") || (isArriving(state, "input") && !isEmpty(output)))
    return html`<p class="hint">Your output is checked once both texts have been read.</p>`;
  if (isEmpty(output))
    return output.source.kind === "file"
      ? emptyFinding(state)
      : html`<p class="hint">The smallest case that your program gets wrong appears here, with the reason, and what the wrong cases share.</p>`;
  if (!shown) return html`<p class="hint">Your output is checked once the input has its answers.</p>`;
  return shown.value ? FINDINGS[shown.value.cause](state, shown.value) : unfinished(shown, "Checking…");
};
