// Play: the user against a perfect opponent.
import { parseValue, startMatch } from "../pkg/index.js";
import { keysOf, linkTo, record } from "./address.js";
import { button, choice, el, fill, grouped, messageOf, row, swatch } from "./dom.js";
import { caseFields, numberField } from "./fields.js";
import { lookOf } from "./games/index.js";

/** @typedef {import("../pkg/index.js").Match} Match */
/** @typedef {import("../pkg/index.js").Player} Player */
/** @typedef {{ before: Match, move: bigint, after: Match }} Turn */

const OFFERED_MOVES = 24;

/** @type {import("./main.js").View} */
export const showPlay = (root, game, keys) => {
  const look = lookOf(game);
  // The example starts the user on the side that can win it.
  const isExample = game.fields.every(({ name }) => !keys[name.toLowerCase()]) && !keys.moves;
  const usualSide = isExample ? startMatch(game.id, ...look.playExample).favourite : "first";
  /** @type {Player} */
  let side = keys.side === "first" || keys.side === "second" ? keys.side : usualSide;
  let values = look.playExample;
  /** @type {Match | undefined} */
  let start;
  /** @type {Turn[]} */
  let turns = [];

  const form = caseFields(game, keys, look.playExample, (isFirstEdit) => restart(isFirstEdit));
  const hint = el("input", { type: "checkbox", checked: keys.hint === "1", onchange: () => show(false) });
  const status = el("div", { role: "status", class: "stack" });
  const [board, offered, list] = [
    el("dl", { class: "board" }),
    el("div", { class: "row moves" }),
    el("div", { class: "stack" }),
  ];
  const moveField = numberField("Your move", "", "");
  const entry = el("form", { class: "toolbar" }, moveField.element, el("button", { class: "primary" }, "Play move"));
  const controls = el("div", { class: "stack" }, offered, entry);
  const now = () => turns.at(-1)?.after ?? start;

  /** @type {(move: bigint) => void} */
  const take = (move) => {
    const before = /** @type {Match} */ (now());
    turns.push({ after: before.play(move), before, move });
  };

  const reply = () => {
    const match = now();
    if (match && !match.winner && match.turn !== side) take(match.bestMove());
  };

  /** @type {(move: bigint) => void} */
  const play = (move) => {
    try {
      take(move);
    } catch (error) {
      return moveField.complain(messageOf(error));
    }
    const wasOffered = offered.contains(document.activeElement);
    moveField.input.value = "";
    reply();
    show(true);
    if (now()?.winner) undo.focus();
    else if (wasOffered) offered.querySelector("button")?.focus();
  };

  /** @type {(index: number) => void} */
  const takeBack = (index) => {
    turns = turns.slice(0, index);
    show(true);
    offered.querySelector("button")?.focus();
  };
  const lastOwnTurn = () => turns.findLastIndex(({ before }) => before.turn === side);
  const undo = button("Undo", () => takeBack(lastOwnTurn()));

  /** @type {(match: Match) => import("./dom.js").Child[]} */
  const describe = ({ winner, favourite }) => {
    const last = turns.at(-1);
    const answer =
      last && last.before.turn !== side ? `${game.players[last.before.turn]} took ${grouped(last.move)}. ` : "";
    const outlook = favourite === side ? "You can force a win from here." : "Every move loses against best play.";
    const headline = winner ? (winner === side ? "You win" : `${game.players[winner]} wins`) : "Your turn";
    const detail = winner
      ? `${answer}The game is over.`
      : `${answer}You are ${game.players[side]}. ${hint.checked ? outlook : ""}`;
    return [el("p", { class: "headline" }, swatch(winner ?? side), headline), el("p", {}, detail)];
  };

  const showMoveList = () => {
    const blunder = turns.findIndex(({ before, after }) => before.favourite === side && after.favourite !== side);
    const items = turns.map(({ before, move, after }, i) => {
      const changed = after.position.findIndex((value, field) => value !== before.position[field]);
      const who = before.turn === side ? "You" : game.players[before.turn];
      const result = el("span", { class: "hint" }, `(leaving ${grouped(after.position[changed])})`);
      return el(
        "li",
        {},
        `${who} took ${grouped(move)} `,
        result,
        i === blunder && el("p", { class: "bad" }, "This move threw away the win."),
      );
    });
    const retry = blunder >= 0 && row(button(`Go back to move ${blunder + 1}`, () => takeBack(blunder)));
    fill(list, items.length > 0 ? el("ol", {}, ...items) : el("p", { class: "hint" }, "No moves yet."), retry);
  };

  /** @type {(isStep: boolean | undefined) => void} */
  const show = (isStep) => {
    const match = now();
    moveField.complain("");
    undo.disabled = lastOwnTurn() < 0;
    controls.hidden = !match || match.winner !== null;
    fill(status, ...(match ? describe(match) : ["Correct the start to play."]));
    fill(
      board,
      ...(match?.position ?? []).map((value, i) =>
        el("div", {}, el("dt", {}, look.positionLabels[i]), el("dd", {}, grouped(value))),
      ),
    );
    const moves = (match?.moves(OFFERED_MOVES) ?? []).map(({ move, wins }) => {
      const marked = hint.checked && {
        class: wins ? "wins" : "loses",
        "aria-label": `${grouped(move)}, ${wins ? "winning" : "losing"}`,
      };
      return button(grouped(move), () => play(move), { ...marked });
    });
    const isSample = (match?.moves(2 * OFFERED_MOVES).length ?? 0) > moves.length;
    fill(offered, ...moves, isSample && el("span", { class: "hint" }, "or type any other move"));
    showMoveList();
    if (isStep === undefined || !match) return;
    const settings = {
      side: side === "first" ? undefined : side,
      hint: hint.checked ? "1" : undefined,
      moves: turns.map(({ move }) => move).join(),
    };
    record(linkTo(game, "play", { ...keysOf(game, values), ...settings }), isStep);
  };

  /** @type {(isStep: boolean | undefined, moves?: string[]) => void} */
  const restart = (isStep, moves = []) => {
    const typed = form.read();
    [start, turns] = [undefined, []];
    let problem = "";
    try {
      if (typed) [start, values] = [startMatch(game.id, ...typed), typed];
      for (const move of start ? moves : []) take(parseValue(move));
    } catch (error) {
      if (start) problem = `The link's move ${turns.length + 1} was left out, with those after it. ${messageOf(error)}`;
      else form.fields[0].complain(messageOf(error));
    }
    reply();
    show(isStep);
    if (problem) status.append(el("p", { class: "bad" }, problem));
  };

  entry.addEventListener("submit", (event) => {
    event.preventDefault();
    const move = moveField.read(1n);
    if (move) play(move);
  });
  const sides = choice("You play", game.players, side, (value) => {
    side = value === "second" ? "second" : "first";
    restart(true);
  });
  const options = [sides, el("label", { class: "check" }, hint, "Hint: mark winning moves")];
  fill(
    root,
    el(
      "section",
      { class: "card stack", "aria-label": "The start" },
      ...form.fields.map(({ element }) => element),
      ...options,
    ),
    el(
      "section",
      { class: "card stack", "aria-label": "The game" },
      status,
      board,
      controls,
      row(
        undo,
        button("Start again", () => restart(true)),
      ),
    ),
    el("section", { class: "card stack" }, el("h2", {}, "Moves"), list),
  );
  restart(undefined, keys.moves?.split(",").filter(Boolean));
};
