// How well an output fits an input, and whether another input fits it so well that the user must be asked.

/**
 * @typedef {object} Fit
 * @property {number} mistakes
 * @property {number} evidence That the answers depend on this input's winners at all.
 * @property {"short" | "whole" | "long"} length Of the output, for this input.
 */

/**
 * What is known of another input, besides its fit.
 * @typedef {"pasted-under" | "sample" | "earlier" | "unseen-test"} Tie
 */

/** An early stop, or answers that are left out in one place, weigh as much as this many wrong answers. */
const GAP_MISTAKES = 3;

/** Chance gives so much more evidence about once in 600 times. */
const TELLING_EVIDENCE = 5;

/** With fewer answers, an output may fit an input by chance. */
export const TELLING_ANSWERS = 20;

/**
 * The fewest places at which two lists differ, if the shorter may have lost one run of items.
 * @type {(shorter: Uint8Array, longer: Uint8Array) => number}
 */
const differences = (shorter, longer) => {
  const gap = longer.length - shorter.length;
  let inOrder = 0;
  let shifted = 0;
  // The most that is gained by taking the items up to some place in order, and only the rest as shifted.
  let gain = 0;
  for (let at = 0; at < shorter.length; at++) {
    if (shorter[at] !== longer[at]) inOrder++;
    if (shorter[at] !== longer[at + gap]) shifted++;
    gain = Math.max(gain, shifted - inOrder);
  }
  return Math.min(inOrder, shifted - gain + GAP_MISTAKES);
};

/** @type {(counts: number[]) => number} The logarithm of how many lists have those counts of each kind, roughly. */
const disorder = (counts) => {
  const total = counts.reduce((sum, count) => sum + count, 0);
  return counts.reduce((sum, count) => (count > 0 ? sum + count * Math.log(total / count) : sum), 0);
};

/**
 * The logarithm of a likelihood ratio, as in a G-test. A solution may be wrong in a third of all cases and still be
 * known by it, since a bug mostly errs towards one player.
 * @type {(given: Uint8Array, right: Uint8Array) => number}
 */
const evidenceOf = (given, right) => {
  const whenSecondWins = [0, 0];
  const whenFirstWins = [0, 0];
  for (let at = 0; at < Math.min(given.length, right.length); at++)
    (right[at] ? whenFirstWins : whenSecondWins)[given[at]]++;
  const inAll = whenSecondWins.map((count, winner) => count + whenFirstWins[winner]);
  return disorder(inAll) - disorder(whenSecondWins) - disorder(whenFirstWins);
};

/**
 * `answers` is the package's count. Those that `given` lacks, being misspelt, are mistakes on any input.
 * @type {(given: Uint8Array, answers: number, right: Uint8Array) => Fit}
 */
export const fitOf = (given, answers, right) => {
  const extra = Math.max(answers - right.length, 0);
  const unread = Math.max(answers - given.length, 0);
  const differing = given.length > right.length ? differences(right, given) : differences(given, right);
  const length = answers < right.length ? "short" : extra > 0 ? "long" : "whole";
  return { mistakes: differing + extra + unread, evidence: evidenceOf(given, right), length };
};

/** @type {(fit: Fit, rival: Fit) => number} An early stop tells two inputs apart only if it is one for just one. */
const weightOf = (fit, rival) => fit.mistakes + (fit.length === "short" && rival.length !== "short" ? GAP_MISTAKES : 0);

/** @type {(fit: Fit, rival: Fit) => boolean} */
const isFarLikelier = (fit, rival) => fit.evidence >= rival.evidence + TELLING_EVIDENCE;

/**
 * Whether the output may be the other input's, and not the present one's.
 * @param {Fit} present
 * @param {Fit} other
 * @param {Tie} tie
 * @param {boolean} isTelling Whether a good fit is more than chance, or worth a question even so.
 * @returns {boolean}
 */
export function isSuspect(present, other, tie, isTelling) {
  const here = weightOf(present, other);
  const there = weightOf(other, present);
  const isWholeHere = present.length === "whole";
  const isWholeThere = other.length === "whole";

  // The output's length, or the order in which the texts came, speaks for the other input. The answers may outweigh it.
  const isPointedAt =
    tie === "pasted-under" ? isWholeThere || !isWholeHere : tie !== "unseen-test" && isWholeThere && !isWholeHere;
  if (isPointedAt) return 2 * here + GAP_MISTAKES > there && !isFarLikelier(present, other);

  if (!isTelling) return tie === "sample" && isWholeThere && there === 0 && here > 0;
  if (other.length !== "long" && 2 * here > there && isFarLikelier(other, present)) return true;
  return 2 * there <= here && (here > 0 || present.length === "short");
}

/** @type {(fit: Fit) => number} By which the likeliest of several inputs is chosen. */
export const likelihoodOf = ({ evidence, length }) => evidence + (length === "whole" ? TELLING_EVIDENCE : 0);
