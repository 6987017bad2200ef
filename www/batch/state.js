// Batch's state. There is one for all the games, so the text goes along.
import { games } from "../../pkg/index.js";
import { Store } from "../store.js";
import { Task } from "../work/task.js";
import { isEmpty, isThePages, isUntouchedSample, NO_CONTENT, openingOf, sampleOf } from "./content.js";

/** @typedef {import("../../pkg/index.js").GameInfo} GameInfo */
/** @typedef {import("./content.js").Content} Content */
/** @typedef {"input" | "output"} Box */
/** @typedef {import("./content.js").Source} Source */
/** @typedef {{ label: string, task: Task<void>, source?: Source }} Arrival Text on its way into a box. */
/** @typedef {import("./jobs.js").Reading} Reading */
/** @typedef {{ game: GameInfo, content: Content, reading: Reading }} Input */

/**
 * @typedef {object} State
 * @property {GameInfo} game
 * @property {Content} input
 * @property {Content} output
 * @property {Box} lastEdited
 * @property {Partial<Record<Box, Arrival>>} arriving
 * @property {{ countLine: boolean, opening: object }} [countChoice]
 *   It lasts while the text's start does. In another input, a count would become a case.
 * @property {Partial<Record<GameInfo["id"], string[]>>} columnChoices
 *   A name for each field, or "". It is used for any header that has those names, and does not name the fields.
 * @property {boolean} hasOwnText Whether an editor holds any, if only in its undo history.
 * @property {boolean} [canRedoInput]
 * @property {Input[]} earlier The inputs of this visit, newest first. Undo holds their texts anyway.
 * @property {Map<Source, Input | undefined>} pastedUnder The input that was there when each output came.
 * @property {[Content, Source]} [claim] An input, and the output that the user says is for it.
 * @property {Input} [copiedCase]
 * @property {boolean} isResumed Whether this visit may go on from another, in which a case may have been copied.
 * @property {boolean} isWrongListOpen
 * @property {boolean} isStrict
 * @property {string} seedText
 * @property {string} casesText
 * @property {boolean} isListOpen
 * @property {string} firstCaseText
 */

/** @returns {boolean} Whether the page has come by a reload, or by Back from another site. */
const wasLoadedBefore = () =>
  performance.getEntriesByType("navigation").some((entry) => "type" in entry && entry.type !== "navigate");

/** @type {Store<State>} */
export const store = new Store(
  /** @type {State} */ ({
    game: games[0],
    input: NO_CONTENT,
    output: NO_CONTENT,
    lastEdited: "input",
    arriving: {},
    columnChoices: {},
    isResumed: wasLoadedBefore(),
    hasOwnText: false,
    earlier: [],
    pastedUnder: new Map(),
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

/** @type {(state: State) => Reading} */
export const readingOf = ({ game, input, countChoice, columnChoices, isStrict }) => ({
  game: game.id,
  options: {
    countLine: countChoice?.opening === openingOf(input) ? countChoice.countLine : undefined,
    strict: isStrict,
  },
  chosen: columnChoices[game.id],
});

/** @type {(state: State) => Input} */
const presentInput = (state) => ({
  game: state.game,
  content: state.input,
  reading: readingOf({ ...state, isStrict: false }),
});

/** @type {(game: GameInfo, content: Content) => Input} */
export const plainInput = (game, content) => ({ game, content, reading: { game: game.id, options: {} } });

/** @type {(box: Box, arrival?: Arrival) => Partial<State>} */
export const withArrival = (box, arrival) => {
  store.state.arriving[box]?.task.cancel();
  return { arriving: { ...store.state.arriving, [box]: arrival } };
};

/** @type {(state: State, input: Content) => Partial<State>} */
const withInput = (state, input) => {
  const isSameText = input.source === state.input.source;
  if (isSameText && state.input.isEdited) return { input };
  const earlier = [presentInput(state), ...state.earlier.filter(({ content }) => content !== state.input)];
  return { input, earlier, ...(!isSameText && { firstCaseText: "1" }) };
};

/** @type {(state: State, output: Content) => Partial<State>} */
const withOutput = (state, output) => {
  const under = isArriving(state, "input") ? undefined : presentInput(state);
  return { output, pastedUnder: new Map([[output.source, under], ...state.pastedUnder]) };
};

/**
 * The page's text that is already there is not put again, which would add a step of undo.
 * `canRedo` comes with a change that the editor has already made.
 * @type {(box: Box, content: Content, canRedo?: boolean) => void}
 */
export const put = (box, content, canRedo) => {
  const { state } = store;
  const isSame = [state[box], content].every(isThePages) && state[box].source.stem === content.source.stem;
  if (isSame && canRedo === undefined) return store.adjust(withArrival(box));
  store.adjust({
    ...(box === "input" ? { ...withInput(state, content), canRedoInput: canRedo } : withOutput(state, content)),
    ...withArrival(box),
    lastEdited: box,
    hasOwnText: state.hasOwnText || !(isEmpty(content) || isThePages(content)),
  });
};

/**
 * Replaces a box's text once the new text is ready, unless the user has changed it by then.
 * @type {(box: Box, label: string, make: (watch: import("../work/watch.js").Watch) => Promise<Content>, source?: Source) => void}
 */
export const fill = (box, label, make, source) => {
  const task = new Task(async (watch) => {
    const content = await make(watch);
    if (!watch.signal.aborted) put(box, content);
  });
  store.adjust(withArrival(box, { label, task, source }));
};

/** @param {GameInfo} game */
export function switchTo(game) {
  const { input, canRedoInput, game: before } = store.state;
  if (game !== before) store.adjust({ game });
  // Replacing the text would drop one that is on its way, or that Redo holds.
  const isFree = !isArriving(store.state, "input") && !canRedoInput;
  if (input === NO_CONTENT || (isUntouchedSample(input) && game !== before && isFree)) put("input", sampleOf(game));
}
