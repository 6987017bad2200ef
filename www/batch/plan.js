// How an input is generated. That is all that a link holds of it.
import { internals } from "../../pkg/index.js";
import { rangeProblem, readNumber } from "../parts/fields.js";
import { testNumberOf } from "./tests.js";

/** @typedef {{ kind: keyof typeof KINDS, seed: number, cases?: number }} Plan */

export const KINDS = { edge: "Edge cases", random: "Random", max: "Largest" };

/** @type {(text: string) => string | undefined} */
export const seedProblem = (text) => rangeProblem("Seed", text, 0n, BigInt(Number.MAX_SAFE_INTEGER));

/** @type {(text: string) => string | undefined} */
export const casesProblem = (text) =>
  text.trim() ? rangeProblem("Cases", text, 1n, BigInt(internals.limits.mostCases)) : undefined;

/** @type {(texts: import("../address.js").Keys) => Plan | string} A string says what is wrong. */
export const readPlan = ({ kind = "random", seed = "1", cases = "" }) => {
  if (!Object.hasOwn(KINDS, kind)) return "The kind must be edge, random or max.";
  const numbers = { seed: Number(readNumber(seed, 0n)), cases: Number(readNumber(cases)) || undefined };
  return seedProblem(seed) ?? casesProblem(cases) ?? { kind: /** @type {Plan["kind"]} */ (kind), ...numbers };
};

/** @type {(game: import("../../pkg/index.js").GameInfo, plan: Plan) => import("./content.js").Source} */
export const sourceOf = ({ id }, plan) => {
  const { kind, seed, cases } = plan;
  const name = testNumberOf(plan) ? `Test ${seed}` : `${KINDS[kind]}, seed ${seed}`;
  return { kind: "generated", name, stem: `${id}-${kind}-seed${seed}${cases ? `-cases${cases}` : ""}`, game: id, plan };
};
