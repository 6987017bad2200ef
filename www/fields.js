// Fields for whole numbers, each with its message beside it.
import { parseValue } from "../pkg/index.js";
import { el, fill, messageOf, newId } from "./dom.js";

/**
 * @typedef {object} Field
 * @property {HTMLElement} element
 * @property {HTMLInputElement} input
 * @property {(message: string) => void} complain Shows a message, or clears it with "".
 * @property {(least: bigint, most?: bigint) => bigint | undefined} read The value, or else it complains.
 */

export const MAX = 2n ** 64n - 1n;

/** @type {(label: string, hint: string, text: string) => Field} */
export const numberField = (label, hint, text) => {
  const id = newId();
  const input = el("input", {
    id,
    value: text,
    autocomplete: "off",
    autocapitalize: "off",
    spellcheck: "false",
    "aria-describedby": `${id}-hint ${id}-message`,
  });
  const message = el("p", { id: `${id}-message`, class: "message", "aria-live": "polite" });
  const caption = el(
    "div",
    {},
    el("label", { for: id }, label),
    " ",
    el("span", { id: `${id}-hint`, class: "hint" }, hint),
  );
  /** @type {Field["complain"]} */
  const complain = (problem) => {
    fill(message, problem);
    input.setAttribute("aria-invalid", `${problem !== ""}`);
  };
  /** @type {Field["read"]} */
  const read = (least, most = MAX) => {
    const rule = `${label} must be a whole number from ${least} to ${most === MAX ? "2^64 − 1" : most}`;
    try {
      const value = parseValue(input.value);
      const fits = value >= least && value <= most;
      complain(fits ? "" : `${rule}, but is ${value}.`);
      return fits ? value : undefined;
    } catch (error) {
      complain(input.value.trim() ? messageOf(error).replace(/^.*?(?=, but )/, rule) : `${rule}.`);
      return undefined;
    }
  };
  return { element: el("div", { class: "field" }, caption, input, message), input, complain, read };
};

/**
 * A field for each value of a case. `onEdit` hears whether an edit is the first since its field got
 * the focus, so that Back undoes a whole value and not one keystroke.
 * @param {import("../pkg/index.js").GameInfo} game
 * @param {import("./address.js").Keys} keys
 * @param {bigint[]} example
 * @param {(isFirstEdit: boolean) => void} onEdit
 * @returns {{ fields: Field[], read: () => bigint[] | undefined, write: (values: bigint[]) => void }}
 */
export function caseFields(game, keys, example, onEdit) {
  const fields = game.fields.map(({ name, meaning }, i) =>
    numberField(name, meaning, keys[name.toLowerCase()] ?? `${example[i]}`),
  );
  let edits = 0;
  for (const { input } of fields) {
    input.addEventListener("focus", () => {
      edits = 0;
    });
    input.addEventListener("input", () => onEdit(++edits === 1));
  }
  return {
    fields,
    read() {
      const values = fields.map((field) => field.read(1n));
      return values.every((value) => value !== undefined) ? values : undefined;
    },
    write(values) {
      for (const [i, { input }] of fields.entries()) input.value = `${values[i]}`;
    },
  };
}
