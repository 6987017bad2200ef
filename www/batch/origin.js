// Whether an output belongs to an earlier input. That is said only on facts, never on how well it fits.
import { isEmpty } from "./content.js";

/** @typedef {import("./state.js").Input} Input */
/** @typedef {import("./jobs.js").Report} Report */

/** With fewer cases, an output could be right for an input by chance. */
const TELLING_CASES = 20;

/** @type {WeakMap<Input, number>} So that a large input is not read again for every output. */
const caseCounts = new WeakMap();

/**
 * @param {import("./state.js").State} state
 * @param {Report} report On the present input.
 * @param {(input: Input) => Promise<Report | undefined>} reportOn Gives nothing for the present text, or an unreadable one.
 * @returns {Promise<Input | undefined>}
 */
export async function earlierInputOf({ game, input, output, earlier, pastedUnder, claim }, report, reportOn) {
  const { answers, cases, linedUp, mistaken, extra } = report;
  const isClaimed = claim?.[0] === input && claim[1] === output.source;
  if (report.ok || answers === 0 || isClaimed) return undefined;

  const isRightSoFar = linedUp && mistaken + extra === 0;
  for (const other of answers < TELLING_CASES || isRightSoFar ? [] : earlier) {
    if ((caseCounts.get(other) ?? answers) !== answers) continue;
    const then = await reportOn(other);
    if (then) caseCounts.set(other, then.cases);
    if (then?.ok) return other;
  }

  const under = pastedUnder.get(output.source);
  const then = under?.game === game && !isEmpty(under.content) && (await reportOn(under));
  // An output may be pasted ahead of its own input. Then it has an answer for each case of that one alone.
  return then && (answers !== cases || answers === then.cases) ? under : undefined;
}
