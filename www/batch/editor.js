// CodeMirror as a text box for any size of text. Its shadow root lets it add styles under the page's security policy.
import * as cm from "../../pkg/page/codemirror.js";
import { isUntouchedSample } from "./content.js";
import { contentAndFault, contentField, placeOf, setContent, setFault } from "./editor-state.js";
import { inTurns, LINE_END, LONGEST_AT_ONCE, slices } from "./text.js";

/** @typedef {import("./content.js").Content} Content */
/** @typedef {import("./editor-state.js").Place} Place */

/** A long paste is read in slices, a frame later, because the browser is slow to hand it over. */
const FRAME_MS = 20;

const LONGEST_DRAWN_UNSEEN = 2000;

/** The browser reports a new selection late. */
const catchUpWithSelection = () => document.dispatchEvent(new Event("selectionchange"));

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

/**
 * Out of sight, CodeMirror keeps drawing all that comes between the first and the last line that it drew.
 * @type {(transaction: import("@codemirror/state").Transaction) => boolean}
 */
const addsMuch = ({ changes }) => {
  let added = 0;
  changes.iterChangedRanges((_, __, from, to) => {
    added += to - from;
  });
  return added > LONGEST_DRAWN_UNSEEN;
};

/**
 * @param {string} text
 * @returns {Generator<void, import("./content.js").Text>}
 */
export function* buildDocument(text) {
  let document = cm.Text.empty;
  for (const slice of slices(text.length, (from, to) => text.slice(from, to))) {
    yield;
    document = document.append(cm.Text.of(slice.split(LINE_END)));
  }
  return document;
}

export class Editor {
  element = Object.assign(document.createElement("div"), { className: "editor" });
  #view;
  #isEntering = false;
  /** Whether the user has put the caret somewhere, or changed the text, since entering. */
  #hasActed = false;
  #isPastedWhole;
  #onChange;
  /** @type {Generator<void, void> | undefined} */
  #pasting;
  /** @type {import("@codemirror/state").StateEffect<unknown> | undefined} */
  #scrollPosition;
  /** @type {Place | undefined} */
  #fault;
  /** @type {unknown} */
  #markedError;

  /**
   * @param {{ label: string, placeholder: string, isPastedWhole?: boolean }} box
   *   With `isPastedWhole`, a paste on entering replaces even a text that was edited.
   * @param {(content: Content, canRedo: boolean) => void} onChange
   */
  constructor({ label, placeholder, isPastedWhole = false }, onChange) {
    this.#isPastedWhole = isPastedWhole;
    this.#onChange = onChange;
    const root = this.element.attachShadow({ mode: "open" });
    const extensions = [
      contentAndFault,
      theme,
      cm.history({ minDepth: Infinity }),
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
    ];
    this.#view = new cm.EditorView({
      parent: root,
      root,
      extensions,
      dispatchTransactions: (transactions, view) =>
        this.#apply(transactions, !view.inView && transactions.some(addsMuch)),
    });
    for (const type of ["keydown", "pointerdown", "paste", "beforeinput"])
      addEventListener(type, () => this.#finishPasting(), { capture: true });
    this.#selectOnEntry();
    this.#keepScrollPosition();
  }

  /**
   * @param {readonly import("@codemirror/state").Transaction[]} transactions
   * @param {boolean} isDrawnAfresh
   */
  #apply(transactions, isDrawnAfresh) {
    const before = this.content;
    if (isDrawnAfresh) {
      this.#view.setState(transactions[transactions.length - 1].state);
      // The editor's other way of scrolling would scroll the page too. This one also lays it out while out of sight.
      this.#view.scrollDOM.scrollTo(0, 0);
      this.#scrollPosition = this.#view.scrollSnapshot();
      if (this.element.isConnected) this.#view.dispatch({ effects: this.#scrollPosition });
    } else this.#view.update(transactions);
    if (this.content === before) return;
    this.#isEntering = !this.content.isEdited;
    this.#hasActed = true;
    this.#onChange(this.content, this.can("redo"));
  }

  /**
   * As in an address bar, entering selects a text that came whole, so the user sees that a paste will replace it.
   * The focus also comes on a return from another window, and the click that enters must not undo the selection.
   */
  #selectOnEntry() {
    const selectAll = () => this.#view.dispatch({ selection: { anchor: 0, head: this.#view.state.doc.length } });
    this.element.addEventListener("focusin", () => {
      this.#isEntering = true;
      this.#hasActed = false;
      if (!this.content.isEdited) selectAll();
    });
    this.element.addEventListener("keydown", ({ key }) => {
      if (/^(Arrow|Home|End|Page)/.test(key)) this.#hasActed = true;
    });
    this.element.addEventListener("click", () => {
      catchUpWithSelection();
      if (!this.#isEntering) this.#hasActed = true;
      else if (!this.content.isEdited && this.#view.state.selection.main.empty) selectAll();
      this.#isEntering = false;
    });
  }

  /** An element forgets how far it was scrolled when it leaves the page, as it does for another view. */
  #keepScrollPosition() {
    let wasShown = true;
    this.#view.scrollDOM.addEventListener("scroll", () => {
      if (wasShown && this.element.isConnected) this.#scrollPosition = this.#view.scrollSnapshot();
    });
    new ResizeObserver(() => {
      if (this.element.isConnected && !wasShown) this.#view.dispatch({ effects: this.#scrollPosition });
      wasShown = this.element.isConnected;
    }).observe(this.element);
  }

  /**
   * @param {string} text
   * @returns {true} To tell the editor that the event is handled.
   */
  #paste(text) {
    catchUpWithSelection();
    const steps = this.#insert(text);
    this.#pasting = steps;
    if (text.length > LONGEST_AT_ONCE) setTimeout(() => inTurns(steps), FRAME_MS);
    else this.#finishPasting();
    return true;
  }

  /**
   * @param {string} text
   * @returns {Generator<void, void>}
   */
  *#insert(text) {
    const insert = yield* buildDocument(text);
    if (insert.length === 0) return;
    const { doc, selection } = this.#view.state;
    const isWhole = this.#isPastedWhole && !this.#hasActed && selection.main.empty;
    const { from, to } = isWhole ? { from: 0, to: doc.length } : selection.main;
    this.#view.dispatch({
      changes: { from, to, insert },
      selection: { anchor: from + insert.length },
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
   * Another text is one step of the undo history, unless it is the sample with which the editor starts.
   * @param {Content} content
   */
  show(content) {
    if (content === this.content) return;
    this.#finishPasting();
    const { state } = this.#view;
    const isUndoable = !isUntouchedSample(content) || this.can("undo") || this.can("redo");
    const transaction = state.update({
      changes: { from: 0, to: state.doc.length, insert: content.document },
      selection: { anchor: 0 },
      effects: setContent.of(content),
      annotations: isUndoable ? cm.isolateHistory.of("full") : cm.Transaction.addToHistory.of(false),
    });
    this.#apply([transaction], true);
  }

  clear() {
    this.show({ document: "", source: { kind: "own" } });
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
    const { doc } = this.#view.state;
    this.#fault = error?.line && !this.content.source.isHeld ? placeOf(doc, error.line, error.column ?? 1) : undefined;
    this.#view.dispatch({ effects: setFault.of(this.#fault) });
  }

  showFault() {
    if (!this.#fault) return;
    const { from, to } = this.#fault;
    this.#view.focus();
    this.#isEntering = false;
    this.#view.dispatch({
      selection: { anchor: from, head: to },
      effects: cm.EditorView.scrollIntoView(from, { y: "center" }),
    });
    this.element.scrollIntoView({ block: "nearest" });
  }
}
