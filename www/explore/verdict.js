// The verdict on one case: its reason, in words and as a picture, and the code that gives it.
import { startMatch } from "../../pkg/index.js";
import { html, nothing } from "../../pkg/page/lit.js";
import { keysOfCase, linkTo } from "../address.js";
import { lookOf } from "../games/index.js";
import { bars } from "../parts/bars.js";
import { copyButton } from "../parts/controls.js";
import { headline, typeset } from "../parts/text.js";

/** @typedef {import("../../pkg/index.js").GameInfo} GameInfo */
/** @typedef {{ game: GameInfo, values: bigint[], explanation: import("../../pkg/index.js").Explanation }} Verdict */
/** @typedef {import("../work/task.js").Task<Verdict>} Task */

/** The package is not on npm, and this page cannot know where its repository is. */
const INSTALL = "npm install git+file:///path/to/prime-games";

/** @type {(game: GameInfo, values: bigint[]) => boolean} */
const isPlayable = (game, values) => {
  try {
    return startMatch(game.id, ...values).winner === null;
  } catch {
    return false;
  }
};

/** @type {(task: Task | undefined) => unknown} */
export const verdictHeadline = (task) => {
  if (task?.error?.code === "undecided") return headline("undecided", "Too close to call");
  if (!task?.value) return nothing;
  const { game, explanation } = task.value;
  return headline(explanation.winner, `${game.players[explanation.winner]} wins`);
};

/** @type {(verdict: Verdict) => unknown} */
const reasonOf = ({ game, values, explanation }) => {
  const { verdict, winner, reason } = explanation;
  const picture = lookOf(game).reasonBars(values, explanation);
  return html`
    ${picture.length > 0 ? bars(picture) : nothing}
    <p>${typeset(reason)}</p>
    ${verdict === game.players[winner] ? nothing : html`<p class="hint">The judge's answer is “${verdict}”.</p>`}
    ${isPlayable(game, values) ? html`<a href=${linkTo(game, "play", keysOfCase(game, values))}>Play this case</a>` : nothing}`;
};

/** @type {(task: Task | undefined) => unknown} */
export const verdictBody = (task) => {
  if (!task) return html`<p>Correct the value to see who wins.</p>`;
  if (task.value) return reasonOf(task.value);
  if (task.error) return html`<p>${typeset(task.error.message)}</p>`;
  return task.status === "cancelled" ? html`<p>Cancelled.</p>` : html`<div class="hint">Working it out…</div>`;
};

/** @type {(game: GameInfo, values: bigint[]) => unknown} */
export const codePanel = (game, values) => {
  const { winnerFunction } = lookOf(game);
  const list = values.map((value) => (value > Number.MAX_SAFE_INTEGER ? `${value}n` : value)).join(", ");
  const call = winnerFunction ? `${winnerFunction}(${list})` : `explain("${game.id}", ${list}).verdict`;
  const code = `import { ${winnerFunction ?? "explain"} } from "prime-games";\n${call};`;
  return html`
    <details class="code">
      <summary>Use it in code</summary>
      <p class="hint">Install it from your clone of the project:</p>
      <pre>${INSTALL}</pre>
      ${copyButton("Copy the command", () => new Blob([INSTALL]))}
      <pre>${code}</pre>
      ${copyButton("Copy the code", () => new Blob([code]))}
    </details>`;
};
