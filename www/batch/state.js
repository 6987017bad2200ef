// Batch's state. There is one for all the games, so the text goes along, and none of it is in the address.
import { games } from "../../pkg/index.js";
import { linkTo } from "../address.js";
import { Store } from "../store.js";
import { Task } from "../work/task.js";
import { isEmpty, isSmall, isThePages, isUntouchedSample, NO_CONTENT, openingOf, sampleOf } from "./content.js";
import { Editor } from "./editor.js";

/** @typedef {import("../../pkg/index.js").GameInfo} GameInfo */
/** @typedef {import("./content.js").Content} Content */
/** @typedef {"input" | "output"} Box */

/**
 * Text on its way into an editor.
 * @typedef {{ label: string, task: Task<void> }} Arrival
 */

/** @typedef {{ game: GameInfo, content: Content, options: import("../../pkg/index.js").ReadOptions }} Input */

/**
 * @typedef {object} State
 * @property {GameInfo} game
 * @property {Content} input
 * @property {Content} output
 * @property {Box} lastEdited
 * @property {Partial<Record<Box, Arrival>>} arriving
 * @property {{ countLine?: boolean, columns?: readonly string[], game: GameInfo, opening: object }} [choice]
 *   It lasts while the text's start does. In another input, a count would become a case.
 * @property {boolean} hasOwnText Whether an editor holds any, if only in its undo history.
 * @property {number} testsMade
 * @property {Input[]} recentInputs The small ones, newest first.
 * @property {Input} [copiedCase]
 * @property {(Input & { tie: import("./diagnosis.js").Rival["tie"] })[]} otherInputs What the output may be for.
 * @property {boolean} isWrongListOpen
 * @property {boolean} isStrict
 * @property {string} seedText
 * @property {string} casesText
 * @property {boolean} isListOpen
 * @property {string} firstCaseText
 */

const RECENT_INPUTS = 8;

/** @type {Store<State>} */
export const store = new Store(
  /** @type {State} */ ({
    game: games[0],
    input: NO_CONTENT,
    output: NO_CONTENT,
    lastEdited: "input",
    arriving: {},
    hasOwnText: false,
    testsMade: 0,
    recentInputs: [],
    otherInputs: [],
    isWrongListOpen: false,
    isStrict: false,
    seedText: "1",
    casesText: "",
    isListOpen: false,
    firstCaseText: "1",
  }),
);

/** @type {(state: State, box: Box) => boolean} */
export const isArriving = ({ arriving }, box) => arriving[box]?.task.status === "working";

/** @type {(state: State) => import("../../pkg/index.js").ReadOptions} */
export const optionsOf = ({ choice, game, input, isStrict }) => {
  const { countLine, columns } = (choice?.opening === openingOf(input) && choice) || {};
  return { countLine, columns: choice?.game === game ? columns : undefined, strict: isStrict };
};

/** @type {(state: State) => Input} */
const presentInput = (state) => ({
  game: state.game,
  content: state.input,
  options: { ...optionsOf(state), strict: false },
});

/** @type {(box: Box, arrival?: Arrival) => Partial<State>} */
const withArrival = (box, arrival) => {
  store.state.arriving[box]?.task.cancel();
  return { arriving: { ...store.state.arriving, [box]: arrival } };
};

/** @type {(state: State, input: Content) => Partial<State>} */
const withInput = (state, input) => {
  if (input.source === state.input.source) return { input };
  const recentInputs = [presentInput(state), ...state.recentInputs].filter(({ content }) => isSmall(content));
  return { input, recentInputs: recentInputs.slice(0, RECENT_INPUTS), copiedCase: undefined, firstCaseText: "1" };
};

/** @type {(state: State, output: Content) => Partial<State>} */
const withOutput = (state, output) => {
  const { input, copiedCase, recentInputs } = state;
  /** @type {State["otherInputs"]} */
  const otherInputs = recentInputs.map((recent) => ({ ...recent, tie: "recent" }));
  if (copiedCase) otherInputs.unshift({ ...copiedCase, tie: "offered" });
  // The sample is there unasked, so an output may well be pasted ahead of its own input.
  const tie = isUntouchedSample(input) ? "offered" : "present";
  if (!isArriving(state, "input")) otherInputs.unshift({ ...presentInput(state), tie });
  return { output, otherInputs };
};

/** @type {(box: Box) => (content: Content) => void} */
const onChangeOf = (box) => (content) =>
  store.adjust({
    ...(box === "input" ? withInput : withOutput)(store.state, content),
    ...withArrival(box),
    lastEdited: box,
    hasOwnText: store.state.hasOwnText || !(isEmpty(content) || isThePages(content)),
  });

export const editors = {
  input: new Editor({
    label: "Judge input",
    placeholder: "Paste or drop judge input",
    isReplaceable: isThePages,
    onChange: onChangeOf("input"),
  }),
  output: new Editor({
    label: "Your output",
    placeholder: "Paste or drop your answers",
    isReplaceable: () => true,
    onChange: onChangeOf("output"),
  }),
};

/** @returns {boolean} */
export const isInBatch = () => editors.input.element.isConnected;

/**
 * Asking again for the page's text that is already there adds no step of undo.
 * @type {(box: Box, content: Content) => void}
 */
export const put = (box, content) => {
  const present = store.state[box];
  const isSame =
    [present, content].every(isThePages) &&
    present.source.stem === content.source.stem &&
    present.source.name === content.source.name;
  if (isSame) store.adjust(withArrival(box));
  else editors[box].replace(content);
};

/**
 * Replaces an editor's text once the new text is ready, unless the user has changed it by then.
 * @type {(box: Box, label: string, make: (watch: import("../work/runner.js").Watch) => Promise<Content>) => void}
 */
export const fill = (box, label, make) => {
  const task = new Task(async (watch) => {
    const content = await make(watch);
    if (!watch.signal.aborted) put(box, content);
  });
  store.adjust(withArrival(box, { label, task }));
};

/** @param {Input} earlier */
export function returnToInput({ game, content }) {
  editors.input.replace(content);
  if (game !== store.state.game) location.hash = linkTo(game, "batch");
}

/** The user's word that the output is for the input that is there now. */
export function claimOutput() {
  store.adjust({ otherInputs: [{ ...presentInput(store.state), tie: "present" }] });
}

/** @param {GameInfo} game */
export function switchTo(game) {
  const { input, game: before } = store.state;
  if (game !== before) store.adjust({ game });
  // Replacing the text would drop one that is on its way, or that Redo holds.
  const isFree = !isArriving(store.state, "input") && !editors.input.can("redo");
  if (input === NO_CONTENT || (isUntouchedSample(input) && game !== before && isFree))
    editors.input.replace(sampleOf(game), editors.input.can("undo"));
}

addEventListener("beforeunload", (event) => {
  if (!store.state.hasOwnText) return;
  event.preventDefault();
  // Chrome asks only for this before version 119.
  event.returnValue = true;
});
