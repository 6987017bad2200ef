// How the commands read judge text, and what they offer when it is refused.
import { type Fix, InputError } from "prime-games";
import type { Invocation } from "./command.js";
import { COUNTING_FLAGS, countingOf, type Options } from "./counting.js";
import { UsageError } from "./failure.js";
import { asTyped, nameOf, oneLine } from "./text.js";

export const READING_FLAGS = {
  "no-count-line": "the input is a list, with no count of cases",
  "count-line": "the first value is the count, whatever it looks like",
  "columns NAME,NAME": "the header's names for the game's values, in the game's order",
  strict: "take only the judge's exact format and limits, as a validator would",
  ...COUNTING_FLAGS,
};

export function readOptionsOf(invocation: Invocation): Options {
  const { flags } = invocation;
  if ("count-line" in flags && "no-count-line" in flags)
    throw new UsageError("Give --count-line or --no-count-line, not both.");
  const countLine = "no-count-line" in flags ? false : "count-line" in flags || undefined;
  // As in CSV, a name in quotes may have a comma. The reader takes no notice of quotes in a name.
  const columns = flags.columns?.split(/,(?=(?:[^"]*"[^"]*")*[^"]*$)/);
  return { countLine, columns, strict: "strict" in flags, ...countingOf(invocation) };
}

/** Puts a file's name before the message of a refusal of its text. */
export const naming = (name: string, error: unknown): unknown =>
  error instanceof InputError ? Object.assign(error, { message: `${name}: ${error.message}` }) : error;

/** Why a file of a set cannot be used. A refusal of its text also has a code and a place. */
export type Unreadable = { message: string } & Partial<Pick<InputError, "code" | "line" | "column" | "fixes">>;

/** An error that is not about the file is thrown on. */
export function unreadable(path: string, error: unknown): Unreadable {
  if (error instanceof UsageError) return { message: error.message };
  if (!(error instanceof InputError)) throw error;
  const { message, code, line, column, fixes } = error;
  const other = fixes.find((fix) => "game" in fix);
  const offer = other ? ` It can be read as ${other.game}.` : "";
  return { message: `${nameOf(path)}: ${oneLine(message)}${offer}`, code, line, column, fixes };
}

function asFlag([name, value]: [string, string | undefined]): string[] {
  if (!value) return [`--${name}`];
  return value.startsWith("-") ? [`--${name}=${value}`] : [`--${name}`, value];
}

const asCell = (name: string): string => name.replaceAll('"', "").replace(/^.*,.*$/s, '"$&"');

/** The same command line with one fix made. */
export function commandFor(fix: Fix, name: string, { positionals, flags, program }: Invocation): string {
  const [game, ...files] = positionals;
  const { "count-line": _with, "no-count-line": _without, ...others } = flags;
  let fixed = flags;
  if ("countLine" in fix) fixed = { ...others, [fix.countLine ? "count-line" : "no-count-line"]: "" };
  if ("columns" in fix) fixed = { ...flags, columns: fix.columns.map(asCell).join(",") };
  return asTyped([
    ...["prime-games", name, "game" in fix ? fix.game : game],
    ...files.map((file) => file.replace(/^-(?=.)/, "./-")),
    ...Object.entries(fixed).flatMap(asFlag),
    ...(program.length > 0 ? ["--", ...program] : []),
  ]);
}
