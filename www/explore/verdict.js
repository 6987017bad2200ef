// The verdict on one case: its reason, in words and as a picture, and the code that gives it.
import { internals, startMatch } from "../../pkg/index.js";
import { html, nothing } from "../../pkg/page/lit.js";
import { keysOfCase, linkTo } from "../address.js";
import { attempt } from "../attempt.js";
import { lookOf } from "../games/index.js";
import { bars } from "../parts/bars.js";
import { copyButton } from "../parts/controls.js";
import { closeCallNote, countButton, tryAgainButton } from "../parts/progress.js";
import { headline, typeset } from "../parts/text.js";

/** @typedef {import("../../pkg/index.js").GameInfo} GameInfo */
/** @typedef {{ game: GameInfo, values: bigint[], explanation: import("../../pkg/index.js").Explanation }} Verdict */
/** @typedef {import("../work/task.js").Task<Verdict>} Task */

/** The package is not on npm, and this page cannot know where its repository is. */
const INSTALL = "npm install git+file:///path/to/prime-games";

/** @type {(task: Task | undefined) => unknown} */
export const verdictHeadline = (task) => {
  if (task?.need) return headline("undecided", "Too close to call");
  if (task?.canRetry) return headline("undecided", "Not worked out");
  if (!task?.value) return nothing;
  const { game, explanation } = task.value;
  return headline(explanation.winner, `${game.players[explanation.winner]} wins`);
};

/** @type {(verdict: Verdict) => string | undefined} */
export const judgeNote = ({ game, explanation: { verdict, winner } }) =>
  verdict === game.players[winner] ? undefined : `The judge's answer is “${verdict}”.`;

/** @type {(verdict: Verdict) => unknown} */
const reasonOf = (verdict) => {
  const { game, values, explanation } = verdict;
  const note = judgeNote(verdict);
  const { reasonBars, startNote } = lookOf(game);
  const start = attempt(() => startMatch(game.id, ...values)).value;
  const picture = reasonBars(values, explanation);
  return html`
    ${picture.length > 0 ? bars(picture) : nothing}
    <p>${start && startNote?.(values, start)} ${typeset(explanation.reason)}</p>
    ${note ? html`<p class="hint">${note}</p>` : nothing}
    ${start && !start.winner ? html`<a class="no-print" href=${linkTo(game, "play", keysOfCase(game, values))}>Play this case</a>` : nothing}`;
};

/** @type {(task: Task | undefined, offersRetry: boolean) => unknown} */
export const verdictBody = (task, offersRetry) => {
  if (!task) return html`<p>Correct the value to see who wins.</p>`;
  if (task.value) return reasonOf(task.value);
  if (task.need) return html`${closeCallNote(task.need)} <span class="count">${countButton(task.need)}</span>`;
  if (task.status === "working") return html`<div class="hint">Working it out…</div>`;
  return html`
    <p>${task.error ? typeset(task.error.message) : "Cancelled."}</p>
    ${task.canRetry && offersRetry ? html`<span>${tryAgainButton([task])}</span>` : nothing}`;
};

/** @type {(game: GameInfo, values: bigint[]) => unknown} */
const callOf = (game, values) => {
  const { winnerFunction, boundary } = lookOf(game);
  const list = values.map((value) => (value > Number.MAX_SAFE_INTEGER ? `${value}n` : value)).join(", ");
  // Above the default limit, only the async entry answers a close call.
  const isAsync = boundary && values[0] > internals.limits.defaultCountLimit;
  const entry = isAsync ? "/async" : "";
  const wait = isAsync ? "await " : "";
  const code = `import { ${winnerFunction} } from "prime-games${entry}";\nconsole.log(${wait}${winnerFunction}(${list}));`;
  return html`<p class="hint">Save this as verdict.mjs, and run it with Node:</p><pre translate="no">${code}</pre>${copyButton("Copy the code", () => new Blob([code]))}`;
};

/** @type {(game: GameInfo, values: bigint[] | undefined) => unknown} */
export const codePanel = (game, values) => html`
  <details>
    <summary>Use it in code</summary>
    <p class="hint">Install it from your clone of the project:</p>
    <pre translate="no">${INSTALL}</pre>
    ${copyButton("Copy the command", () => new Blob([INSTALL]))}
    ${values ? callOf(game, values) : html`<p>Correct the value to get the code for it.</p>`}
  </details>`;
