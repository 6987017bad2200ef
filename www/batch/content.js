// What an editor holds: its text, and where that came from. Undo brings back both.

/** @typedef {import("@codemirror/state").Text} Text */

/**
 * It stays the same object while the text is edited, and is a new one when the text is replaced.
 * @typedef {object} Source
 * @property {"own" | "file" | "generated" | "sample"} kind
 * @property {string} [name] For the user to read.
 * @property {string} [stem] For the names of downloads.
 * @property {string} [game] The id of the game that it was made for.
 * @property {import("./plan.js").Plan} [plan] How it was generated.
 * @property {boolean} [isHeld] Whether it is too large to show, and so is only in `bytes`.
 * @property {string} [note] What the user should know of how it was opened.
 */

/**
 * @typedef {object} Content
 * @property {Text | string} document A short text may be a string, which needs no editor.
 * @property {Source} source
 * @property {boolean} [isEdited] Whether it has changed since it came whole.
 * @property {object} [opening] Stands for the text's first number, once an edit has touched that.
 * @property {Blob} [bytes] What is solved. Until it is edited, a file keeps its own encoding and line ends.
 * @property {{ bytes: Blob, changes: import("@codemirror/state").ChangeSet }} [original]
 *   What an edited file was, and all that has changed since.
 */

/** @type {Content} */
export const NO_CONTENT = { document: "", source: { kind: "own" } };

/** @type {(game: import("../../pkg/index.js").GameInfo) => Content} */
export const sampleOf = ({ id, sample }) => ({
  document: sample,
  source: { kind: "sample", name: "Sample", stem: `${id}-sample`, game: id },
});

/** @type {(game: import("../../pkg/index.js").GameInfo, one: import("../../pkg/index.js").Case) => Content} */
export const contentOfCase = ({ id }, one) => ({
  document: `1\n${one.values.join(" ")}\n`,
  source: { kind: "generated", name: `Case ${one.case} alone`, stem: `${id}-${one.values.join("-")}`, game: id },
});

/** @type {(content: Content) => object} */
export const openingOf = ({ opening, source }) => opening ?? source;

/** @type {(content: Content) => boolean} */
export const isEmpty = ({ document, source }) => document.length === 0 && !source.isHeld;

/** @type {(content: Content) => boolean} */
export const isUntouchedSample = ({ source, isEdited }) => source.kind === "sample" && !isEdited;

/** @type {(source: Source, game: import("../../pkg/index.js").GameInfo) => boolean} */
export const isOfOtherGame = (source, { id }) => (source.game ?? id) !== id;

/**
 * Whether the page made it, and could make it again.
 * @type {(content: Content) => boolean}
 */
export const isThePages = ({ source, isEdited }) => source.game !== undefined && !isEdited;
