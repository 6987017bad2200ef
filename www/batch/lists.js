// Lists of cases: a window onto all of them, and the ones answered wrongly.
import { keysOf, linkTo } from "../address.js";
import { button, dataTable, el, fill, grouped, plural, row } from "../dom.js";
import { numberField } from "../fields.js";

/** @typedef {import("../../pkg/index.js").GameInfo} GameInfo */
/** @typedef {import("../../pkg/index.js").Case} Case */

const WINDOW = 10;

/** @type {(game: GameInfo, label: string, more: string[], rows: [Case, ...string[]][]) => HTMLElement} */
const caseTable = (game, label, more, rows) =>
  dataTable(
    label,
    ["Case", "Line", ...game.fields.map(({ name }) => name), ...more],
    rows.map(([{ case: number, line, values }, ...rest]) => [
      el(
        "a",
        { href: linkTo(game, "explore", keysOf(game, values)), "aria-label": `Explain case ${number}` },
        `${number}`,
      ),
      `${line}`,
      ...values.map(String),
      ...rest,
    ]),
  );

/** @type {(notes: import("../../pkg/index.js").Note[]) => HTMLElement | false} */
export const noteList = (notes) =>
  notes.length > 0 &&
  el("ul", { class: "notes" }, ...notes.map(({ line, message }) => el("li", {}, `Line ${line}: ${message}`)));

/**
 * @param {GameInfo} game
 * @param {number} cases
 * @param {{ first: number }} place Where the window is. It outlives the view.
 * @param {(from: number, count: number) => Promise<(Case & { answer: string })[] | undefined>} fetch
 * @returns {HTMLElement}
 */
export function caseWindow(game, cases, place, fetch) {
  const table = el("div");
  const field = numberField("Go to case", `of ${grouped(cases)}`, "1");
  const slider = el("input", { type: "range", min: 1, max: cases, value: 1, "aria-label": "Position in the cases" });
  /** @type {(wanted: number, isTyped?: boolean) => Promise<void>} */
  const go = async (wanted, isTyped) => {
    const first = Math.max(1, Math.min(wanted, cases));
    place.first = first;
    slider.value = `${first}`;
    if (!isTyped) field.input.value = `${first}`;
    field.complain("");
    const listed = await fetch(first, WINDOW);
    if (listed)
      fill(
        table,
        caseTable(
          game,
          "Cases",
          ["Answer"],
          listed.map((one) => [one, one.answer]),
        ),
      );
  };
  slider.addEventListener("input", () => go(slider.valueAsNumber));
  field.input.addEventListener("input", () => {
    const wanted = field.read(1n, BigInt(cases));
    if (wanted) go(Number(wanted), true);
  });
  go(place.first);
  const steps = row(
    button("Previous", () => go(place.first - WINDOW)),
    button("Next", () => go(place.first + WINDOW)),
  );
  return el(
    "div",
    { class: "stack" },
    table,
    cases > WINDOW && slider,
    cases > WINDOW && el("div", { class: "toolbar" }, field.element, steps),
  );
}

/** @type {(game: GameInfo, report: import("../../pkg/index.js").Report) => import("../dom.js").Child[]} */
export const reportOf = (game, { ok, cases, wrong, notes, mismatches }) => {
  const listed = wrong > mismatches.length ? ` The first ${mismatches.length} are listed.` : "";
  const faults =
    wrong > 0
      ? `${grouped(wrong)} of ${plural(cases, "answer")} wrong.${listed}`
      : "Every case is right, but there are extra answers.";
  return [
    el("p", { class: ok ? "good" : "bad" }, ok ? `All right: ${plural(cases, "answer")} checked.` : faults),
    noteList(notes),
    wrong > 0 &&
      caseTable(
        game,
        "Wrong cases",
        ["Expected", "Yours"],
        mismatches.map((one) => [one, one.expected, one.got ?? "(missing)"]),
      ),
  ];
};
