// CodeMirror as a text box for any size of text. Its shadow root lets it add styles under the page's security policy.
import * as cm from "../../pkg/page/codemirror.js";
import { isUntouchedSample } from "./content.js";
import { contentAndFault, contentField, placeOf, setContent, setFault } from "./editor-state.js";
import { buildDocument, inTurns, LINE_END } from "./text.js";

/** @typedef {import("./content.js").Content} Content */
/** @typedef {import("./editor-state.js").Place} Place */

/** A longer paste is read in slices, a frame later, because the browser is slow to hand it over. */
const LONGEST_PLAIN_PASTE = 100_000;
const FRAME_MS = 20;

const theme = cm.EditorView.theme({
  "&": { height: "100%" },
  "&.cm-focused": { outline: "none" },
  ".cm-scroller": { fontFamily: "var(--mono)", lineHeight: "1.5" },
  ".cm-content.cm-content": { caretColor: "var(--ink)" },
  ".cm-gutters.cm-gutters": { border: "0", background: "var(--paper)", color: "var(--muted)" },
  ".cm-placeholder": { color: "var(--muted)", fontFamily: "var(--sans)" },
  ".cm-specialChar.cm-specialChar": { color: "var(--bad)" },
  ".faulty": { background: "var(--marked)" },
  mark: { borderBottom: "2px solid var(--bad)", background: "none", color: "inherit", fontWeight: "700" },
});

export class Editor {
  element = Object.assign(document.createElement("div"), { className: "editor" });
  #view;
  /** @type {Generator<void, void> | undefined} */
  #pasting;
  /** @type {Place | undefined} */
  #fault;
  /** @type {unknown} */
  #markedError;

  /**
   * @param {string} label
   * @param {string} placeholder
   * @param {(content: Content) => void} onChange
   */
  constructor(label, placeholder, onChange) {
    const root = this.element.attachShadow({ mode: "open" });
    const extensions = [
      contentAndFault,
      theme,
      cm.history(),
      cm.keymap.of([...cm.standardKeymap, ...cm.historyKeymap]),
      cm.lineNumbers(),
      cm.highlightSpecialChars({ addSpecialChars: /\u00a0/ }),
      cm.placeholder(placeholder),
      cm.EditorView.contentAttributes.of({ "aria-label": label, tabindex: "0" }),
      cm.EditorView.clipboardInputFilter.of((text) => text.replace(LINE_END, "\n")),
      cm.EditorView.domEventHandlers({
        paste: ({ clipboardData }) => this.#paste(clipboardData?.getData("text/plain") ?? ""),
        // A phone's keyboard pastes by typing the whole text, which would take the browser minutes.
        beforeinput: ({ inputType, data }) =>
          inputType === "insertText" && /.[\r\n]/s.test(data ?? "") && this.#paste(`${data}`),
      }),
      cm.EditorView.updateListener.of(({ state, startState }) => {
        if (state.field(contentField) !== startState.field(contentField)) onChange(this.content);
      }),
    ];
    this.#view = new cm.EditorView({ parent: root, root, extensions });
    for (const type of ["keydown", "pointerdown", "paste", "beforeinput"])
      this.element.addEventListener(type, () => this.#finishPasting(), { capture: true });
    this.#selectSampleOnEntry();
    this.#keepScrollPosition();
  }

  /** So that a first paste replaces the sample. A second click places the caret. */
  #selectSampleOnEntry() {
    let wasInside = false;
    this.element.addEventListener("pointerdown", () => {
      wasInside = this.#view.hasFocus;
    });
    this.element.addEventListener("click", () => {
      const { doc, selection } = this.#view.state;
      if (!wasInside && selection.main.empty && isUntouchedSample(this.content))
        this.#view.dispatch({ selection: { anchor: 0, head: doc.length } });
    });
  }

  /** An element forgets how far it was scrolled when it leaves the page, as it does for another view. */
  #keepScrollPosition() {
    let [snapshot, wasShown] = [this.#view.scrollSnapshot(), true];
    this.#view.scrollDOM.addEventListener("scroll", () => {
      if (wasShown && this.element.isConnected) snapshot = this.#view.scrollSnapshot();
    });
    new ResizeObserver(() => {
      if (this.element.isConnected && !wasShown) this.#view.dispatch({ effects: snapshot });
      wasShown = this.element.isConnected;
    }).observe(this.element);
  }

  /**
   * @param {string} text
   * @returns {true} To tell the editor that the event is handled.
   */
  #paste(text) {
    // The browser reports a new selection late, and the text must go where the caret is now.
    document.dispatchEvent(new Event("selectionchange"));
    const steps = this.#insert(text);
    this.#pasting = steps;
    if (text.length > LONGEST_PLAIN_PASTE) setTimeout(() => inTurns(steps), FRAME_MS);
    else this.#finishPasting();
    return true;
  }

  /**
   * @param {string} text
   * @returns {Generator<void, void>}
   */
  *#insert(text) {
    const inserted = yield* buildDocument(text);
    if (inserted.length === 0) return;
    this.#view.dispatch(this.#view.state.replaceSelection(inserted), {
      userEvent: "input.paste",
      annotations: cm.isolateHistory.of("full"),
      scrollIntoView: true,
    });
  }

  /** Whatever the user does next must come after a paste, even one that is still being read. */
  #finishPasting() {
    for (const _ of this.#pasting ?? []);
  }

  /** @returns {Content} */
  get content() {
    return this.#view.state.field(contentField);
  }

  /**
   * One step of the undo history.
   * @param {Content} content
   * @param {boolean} [isUndoable]
   */
  replace(content, isUndoable = true) {
    this.#finishPasting();
    const { state } = this.#view;
    this.#view.dispatch({
      changes: { from: 0, to: state.doc.length, insert: content.document },
      selection: { anchor: 0, head: isUntouchedSample(content) ? content.document.length : 0 },
      effects: [setContent.of(content), cm.EditorView.scrollIntoView(0)],
      annotations: isUndoable ? cm.isolateHistory.of("full") : cm.Transaction.addToHistory.of(false),
    });
  }

  clear() {
    this.replace({ document: cm.Text.empty, source: { kind: "own" } });
    this.#view.focus();
  }

  /** @param {"undo" | "redo"} command */
  travel(command) {
    this.#finishPasting();
    (command === "undo" ? cm.undo : cm.redo)(this.#view);
  }

  /**
   * @param {"undo" | "redo"} command
   * @returns {boolean}
   */
  can(command) {
    return (command === "undo" ? cm.undoDepth : cm.redoDepth)(this.#view.state) > 0;
  }

  /** @param {import("../work/task.js").Failure | undefined} error */
  mark(error) {
    if (error === this.#markedError) return;
    this.#markedError = error;
    const { document, source } = this.content;
    this.#fault = error?.line && !source.isHeld ? placeOf(document, error.line, error.column ?? 1) : undefined;
    this.#view.dispatch({ effects: setFault.of(this.#fault) });
  }

  showFault() {
    if (!this.#fault) return;
    const { from, to } = this.#fault;
    this.#view.focus();
    this.#view.dispatch({
      selection: { anchor: from, head: to },
      effects: cm.EditorView.scrollIntoView(from, { y: "center" }),
    });
    this.element.scrollIntoView({ block: "nearest" });
  }
}
