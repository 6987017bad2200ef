// The ways to ask for a sample or for generated input: by the controls, or by a link.
import { html } from "../../pkg/page/lit.js";
import { numberField } from "../parts/fields.js";
import { isEmpty, isThePages, sampleOf } from "./content.js";
import { casesProblem, KINDS, readPlan, seedProblem, sourceOf } from "./plan.js";
import { fill, isArriving, put, store, withArrival } from "./state.js";
import { lastTestNumber, planOfTest } from "./tests.js";
import { generate } from "./work.js";

/** @typedef {import("./state.js").State} State */

/** @type {(game: State["game"]) => Promise<Blob>} */
export const makeTest = (game) => generate(game, planOfTest(lastTestNumber() + 1));

/** @type {(state: State) => import("../address.js").Keys} */
export const keysOf = (state) => {
  const { game, input, arriving } = state;
  const source = isArriving(state, "input") ? arriving.input?.source : isThePages(input) && input.source;
  const plan = source && source.game === game.id && source.plan;
  return plan ? { kind: plan.kind, seed: `${plan.seed}`, cases: `${plan.cases ?? ""}` } : {};
};

/** @type {(game: State["game"], keys: import("../address.js").Keys, isFromWithin: boolean) => void} */
export const generateFromLink = (game, keys, isFromWithin) => {
  if (!(keys.kind || keys.seed || keys.cases)) return;
  const plan = readPlan(keys);
  if (typeof plan === "string")
    return fill("input", "", () =>
      Promise.reject({ code: "invalid-value", message: `The link names no test. ${plan}` }),
    );
  const { state } = store;
  const { input, arriving } = state;
  // A tab or Back may lead to an old link, which must not push out the user's own text.
  const isTaken = !(isThePages(input) || isEmpty(input)) || isArriving(state, "input");
  const present = isArriving(state, "input") ? arriving.input?.source : isThePages(input) && input.source;
  if ((isTaken && isFromWithin) || (present && present.stem === sourceOf(game, plan).stem)) return;
  store.adjust({ isResumed: true });
  generate(game, plan);
};

/** @type {(state: State) => unknown} */
export const generatorControls = (state) => {
  const { game, seedText, casesText } = state;
  const buttons = Object.entries(KINDS).map(([kind, label]) => {
    const plan = readPlan({ kind, seed: seedText, cases: casesText });
    return html`<button type="button" ?disabled=${typeof plan === "string"} @click=${() => typeof plan === "string" || generate(game, plan)}>${label}</button>`;
  });
  /** @type {(change: Partial<State>) => void} A refusal of the old numbers goes with them. */
  const retype = (change) => store.adjust({ ...change, ...(!isArriving(state, "input") && withArrival("input")) });
  return html`
    <div class="row">
      <button type="button" @click=${() => put("input", sampleOf(game))}>Sample</button>${buttons}
    </div>
    <div class="row inline">
      ${numberField({ label: "Seed", text: seedText, problem: seedProblem(seedText), onType: (seedText) => retype({ seedText }) })}
      ${numberField({ label: "Cases", text: casesText, problem: casesProblem(casesText), onType: (casesText) => retype({ casesText }) })}
    </div>`;
};
