// Makes the editor's changes in a file's own bytes. The editor's text has lost the file's line ends, its byte order
// mark, and every letter that is not UTF-8.
import { LINE_END } from "./text.js";

/** @typedef {{ from: number, to: number, text: string }} Edit Its places are in the editor's first text. */

const MARK = "\ufeff";
const MOST_BYTES_A_UNIT = 3;

const decoder = new TextDecoder("utf-8", { ignoreBOM: true });

/**
 * Where the text that starts at byte `start` has reached this length in the editor.
 * @type {(bytes: Uint8Array, start: number, length: number) => number}
 */
const byteAfter = (bytes, start, length) => {
  let low = start + length;
  let high = Math.min(start + MOST_BYTES_A_UNIT * length, bytes.length);
  while (low < high) {
    const middle = Math.ceil((low + high) / 2);
    if (decoder.decode(bytes.subarray(start, middle)).replace(LINE_END, "\n").length <= length) low = middle;
    else high = middle - 1;
  }
  return low;
};

/** @type {(bytes: Uint8Array<ArrayBuffer>) => Uint8Array<ArrayBuffer>} As the package gives it back. */
const withoutUtf16 = (bytes) => {
  const encoding = { "255,254": "utf-16le", "254,255": "utf-16be" }[bytes.subarray(0, 2).join()];
  return encoding ? new TextEncoder().encode(MARK + new TextDecoder(encoding).decode(bytes)) : bytes;
};

/** @type {(file: ArrayBuffer, edits: Edit[]) => Blob} The edits are in order. */
export const splice = (file, edits) => {
  const bytes = withoutUtf16(new Uint8Array(file));
  const whole = decoder.decode(bytes);
  const [lineEnd] = /\r\n?|\n/.exec(whole) ?? ["\n"];
  const parts = [];
  let copied = 0;
  let byte = whole.startsWith(MARK) ? new Blob([MARK]).size : 0;
  let place = 0;
  for (const { from, to, text } of edits) {
    const start = byteAfter(bytes, byte, from - place);
    parts.push(bytes.subarray(copied, start), text.replaceAll("\n", lineEnd));
    byte = byteAfter(bytes, start, to - from);
    copied = byte;
    place = to;
  }
  return new Blob([...parts, bytes.subarray(copied)]);
};
