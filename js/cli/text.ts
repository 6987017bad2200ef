// Puts names, commands and counts into a message, so that someone else's text stays text.

/** What is invisible, or could steer a terminal. */
const HIDDEN = /(?![\n\t ])[\p{Cc}\p{Cf}\p{Z}]/gu;

const spelt = (character: string): string => `\\u{${character.codePointAt(0)?.toString(16)}}`;

/** Text of any number of lines, with what is hidden spelt out. */
export const printable = (text: string): string => text.replace(HIDDEN, spelt);

/** For text within a line of ours, which must not start a line of its own. */
export const oneLine = (text: string): string => printable(text).replace(/[\n\t]/g, spelt);

export const quoted = (text: string): string => `"${oneLine(text)}"`;

export const nameOf = (path: string): string => (path === "-" ? "standard input" : oneLine(path));

/** With 64-bit values as strings, and what is hidden as JSON's own escapes. */
export const asJson = (value: unknown): string =>
  JSON.stringify(value, (_, part) => (typeof part === "bigint" ? String(part) : part)).replace(HIDDEN, (hidden) =>
    hidden.replace(/./gs, (unit) => `\\u${unit.charCodeAt(0).toString(16).padStart(4, "0")}`),
  );

function asWord(word: string): string {
  if (/^[\w./:=+@,-]+$/.test(word)) return word;
  return process.platform === "win32" ? `"${word}"` : `'${word.replaceAll("'", "'\\''")}'`;
}

/** A command as a person would type it. This is for reading: nothing here runs it. */
export const asTyped = (words: string[]): string => oneLine(words.map(asWord).join(" "));

export const plural = (count: number, noun: string): string => `${count} ${noun}${count === 1 ? "" : "s"}`;
