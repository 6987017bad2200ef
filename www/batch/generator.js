// The controls that ask for a sample or for generated input.
import { html } from "../../pkg/page/lit.js";
import { numberField, rangeProblem, readNumber } from "../parts/fields.js";
import { sampleOf } from "./content.js";
import { put, store } from "./state.js";
import { generate } from "./work.js";

const LARGEST_SEED = BigInt(Number.MAX_SAFE_INTEGER);
const KINDS = /** @type {const} */ ([
  ["edge", "Edge cases"],
  ["random", "Random"],
  ["max", "Largest"],
]);

/** @type {(state: import("./state.js").State) => unknown} */
export const generatorControls = ({ game, seedText, casesText }) => {
  const seedProblem = rangeProblem("Seed", seedText, 0n, LARGEST_SEED);
  const casesProblem =
    casesText.trim() && (readNumber(casesText) ? undefined : "Cases must be a whole number, 1 or more.");
  const numbers = { seed: Number(readNumber(seedText, 0n)), cases: Number(readNumber(casesText)) || undefined };
  const buttons = KINDS.map(
    ([kind, label]) => html`
      <button type="button" ?disabled=${seedProblem || casesProblem} @click=${() => generate(game, { kind, ...numbers }, { name: `${label}, seed ${numbers.seed}` })}>${label}</button>`,
  );
  return html`
    <div class="row">
      <button type="button" @click=${() => put("input", sampleOf(game))}>Sample</button>${buttons}
    </div>
    <div class="row inline">
      ${numberField({ label: "Seed", text: seedText, problem: seedProblem, onType: (seedText) => store.adjust({ seedText }) })}
      ${numberField({ label: "Cases", text: casesText, problem: casesProblem, onType: (casesText) => store.adjust({ casesText }) })}
    </div>`;
};
