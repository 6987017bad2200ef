// Fields for whole numbers, each with its message beside it.
import { explain, parseValue } from "../../pkg/index.js";
import { html, live } from "../../pkg/page/lit.js";
import { attempt } from "../attempt.js";
import { grouped, MAX } from "../numbers.js";
import { afresh, typeset } from "./text.js";

/** @typedef {import("../../pkg/index.js").GameInfo} GameInfo */

/**
 * @typedef {object} Field
 * @property {string} label
 * @property {string} [hint]
 * @property {string} text
 * @property {string} [problem]
 * @property {(text: string) => void} onType
 * @property {() => void} [onFinish] The value is complete, and what is typed next is another one.
 */

/** @type {(text: string, low?: bigint, high?: bigint) => bigint | undefined} */
export const readNumber = (text, low = 1n, high = MAX) => {
  const { value } = attempt(() => parseValue(text));
  return value !== undefined && value >= low && value <= high ? value : undefined;
};

/** @type {(label: string, text: string, low: bigint, high: bigint) => string | undefined} */
export const rangeProblem = (label, text, low, high) =>
  readNumber(text, low, high) === undefined
    ? `${label} must be a whole number from ${low} to ${grouped(high)}.`
    : undefined;

/** @type {(texts: string[]) => bigint[] | undefined} */
export const readCase = (texts) => {
  const values = texts.map((text) => readNumber(text));
  return values.every((value) => value !== undefined) ? values : undefined;
};

/**
 * The package's own words on a value that it refuses, which name the field.
 * @type {(game: GameInfo, field: number, text: string) => string | undefined}
 */
const valueProblem = (game, field, text) => {
  if (readNumber(text)) return undefined;
  return attempt(() => explain(game.id, ...game.fields.map((_, i) => (i === field ? text : 1)))).problem;
};

/** @type {(field: Field) => unknown} */
export const numberField = ({ label, hint, text, problem, onType, onFinish }) => {
  const id = `field-${label.toLowerCase().replaceAll(" ", "-")}`;
  const finish = () => problem || onFinish?.();
  /** @type {(event: { target: HTMLInputElement }) => unknown} Typing over a whole value begins another. */
  const beforeEdit = ({ target }) => target.selectionStart === 0 && target.selectionEnd === text.length && finish();
  return html`
    <div class="field">
      <div class="label"><label for=${id}>${label}</label> <span id="${id}-hint" class="hint">${hint}</span></div>
      <input
        id=${id}
        autocomplete="off"
        autocapitalize="off"
        spellcheck="false"
        aria-describedby="${id}-hint ${id}-message"
        aria-invalid=${Boolean(problem)}
        .style=${`--characters: ${text.length || 1}`}
        .value=${live(text)}
        @beforeinput=${beforeEdit}
        @input=${(/** @type {{ target: HTMLInputElement }} */ { target }) => onType(target.value)}
        @keydown=${(/** @type {KeyboardEvent} */ { key }) => key === "Enter" && finish()}
        @blur=${finish}
      >
      <div id="${id}-message" class="message" aria-live="polite">${afresh(problem && html`<p>${typeset(problem)}</p>`)}</div>
    </div>`;
};

/**
 * A field for each value of a case.
 * @template {{ game: GameInfo, texts: string[] }} State
 * @param {import("../store.js").Store<State>} store
 * @param {(before: State, texts: string[]) => Partial<State>} changeOf
 * @param {string} [caseProblem] What is wrong with the values together.
 * @returns {unknown}
 */
export function caseFields(store, changeOf, caseProblem) {
  const { game, texts } = store.state;
  const fields = game.fields.map(({ name, meaning }, i) =>
    numberField({
      label: name,
      hint: meaning,
      text: texts[i],
      problem: valueProblem(game, i, texts[i]) ?? (i === 0 ? caseProblem : undefined),
      onType: (text) => store.type(name, (before) => changeOf(before, before.texts.with(i, text))),
      onFinish: () => store.finishTyping(),
    }),
  );
  return html`<div class="case-fields" .style=${`--fields: ${fields.length}`}>${fields}</div>`;
}
