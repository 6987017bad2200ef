// From bytes to an editor's content, and back.
import { encodeDocument, inTurns, LINE_END, LONGEST_AT_ONCE } from "./text.js";

/** @typedef {import("./content.js").Content} Content */
/** @typedef {import("./content.js").Source} Source */
/** @typedef {import("./content.js").Text} Text */

/** A judge's largest input fits, even in UTF-16. */
export const LARGEST_SHOWN_MB = 40;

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

/** @type {(content: Content, watch: { signal: AbortSignal }) => Promise<ArrayBuffer>} */
export const bufferOf = async (content, { signal }) => (await bytesOf(content, signal)).arrayBuffer();
