// Whether an output may be another input's. A case is blamed only once that has been ruled out.
import { bufferOf, bytesOf, contentOfBytes } from "./bytes.js";
import { isEmpty, isThePages, isUntouchedSample, sampleOf } from "./content.js";
import { fitOf, isSuspect, likelihoodOf, TELLING_ANSWERS } from "./fit.js";
import { sourceOf } from "./plan.js";
import { plainInput } from "./state.js";
import { lastTestNumber, planOfTest, testNumberWith } from "./tests.js";

/** @typedef {import("./state.js").State} State */
/** @typedef {import("./state.js").Input} Input */
/** @typedef {import("../work/watch.js").Watch} Watch */
/** @typedef {import("../work/runner.js").Runner} Runner */
/** @typedef {{ kind: "earlier-input", input: Input } | { kind: "one-case", input?: Input }} Doubt */

/** Of the tests that this visit has not seen, this many are made again. */
const TESTS_REMADE = 30;

/** @type {Map<string, Input>} By the stem of their names. */
const remadeTests = new Map();

/** @type {WeakMap<Input, Uint8Array | undefined>} So that a large input is not solved again for every output. */
const rightWinners = new WeakMap();

/** @type {(game: State["game"], number: number, runner: Runner, watch: Watch) => Promise<Input>} */
const testOf = async (game, number, runner, watch) => {
  const plan = planOfTest(number);
  const source = sourceOf(game, plan);
  const key = `${source.stem}`;
  const test =
    remadeTests.get(key) ??
    plainInput(game, await contentOfBytes(await runner.run(watch, "generate", game.id, plan), source, watch.signal));
  remadeTests.set(key, test);
  return test;
};

/** @type {(state: State, answers: number, runner: Runner, watch: Watch) => Promise<[Input, import("./fit.js").Tie][]>} */
const otherInputs = async (state, answers, runner, watch) => {
  const { game, output, earlier, pastedUnder } = state;
  /** @type {(input: Input) => boolean} The sample is there unasked, so an output that came under it proves nothing. */
  const wasChosen = (input) => input.game === game && !isEmpty(input.content) && !isUntouchedSample(input.content);
  /** @type {[Input, import("./fit.js").Tie][]} */
  const others = [];
  const under = pastedUnder.get(output.source);
  if (under && wasChosen(under)) others.push([under, "pasted-under"]);
  for (const input of earlier.filter(wasChosen)) others.push([input, "earlier"]);
  others.push([plainInput(game, sampleOf(game)), "sample"]);

  const last = lastTestNumber();
  for (let number = last; number > Math.max(last - TESTS_REMADE, 0); number--)
    others.push([await testOf(game, number, runner, watch), "earlier"]);
  const byLength = testNumberWith(answers);
  if (byLength) others.push([await testOf(game, byLength, runner, watch), byLength > last ? "unseen-test" : "earlier"]);
  return others;
};

/** @type {(input: Input, runner: Runner, watch: Watch) => Promise<Uint8Array | undefined>} None if it is refused. */
const rightWinnersOf = async (input, runner, watch) => {
  if (rightWinners.has(input)) return rightWinners.get(input);
  const winners = await runner
    .run(watch, "rightWinners", input.reading, await bufferOf(input.content, watch))
    .catch((error) => (error.line ? undefined : Promise.reject(error)));
  rightWinners.set(input, winners);
  return winners;
};

/** @type {(one: State["input"], other: State["input"], watch: Watch) => Promise<boolean>} */
const areSame = async (one, other, { signal }) => {
  if (one === other) return true;
  const bytes = await bytesOf(one, signal);
  const otherBytes = await bytesOf(other, signal);
  return bytes.size === otherBytes.size && (await bytes.text()) === (await otherBytes.text());
};

/** @type {(state: State, answers: number, rightOutput: Blob, runner: Runner, watch: Watch) => Promise<Input | undefined>} */
const likeliestOther = async (state, answers, rightOutput, runner, watch) => {
  const { game, input, output } = state;
  const given = await runner.run(watch, "winnersIn", game.id, output.document.toString());
  const present = fitOf(given, answers, await runner.run(watch, "winnersIn", game.id, await rightOutput.text()));
  const isTelling = answers >= TELLING_ANSWERS || (present.length === "short" && isThePages(input));
  /** @type {{ input: Input, fit: import("./fit.js").Fit }[]} */
  const suspects = [];
  for (const [other, tie] of await otherInputs(state, answers, runner, watch)) {
    const right = !(await areSame(other.content, input, watch)) && (await rightWinnersOf(other, runner, watch));
    const fit = right && fitOf(given, answers, right);
    if (fit && isSuspect(present, fit, tie, isTelling)) suspects.push({ input: other, fit });
  }
  return suspects.sort((one, other) => likelihoodOf(other.fit) - likelihoodOf(one.fit))[0]?.input;
};

/**
 * @param {State} state
 * @param {import("./results.js").Report} report On the present input.
 * @param {Blob} rightOutput
 * @param {Runner} runner
 * @param {Watch} watch
 * @returns {Promise<Doubt | undefined>}
 */
export async function doubtAbout(state, { finding, answers, cases }, rightOutput, runner, watch) {
  const { game, input, output, claim, copiedCase, isResumed } = state;
  const isClaimed = claim?.[0] === input && claim[1] === output.source;
  if (isClaimed || finding === "right" || finding === "no-answers" || finding === "stray-lines") return undefined;

  const copied = copiedCase?.game === game ? copiedCase : undefined;
  if (answers === 1 && cases > 1 && (copied || isResumed)) return { kind: "one-case", input: copied };

  const other = await likeliestOther(state, answers, rightOutput, runner, watch);
  return other && { kind: "earlier-input", input: other };
}
