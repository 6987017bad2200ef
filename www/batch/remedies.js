// What the buttons of the three steps do.
import { download } from "../parts/controls.js";
import { fill, store } from "./state.js";
import { inTurns, withoutLines } from "./text.js";
import { anyVerdict } from "./verdicts.js";
import { generate } from "./work.js";

/** @typedef {import("./state.js").State["game"]} GameInfo */

/** These come to under 3 KB in every game, which any online IDE takes. */
export const TEST_CASES = 250;

/** A report names no more than this. */
const STRAY_LINES_LISTED = 20;

/** @returns {HTMLElement | null} */
export const testButton = () => document.querySelector(".steps .main-action button");

/** @type {(game: GameInfo) => Promise<Blob>} */
export const makeTest = (game) => {
  const seed = store.state.testsMade + 1;
  store.adjust({ testsMade: seed });
  return generate(game, { kind: "edge", seed, cases: TEST_CASES }, { kind: "test", name: `Test ${seed}` });
};

/** The steps start again from the first, whose button says whether the copy worked. */
export function copyAnotherTest() {
  testButton()?.focus();
  testButton()?.click();
}

/** @type {(game: GameInfo) => Promise<void>} */
export const downloadLargest = async (game) =>
  download(`${game.id}-largest.in`, await generate(game, { kind: "max", seed: 1 }, { name: "Largest, seed 1" }));

/** @type {(game: GameInfo, output: import("./content.js").Content, listed: number[]) => void} */
export const removeStrayLines = (game, { document, source }, listed) => {
  const [verdict, lastListed] = [anyVerdict(game), listed[STRAY_LINES_LISTED - 1] ?? Infinity];
  /** @type {(text: string, line: number) => boolean} */
  const isStray = (text, line) =>
    line <= lastListed ? listed.includes(line) : text !== "" && text.search(verdict) < 0;
  fill("output", "Removing the lines…", async ({ signal }) => ({
    document: await inTurns(withoutLines(document, isStray), signal),
    source,
    isEdited: true,
  }));
};
