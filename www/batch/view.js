// Batch: judge input in, answers out, and the user's own output checked against them.
import { button, download, el, fill, messageOf, plural, row } from "../dom.js";
import { isSuperseded, Tasks } from "../tasks.js";
import { generatorControls } from "./generator.js";
import { caseWindow, noteList, reportOf } from "./lists.js";
import { contentOf, LARGEST_SHOWN, TextBox } from "./text-box.js";

/** @typedef {import("./text-box.js").Content} Content */

const PREVIEW_BYTES = 4000;

/**
 * Each game's text, kept while the user visits other views. It never goes into the address.
 * @type {Map<string, { input: Content, answers: Content, countLine: boolean | undefined, place: { first: number } }>}
 */
const kept = new Map();

/** @type {(noun: string, fileName: string, blobOf: () => Blob) => HTMLButtonElement[]} */
const takeAway = (noun, fileName, blobOf) => {
  const copy = button(`Copy ${noun}`, async () => {
    try {
      await navigator.clipboard.writeText(await blobOf().text());
      copy.dataset.result = "✓";
    } catch {
      copy.dataset.result = "was refused: download instead";
    }
    setTimeout(() => delete copy.dataset.result, 2500);
  });
  return [copy, button(`Download ${noun}`, () => download(fileName, blobOf()))];
};

/** @type {import("../main.js").View} */
export const showBatch = (root, game, _keys, signal) => {
  const sample = () => ({ ...contentOf(game.sample, "Sample"), isOffered: true });
  const state = kept.get(game.id) ?? {
    input: sample(),
    answers: contentOf(""),
    countLine: undefined,
    place: { first: 1 },
  };
  kept.set(game.id, state);
  const tasks = new Tasks("Working…", signal);
  const status = el("div", { role: "status", class: "stack" });
  const [answers, cases, report] = [
    el("div", { class: "stack" }),
    el("div"),
    el("div", { class: "stack", "aria-live": "polite" }),
  ];
  const batch = () => ({ game: game.id, input: state.input.blob, countLine: state.countLine });
  /**
   * The input's own notes, once it is solved.
   * @type {number | undefined}
   */
  let inputNotes;

  /** @type {(where: HTMLElement, retry?: () => void) => (error: unknown) => undefined} */
  const complainIn =
    (where, retry = solve) =>
    (error) => {
      if (isSuperseded(error)) return;
      const isCancelled = Object(error).code === "cancelled";
      fill(
        where,
        el("p", { class: isCancelled ? "" : "bad" }, messageOf(error)),
        isCancelled && row(button("Try again", retry)),
      );
    };

  /** @type {(blob: Blob, name: string) => Promise<Content>} */
  const opened = async (blob, name) => ({
    blob,
    name,
    text: blob.size > LARGEST_SHOWN ? undefined : await tasks.run("textOf", blob),
  });

  /** @type {(label: string, countLine: boolean | undefined) => HTMLElement} */
  const fix = (label, countLine) =>
    button(
      label,
      () => {
        state.countLine = countLine;
        input.textarea.focus();
        solve();
      },
      { class: countLine === undefined ? "" : "primary" },
    );

  /** @type {(error: import("../../pkg/index.js").InputError) => Promise<void>} */
  const showInputError = async ({ message, line, column }) => {
    const { parts, start } = await tasks.run("excerpt", state.input.blob, line, column);
    const locate = () => {
      input.textarea.focus();
      input.textarea.setSelectionRange(start, start + parts[1].length);
    };
    fill(
      status,
      // The package offers its option by name. Here that offer is a button.
      el("p", { class: "bad" }, message.replace(/ (If there is no count line|Say which with).*/, "")),
      el(
        "p",
        { class: "excerpt" },
        el("span", { class: "hint" }, `${line}`),
        parts[0],
        el("mark", {}, parts[1] || " "),
        parts[2],
      ),
      row(
        message.includes("countLine: false") && fix("There is no count line", false),
        message.includes("countLine: true") && fix("The first line is the count", true),
        state.input.text !== undefined && button("Show in the input", locate),
      ),
    );
  };

  /** @type {(message: string) => void} */
  const clear = (message) => {
    tasks.supersede();
    inputNotes = undefined;
    for (const stale of [answers, cases, report]) fill(stale);
    fill(status, el("p", { class: "hint" }, message));
  };

  const solve = async () => {
    const isEmpty = state.input.text?.trim() === "";
    clear(isEmpty ? "Paste, drop or open judge input, and its answers appear here." : "Solving…");
    if (isEmpty) return;
    try {
      const { output, cases: count, notes, ms } = await tasks.run("solve", batch());
      const start = await tasks.run("textOf", output.slice(0, PREVIEW_BYTES));
      const preview = output.size > PREVIEW_BYTES ? `${start.slice(0, start.lastIndexOf("\n"))}\n…` : start;
      const assumed =
        state.countLine === undefined ? "" : `, read ${state.countLine ? "with" : "without"} a count line`;
      fill(
        status,
        el("p", { class: "good" }, `${plural(count, "case")} answered in ${Math.max(1, Math.round(ms))} ms${assumed}.`),
        noteList(notes),
        assumed !== "" && row(fix("Undo that choice", undefined)),
      );
      fill(
        answers,
        el("pre", { tabindex: 0, role: "group", "aria-label": "Answers" }, preview),
        row(...takeAway("answers", `${game.id}.out`, () => output)),
      );
      if (count > 0)
        fill(
          cases,
          caseWindow(game, count, state.place, (from, size) =>
            tasks.run("window", batch(), from, size).catch(complainIn(cases)),
          ),
        );
      inputNotes = notes.length;
      check();
    } catch (error) {
      if (Object(error).line) await showInputError(Object(error)).catch(complainIn(status));
      else complainIn(status)(error);
    }
  };

  const check = async () => {
    const checked = state.answers;
    if (inputNotes === undefined || checked.blob.size === 0) return fill(report);
    const result = await tasks.run("check", batch(), checked.blob).catch(complainIn(report));
    if (result && checked === state.answers)
      fill(report, ...reportOf(game, { ...result, notes: result.notes.slice(inputNotes) }));
  };

  const input = new TextBox(
    "Judge input",
    "Paste or drop judge input here",
    (blob, name) => opened(blob, name).then((content) => input.set(content), complainIn(status)),
    () => {
      // The choice about the count line lasts through typing, but never into another input.
      Object.assign(state, { input: input.content, countLine: input.content.isTyped ? state.countLine : undefined });
      state.place.first = 1;
      solve();
    },
  );
  const own = new TextBox(
    "Your output",
    "Paste or drop your program's output to find its wrong cases",
    (blob, name) => opened(blob, name).then((content) => own.set(content), complainIn(report)),
    () => {
      state.answers = own.content;
      check();
    },
  );

  /** @type {(options: import("../../pkg/index.js").GenerateOptions, name: string) => Promise<void>} */
  const generate = async (options, name) => {
    clear("Generating…");
    try {
      input.set({ ...(await opened(await tasks.run("generate", game.id, options), name)), isOffered: true });
    } catch (error) {
      complainIn(status, () => generate(options, name))(error);
    }
  };

  /** @type {(...children: import("../dom.js").Child[]) => HTMLElement} */
  const card = (...children) => el("section", { class: "card stack" }, ...children);
  /** @type {(title: string) => HTMLElement} */
  const heading = (title) => el("div", { class: "heading" }, el("h2", {}, title));
  const makers = generatorControls(() => input.set(sample()), generate);
  fill(
    root,
    card(input.element, row(...takeAway("input", `${game.id}.in`, () => state.input.blob)), makers),
    card(heading("Answers"), status, tasks.element, answers),
    card(own.element, report),
    card(heading("Case by case"), cases),
  );
  input.show(state.input);
  own.show(state.answers);
  solve();
};
