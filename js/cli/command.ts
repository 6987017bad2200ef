// How a command is declared, and how its arguments are read.
import { type GameInfo, games, parseValue } from "prime-games";
import { UsageError } from "./failure.js";

export interface Invocation {
  positionals: string[];
  /** By name without dashes. A switch that is given is "". */
  flags: Partial<Record<string, string>>;
  /** What follows `--`. */
  rest: string[];
}

export interface Command {
  usage: string;
  summary: string;
  /** The least and most positional arguments. */
  positionals: [number, number];
  /** Keys such as "seed S" take a value, and keys such as "json" do not. */
  flags: Record<string, string>;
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
  try {
    const value = parseValue(text);
    if (value >= least && value <= most) return value;
  } catch (error) {
    if (!(error instanceof RangeError)) throw error;
  }
  throw new UsageError(`--${name} must be a whole number from ${least} to ${most}, but is ${JSON.stringify(text)}.`);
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

/** Unlike `util.parseArgs`, this takes "-4" for a value, which is then refused for the right reason. */
export function readArguments(command: Command, args: string[]): Invocation {
  const invocation: Invocation = { positionals: [], flags: {}, rest: [] };
  const misuse = (problem: string) => new UsageError(`${problem}\nUsage: prime-games ${command.usage}`);
  const queue = [...args];
  for (let arg = queue.shift(); arg !== undefined; arg = queue.shift()) {
    const [, name, attached] = /^--?([a-z][^=]*)(?:=(.*))?$/is.exec(arg) ?? [];
    if (arg === "--") {
      invocation[command.takesProgram ? "rest" : "positionals"].push(...queue.splice(0));
    } else if (name === undefined) {
      invocation.positionals.push(arg);
    } else if (Object.keys(command.flags).some((key) => key.startsWith(`${name} `))) {
      invocation.flags[name] = attached ?? queue.shift();
      if ([undefined, "--"].includes(invocation.flags[name])) throw misuse(`--${name} needs a value.`);
    } else if (Object.hasOwn(command.flags, name) && attached === undefined) {
      invocation.flags[name] = "";
    } else {
      throw misuse(`There is no option ${JSON.stringify(arg)}.`);
    }
  }
  const [least, most] = command.positionals;
  if (invocation.positionals.length < least) throw misuse("An argument is missing.");
  if (command.takesProgram && invocation.rest.length === 0) throw misuse("Give the program to run after --.");
  if (invocation.positionals.length > most)
    throw misuse(`${JSON.stringify(invocation.positionals[most])} is one argument too many.`);
  return invocation;
}
