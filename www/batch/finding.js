// The third step: the one thing that the user most needs to know about their output, and what to do about it.
import { html, nothing } from "../../pkg/page/lit.js";
import { lookOf } from "../games/index.js";
import { grouped, plural } from "../numbers.js";
import { copy, copyButton, download } from "../parts/controls.js";
import { glossary } from "../parts/terms.js";
import { typeset } from "../parts/text.js";
import { contentOfCase, isEmpty } from "./content.js";
import { makeTest } from "./generator.js";
import { caseTitle, expectedAndGot, noteList, revealed, unfinished } from "./lists.js";
import { isArriving, plainInput, put, store } from "./state.js";
import { generate, queries } from "./work.js";

/** @typedef {import("./state.js").State} State */
/** @typedef {import("./work.js").Finding} Finding */

const STRAY_LINES_NAMED = 5;
const LONGEST_QUOTE = 80;

export function goToSteps() {
  /** @type {HTMLElement | null} */ (document.querySelector(".steps .main-action button"))?.focus({
    preventScroll: true,
  });
  document.querySelector(".output")?.scrollIntoView({ block: "nearest" });
}

/** @type {(label: string, input: import("./state.js").Input) => unknown} */
const returnButton = (label, { content }) => {
  const goBack = () => {
    store.adjust({ claim: [content, store.state.output.source] });
    put("input", content);
  };
  return html`<button type="button" @click=${goBack}>${label}</button>`;
};

/** @type {(kind: "good" | "bad" | "", words: unknown) => unknown} */
const lead = (kind, words) => html`<p class="lead ${kind}">${words}</p>`;

/** @type {(line: string) => unknown} */
const quoted = (line) =>
  html`<pre translate="no">${revealed(line.slice(0, LONGEST_QUOTE))}${line.length > LONGEST_QUOTE ? "…" : ""}</pre>`;

/** @type {(game: State["game"]) => unknown} */
const verdictsOf = ({ verdicts }) =>
  html`The judge accepts only <b translate="no">${verdicts.first}</b> or <b translate="no">${verdicts.second}</b> for each case, one to a line.`;

/** @type {(finding: Finding) => unknown} */
const notesOnOutput = ({ notes }) =>
  noteList(
    notes.filter(({ about }) => about === "answers"),
    "your output",
  );

/**
 * An answer that is no verdict is wrong whoever wins, so the case's reason would not explain it.
 * @type {(game: State["game"], wrong: import("./results.js").WrongCase) => string | undefined}
 */
const reasonFor = ({ verdicts }, { got, reason }) =>
  got === null || Object.values(verdicts).includes(got) ? reason : undefined;

/** @type {(game: State["game"], title: string, wrong: import("./results.js").WrongCase) => unknown} */
const chosenCase = (game, title, wrong) => {
  const remember = () => {
    const content = contentOfCase(game, wrong);
    store.adjust({ copiedCase: plainInput(game, content) });
    return new Blob([content.document.toString()]);
  };
  const reason = reasonFor(game, wrong);
  return html`
    <div class="chosen">
      <h4>${title}</h4>
      ${caseTitle(game, wrong)} ${expectedAndGot(wrong)}
      <p>${reason ? typeset(reason) : verdictsOf(game)}</p>
      <div class="main-action">${copyButton("Copy this case", remember)}</div>
    </div>`;
};

/** @type {(finding: Finding) => unknown} */
const patternOf = ({ pattern, mistaken: wrong, cases }) => {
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

/** @type {(game: State["game"], cases: number) => unknown} */
const rightFinding = (game, cases) => {
  const command = `npx prime-games stress ${game.id} solution.cpp`;
  // The steps start again from the first, whose button says whether the copy worked.
  const copyAnother = () => {
    goToSteps();
    copy("Copy a test", () => makeTest(game));
  };
  const downloadLargest = async () => download(`${game.id}-largest.in`, await generate(game, { kind: "max", seed: 1 }));
  return html`
    ${lead("good", `All right: ${plural(cases, "answer")} checked.`)}
    <p>That proves little. A bug can hide in any case that was not tried, and nothing here measures time or memory.</p>
    <div class="row">
      <button type="button" class="primary" @click=${copyAnother}>Copy another test</button>
      <button type="button" @click=${downloadLargest}>Download the largest input</button>
    </div>
    <p>With the package installed, one command runs your solution on thousands of cases, within a judge's limits:</p>
    <div class="row command"><pre translate="no">${command}</pre>${copyButton("Copy the command", () => new Blob([command]))}</div>`;
};

/** @type {(state: State) => unknown} */
const claimButton = ({ input, output }) =>
  html`<button type="button" @click=${() => store.adjust({ claim: [input, output.source] })}>Check it anyway</button>`;

/** @type {(state: State, earlier: import("./state.js").Input) => unknown} */
const earlierFinding = (state, earlier) => {
  const { source, isEdited } = earlier.content;
  const isNamed = source.name && !isEdited && source !== state.input.source;
  return html`
    ${lead("", `This output seems to belong to an earlier input${isNamed ? `: ${source.name}` : ""}.`)}
    <p>Which did you run? If it was that one, run your program on the input that is there now, and paste what it prints.</p>
    <div class="row">${returnButton("Go back to that input", earlier)} ${claimButton(state)}</div>`;
};

/** @type {(finding: Finding) => string} */
const countsOf = ({ answers, strayCount, cases }) =>
  `Your output has ${plural(answers, "answer")}${strayCount > 0 ? ` and ${plural(strayCount, "other line")}` : ""}, for ${plural(cases, "case")}.`;

/** @type {(state: State, finding: Finding, copied: import("./state.js").Input | undefined) => unknown} */
const oneCaseFinding = (state, finding, copied) => html`
  ${lead("", countsOf(finding))}
  <p>${copied ? "Is it for the case that you copied?" : "Is it for a case that you copied? Then paste that case into “Judge input”."}</p>
  <div class="row">${copied ? returnButton("Check it against that case", copied) : nothing} ${claimButton(state)}</div>`;

/** @type {(game: State["game"], finding: Finding) => unknown} */
const noAnswerFinding = (game, { firstStray, prefix }) => html`
  ${lead("bad", `${prefix ? "No line of this output is an answer alone" : "There is no answer in this output"}. It begins:`)} ${quoted(firstStray ?? "")}
  ${prefix ? prefixNote(prefix) : html`<p>This page runs no code. Run your program on the input yourself, and paste what it printed.</p>`}
  <p>${verdictsOf(game)}</p>`;

/** @type {(prefix: string) => unknown} */
const prefixNote = (prefix) =>
  html`<p>The prefix “<b translate="no">${revealed(prefix)}</b>” stands before an answer. Print the answer alone.</p>`;

/** @type {(finding: Finding, isLead?: boolean) => unknown} */
const strays = ({ strayLines, strayCount, firstStray }, isLead) => {
  if (firstStray === null) return nothing;
  const named = strayLines.slice(0, STRAY_LINES_NAMED).map(grouped);
  if (strayCount > named.length) named.push(`${grouped(strayCount - named.length)} more`);
  const list = new Intl.ListFormat("en-GB").format(named);
  const words =
    strayCount === 1
      ? `Line ${list} of your output is not an answer:`
      : `Lines ${list} of your output are not answers. The first is:`;
  return html`${isLead ? lead("bad", words) : html`<p>${words}</p>`} ${quoted(firstStray)}`;
};

/** @type {(game: State["game"], finding: Finding, verdict: string) => unknown} */
const miscountFinding = (game, finding, verdict) => {
  const causes =
    finding.extra > 0
      ? "Does the program answer the count as if it were a case, or go on past the last case? Or are two outputs in the box?"
      : html`${verdictsOf(game)} Check that you copied all of the output.`;
  return html`
    ${lead("bad", countsOf(finding))} ${strays(finding)} ${notesOnOutput(finding)}
    ${finding.prefix && finding.missing > 0 ? prefixNote(finding.prefix) : nothing}
    <p>${verdict}</p>
    <p>${causes}</p>`;
};

/** @type {(game: State["game"], finding: Finding) => unknown} */
const earlyStopFinding = (game, finding) => {
  const { answers, cases, smallest, mismatches } = finding;
  return html`
    ${lead("bad", `Your output stops early, after ${grouped(answers)} of ${plural(cases, "answer")}.`)} ${strays(finding)}
    <p>Check that you copied all of it. If so, the program crashed, ended or ran out of time, on the next case or a later one.</p>
    ${chosenCase(game, smallest ? "The smallest wrong case so far" : "The first case with no answer", smallest ?? mismatches[0])}`;
};

/** @type {(game: State["game"], finding: Finding) => unknown} */
const wrongFinding = (game, finding) => {
  const { cases, mistaken, pattern } = finding;
  const smallest = /** @type {import("./results.js").WrongCase} */ (finding.smallest);
  return html`
    ${lead("bad", `${grouped(mistaken)} of ${plural(cases, "answer")} wrong.`)} ${strays(finding)} ${notesOnOutput(finding)}
    ${chosenCase(game, mistaken === 1 ? "The wrong case" : "The smallest wrong case", smallest)}
    <p class="lesson">${patternOf(finding)}</p>
    ${glossary(lookOf(game).terms, reasonFor(game, smallest), pattern?.description)}`;
};

/** @type {(state: State, finding: Finding) => unknown} */
const wordsFor = (state, finding) => {
  const { game } = state;
  const { doubt } = finding;
  if (doubt?.kind === "earlier-input") return earlierFinding(state, doubt.input);
  if (doubt?.kind === "one-case") return oneCaseFinding(state, finding, doubt.input);
  switch (finding.finding) {
    case "right":
      return rightFinding(game, finding.cases);
    case "no-answers":
      return finding.firstStray === null ? emptyFinding(state) : noAnswerFinding(game, finding);
    case "not-lined-up":
      return miscountFinding(game, finding, "Which answer belongs to which case is not certain, so no case is blamed.");
    case "extra-answers":
      return miscountFinding(game, finding, "Every case is right, but there are extra answers.");
    case "stops-early":
      return earlyStopFinding(game, finding);
    case "wrong-answers":
      return wrongFinding(game, finding);
    case "stray-lines":
      return html`
        ${strays(finding, true)}
        <p>Every answer is right, but a judge reads all that is printed. Print other lines to standard error, or not at all.</p>`;
  }
};

/** @type {(state: State) => unknown} */
export const findingOf = (state) => {
  const { output } = state;
  const { shown } = queries.report;
  if (isArriving(state, "output") || (isArriving(state, "input") && !isEmpty(output)))
    return html`<p class="hint">Your output is checked once both texts have been read.</p>`;
  if (isEmpty(output))
    return output.source.kind === "file"
      ? emptyFinding(state)
      : html`<p class="hint">The smallest case that your program gets wrong appears here, with the reason, and what the wrong cases share.</p>`;
  if (!shown) return html`<p class="hint">Your output is checked once the input has its answers.</p>`;
  return shown.value ? wordsFor(state, shown.value) : unfinished(shown, "Checking…");
};
