// What the page adds to CodeMirror's state: the content's source, which takes part in undo, and the mark on an error.
import {
  Decoration,
  EditorState,
  EditorView,
  invertedEffects,
  StateEffect,
  StateField,
} from "../../pkg/page/codemirror.js";
import { NO_CONTENT } from "./content.js";

/** @typedef {import("./content.js").Content} Content */
/** @typedef {import("./content.js").Text} Text */
/** @typedef {{ from: number, to: number }} Place */

/** @type {import("@codemirror/state").StateEffectType<Content>} */
export const setContent = StateEffect.define();

/** @type {import("@codemirror/state").StateEffectType<Place | undefined>} */
export const setFault = StateEffect.define();

const MOST_TITLE_LINES = 50;

/** @type {(document: Text) => number} */
const endOfFirstNumber = (document) => {
  for (let line = 1; line <= Math.min(document.lines, MOST_TITLE_LINES); line++) {
    const { from, text } = document.line(line);
    const [number] = /^\W*\d+/.exec(text) ?? [];
    if (number) return from + number.length;
  }
  return document.length;
};

/**
 * Whether a change leaves the first number as it was, and puts no other lines in place of those below.
 * @type {(transaction: import("@codemirror/state").Transaction) => boolean}
 */
const keepsOpening = ({ changes, startState }) => {
  const end = endOfFirstNumber(startState.doc);
  let isKept = true;
  changes.iterChanges((from, to, _, __, inserted) => {
    if (from <= end || (from < to && inserted.lines > 1)) isKept = false;
  });
  return isKept;
};

/** @type {(content: Content, changes: import("@codemirror/state").ChangeSet) => Content["original"]} */
const originalAfter = ({ original, bytes }, changes) =>
  original ? { ...original, changes: original.changes.compose(changes) } : bytes && { bytes, changes };

export const contentField = StateField.define({
  create: () => NO_CONTENT,
  /** @returns {Content} */
  update(content, transaction) {
    const { effects, docChanged, changes, newDoc } = transaction;
    const restored = effects.findLast((effect) => effect.is(setContent));
    if (restored) return restored.value;
    if (!docChanged) return content;
    let isAnyKept = false;
    changes.iterGaps(() => {
      isAnyKept = true;
    });
    return {
      document: newDoc,
      source: isAnyKept ? content.source : { kind: "own" },
      original: isAnyKept ? originalAfter(content, changes) : undefined,
      opening: keepsOpening(transaction) ? content.opening : {},
      isEdited: isAnyKept || !transaction.isUserEvent("input.paste"),
    };
  },
});

const faultField = StateField.define({
  create: () => Decoration.none,
  update(marks, { effects, docChanged, newDoc }) {
    const effect = effects.find((effect) => effect.is(setFault));
    if (!effect) return docChanged ? Decoration.none : marks;
    if (!effect.value) return Decoration.none;
    const { from, to } = effect.value;
    const line = Decoration.line({ class: "faulty" }).range(newDoc.lineAt(from).from);
    return Decoration.set(from < to ? [line, Decoration.mark({ tagName: "mark" }).range(from, to)] : [line], true);
  },
  provide: (field) => EditorView.decorations.from(field),
});

const LONGEST_MARK = 80;

/**
 * The word at a line and a column. The package counts characters, and the editor counts UTF-16 units.
 * @type {(document: Text, line: number, column: number) => Place}
 */
export const placeOf = (document, line, column) => {
  if (line > document.lines) return { from: document.length, to: document.length };
  const { from, text } = document.line(line);
  let start = 0;
  for (let count = 1; count < column && start < text.length; count++)
    start += Number(text.codePointAt(start)) > 0xffff ? 2 : 1;
  const [word] = /^[^\s,;|]+|^.?/.exec(text.slice(start, start + LONGEST_MARK)) ?? [""];
  return { from: from + start, to: from + start + word.length };
};

export const contentAndFault = [
  contentField,
  faultField,
  invertedEffects.of(({ startState, docChanged, effects }) =>
    docChanged || effects.some((effect) => effect.is(setContent))
      ? [setContent.of(startState.field(contentField))]
      : [],
  ),
  // No key may take the place of a file that is not shown. Only another whole text does.
  EditorState.changeFilter.of(
    (change) =>
      !change.startState.field(contentField).source.isHeld ||
      ["input.paste", "input.drop"].some((event) => change.isUserEvent(event)) ||
      change.effects.some((effect) => effect.is(setContent)),
  ),
];
