// Moves text into and out of the editor in slices, so that a million lines never block the page.

export const LONGEST_AT_ONCE = 100_000;

/** A slice takes a few milliseconds, and the page is let in after a few of them. */
const SLICE = 1 << 17;
const TURN_MS = 25;

/** The package's line ends, so that its line numbers are the editor's. */
export const LINE_END = /\r\n|[\n\r\x85\u2028\u2029]/g;

/**
 * Never cuts a CRLF or a surrogate pair.
 * @param {number} length
 * @param {(from: number, to: number) => string} slice
 * @returns {Generator<string>}
 */
export function* slices(length, slice) {
  for (let from = 0; from < length; ) {
    const text = slice(from, from + SLICE);
    const isCut = text.length === SLICE && /[\r\ud800-\udbff]/.test(text[SLICE - 1]);
    const whole = isCut ? text.slice(0, -1) : text;
    from += whole.length;
    yield whole;
  }
}

/**
 * @param {import("@codemirror/state").Text} document
 * @returns {Generator<void, Blob>}
 */
export function* encodeDocument(document) {
  const parts = [];
  for (const slice of slices(document.length, (from, to) => document.sliceString(from, to))) {
    yield;
    parts.push(new Blob([slice]));
  }
  return new Blob(parts);
}

/**
 * @template Result
 * @param {Generator<void, Result>} steps
 * @param {AbortSignal} [signal]
 * @returns {Promise<Result>}
 */
export async function inTurns(steps, signal) {
  for (let turnStart = performance.now(); ; ) {
    signal?.throwIfAborted();
    const step = steps.next();
    if (step.done) return step.value;
    if (performance.now() - turnStart < TURN_MS) continue;
    await new Promise((resolve) => setTimeout(resolve));
    turnStart = performance.now();
  }
}
