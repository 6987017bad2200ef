// How a command is declared, and how its arguments are read.
import { type GameInfo, games, parseValue } from "prime-games";
import { UsageError } from "./failure.js";
import { say } from "./terminal.js";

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
  throw new UsageError(
    `The game must be one of ${games.map((game) => game.id).join(", ")}, but is ${JSON.stringify(id)}.`,
  );
}

/** A flag's value in any spelling. */
export function valueFlag({ flags }: Invocation, name: string, least = 1n, most = 2n ** 64n - 1n): bigint | undefined {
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
  throw new UsageError(`--${name} must be a whole number ${range}, but is ${JSON.stringify(text)}.`);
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

const OWN_FLAGS_HINT = "If it is your program's, put -- before the program, or '--' in PowerShell.";

/** Unlike `util.parseArgs`, this takes "-4" for a value, which is then refused for the right reason. */
export function readArguments(command: Command, args: string[]): Invocation {
  const { positionals, flags, repeated }: Omit<Invocation, "program"> = { positionals: [], flags: {}, repeated: [] };
  const [least, most] = command.positionals;
  const queue = [...args];
  for (let arg = queue.shift(); arg !== undefined; arg = queue.shift()) {
    const [, name, attached] = /^--?([a-z][^=]*)(?:=(.*))?$/is.exec(arg) ?? [];
    if (arg === "--") {
      if (command.takesProgram && positionals.length < least) break;
      positionals.push(...queue.splice(0));
    } else if (name === undefined) {
      positionals.push(arg);
    } else if (Object.keys(command.flags).some((key) => key.startsWith(`${name} `))) {
      const [earlier, value] = [flags[name], attached ?? queue.shift()];
      if (value === undefined || value === "--") throw misuseOf(command, `--${name} needs a value.`);
      if (name === command.repeatable) repeated.push(value);
      else if (earlier !== undefined && earlier !== value)
        say(`note: --${name} is repeated, so ${JSON.stringify(value)} replaces ${JSON.stringify(earlier)}.`);
      flags[name] = value;
    } else if (Object.hasOwn(command.flags, name) && attached === undefined) {
      flags[name] = "";
    } else {
      const hint = command.takesProgram && positionals.length > most ? ` ${OWN_FLAGS_HINT}` : "";
      throw misuseOf(command, `There is no option ${JSON.stringify(arg)}.${hint}`);
    }
  }
  if (positionals.length < least) throw misuseOf(command, "An argument is missing.");
  const program = positionals.splice(most);
  if (command.takesProgram && program.length === 0)
    throw misuseOf(command, "Give a source file, or a command after --.");
  if (!command.takesProgram && program.length > 0)
    throw misuseOf(command, `${JSON.stringify(program[0])} is one argument too many.`);
  return { positionals, flags, repeated, program };
}
