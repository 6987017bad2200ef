// What an editor holds: its text, and where that came from. Undo brings back both.
import { encodeDocument, inTurns, LINE_END, LONGEST_AT_ONCE } from "./text.js";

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
 */

/** A judge's largest input fits, even in UTF-16. */
export const LARGEST_SHOWN_MB = 40;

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

/** @type {(blob: Blob) => Promise<string>} */
const readAsText = (blob) =>
  new Promise((resolve, reject) => {
    const reader = new FileReader();
    reader.onload = () => resolve(`${reader.result}`);
    reader.onerror = () => reject(reader.error);
    reader.readAsText(blob);
  });

/** @type {(bytes: Blob, source: Source, signal: AbortSignal) => Promise<Content>} */
export const contentOfBytes = async (bytes, source, signal) => {
  if (bytes.size > LARGEST_SHOWN_MB * 1e6) return { document: "", source: { ...source, isHeld: true }, bytes };
  const text = await readAsText(bytes);
  if (text.length <= LONGEST_AT_ONCE) return { document: text.replace(LINE_END, "\n"), source, bytes };
  const { buildDocument } = await import("./editor.js");
  return { document: await inTurns(buildDocument(text), signal), source, bytes };
};

/** @type {(file: File, note: string | undefined, signal: AbortSignal) => Promise<Content>} */
export const contentOfFile = async (file, note, signal) => {
  const { name } = file;
  // A File is only a reference to the disk, and stops working when that changes.
  const copy = await new Response(file.stream()).blob().catch(() => {
    throw new Error(`${name} could not be read as a file.`);
  });
  return contentOfBytes(copy, { kind: "file", name, stem: name.replace(/(?<=.)\.\w*$/, ""), note }, signal);
};

/** @type {{ document: Text, bytes: Blob }[]} */
let lastEncoded = [];

/** @type {(content: Content, signal?: AbortSignal) => Promise<Blob>} */
export const bytesOf = async ({ document, bytes }, signal) => {
  const known = bytes ?? lastEncoded.find((entry) => entry.document === document)?.bytes;
  if (known) return known;
  if (typeof document === "string" || document.length <= LONGEST_AT_ONCE) return new Blob([document.toString()]);
  const encoded = await inTurns(encodeDocument(document), signal);
  // One for each editor. More would keep a copy of the text for every step of the undo history.
  lastEncoded = [{ document, bytes: encoded }, ...lastEncoded.slice(0, 1)];
  return encoded;
};
