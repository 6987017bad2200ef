// How the commands read judge text, and what they offer when it is refused.
import { type Fix, InputError } from "prime-games";
import { type Command, gameOf, type Invocation } from "./command.js";
import { COUNTING_FLAGS, countingOf, type Options } from "./counting.js";
import { UsageError } from "./failure.js";
import { asTyped, nameOf, oneLine, quoted } from "./text.js";

const COLUMNS_FLAG = "columns NAME,NAME";

export const READING_FLAGS = {
  "no-count-line": "the input is a list, with no count of cases",
  "count-line": "the first value is the count, whatever it looks like",
  [COLUMNS_FLAG]: "the header's names for the game's values, in the game's order",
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
export type Unreadable = { message: string } & Partial<
  Pick<InputError, "code" | "line" | "column" | "fixes" | "names">
>;

/** An error that is not about the file is thrown on. */
export function unreadable(path: string, error: unknown): Unreadable {
  if (error instanceof UsageError) return { message: error.message };
  if (!(error instanceof InputError)) throw error;
  const { message, code, line, column, fixes, names } = error;
  const other = fixes.find((fix) => "game" in fix);
  const offer = other ? ` It can be read as ${other.game}.` : "";
  return { message: `${nameOf(path)}: ${oneLine(message)}${offer}`, code, line, column, fixes, names };
}

function asFlag([name, value]: [string, string | undefined]): string[] {
  if (!value) return [`--${name}`];
  return value.startsWith("-") ? [`--${name}=${value}`] : [`--${name}`, value];
}

/** The same command line, with the game and the flags that are given. */
function commandLine(name: string, { positionals, flags, program }: Invocation): string {
  const [game, ...files] = positionals;
  return asTyped([
    ...["prime-games", name, game],
    ...files.map((file) => file.replace(/^-(?=.)/, "./-")),
    ...Object.entries(flags).flatMap(asFlag),
    ...(program.length > 0 ? ["--", ...program] : []),
  ]);
}

/** The invocation with one fix made, if the command can make it. No order of columns is offered as the one to try. */
function withFix(fix: Fix, command: Command, invocation: Invocation): Invocation | undefined {
  if ("game" in fix) return { ...invocation, positionals: invocation.positionals.with(0, fix.game) };
  if ("append" in fix && "append" in command.flags)
    return { ...invocation, flags: { ...invocation.flags, append: "" } };
  if (!("countLine" in fix && "count-line" in command.flags)) return undefined;
  const { "count-line": _with, "no-count-line": _without, ...others } = invocation.flags;
  return { ...invocation, flags: { ...others, [fix.countLine ? "count-line" : "no-count-line"]: "" } };
}

function howToPassNames(names: string[], name: string, invocation: Invocation): string[] {
  const columns = gameOf(invocation).fields.map((field) => `NAME_FOR_${field.name}`);
  const example = commandLine(name, { ...invocation, flags: { ...invocation.flags, columns: columns.join(",") } });
  const hasComma = names.some((name) => name.includes(","));
  return [
    `The header's names: ${names.map(quoted).join(", ")}`,
    `Say which to use: ${example}`,
    ...(hasComma ? [`A name with a comma keeps its double quotes, as in --columns '"one, two"'.`] : []),
  ];
}

/** A refusal's message, and the ways on that the command called `name` has. */
export function refusalFor(error: InputError, name: string, command: Command, invocation: Invocation): string {
  const takesNames = error.names.length > 0 && COLUMNS_FLAG in command.flags;
  const fixed = error.fixes.flatMap((fix) => withFix(fix, command, invocation) ?? []);
  return [
    oneLine(error.message),
    ...(takesNames ? howToPassNames(error.names, name, invocation) : []),
    ...fixed.map((other, i) => `${i === 0 && !takesNames ? "Try" : " or"}: ${commandLine(name, other)}`),
  ].join("\n");
}
