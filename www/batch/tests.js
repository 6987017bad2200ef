// The tests that "Copy a test" gives out. Their numbers go on through a reload, so that the next is always a new one.
import { recall, remember } from "../session.js";

/** These come to under 3 KB in every game, which any online IDE takes. */
const FIRST_TEST_CASES = 250;
const TESTS_IN_A_ROUND = 150;

const LAST_TEST = "last test";

/**
 * Each test has one case fewer than the last, so the whole output of an earlier one has too many answers for it.
 * @type {(number: number) => { kind: "edge", seed: number, cases: number }}
 */
export const planOfTest = (number) => ({
  kind: "edge",
  seed: number,
  cases: FIRST_TEST_CASES - ((number - 1) % TESTS_IN_A_ROUND),
});

/** @type {(plan: { kind: string, seed: number, cases?: number } | undefined) => number | undefined} */
export const testNumberOf = (plan) =>
  plan?.kind === "edge" && plan.seed > 0 && plan.cases === planOfTest(plan.seed).cases ? plan.seed : undefined;

/** @type {(cases: number) => number | undefined} The first test that has so many. */
export const testNumberWith = (cases) => testNumberOf({ kind: "edge", seed: FIRST_TEST_CASES + 1 - cases, cases });

/** @type {() => number} It is 0 before the first. */
export const lastTestNumber = () => Number(recall(LAST_TEST)) || 0;

/** @type {(number: number) => void} */
export const noteTest = (number) => remember(LAST_TEST, `${Math.max(number, lastTestNumber())}`);
