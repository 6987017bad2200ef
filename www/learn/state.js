// Learn's state, its link, and the changes that it goes through.
import { LESSONS } from "../games/lessons/index.js";
import { Store } from "../store.js";

/** @typedef {import("../games/lessons/index.js").Line} Line */
/** @typedef {import("../games/lessons/index.js").Answer} Answer */
/** @typedef {import("../address.js").Keys} Keys */

/**
 * The learner's work on one line.
 * @typedef {object} Work
 * @property {Line} line
 * @property {number[]} filled The positions whose answers are shown, in order.
 * @property {number} chosen
 * @property {{ number: number, guess: Answer, isRight: boolean }} [tried] The latest answer.
 */

/**
 * @typedef {object} State
 * @property {import("../../pkg/index.js").GameInfo} game
 * @property {import("../games/lessons/index.js").Lesson} lesson
 * @property {Work[]} works
 * @property {boolean} isRevealed Whether the pattern has been asked for.
 */

/** @type {(line: Line) => number[]} */
export const numbersOf = ({ last }) => Array.from({ length: last }, (_, i) => i + 1);

/** @type {Map<Line, import("../games/lessons/index.js").Position[]>} */
const known = new Map();

/** @type {(line: Line, number: number) => import("../games/lessons/index.js").Position} */
export const positionOf = (line, number) => {
  const positions = known.get(line) ?? [];
  known.set(line, positions);
  positions[number] ??= line.positionAt(number);
  return positions[number];
};

/**
 * The work with these positions filled in, and the next blank one chosen.
 * @type {(line: Line, filled: number[], from?: number) => Work}
 */
export const workOf = (line, filled, from = 1) => {
  const blanks = numbersOf(line).filter((number) => !filled.includes(number));
  return { line, filled, chosen: blanks.find((number) => number >= from) ?? blanks[0] ?? from };
};

/** @type {(work: Work, number: number) => Work} */
export const withChoice = ({ line, filled }, number) => ({
  line,
  filled,
  chosen: Math.min(Math.max(number, 1), line.last),
});

/**
 * Only a right answer fills a position in, so that what the learner builds on is true.
 * @type {(work: Work, guess: Answer) => Work}
 */
export const withGuess = (work, guess) => {
  const { line, filled, chosen } = work;
  const tried = { number: chosen, guess, isRight: guess === positionOf(line, chosen).answer };
  if (!tried.isRight) return { ...work, tried };
  const more = numbersOf(line).filter((number) => number === chosen || filled.includes(number));
  return { ...workOf(line, more, chosen), tried };
};

/**
 * Where the chosen position's moves lead, grouped by what the learner knows of each end.
 * @type {(work: Work) => { label: string, ends: number[] }[]}
 */
export const endsOf = ({ line, filled, chosen }) => {
  const blank = "Still blank";
  /** @type {(number: number) => string} */
  const labelOf = (number) => {
    if (number === 0) return line.atZero;
    return filled.includes(number) ? positionOf(line, number).answer.label : blank;
  };
  const ends = positionOf(line, chosen).moves.map(({ to }) => to);
  return [...new Set([line.atZero, ...line.answers.map(({ label }) => label), blank])]
    .map((label) => ({ label, ends: ends.filter((end) => labelOf(end) === label).reverse() }))
    .filter(({ ends }) => ends.length > 0);
};

/** @type {(line: Line, text?: string) => number[]} */
const readRuns = (line, text = "") => {
  const runs = text.split(",").map((run) => run.split("-").map(Number));
  return numbersOf(line).filter((number) => runs.some(([from, to = from]) => number >= from && number <= to));
};

/** @type {(numbers: number[]) => string} */
const writeRuns = (numbers) => {
  const [froms, tos] = [-1, 1].map((side) => numbers.filter((number) => !numbers.includes(number + side)));
  return froms.map((from, i) => (from === tos[i] ? from : `${from}-${tos[i]}`)).join();
};

/** @type {(game: State["game"], keys: Keys, left?: Keys) => Store<State>} */
export const open = (game, keys, left = keys) => {
  const lesson = LESSONS[game.id];
  const texts = keys.filled?.split("/");
  const works = lesson.lines.map((line, i) => workOf(line, readRuns(line, texts?.[i])));
  return new Store({ game, lesson, works, isRevealed: left.pattern === "1" });
};

/** @type {(state: State) => Keys} */
export const keysOf = ({ works, isRevealed }) => ({
  filled: works
    .map(({ filled }) => writeRuns(filled))
    .join("/")
    .replace(/\/+$/, ""),
  pattern: isRevealed ? "1" : undefined,
});
