// The ways to ask for a sample or for generated input: by the controls, or by a link.
import { html } from "../../pkg/page/lit.js";
import { numberField } from "../parts/fields.js";
import { isEmpty, isThePages, sampleOf } from "./content.js";
import { casesProblem, isTest, KINDS, readPlan, seedProblem, sourceOf, TEST_CASES } from "./plan.js";
import { fill, isArriving, put, store, withArrival } from "./state.js";
import { generate } from "./work.js";

/** @typedef {import("./state.js").State} State */

/** @type {(state: State) => import("./content.js").Source[]} */
const sourcesOfVisit = ({ input, earlier }) =>
  [input, ...earlier.map(({ content }) => content)].map((one) => one.source);

/** @type {(game: State["game"]) => Promise<Blob>} */
export const makeTest = (game) => {
  const seeds = sourcesOfVisit(store.state).map(({ plan }) => (plan && isTest(plan) ? plan.seed : 0));
  return generate(game, { kind: "edge", seed: Math.max(...seeds) + 1, cases: TEST_CASES });
};

/** @type {(state: State) => import("../address.js").Keys} */
export const keysOf = (state) => {
  const { game, input, arriving } = state;
  const source = isArriving(state, "input") ? arriving.input?.source : isThePages(input) && input.source;
  const plan = source && source.game === game.id && source.plan;
  return plan ? { kind: plan.kind, seed: `${plan.seed}`, cases: `${plan.cases ?? ""}` } : {};
};

/** @type {(game: State["game"], keys: import("../address.js").Keys) => void} */
export const generateFromLink = (game, keys) => {
  if (!(keys.kind || keys.seed || keys.cases)) return;
  const [plan, { state }] = [readPlan(keys), store];
  if (typeof plan === "string")
    return fill("input", "", () =>
      Promise.reject({ code: "invalid-value", message: `The link names no test. ${plan}` }),
    );
  const { stem } = sourceOf(game, plan);
  // A tab or Back may lead to an old link of this visit, which must not push out the user's own text.
  const isOwn = !(isThePages(state.input) || isEmpty(state.input)) || isArriving(state, "input");
  const kept = isOwn ? [...sourcesOfVisit(state), state.arriving.input?.source] : [state.input.source];
  if (!kept.some((source) => source?.stem === stem)) generate(game, plan);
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
