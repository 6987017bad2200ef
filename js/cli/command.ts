// How a command is declared, and how its arguments are read.
import { parseArgs } from "node:util";
import { type GameInfo, games, internals, parseValue } from "prime-games";
import { UsageError } from "./failure.js";
import { say } from "./output.js";
import { quoted } from "./text.js";

export interface Invocation {
  positionals: string[];
  /** By name without dashes. A switch that is given is "". */
  flags: Partial<Record<string, string>>;
  /** Every value of the command's repeatable flag. */
  repeated: string[];
  /** The program to run, with its arguments. */
  program: string[];
}

export interface Command {
  usage: string;
  summary: string;
  /** The least and most positional arguments. */
  positionals: [number, number];
  /** Keys such as "seed S" take a value, and keys such as "json" do not. */
  flags: Record<string, string>;
  /** The one flag whose values add up. Of any other, the last is used. */
  repeatable?: string;
  /** Whether the remaining arguments are a program. */
  takesProgram?: boolean;
  run(invocation: Invocation): void | Promise<void>;
}

export function gameOf({ positionals: [id] }: Invocation): GameInfo {
  const game = games.find((game) => game.id === id);
  if (game) return game;
  throw new UsageError(`The game must be one of ${games.map((game) => game.id).join(", ")}, but is ${quoted(id)}.`);
}

/** A flag's value in any spelling. */
export function valueFlag(
  { flags }: Invocation,
  name: string,
  least = 1n,
  most = internals.limits.largestValue,
): bigint | undefined {
  const text = flags[name];
  if (text === undefined) return undefined;
  let value: bigint | undefined;
  try {
    value = parseValue(text);
  } catch (error) {
    if (!(error instanceof RangeError)) throw error;
  }
  if (value !== undefined && value >= least && value <= most) return value;
  // The library may have a lower limit, so one that is only the type's is named only when it is passed.
  const isLimitNamed = most !== BigInt(Number.MAX_SAFE_INTEGER) || (value ?? 0n) > most;
  const range = `from ${least}${isLimitNamed ? ` to ${most}` : ""}`;
  throw new UsageError(`--${name} must be a whole number ${range}, but is ${quoted(text)}.`);
}

export function wholeFlag(
  invocation: Invocation,
  name: string,
  least = 0,
  most = Number.MAX_SAFE_INTEGER,
): number | undefined {
  const value = valueFlag(invocation, name, BigInt(least), BigInt(most));
  return value === undefined ? undefined : Number(value);
}

export const misuseOf = ({ usage }: Command, problem: string): UsageError =>
  new UsageError(`${problem}\nUsage: prime-games ${usage}`);

const OWN_FLAGS_HINT = " If it is your program's, put -- before the program, or '--' in PowerShell.";

function noSuchOption(command: Command, arg: string, isInProgram: boolean): UsageError {
  if (isInProgram) return misuseOf(command, `There is no option ${quoted(arg)}.${OWN_FLAGS_HINT}`);
  if (/^-[\d.]/.test(arg)) return misuseOf(command, `${quoted(arg)} is negative, and no value may be.`);
  return misuseOf(command, `There is no option ${quoted(arg)}.`);
}

export function readArguments(command: Command, args: string[]): Invocation {
  const { positionals, flags, repeated }: Omit<Invocation, "program"> = { positionals: [], flags: {}, repeated: [] };
  const [least, most] = command.positionals;
  const declared = Object.keys(command.flags).map((key) => key.split(" "));
  const options = Object.fromEntries(
    declared.map(([name, value]) => [name, { type: value ? "string" : "boolean" } as const]),
  );
  // Not strict, so that a refusal is in this command's words, and a value may start with a dash.
  for (const token of parseArgs({ args, options, strict: false, tokens: true }).tokens) {
    if (token.kind === "positional") positionals.push(token.value);
    if (token.kind !== "option") continue;
    const { name, value, index } = token;
    const type = Object.hasOwn(options, name) && options[name].type;
    if (!type || (type === "boolean" && value !== undefined))
      throw noSuchOption(command, args[index], command.takesProgram === true && positionals.length > most);
    if (type === "string" && (value === undefined || value === "--"))
      throw misuseOf(command, `--${name} needs a value.`);
    const [earlier, given] = [flags[name], value ?? ""];
    if (name === command.repeatable) repeated.push(given);
    else if (earlier !== undefined && earlier !== given)
      say(`note: --${name} is repeated, so ${quoted(given)} replaces ${quoted(earlier)}.`);
    flags[name] = given;
  }
  if (positionals.length < least) throw misuseOf(command, "An argument is missing.");
  const program = positionals.splice(most);
  if (command.takesProgram && program.length === 0)
    throw misuseOf(command, "Give a source file, or a command after --.");
  if (!command.takesProgram && program.length > 0)
    throw misuseOf(command, `${quoted(program[0])} is one argument too many.`);
  return { positionals, flags, repeated, program };
}
