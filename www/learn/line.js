// A number line that the learner fills in, with the question under it.
import { html, nothing } from "../../pkg/page/lit.js";
import { letterOf } from "../parts/controls.js";
import { afresh } from "../parts/text.js";
import { endsOf, numbersOf, positionOf, withChoice, withGuess, workOf } from "./state.js";

/** @typedef {import("./state.js").Work} Work */
/** @typedef {import("./state.js").Answer} Answer */

/** @type {(number: number, answer?: Answer, mark?: string) => unknown} */
export const box = (number, answer, mark = answer?.mark) =>
  html`<span class="box ${answer?.colour ?? ""}" translate="no"><small>${number}</small><b>${mark}</b></span>`;

/** @type {(work: Work, number: number, change: (work: Work) => void) => unknown} */
const positionButton = (work, number, change) => {
  const { line, filled, chosen, tried } = work;
  const answer = filled.includes(number) ? positionOf(line, number).answer : undefined;
  const move = positionOf(line, chosen).moves.find(({ to }) => to === number)?.move;
  const isMissed = tried?.number === number && !tried.isRight;
  const spoken = `${number}, ${answer?.label.toLowerCase() ?? "blank"}${move ? `, reached by taking ${move}` : ""}`;
  return html`
    <button
      type="button"
      class="position ${move ? "reached" : ""}"
      tabindex=${number === chosen ? 0 : -1}
      aria-pressed=${number === chosen}
      @click=${() => change(withChoice(work, number))}
    >
      ${afresh(html`<span class="spoken">${spoken}</span>`)}
      <span aria-hidden="true" translate="no">
        <span class="hop">${move ? `−${move}` : nothing}</span>
        ${box(number, answer, answer?.mark ?? (isMissed ? "✗" : number === chosen ? "?" : ""))}
      </span>
    </button>`;
};

/** @type {(work: Work, key: string, columns: number) => Work | undefined} */
const afterKey = (work, key, columns) => {
  const { line, chosen } = work;
  const guess = line.answers.find(({ mark }) => mark === key.toUpperCase());
  if (guess) return withGuess(work, guess);
  const steps = {
    ArrowLeft: -1,
    ArrowRight: 1,
    ArrowUp: -columns,
    ArrowDown: columns,
    Home: -line.last,
    End: line.last,
  };
  return key in steps ? withChoice(work, chosen + Reflect.get(steps, key)) : undefined;
};

/** @type {(work: Work) => unknown} */
const feedback = ({ line, filled, chosen, tried }) => {
  if (tried) {
    const { number, guess, isRight } = tried;
    const verdict = isRight ? `✓ Right: ${number} ${guess.claim}.` : `✗ Not ${guess.label.toLowerCase()}.`;
    const last = isRight && filled.length === line.last ? "That fills the line. What pattern do you see?" : "";
    return html`<b class=${isRight ? "good" : "bad"}>${verdict}</b> ${positionOf(line, number).reason(guess)} ${last}`;
  }
  if (!filled.includes(chosen)) return html`<span class="hint">Each answer is checked at once.</span>`;
  const { answer, reason } = positionOf(line, chosen);
  return html`<b>${chosen} ${answer.claim}.</b> ${reason(answer)}`;
};

/** @type {(work: Work) => unknown} */
const moveEnds = (work) => {
  const groups = endsOf(work).map(
    ({ label, ends }) => html`<div><dt>To ${ends.join(", ")}</dt> <dd>${label.toLowerCase()}</dd></div>`,
  );
  if (groups.length === 0) return html`<p><b>No move can be made from ${work.chosen}.</b></p>`;
  return html`<p><b>Where the moves from ${work.chosen} lead</b></p><dl class="glossary">${groups}</dl>`;
};

/**
 * For someone at the keyboard. A press of the pointer scrolls nothing, so that its button stays under it.
 * @type {(exercise: Element) => void}
 */
const revealQuestion = (exercise) => exercise.querySelector(".asking")?.scrollIntoView({ block: "nearest" });

/** @type {(store: import("../store.js").Store<import("./state.js").State>, index: number) => unknown} */
export const numberLine = (store, index) => {
  const { works } = store.state;
  const work = works[index];
  const { line, filled, chosen } = work;
  /** @type {(next: Work) => void} */
  const change = (next) => store.adjust({ works: works.with(index, next) });
  /** @type {(numbers: number[]) => void} */
  const fill = (numbers) => store.step({ works: works.with(index, workOf(line, numbers)) });
  /** @param {KeyboardEvent & { currentTarget: HTMLElement }} event */
  const onKey = (event) => {
    const { currentTarget, altKey, ctrlKey, metaKey } = event;
    const row = /** @type {HTMLElement} */ (currentTarget.querySelector(".line"));
    const next = afterKey(work, letterOf(event), Number(getComputedStyle(row).getPropertyValue("--columns")));
    if (!next || altKey || ctrlKey || metaKey) return;
    event.preventDefault();
    change(next);
    if (row.matches(":focus-within")) row.querySelectorAll("button")[next.chosen - 1].focus();
    revealQuestion(currentTarget);
  };
  /** @type {(click: MouseEvent & { currentTarget: HTMLElement }) => void} Enter and the space bar click too. */
  const onClick = ({ detail, currentTarget }) => {
    if (detail === 0 && document.activeElement?.closest(".line, .guesses")) revealQuestion(currentTarget);
  };
  const answerButtons = line.answers.map(
    (answer) =>
      html`<button type="button" class=${answer.colour} @click=${() => change(withGuess(work, answer))}>${answer.label}</button>`,
  );
  return html`
    <div class="exercise stack" tabindex="-1" @keydown=${onKey} @click=${onClick}>
      <div class="task row">
        <h3>${line.title}</h3>
        <p class="hint">${line.task}</p>
        <div class="row">
          <button type="button" ?disabled=${filled.length === line.last} @click=${() => fill(numbersOf(line))}>Show all</button>
          <button type="button" ?disabled=${filled.length === 0} @click=${() => fill([])}>Clear</button>
        </div>
      </div>
      <div class="line" role="group" aria-label=${line.title}>
        ${numbersOf(line).map((number) => positionButton(work, number, change))}
      </div>
      <div class="working-out">
        <div class="stack asking">
          <div class="question" aria-live="polite">${afresh(html`<p>${line.question(chosen)}</p>`)}</div>
          <div class="row guesses" role="group" aria-label="Your answer">
            ${answerButtons}
            <span class="hint keys">Keys: arrows, ${line.answers.map(({ mark }) => mark).join(", ")}</span>
          </div>
          <div role="status">${afresh(html`<p>${feedback(work)}</p>`)}</div>
        </div>
        <div class="lesson">${afresh(moveEnds(work))}</div>
      </div>
    </div>`;
};
