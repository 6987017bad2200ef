// Batch's state. There is one for all the games, so the text goes along, and none of it is in the address.
import { games } from "../../pkg/index.js";
import { Store } from "../store.js";
import { Task } from "../work/task.js";
import { isUntouchedSample, isUsersOwn, NO_CONTENT, sampleOf } from "./content.js";
import { Editor } from "./editor.js";

/** @typedef {import("./content.js").Content} Content */
/** @typedef {"input" | "output"} Box */

/**
 * Text on its way into an editor.
 * @typedef {{ label: string, task: Task<void> }} Arrival
 */

/**
 * @typedef {object} State
 * @property {import("../../pkg/index.js").GameInfo} game
 * @property {Content} input
 * @property {Content} output
 * @property {Box} lastEdited
 * @property {Partial<Record<Box, Arrival>>} arriving
 * @property {{ countLine: boolean, source: import("./content.js").Source }} [choice]
 *   It lasts through edits, but never into another input, whose count would become a case.
 * @property {boolean} isStrict
 * @property {string} seedText
 * @property {string} casesText
 * @property {boolean} isListOpen
 * @property {string} firstCaseText
 */

/** @type {Store<State>} */
export const store = new Store(
  /** @type {State} */ ({
    game: games[0],
    input: NO_CONTENT,
    output: NO_CONTENT,
    lastEdited: "input",
    arriving: {},
    isStrict: false,
    seedText: "1",
    casesText: "",
    isListOpen: false,
    firstCaseText: "1",
  }),
);

/** @type {(box: Box, arrival?: Arrival) => Partial<State>} */
const withArrival = (box, arrival) => {
  store.state.arriving[box]?.task.cancel();
  return { arriving: { ...store.state.arriving, [box]: arrival } };
};

/** @type {(box: Box) => (content: Content) => void} */
const onChangeOf = (box) => (content) => {
  const isAnotherInput = box === "input" && content.source !== store.state.input.source;
  store.adjust({ [box]: content, lastEdited: box, ...withArrival(box), ...(isAnotherInput && { firstCaseText: "1" }) });
};

export const editors = {
  input: new Editor("Judge input", "Paste or drop judge input", onChangeOf("input")),
  output: new Editor("Your output", "Paste or drop your answers", onChangeOf("output")),
};

/**
 * Replaces an editor's text once the new text is ready, unless the user has changed it by then.
 * @type {(box: Box, label: string, make: (watch: import("../work/runner.js").Watch) => Promise<Content>) => void}
 */
export const fill = (box, label, make) => {
  const task = new Task(async (watch) => {
    const content = await make(watch);
    if (!watch.signal.aborted) editors[box].replace(content);
  });
  store.adjust(withArrival(box, { label, task }));
};

/** @type {(game: State["game"]) => Store<State>} */
export const open = (game) => {
  const { input, arriving, game: before } = store.state;
  if (game !== before) store.adjust({ game });
  // Replacing the text would drop one that is on its way, or that Redo holds.
  const isFree = arriving.input?.task.status !== "working" && !editors.input.can("redo");
  if (input === NO_CONTENT || (game !== before && isUntouchedSample(input) && isFree))
    editors.input.replace(sampleOf(game), editors.input.can("undo"));
  return store;
};

export const keysOf = () => ({});

/** @type {(state: State) => import("../../pkg/index.js").ReadOptions} */
export const optionsOf = ({ choice, input, isStrict }) => ({
  countLine: choice?.source === input.source ? choice.countLine : undefined,
  strict: isStrict,
});

addEventListener("beforeunload", (event) => {
  if (![store.state.input, store.state.output].some(isUsersOwn)) return;
  event.preventDefault();
  // Chrome asks only for this before version 119.
  event.returnValue = true;
});
